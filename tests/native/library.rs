use crate::support::Tab;
use xo::formats::link::write_board;
use xo::state::{Action, Dialog, Field, Report};

#[test]
fn a_game_goes_back_and_forth_by_link_as_one_game() {
    let (mut anna, mut binh) = (Tab::new(), Tab::new());
    for (own, reply) in [("a1", "b2"), ("a2", "a3")] {
        anna.play(own);
        binh.open_link(&write_board(&anna.state.game));
        binh.play(reply);
        anna.open_link(&write_board(&binh.state.game));
    }
    assert_eq!((anna.moves().as_str(), anna.games_kept(), binh.games_kept()), ("a1b2a2a3", 1, 1));
}

#[test]
fn a_link_keeps_the_unfinished_game_and_a_bad_one_changes_nothing() {
    let mut tab = Tab::new();
    tab.play("b2");
    tab.open_link("moves=h8h8");
    assert_eq!((tab.moves().as_str(), tab.state.notice.as_ref().unwrap().is_error), ("b2", true));
    tab.open_link("moves=h8");
    assert_eq!((tab.moves().as_str(), tab.games_kept()), ("h8", 2));
}

#[test]
fn a_link_that_disagrees_with_the_saved_game_becomes_a_variation() {
    let mut tab = Tab::new();
    tab.play("b2");
    let mut other = Tab::new();
    other.open_link(&write_board(&tab.state.game));
    tab.play("a1");
    other.play("c3");
    tab.open_link(&write_board(&other.state.game));
    assert_eq!((tab.moves().as_str(), tab.state.game.tree().nodes().len()), ("b2c3", 4));
}

#[test]
fn rename_and_delete_with_undo() {
    let mut tab = Tab::new();
    tab.play("a1");
    tab.act(Action::NewGame);
    tab.play("b2");
    tab.act(Action::Dialog(Some(Dialog::Games)));
    tab.set(Field::Name(0), " open one ");
    tab.set(Field::Name(1), "older one");
    for place in [1, 0] {
        tab.act(Action::Delete(tab.state.library.entries[place].save.id.clone()));
        assert_eq!(tab.games_kept(), 1);
        tab.act(Action::AcceptOffer);
    }
    let names: Vec<&str> = tab.state.library.entries.iter().map(|entry| entry.save.name.as_str()).collect();
    assert_eq!(names, ["open one", "older one"]);
}

#[test]
fn two_tabs_follow_each_other_and_keep_both_sides_of_a_race() {
    let mut first = Tab::new();
    first.play("a1");
    let mut second = first.reloaded();
    first.play("b2");
    second.report(Report::ChangedElsewhere(first.state.save()));
    assert_eq!(second.moves(), "a1b2");

    first.play("c1");
    second.play("c3");
    assert_eq!((second.moves().as_str(), second.games_kept()), ("a1b2c3", 2));
}

#[test]
fn moves_that_waited_for_room_never_overwrite_another_tabs() {
    for hears_of_it in [true, false] {
        let mut first = Tab::new();
        first.play("a1");
        let mut second = first.reloaded();
        first.memory.is_full.replace(true);
        first.play("b2c3");
        first.memory.is_full.replace(false);
        second.play("a3");
        if hears_of_it {
            let save = second.state.save();
            let report = first.store.written_elsewhere(&format!("xo:game:{}", save.id), &save.to_json());
            first.report(report.unwrap());
        }
        first.act(Action::NewGame);
        assert_eq!(first.lines_kept(), ["a1a3", "a1b2c3"]);
        assert!(first.store.is_up_to_date());
    }
}

#[test]
fn undoing_a_deletion_is_not_offered_once_it_would_lose_later_moves() {
    let (mut tab, mut friend) = (Tab::new(), Tab::new());
    tab.play("b2a1");
    friend.open_link(&write_board(&tab.state.game));
    friend.play("c3");
    tab.play("a3");
    tab.act(Action::Seek(xo::state::Seek::Previous));
    tab.play("c1");
    tab.act(Action::DeleteVariation);
    tab.open_link(&write_board(&friend.state.game));
    tab.act(Action::AcceptOffer);
    assert_eq!(tab.lines_kept(), ["b2a1c3"]);
}
