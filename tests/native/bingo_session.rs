use crate::support::{Tab, cell};
use xo::bingo::Holder;
use xo::state::{Action, BingoAction, Screen, SessionAction, TimelineAction};

fn race(seed: u64, holders: &[Holder]) -> Tab {
    let mut tab = Tab::new();
    tab.open_link(&format!("mode=bingo&seed={seed}"));
    tab.act(BingoAction::SetPlayers(holders.len()));
    holders.iter().enumerate().for_each(|(player, &holder)| tab.act(BingoAction::SetHolder(player, holder)));
    tab
}

#[test]
fn switching_games_and_reloading_lose_neither() {
    let mut tab = Tab::new();
    tab.play("b2");
    tab.act(Action::Show(Screen::Bingo));
    assert_eq!(tab.reloaded().state.bingo().game(), tab.state.bingo().game());
    while tab.state.bingo().game().winners().is_empty() {
        tab.act(BingoAction::SkipToChoice);
        tab.act(BingoAction::Hint);
        tab.act(BingoAction::Mark(0, tab.state.bingo().hint(0).unwrap()));
        tab.act(SessionAction::Timeline(TimelineAction::First));
    }
    let (again, bingo) = (tab.reloaded(), tab.state.bingo().game());
    assert_eq!(
        (again.state.screen(), again.state.bingo().game(), again.moves().as_str()),
        (Screen::Bingo, bingo, "b2")
    );
    assert_eq!(again.state.settings().preferences().bingo_best, Some(bingo.draws().len() as u32));
}

#[test]
fn practice_refuses_a_wrong_choice_with_the_reason() {
    let mut tab = race(42, &[Holder::Person]);
    tab.act(BingoAction::SetPractice(true));
    tab.act(BingoAction::Draw);
    for (chosen, reason) in [
        ("b1", "19 is not a multiple of 3."),
        ("d1", "19 is not a multiple of 5."),
        ("a1", "The number is 19, not 16."),
    ] {
        tab.act(BingoAction::Mark(0, cell(chosen)));
        assert_eq!(tab.notice(), reason);
    }
}

#[test]
fn a_pass_is_saved() {
    let mut tab = race(42, &[Holder::Person; 2]);
    (0..2).for_each(|_| tab.act(BingoAction::Draw));
    assert_eq!(tab.state.bingo().game().waiting_for(), [0, 1]);
    tab.act(BingoAction::Pass(0));
    assert_eq!(tab.reloaded().state.bingo().game().waiting_for(), [1]);
}

#[test]
fn nothing_is_drawn_or_marked_while_looking_back() {
    let mut tab = race(42, &[Holder::Person]);
    tab.act(BingoAction::SkipToChoice);
    let (stored, choice) = (tab.memory.games(), tab.state.bingo().choices(0)[0]);
    tab.act(BingoAction::Timeline(TimelineAction::Previous));
    for action in
        [BingoAction::Draw, BingoAction::SkipToChoice, BingoAction::Pass(0), BingoAction::Mark(0, choice)]
    {
        tab.act(action);
    }
    assert_eq!((tab.memory.games(), tab.state.bingo().playhead().shown), (stored, 1));
    assert!(tab.notice().contains("looking back"));
}

#[test]
fn skipping_stops_only_for_a_person_and_the_end_leaves_only_winning_choices() {
    for seed in 0..40 {
        let mut tab = race(seed, &[Holder::Person, Holder::Person, Holder::Computer]);
        while tab.state.bingo().game().winners().is_empty() {
            (0..2).for_each(|player| tab.act(BingoAction::Pass(player)));
            tab.act(BingoAction::SkipToChoice);
            let bingo = tab.state.bingo().game();
            assert_eq!(bingo.waiting_for().is_empty(), !bingo.winners().is_empty(), "seed {seed}");
        }
    }
}

#[test]
fn in_practice_the_computers_mark_is_hidden_until_the_persons() {
    let mut tab = race(42, &[Holder::Person, Holder::Computer]);
    tab.act(BingoAction::SetPractice(true));
    (0..2).for_each(|_| tab.act(BingoAction::Draw));
    assert_eq!(tab.state.bingo().visible_card(1).mark_of(2), None);
    tab.act(BingoAction::Mark(0, cell("b1")));
    assert!(tab.state.bingo().visible_card(1).mark_of(2).is_some());
}
