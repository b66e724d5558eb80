use crate::support::{Tab, cell, rules};
use xo::board::{Mark, Outcome, Rule, Rules};
use xo::state::{Action, Field, Key, Mode, PRESETS, Place, Report, Seek};

#[test]
fn a_first_visit_is_three_by_three_for_two() {
    let tab = Tab::new();
    assert_eq!((tab.state.game.rules(), tab.state.game.computer), (Rules::default(), None));
}

#[test]
fn sizes_as_people_type_them() {
    for text in ["3.5", "0", "-4", "1e9", "", "101", "259", "15x9", "99999999999999999999999"] {
        let mut tab = Tab::new();
        tab.play("b2");
        tab.set(Field::Size, text);
        assert!(tab.state.draft.as_ref().unwrap().error.is_some(), "{text}");
        assert_eq!((tab.moves().as_str(), tab.state.game.rules()), ("b2", Rules::default()));
    }
    for text in [" 15 ", "015", "15×15", "15 x 15", "๑๕", "１５"] {
        let mut tab = Tab::new();
        tab.set(Field::Size, text);
        assert_eq!((tab.state.game.rules().size(), &tab.state.draft), (15, &None), "{text}");
    }
}

#[test]
fn a_smaller_board_lowers_k_and_renju_sets_it() {
    let mut tab = Tab::new();
    tab.act(Action::Preset(PRESETS[2]));
    tab.set(Field::Size, "4");
    assert_eq!(tab.state.game.rules(), rules(4, 4, Rule::Freestyle));
    tab.set(Field::Rule, "renju");
    assert_eq!(tab.state.game.rules(), rules(15, 5, Rule::Renju));
    tab.set(Field::K, "6");
    assert_eq!(tab.state.game.rules().k(), 5);
}

#[test]
fn the_game_in_progress_is_kept_with_a_way_back() {
    let mut tab = Tab::new();
    tab.play("b2a1");
    tab.set(Field::Size, "3");
    assert_eq!(tab.moves(), "b2a1");
    tab.set(Field::Size, "9");
    tab.set(Field::K, "4");
    assert_eq!(tab.moves(), "");
    tab.act(Action::AcceptOffer);
    assert_eq!((tab.moves().as_str(), tab.store.texts().len()), ("b2a1", 1));
}

#[test]
fn a_rematch_swaps_the_starter_and_keeps_the_score() {
    let mut tab = Tab::new();
    for _ in 0..2 {
        tab.play("a1b1a2b2a3");
        tab.act(Action::Rematch);
    }
    tab.play("a1b1a2b2a3");
    tab.act(Action::Rematch);
    assert_eq!((tab.state.game.rules().first(), tab.reloaded().state.game.score()), (Mark::O, [2, 1, 0]));
    tab.act(Action::NewGame);
    assert_eq!(
        (tab.state.game.rules().first(), tab.state.game.score(), tab.games_kept()),
        (Mark::O, [0; 3], 3)
    );
}

#[test]
fn browsing_and_replay_change_nothing() {
    let mut tab = Tab::new();
    tab.play("a1b1a2b2a3");
    let stored = tab.store.texts();
    tab.act(Action::Replay);
    for ply in 0..5 {
        assert_eq!((tab.state.cursor(), tab.state.replaying), ((ply, 5), true));
        tab.report(Report::ReplayStep);
    }
    assert_eq!(
        (tab.state.game.position().outcome(), tab.state.replaying),
        (Some(Outcome::Win(Mark::X)), false)
    );
    tab.act(Action::Seek(Seek::Previous));
    assert_eq!(tab.store.texts(), stored);
}

#[test]
fn a_deleted_variation_can_be_brought_back() {
    let mut tab = Tab::new();
    tab.play("a1b1");
    tab.act(Action::Seek(Seek::To(1)));
    tab.play("c3c2");
    tab.act(Action::DeleteVariation);
    assert_eq!(tab.reloaded().moves(), "a1b1");
    tab.act(Action::AcceptOffer);
    assert_eq!((tab.reloaded().moves().as_str(), tab.games_kept()), ("a1c3c2", 1));
}

#[test]
fn the_first_touch_aims_and_the_second_plays() {
    let mut tab = Tab::new();
    for (touched, moves) in [("a1", ""), ("b2", ""), ("b2", "b2"), ("b2", "b2")] {
        tab.act(Action::Aim(cell(touched)));
        assert_eq!(tab.moves(), moves);
    }
}

#[test]
fn arrows_move_in_the_grid_and_browse_outside_it() {
    let action =
        |name, place| Tab::new().state.action_for_key(Key { name, control: false, shift: false, place });
    assert_eq!(action("ArrowLeft", Place::Grid(0, cell("b2"))), Some(Action::Focus(0, cell("a2"))));
    assert_eq!(action("ArrowUp", Place::Grid(0, cell("b3"))), Some(Action::Focus(0, cell("b3"))));
    assert_eq!(action("ArrowLeft", Place::Elsewhere), Some(Action::Seek(Seek::Previous)));
    assert_eq!(action("ArrowLeft", Place::Field), None);
}

#[test]
fn switching_games_and_reloading_lose_neither() {
    let mut tab = Tab::new();
    tab.play("b2");
    tab.act(Action::Mode(Mode::Bingo));
    while tab.state.bingo.winners().is_empty() {
        tab.act(Action::Draw { until_a_choice: true });
        tab.act(Action::Hint);
        tab.act(Action::Mark(0, tab.state.bingo_hint(0).unwrap()));
        tab.act(Action::Undo);
    }
    let again = tab.reloaded();
    assert!(again.state.shows_bingo());
    assert_eq!((&again.state.bingo, again.moves().as_str()), (&tab.state.bingo, "b2"));
    assert_eq!(again.state.preferences.bingo_best as usize, tab.state.bingo.draws().len());
}

#[test]
fn practice_refuses_a_wrong_choice_with_the_reason() {
    let mut tab = Tab::new();
    tab.open_link("mode=bingo&seed=42");
    tab.set(Field::Practice, "on");
    tab.act(Action::Draw { until_a_choice: false });
    for (chosen, reason) in [
        ("b1", "19 is not a multiple of 3."),
        ("d1", "19 is not a multiple of 5."),
        ("a1", "The number is 19, not 16."),
    ] {
        tab.act(Action::Mark(0, cell(chosen)));
        assert_eq!(tab.notice(), reason);
    }
}
