//! The names on the players' cards.

use crate::support::Tab;
use xo::advice::Level;
use xo::board::{Mark, Rule};
use xo::formats::records::Loss;
use xo::formats::save::Terms;
use xo::game::Player;
use xo::state::{Action, Dialog, ImportAction, SessionAction};

fn name(tab: &mut Tab, name: &str) {
    tab.act(SessionAction::NamePlayer(Mark::X, name.into()));
}

#[test]
fn trying_again_keeps_the_name() {
    let mut tab = Tab::new();
    tab.oppose(Level::EASY);
    name(&mut tab, "Linh");
    tab.exchange("a1", "b1");
    tab.act(SessionAction::PlayFrom(tab.game().played().clone().into()));
    assert_eq!(tab.game().seats()[Mark::X].name, "Linh");
}

#[test]
fn naming_a_player_leaves_an_imports_assumptions_open() {
    let mut tab = Tab::new();
    tab.import(&[("a.txt", "h8 i9")]);
    name(&mut tab, "Linh");
    tab.act(ImportAction::ChangeTerms(Terms { rule: Some(Rule::Caro), ..Terms::default() }));
    let tab = tab.reloaded();
    assert_eq!((tab.game().rules().rule(), tab.game().seats()[Mark::X].name.as_str()), (Rule::Caro, "Linh"));
}

#[test]
fn every_export_says_that_it_leaves_the_names_out() {
    let mut tab = Tab::new();
    tab.play("b2");
    name(&mut tab, "Linh");
    tab.act(Action::Dialog(Some(Dialog::Share)));
    tab.finish_records();
    let exports = &tab.state.share().unwrap().prepared().unwrap().exports;
    assert_eq!(exports.iter().filter(|export| export.losses.contains(&Loss::Names)).count(), 3);
}

#[test]
fn a_name_waits_while_the_computer_has_the_seat() {
    let mut tab = Tab::new();
    tab.act(SessionAction::NamePlayer(Mark::O, "Ben".into()));
    tab.oppose(Level::EASY);
    tab.act(SessionAction::ChangeOpponent(Player::Here));
    assert_eq!(tab.game().seats()[Mark::O].name, "Ben");
}
