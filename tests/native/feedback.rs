//! Sounds follow what is played, and nothing else.

use crate::support::Tab;
use xo::advice::Level;
use xo::board::Mark;
use xo::state::{BrowserEffect, Cue, SessionAction, SettingsAction};

/// The cues since the last call.
fn heard(tab: &Tab) -> Vec<Cue> {
    let cue = |effect| if let BrowserEffect::Play(cue) = effect { Some(cue) } else { None };
    tab.performed.take().into_iter().filter_map(cue).collect()
}

#[test]
fn moves_and_a_win_are_heard_but_not_links_steps_or_undo() {
    let mut tab = Tab::new();
    tab.open_link("size=3&moves=a1b1a2");
    tab.seek(1);
    tab.seek(3);
    assert_eq!(heard(&tab), []);
    tab.play("b2a3");
    assert_eq!(heard(&tab), [Cue::Pen(Mark::O), Cue::Pen(Mark::X), Cue::Win]);
    tab.act(SessionAction::Undo);
    assert_eq!((heard(&tab), heard(&tab.reloaded())), (vec![], vec![]));
}

#[test]
fn the_computers_win_is_not_cheered() {
    let mut tab = Tab::new();
    tab.oppose(Level::EASY);
    for (own, reply) in [("a1", "c1"), ("a2", "c2"), ("b1", "c3")] {
        tab.exchange(own, reply);
    }
    assert_eq!(heard(&tab).last(), Some(&Cue::End));
}

#[test]
fn muting_lasts() {
    let mut tab = Tab::new();
    tab.act(SettingsAction::Sound(false));
    let mut tab = tab.reloaded();
    tab.play("a1b1a2b2a3");
    assert_eq!(heard(&tab), []);
}

#[test]
fn a_move_from_an_earlier_position_is_heard() {
    let mut tab = Tab::new();
    tab.open_link("size=3&moves=a1b1a2b2c1");
    tab.seek(1);
    tab.play("c3");
    assert_eq!(heard(&tab), [Cue::Pen(Mark::O)]);
}

#[test]
fn a_friends_winning_link_is_not_cheered() {
    let (mut tab, mut friend) = (Tab::new(), Tab::of_a_friend());
    tab.play("a1b1a2b2");
    friend.open_link(&tab.link());
    friend.play("a3");
    heard(&tab);
    tab.open_link(&friend.link());
    assert_eq!((tab.moves().as_str(), heard(&tab)), ("a1b1a2b2a3", vec![]));
}

#[test]
fn restoring_a_backup_does_not_unmute() {
    let mut tab = Tab::new();
    let loud = tab.state.settings().preferences();
    tab.act(SettingsAction::Sound(false));
    tab.act(SettingsAction::Restore(loud.into()));
    assert!(!tab.state.settings().preferences().sound);
}
