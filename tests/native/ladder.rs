//! The record against each level, the suggestion, and the step that follows a game.

use crate::support::Tab;
use xo::advice::Level;
use xo::ladder::{Ladder, PlayerResult};
use xo::state::{NextStep, SessionAction};

fn ladder(tab: &Tab) -> Ladder {
    tab.state.settings().preferences().ladder
}

fn record(tab: &Tab, level: Level) -> [u32; 3] {
    [PlayerResult::Won, PlayerResult::Lost, PlayerResult::Drawn]
        .map(|outcome| ladder(tab).count(level, outcome))
}

fn lose(tab: &mut Tab) {
    for (own, reply) in [("a1", "c1"), ("a2", "c2"), ("b1", "c3")] {
        tab.exchange(own, reply);
    }
}

/// Brings the player to where a3 wins.
fn nearly_win(tab: &mut Tab) {
    tab.exchange("a1", "b1");
    tab.exchange("a2", "b2");
}

#[test]
fn a_win_counts_once_however_it_is_looked_at() {
    let mut tab = Tab::new();
    tab.oppose(Level::EASY);
    nearly_win(&mut tab);
    let mut tab = tab.reloaded();
    tab.act(SessionAction::ResetScore);
    tab.play("a3");
    tab.seek(2);
    tab.play("c3");
    let mut tab = tab.reloaded();
    tab.open_link(&tab.link());
    assert_eq!(record(&tab, Level::EASY), [1, 0, 0]);
    assert_eq!(Some(ladder(&tab).suggested()), Level::EASY.stronger());
}

#[test]
fn a_position_that_was_not_reached_against_a_level_does_not_count_for_it() {
    let ways: [fn(&mut Tab); 3] = [
        |tab| tab.open_link("size=3&opponent=master&moves=a1b1a2b2"),
        |tab| {
            tab.oppose(Level::EASY);
            nearly_win(tab);
            tab.oppose(Level::MASTER);
        },
        |tab| {
            tab.play("a1b1a2b2");
            tab.act(SessionAction::PlayFrom(tab.game().played().clone().into()));
        },
    ];
    for reach in ways {
        let mut tab = Tab::new();
        reach(&mut tab);
        tab.play("a3");
        assert_eq!(PlayerResult::of(tab.game()), Some((Level::MASTER, PlayerResult::Won)));
        assert_eq!(ladder(&tab), Ladder::default());
    }
}

#[test]
fn undo_takes_back_no_result_that_was_not_counted() {
    let mut tab = Tab::new();
    tab.oppose(Level::EASY);
    lose(&mut tab);
    tab.open_link("size=3&opponent=easy&moves=a1b1a2b2a3");
    tab.act(SessionAction::Undo);
    assert_eq!(record(&tab, Level::EASY), [0, 1, 0]);
}

#[test]
fn one_win_among_losses_does_not_lead_up_the_ladder() {
    let mut tab = Tab::new();
    tab.oppose(Level::EASY);
    lose(&mut tab);
    tab.act(SessionAction::NewGame);
    nearly_win(&mut tab);
    tab.play("a3");
    assert_eq!((record(&tab, Level::EASY), NextStep::after(tab.game(), &ladder(&tab))), ([1, 1, 0], None));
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
    ladder.add(Level::HARD, PlayerResult::Won, 1);
    ladder.add(next, PlayerResult::Lost, 2);
    assert_eq!(ladder.suggested(), next);
    ladder.add(next, PlayerResult::Lost, 1);
    assert_eq!(ladder.suggested(), Level::HARD);
    ladder.add(Level::MASTER, PlayerResult::Won, 1);
    assert_eq!(ladder.suggested(), Level::MASTER);
}
