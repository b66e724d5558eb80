use crate::support::{drawn_filling, game, rules, seeded};
use proptest::prelude::*;
use xo::board::{Outcome, Rule, write_cells};
use xo::formats::save::{AnyGame, Save};
use xo::state::Preferences;

/// Saves as version 1 wrote them, which every later release must open.
const BOARD: &str = r#"{"version":1,"id":"abc","name":"<b>\"x\"","created":1,"updated":2,"revision":3,"board":{"size":15,"k":5,"rule":"caro","first":"O","x":"a1","o":"a2a3","second_to_move":true,"moves":"h8i9j10g7","branches":[4,1],"commented":[2],"comments":["hm"],"line":4,"opponent":"hard","computer":"X","score":[1,0,2]}}"#;
const BINGO: &str = r#"{"version":1,"id":"def","name":"","created":1,"updated":2,"revision":3,"bingo":{"seed":42,"seats":"p","practice":false,"draws":3,"marks":[0,2,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}}"#;
const PREFERENCES: &str = r#"{"version":1,"bingo":true,"open":["abc","def"],"language":"th","theme":"dark","numbers":true,"threats":false,"thinking_millis":3000,"bingo_best":17}"#;

fn open(json: &str) -> Option<AnyGame> {
    Save::from_json(json)?.open()
}

#[test]
fn version_one_opens_whole() {
    let Some(AnyGame::Board(game)) = open(BOARD) else { panic!() };
    assert_eq!(write_cells(game.moves()), "h8g7");
    assert_eq!(Save::from(&game).to_json(), BOARD);

    let Some(AnyGame::Bingo(game)) = open(BINGO) else { panic!() };
    assert_eq!(Save::from(&game).to_json(), BINGO);
    assert_eq!(Preferences::from_json(PREFERENCES).unwrap().to_json(), PREFERENCES);
}

#[test]
fn a_full_hundred_by_hundred_game_saves_and_opens() {
    let full = game(rules(100, 5, Rule::Freestyle), &write_cells(drawn_filling(100)));
    assert_eq!((full.ply(), full.position().outcome()), (10_000, Some(Outcome::Draw)));
    assert_eq!(open(&Save::from(&full).to_json()), Some(AnyGame::Board(full)));
}

#[test]
fn damaged_and_newer_saves_are_refused() {
    for (from, to) in [
        ("\"version\":1", "\"version\":2"),
        ("h8i9", "h8h8"),
        ("\"size\":15", "\"size\":271"),
        ("[4,1]", "[4,9]"),
        ("\"line\":4", "\"line\":5"),
        ("\"commented\":[2]", "\"commented\":[7]"),
        ("\"abc\"", "\"a&b\""),
    ] {
        assert_eq!(open(&BOARD.replace(from, to)), None, "{to}");
    }
    // The card's first cell shows 16, which the third draw does not allow.
    assert_eq!(open(&BINGO.replace("[0,2,3,", "[3,2,0,")), None);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_mangled_save_is_refused_or_is_a_sound_game(bingo: bool, at in 0..330usize, cut in 0..3usize, text in "[0-9a-z,\"-]{0,4}") {
        let mut json = String::from(if bingo { BINGO } else { BOARD });
        let at = at % (json.len() - cut);
        json.replace_range(at..at + cut, &text);
        if let Some(game) = open(&json) {
            let again = match &game { AnyGame::Board(game) => Save::from(game), AnyGame::Bingo(game) => Save::from(game) };
            prop_assert!(open(&again.to_json()).is_some());
        }
    }
}
