use crate::support::{Tab, cell, rules};
use xo::board::{Mark, Rule, Rules};
use xo::formats::preferences::Language;
use xo::game::{Ending, Seats};
use xo::i18n::text as t;
use xo::state::{NoticeAction, PRESETS, RulesAction, SessionAction, SettingsAction, TimelineAction};

fn size(text: &str) -> RulesAction {
    RulesAction::Size(text.into())
}

fn win_length(text: &str) -> RulesAction {
    RulesAction::WinLength(text.into())
}

#[test]
fn a_first_visit_is_three_by_three_for_two() {
    let tab = Tab::new();
    assert_eq!((tab.game().rules(), tab.game().seats()), (Rules::default(), &Seats::default()));
}

#[test]
fn sizes_as_people_type_them() {
    for text in ["3.5", "0", "-4", "1e9", "", "101", "259", "15x9", "99999999999999999999999"] {
        let mut tab = Tab::new();
        tab.play("b2");
        tab.act(size(text));
        assert_eq!(tab.state.rules_form().refused_size().unwrap().text, text);
        assert_eq!((tab.moves().as_str(), tab.game().rules()), ("b2", Rules::default()));
    }
    for text in [" 15 ", "015", "15×15", "15 x 15", "๑๕", "１５"] {
        let mut tab = Tab::new();
        tab.act(size(text));
        assert_eq!((tab.game().rules().size(), tab.state.rules_form().refused_size()), (15, None), "{text}");
    }
}

#[test]
fn a_smaller_board_lowers_k_and_renju_sets_it() {
    let mut tab = Tab::new();
    tab.act(RulesAction::Preset(PRESETS[2]));
    tab.act(size("4"));
    assert_eq!(tab.game().rules(), rules(4, 4, Rule::Freestyle));
    tab.act(RulesAction::Rule(Rule::Renju));
    assert_eq!(tab.game().rules(), rules(15, 5, Rule::Renju));
    tab.act(win_length("6"));
    assert_eq!(tab.game().rules().k(), 5);
}

#[test]
fn a_win_length_that_is_too_long_waits_for_a_larger_board() {
    let mut tab = Tab::new();
    tab.act(win_length("4"));
    let why = tab.state.rules_form().refused_win_length().unwrap().why.clone();
    assert!(tab.state.settings().texts().say(why).contains("Raise the board size"));
    tab.act(size("6"));
    assert_eq!(
        (tab.game().rules(), tab.state.rules_form().refused_win_length()),
        (rules(6, 4, Rule::Freestyle), None)
    );
}

#[test]
fn the_game_in_progress_is_kept_with_a_way_back() {
    let mut tab = Tab::new();
    tab.play("b2a1");
    tab.act(size("3"));
    assert_eq!(tab.moves(), "b2a1");
    tab.act(size("9"));
    tab.act(win_length("4"));
    assert_eq!((tab.moves().as_str(), tab.reloaded().game().rules()), ("", rules(9, 4, Rule::Freestyle)));
    tab.act(NoticeAction::AcceptOffer);
    assert_eq!((tab.moves().as_str(), tab.memory.games().len()), ("b2a1", 1));
}

#[test]
fn browsing_and_replay_change_nothing() {
    let mut tab = Tab::new();
    tab.play("a1b1a2b2a3");
    let stored = tab.memory.texts.borrow().clone();
    tab.act(SessionAction::Timeline(TimelineAction::ToggleReplay));
    for ply in 0..5 {
        let playhead = tab.state.session().playhead();
        assert_eq!((playhead.shown, playhead.last, playhead.is_replaying), (ply, 5, true));
        tab.act(SessionAction::Timeline(TimelineAction::ReplayStep));
    }
    let session = tab.state.session();
    assert_eq!(
        (session.cursor().ending(), session.playhead().is_replaying),
        (Some(Ending::Line(Mark::X)), false)
    );
    tab.act(SessionAction::Timeline(TimelineAction::Previous));
    assert_eq!(*tab.memory.texts.borrow(), stored);
}

#[test]
fn undo_removes_one_node_a_move_and_redo_ends_with_a_new_move() {
    let mut tab = Tab::new();
    tab.play("a1b1a2b2");
    let whole = tab.game().clone();
    for left in (0..4).rev() {
        tab.act(SessionAction::Undo);
        assert_eq!(tab.game().tree().len(), left);
    }
    (0..4).for_each(|_| tab.act(SessionAction::Redo));
    assert_eq!(tab.game(), &whole);
    tab.act(SessionAction::Undo);
    assert!(tab.state.session().can_redo());
    tab.play("c3");
    assert!(!tab.state.session().can_redo());
}

#[test]
fn a_deleted_variation_can_be_brought_back() {
    let mut tab = Tab::new();
    tab.play("a1b1a2");
    tab.seek(1);
    tab.play("c3c2");
    let whole = tab.game().clone();
    tab.act(SessionAction::DeleteVariation);
    assert_eq!(tab.game(), &whole, "the line that was played is no variation");
    tab.act(SessionAction::ShowVariation(1, cell("b1").into()));
    assert_eq!(tab.view(), ("a1b1a2".into(), 2));
    tab.act(SessionAction::DeleteVariation);
    assert_eq!((tab.view(), tab.reloaded().game().tree().len()), (("a1c3c2".into(), 3), 3));
    tab.act(NoticeAction::AcceptOffer);
    assert_eq!((tab.reloaded().game(), tab.lines_kept().len()), (&whole, 1));
}

#[test]
fn the_first_touch_aims_and_the_second_plays() {
    let mut tab = Tab::new();
    for (touched, moves) in [("a1", ""), ("b2", ""), ("b2", "b2"), ("b2", "b2")] {
        tab.act(SessionAction::Aim(cell(touched)));
        assert_eq!(tab.moves(), moves);
    }
}

#[test]
fn the_last_language_chosen_is_spoken_whichever_arrives_last() {
    let mut tab = Tab::new();
    tab.act(SettingsAction::Language(Language::Thai));
    tab.act(SettingsAction::Language(Language::German));
    tab.deliver_languages();
    assert_eq!(tab.state.settings().texts().say(t::GAMES), "Partien");

    tab.act(SettingsAction::Language(Language::Thai));
    tab.act(SettingsAction::Translated(Language::Thai, None));
    assert_eq!(tab.state.settings().language_in_use(), Language::German);
    assert!(tab.notice().starts_with("Diese Sprache"));
}

#[test]
fn undo_in_a_variation_keeps_a_move_that_has_a_comment() {
    let mut tab = Tab::new();
    tab.import(&[("", "(;B[hh](;W[ig])(;W[ao]C[Too slow]))")]);
    let whole = tab.game().clone();
    tab.act(SessionAction::ShowVariation(1, cell("a1").into()));
    tab.act(SessionAction::Undo);
    assert_eq!((tab.reloaded().game(), tab.view().1), (&whole, 1));
    tab.act(SessionAction::Redo);
    assert_eq!((tab.game(), tab.view()), (&whole, ("h8a1".into(), 2)));
}
