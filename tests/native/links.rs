use crate::support::{cell, game, id, played, rules, seeded};
use proptest::prelude::*;
use xo::advice::Level;
use xo::board::{Mark, Rule, Rules, Setup, parse_cells};
use xo::formats::link::{BadLink, Target, read, write_bingo, write_board};
use xo::game::{Game, Record};
use xo::i18n::Texts;

fn board(fragment: &str) -> Game {
    match read(fragment).unwrap().target {
        Some(Target::Board(game, _)) => *game,
        other => panic!("{other:?}"),
    }
}

fn refusal(fragment: &str) -> String {
    Texts::default().say(read(fragment).unwrap_err())
}

#[test]
fn a_hand_written_link_opens_as_written() {
    for fragment in [
        "size=15&k=5&rule=renju&first=o&opponent=hard&moves=h8i9j10",
        "moves=H8,I9%20j10&Opponent=HARD&first=O&rule=Renju&size=015&",
        "rule=renju&first=o&opponent=hard&moves=h8i9j10).",
    ] {
        let game = board(fragment);
        assert_eq!(game.rules(), rules(15, 5, Rule::Renju).with_first(Mark::O));
        assert_eq!(played(&game), "h8i9j10");
        assert_eq!(game.seats().computer(), Some((Mark::O, Level::HARD)));
    }
    assert_eq!(board("opponent=10").seats().computer(), Some((Mark::O, Level::MASTER)));
    assert_eq!(board("size=3").rules(), Rules::default());
    assert_eq!(read("mode=bingo&seed=42").unwrap().target, Some(Target::Bingo(Some(42))));
    assert_eq!(read("lang=th").map(|link| (link.language.unwrap().tag(), link.target)), Ok(("th", None)));
}

#[test]
fn a_bad_link_names_its_cause() {
    for (fragment, cause) in [
        ("size=1000000", "from 3 to 100"),
        ("size=5&k=6", "from 3 to 5"),
        ("size=15&k=4&rule=renju", "Renju is five"),
        ("opponent=11", "“11”"),
        ("rule=chess", "“chess”"),
        ("size=15&size=9", "twice"),
        ("szie=15", "“szie”"),
        ("moves=h8i9h8", "Move 3 (h8) is illegal: the cell is taken"),
        ("moves=h8p1", "Move 2 (p1) is illegal: it is off the board"),
        ("size=3&moves=a1b1a2b2a3c3", "Move 6 (c3) is illegal: the game is already over"),
        ("rule=renju&moves=h8g6f6g5f7g4h7g3g2a1g7", "Move 11 (g7) is illegal: it is forbidden"),
        ("rule=renju&moves=h8g6f6g5f7g4h7g3g2a1g7a2", "Move 11 (g7) is illegal: it is forbidden"),
        ("moves=h8i", "Move 2, “i”"),
        ("mode=bingo&seed=-1", "“-1”"),
        ("mode=bingo&seed=18446744073709551616", "seed"),
    ] {
        assert!(refusal(fragment).contains(cause), "{fragment}: {}", refusal(fragment));
    }
    assert_eq!(read(&"a1".repeat(60_000)), Err(BadLink::TooLong));
}

#[test]
fn a_written_link_holds_stones_and_a_losing_foul() {
    let setup = Setup { stones: vec![(cell("a1"), Mark::X)], second_to_move: true };
    let game =
        Record::of_line(rules(15, 5, Rule::Renju), setup, parse_cells("o1h8o3g8o5f9o7f10o9f8").unwrap())
            .check()
            .unwrap();
    assert_eq!(game.ending().unwrap().winner(), Some(Mark::O));
    assert_eq!(board(&write_board(&id("abc"), &game)), game);
}

#[test]
fn a_cut_or_changed_link_never_opens_another_game() {
    for link in
        [write_board(&id("abc"), &game(rules(15, 5, Rule::CaroExact), "h8i9j10k11")), write_bingo(421)]
    {
        let whole = read(&link).unwrap();
        for at in 0..link.len() {
            assert_eq!(read(&link[..at]), Err(BadLink::Damaged), "{}", &link[..at]);
            for other in ' '..='~' {
                let changed = format!("{}{other}{}", &link[..at], &link[at + 1..]);
                assert!(read(&changed).is_err() || read(&changed) == Ok(whole.clone()), "{changed}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_fragment_is_refused_in_words_or_can_be_sent_on(fragment in "((size|k|rule|first|x|o|turn|moves|seed|c)=([a-z][0-9]{1,2}|[0-9]|renju|o|%f0|\\PC){0,5}&?){0,5}") {
        match read(&fragment).map(|link| link.target) {
            Ok(Some(Target::Board(game, _))) => {
                prop_assert_eq!(&board(&write_board(&id("abc"), &game)), &*game);
            }
            Ok(_) => {}
            Err(_) => prop_assert!(refusal(&fragment).starts_with("The link was not opened. ")),
        }
    }
}
