use crate::support::{board_in, drawn_filling, game, played, reopened, rules, seeded};
use proptest::prelude::*;
use xo::board::{Rule, Rules, write_cells};
use xo::formats::SaveError;
use xo::formats::save::{AnyGame, Save};
use xo::game::Ending;

const BOARD: &str = r#"{"version":2,"about":{"id":"abc","name":"<b>\"x\"","created":1,"updated":2,"renamed":2,"revision":3},"game":{"board":{"rules":{"size":15,"k":5,"rule":"caro-exact","first":"O"},"x":"a1","o":"a2a3","second_to_move":true,"moves":"h8g7i9j10","branches":[[3,1]],"notes":[[3,{"comment":"hm","millis":1500}]],"played":2,"seats":{"x":{"player":{"computer":6},"wins":1},"o":{"name":"Mai"},"draws":2},"ending":{"resignation":"X"}}}}"#;
const BINGO: &str = r#"{"version":2,"about":{"id":"def","created":1,"updated":2,"revision":3},"game":{"bingo":{"seed":42,"holders":["person"],"practice":true,"draws":4,"marks":[0,2,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"passed":[0]}}}"#;
const VERSION_1: &str = r#"{"version":1,"id":"abc","name":"","created":1,"updated":2,"revision":3,"board":{"size":15,"k":5,"rule":"caro","first":"O","x":"a1","o":"a2a3","second_to_move":true,"moves":"h8i9j10g7","branches":[4,1],"commented":[2],"comments":["hm"],"line":4,"opponent":"hard","computer":"X","score":[1,0,2]}}"#;

fn written_again(json: &str) -> Result<String, SaveError> {
    let save = Save::from_json(json)?;
    Ok(match save.open()? {
        AnyGame::Board(game) => Save::new(save.about, &*game).to_json(),
        AnyGame::Bingo(bingo) => Save::new(save.about, &bingo).to_json(),
    })
}

#[test]
fn a_save_opens_whole_and_is_written_as_it_was() {
    assert_eq!(played(&board_in(&Save::from_json(BOARD).unwrap())), "h8g7");
    assert_eq!([BOARD, BINGO].map(|json| written_again(json).unwrap()), [BOARD, BINGO]);
}

#[test]
fn a_full_hundred_by_hundred_game_saves_and_opens() {
    let full = game(rules(100, 5, Rule::Freestyle), &write_cells(drawn_filling(100)));
    assert_eq!((full.played().ply(), full.ending()), (10_000, Some(Ending::FullBoard)));
    assert_eq!(reopened(&full), full);
}

#[test]
fn damaged_and_newer_saves_are_refused_with_the_cause() {
    for (json, from, to, cause) in [
        (BOARD, "\"version\":2", "\"version\":3", "version 3"),
        (BOARD, "h8g7", "h8h8", "move 2 is illegal"),
        (BOARD, "\"size\":15", "\"size\":101", "board size"),
        (BOARD, "\"k\":5", "\"k\":0", "win length"),
        (BOARD, "[[3,1]]", "[[3,9]]", "`branches`"),
        (BOARD, "\"played\":2", "\"played\":5", "`played`"),
        (BOARD, "\"played\":2,", "", "missing field `played`"),
        (BOARD, "[[3,{", "[[7,{", "`notes`"),
        (BOARD, "\"abc\"", "\"a&b\"", "an id is"),
        (BOARD, "\"computer\":6", "\"computer\":11", "no level 11"),
        // The card's first cell shows 16, which the third draw does not allow.
        (BINGO, "[0,2,3,", "[3,2,0,", "`marks`"),
        (VERSION_1, "h8i9", "h8h8", "move 2 is illegal"),
        (VERSION_1, "\"size\":15", "\"size\":271", "271"),
        (VERSION_1, "[4,1]", "[4,9]", "`branches`"),
        (VERSION_1, "\"line\":4", "\"line\":5", "`played`"),
        (VERSION_1, "\"commented\":[2]", "\"commented\":[7]", "`notes`"),
    ] {
        let said = written_again(&json.replace(from, to)).unwrap_err().to_string();
        assert!(said.contains(cause), "{to}: {said}");
    }
}

#[test]
fn rules_cannot_be_deserialised_unchecked() {
    assert!(serde_json::from_str::<Rules>(r#"{"size":3,"k":4,"rule":"freestyle","first":"X"}"#).is_err());
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn a_mangled_save_is_refused_or_is_a_sound_game(which in 0..3usize, at in 0..500usize, cut in 0..3usize, text in "[0-9a-z,\"-]{0,4}") {
        let mut json = String::from([BOARD, BINGO, VERSION_1][which]);
        let at = at % (json.len() - cut);
        json.replace_range(at..at + cut, &text);
        if let Ok(again) = written_again(&json) {
            prop_assert_eq!(written_again(&again), Ok(again));
        }
    }
}
