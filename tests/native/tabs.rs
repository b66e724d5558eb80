//! Several tabs on one storage.

use crate::support::Tab;
use xo::advice::Level;
use xo::state::{Action, Dialog, LibraryAction, NoticeAction, PRESETS, RulesAction, SessionAction};

#[test]
fn two_tabs_follow_each_other_and_keep_both_sides_of_a_race() {
    let mut first = Tab::new();
    first.play("a1");
    let mut second = first.another();
    first.play("b2");
    second.hear_other_tabs();
    assert_eq!(second.view(), ("a1b2".into(), 2));

    first.play("c1");
    second.play("c3");
    assert_eq!(
        (second.moves().as_str(), second.lines_kept()),
        ("a1b2c3", vec!["a1b2c1".into(), "a1b2c3".into()])
    );
}

#[test]
fn only_the_tab_that_moved_asks_the_computer() {
    let mut first = Tab::new();
    first.oppose(Level::EASY);
    let mut second = first.another();
    first.play("a1");
    second.hear_other_tabs();
    assert!(first.task().is_some() && second.task().is_none() && second.moves() == "a1");
    second.act(Action::LetComputerMove);
    assert!(second.task().is_some());
}

#[test]
fn moves_that_waited_for_room_never_overwrite_another_tabs() {
    for hears_of_it in [true, false] {
        let mut first = Tab::new();
        first.play("a1");
        let mut second = first.another();
        first.memory.set_room(Some(0));
        first.play("b2c3");
        assert!(!first.state.is_saving());
        first.memory.set_room(None);
        second.play("a3");
        if hears_of_it {
            first.hear_other_tabs();
        }
        first.act(SessionAction::NewGame);
        assert_eq!(first.lines_kept(), ["a1a3", "a1b2c3"]);
        assert!(first.state.is_saving());
    }
}

#[test]
fn a_game_deleted_in_one_tab_leaves_the_others_list_and_board_with_a_way_back() {
    let mut first = Tab::new();
    first.play("a1");
    let mut second = first.another();
    for tab in [&mut first, &mut second] {
        tab.act(Action::Dialog(Some(Dialog::Games)));
    }
    first.act(LibraryAction::Delete([first.id()].into()));
    second.hear_other_tabs();
    assert_eq!((second.listed().len(), second.moves().as_str()), (0, ""));
    second.act(NoticeAction::AcceptOffer);
    first.hear_other_tabs();
    assert_eq!((first.listed().len(), second.moves().as_str()), (1, "a1"));
}

#[test]
fn each_tab_keeps_its_own_set_up_of_an_empty_game() {
    for has_been_stored in [false, true] {
        let mut first = Tab::new();
        first.act(RulesAction::Preset(PRESETS[3]));
        if has_been_stored {
            first.play("a1");
            first.act(SessionAction::Undo);
        }
        let mut second = first.another();
        first.act(RulesAction::Preset(PRESETS[1]));
        second.hear_other_tabs();
        assert!(
            PRESETS[3].matches(second.reloaded().game().rules())
                && PRESETS[1].matches(first.reloaded().game().rules())
        );
        assert_eq!(first.memory.games().len(), 0);
    }
}

#[test]
fn renaming_a_game_does_not_change_which_tab_asks_the_computer() {
    let mut first = Tab::new();
    first.oppose(Level::EASY);
    let mut second = first.another();
    first.play("a1");
    second.hear_other_tabs();
    second.act(LibraryAction::Rename(second.id(), "Ours".into()));
    first.hear_other_tabs();
    assert!(first.task().is_some() && second.task().is_none());
}
