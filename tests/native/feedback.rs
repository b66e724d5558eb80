//! Sounds follow what is played, and nothing else.

use crate::support::tab::Tab;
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
