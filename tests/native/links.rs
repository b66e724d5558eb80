use crate::support::{cell, game, rules, seeded};
use proptest::prelude::*;
use xo::advice::Level;
use xo::board::{Mark, Outcome, Rule, Rules, Setup, parse_cells, write_cells};
use xo::formats::link::{BadLink, Target, read, write_bingo, write_board};
use xo::history::{About, Computer, Game, Tree};
use xo::i18n::Words;

fn board(fragment: &str) -> Game {
    match read(fragment).unwrap().target {
        Some(Target::Board(game)) => *game,
        other => panic!("{other:?}"),
    }
}

fn refusal(fragment: &str) -> String {
    Words::default().say(&read(fragment).unwrap_err().into())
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
        assert_eq!(write_cells(game.moves()), "h8i9j10");
        assert_eq!(game.computer, Some(Computer { level: Level::Hard, mark: Mark::O }));
    }
    assert_eq!(board("size=3").rules(), Rules::default());
    assert_eq!(read("mode=bingo&seed=42").unwrap().target, Some(Target::Bingo(Some(42))));
    assert_eq!(read("lang=th").map(|link| (link.language.unwrap().tag, link.target)), Ok(("th", None)));
}

#[test]
fn a_bad_link_names_its_cause() {
    for (fragment, cause) in [
        ("size=1000000", "from 3 to 100"),
        ("size=5&k=6", "from 3 to 5"),
        ("size=15&k=4&rule=renju", "Renju is five"),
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
    let tree = Tree::from_line(&parse_cells("o1h8o3g8o5f9o7f10o9f8").unwrap());
    let about = About { id: "abc".into(), ..About::default() };
    let (game, _) = Game::from_tree(about, rules(15, 5, Rule::Renju), setup, tree).unwrap();
    assert_eq!(game.position().outcome(), Some(Outcome::Win(Mark::O)));
    assert_eq!(board(&write_board(&game)), game);
}

#[test]
fn a_cut_or_changed_link_never_opens_another_game() {
    for link in [write_board(&game(rules(15, 5, Rule::CaroExact), "h8i9j10k11")), write_bingo(421)] {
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
            Ok(Some(Target::Board(mut game))) => {
                game.about.id = "abc".into();
                prop_assert_eq!(&board(&write_board(&game)), &*game);
            }
            Ok(_) => {}
            Err(_) => prop_assert!(refusal(&fragment).starts_with("The link was not opened. ")),
        }
    }
}
