//! The record against each level, the suggestion, and the step that follows a game.

use crate::support::tab::Tab;
use xo::advice::Level;
use xo::ladder::{Ladder, Outcome};
use xo::state::{NextStep, SessionAction};

fn ladder(tab: &Tab) -> Ladder {
    tab.state.settings().preferences().ladder
}

fn record(tab: &Tab, level: Level) -> [u32; 3] {
    [Outcome::Won, Outcome::Lost, Outcome::Drawn].map(|outcome| ladder(tab).count(level, outcome))
}

fn lose(tab: &mut Tab) {
    for (own, reply) in [("a1", "c1"), ("a2", "c2"), ("b1", "c3")] {
        tab.exchange(own, reply);
    }
}

#[test]
fn a_win_counts_once_however_it_is_looked_at() {
    let mut tab = Tab::new();
    tab.open_link("size=3&opponent=easy&moves=a1b1a2b2");
    tab.play("a3");
    tab.seek(2);
    tab.play("c3");
    let mut tab = tab.reloaded();
    tab.open_link(&tab.link());
    assert_eq!(record(&tab, Level::EASY), [1, 0, 0]);
    assert_eq!(Some(ladder(&tab).suggested()), Level::EASY.stronger());
}

#[test]
fn a_finished_game_from_a_link_is_not_the_players_own() {
    let mut tab = Tab::new();
    tab.open_link("size=3&opponent=master&moves=a1b1a2b2a3");
    assert_eq!(ladder(&tab), Ladder::default());
}

#[test]
fn undoing_the_end_takes_the_result_back() {
    let mut tab = Tab::new();
    tab.oppose(Level::HARD);
    lose(&mut tab);
    assert_eq!(record(&tab, Level::HARD), [0, 1, 0]);
    tab.act(SessionAction::Undo);
    assert_eq!(record(&tab.reloaded(), Level::HARD), [0; 3]);
}

#[test]
fn losses_lead_to_a_review_and_then_to_a_gentler_opponent() {
    let mut tab = Tab::new();
    tab.oppose(Level::HARD);
    for step in [NextStep::Review, NextStep::Review, NextStep::Gentler(Level::EASY)] {
        tab.act(SessionAction::NewGame);
        lose(&mut tab);
        assert_eq!(NextStep::after(tab.game(), &ladder(&tab)), Some(step));
    }
}

#[test]
fn a_draw_leads_to_a_bigger_board() {
    let mut tab = Tab::new();
    tab.play("b2a1a2c2b1b3c3c1");
    assert_eq!(NextStep::after(tab.game(), &ladder(&tab)), None);
    tab.play("a3");
    let step = NextStep::after(tab.game(), &ladder(&tab));
    assert!(matches!(step, Some(NextStep::BiggerBoard(preset)) if preset.size == 6), "{step:?}");
}

#[test]
fn the_suggestion_stays_below_a_level_that_keeps_winning() {
    let (mut ladder, next) = (Ladder::default(), Level::HARD.stronger().unwrap());
    ladder.add(Level::HARD, Outcome::Won, 1);
    ladder.add(next, Outcome::Lost, 2);
    assert_eq!(ladder.suggested(), next);
    ladder.add(next, Outcome::Lost, 1);
    assert_eq!(ladder.suggested(), Level::HARD);
    ladder.add(Level::MASTER, Outcome::Won, 1);
    assert_eq!(ladder.suggested(), Level::MASTER);
}
