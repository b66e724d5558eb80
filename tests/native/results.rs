//! Results and scores that must not change by themselves.

use crate::support::{Tab, board_in, cell};
use xo::advice::{Answer, Level, Mistake, Review, Slip};
use xo::board::{Mark, parse_cells};
use xo::formats::records::Format;
use xo::game::{Ending, Player};
use xo::state::{
    Action, Dialog, LibraryAction, PRESETS, ReviewAction, RulesAction, Screen, SessionAction, ShareAction,
    TimelineAction,
};

/// X could have won with c1 at move 5, and lost instead.
fn watching_a_missed_win() -> Tab {
    let mut tab = Tab::new();
    tab.open_link("size=3&opponent=hard&moves=a1a2b1b2c3c2");
    tab.act(ReviewAction::Start);
    let mistake =
        Mistake { ply: 4, slip: Slip::MissedWin, better: cell("c1"), proof: parse_cells("c1").unwrap() };
    tab.answer(Answer::Review(Review { mistakes: vec![mistake], ..Review::default() }));
    tab.act(ReviewAction::ShowProof(4));
    tab.act(SessionAction::Timeline(TimelineAction::ReplayStep));
    assert_eq!(tab.view(), ("a1a2b1b2c1".into(), 5));
    tab
}

fn score(tab: &Tab) -> [u32; 3] {
    let seats = tab.state.session().score();
    [seats[Mark::X].wins, seats[Mark::O].wins, seats.draws()]
}

#[test]
fn a_demonstration_is_not_stored_whatever_is_done_in_it() {
    let mut tab = watching_a_missed_win();
    tab.act(SessionAction::Undo);
    tab.act(SessionAction::DeleteVariation);
    tab.seek(3);
    tab.play("c2");
    assert_eq!(tab.view(), ("a1a2b1c2".into(), 4));
    let stored = board_in(&tab.saves()[0]);
    assert_eq!(
        (tab.saves()[0].about.revision, stored.tree().len(), stored.ending()),
        (1, 6, Some(Ending::Line(Mark::O)))
    );
    tab.act(SessionAction::Rematch);
    assert_eq!(score(&tab), [0, 1, 0]);
}

#[test]
fn a_demonstration_that_is_kept_is_a_variation_and_choosing_it_changes_nothing() {
    let mut tab = watching_a_missed_win();
    tab.act(SessionAction::KeepDemonstration);
    let stored = tab.memory.games();
    tab.act(SessionAction::ShowVariation(4, cell("c1").into()));
    assert_eq!((tab.view(), tab.memory.games()), (("a1a2b1b2c1".into(), 5), stored));
    assert_eq!((tab.reloaded().moves().as_str(), tab.game().tree().len()), ("a1a2b1b2c3c2", 7));
    // Undo here takes back the variation's move, and not the game's.
    tab.act(SessionAction::Undo);
    assert_eq!((tab.reloaded().moves().as_str(), tab.game().tree().len()), ("a1a2b1b2c3c2", 6));
}

#[test]
fn a_kept_demonstration_does_not_finish_an_unfinished_game() {
    let mut tab = Tab::new();
    tab.play("b2b1");
    tab.act(ReviewAction::Start);
    let mistake =
        Mistake { ply: 1, slip: Slip::Losing, better: cell("a1"), proof: parse_cells("a1c3a3a2c1").unwrap() };
    tab.answer(Answer::Review(Review { mistakes: vec![mistake], ..Review::default() }));
    for _ in 0..2 {
        tab.act(ReviewAction::ShowProof(1));
        tab.act(SessionAction::KeepDemonstration);
        let again = tab.reloaded();
        assert_eq!(
            (again.moves().as_str(), again.game().tree().len(), again.game().ending()),
            ("b2b1", 7, None)
        );
    }
}

#[test]
fn leaving_the_screen_while_looking_back_makes_nobody_move() {
    let mut tab = Tab::new();
    tab.open_link("size=15&opponent=easy&moves=g7h8h7g8f7e7i7j7i8i6g6g4f5j9");
    tab.play("e4");
    tab.seek(5);
    tab.act(Action::Show(Screen::Bingo));
    tab.act(Action::Show(Screen::Board));
    tab.act(Action::LetComputerMove);
    assert_eq!((tab.task(), tab.reloaded().game().ending()), (None, Some(Ending::Line(Mark::X))));
}

#[test]
fn a_variation_that_is_won_by_the_loser_does_not_score() {
    let mut tab = Tab::new();
    tab.play("a1a2b2b1c3");
    tab.seek(2);
    tab.play("c1b2c3c2");
    assert_eq!(tab.state.session().cursor().ending(), Some(Ending::Line(Mark::O)));
    tab.act(SessionAction::Rematch);
    assert_eq!(score(&tab), [1, 0, 0]);
}

#[test]
fn the_link_and_exports_hold_the_line_that_was_played_whatever_is_in_view() {
    let mut tab = Tab::new();
    tab.open_link("moves=h8i9h9h10g8");
    tab.seek(3);
    tab.play("a1h10a2h11a3h12");
    tab.act(SessionAction::ShowVariation(3, cell("h10").into()));
    tab.act(Action::Dialog(Some(Dialog::Share)));
    tab.finish_records();
    assert!(tab.state.share().unwrap().link().ends_with("moves=h8i9h9a1h10a2h11a3h12"));
    for format in Format::ALL {
        tab.act(ShareAction::Download(format));
        let mut friend = Tab::of_a_friend();
        friend.import(&[("game", &tab.downloaded())]);
        assert_eq!((friend.moves(), friend.game().ending()), (tab.moves(), Some(Ending::Line(Mark::X))));
    }
}

#[test]
fn undo_does_nothing_while_looking_back() {
    let mut tab = Tab::new();
    tab.play("a1b1c1");
    for ply in [2, 0] {
        tab.seek(ply);
        assert!(!tab.state.session().can_undo());
        tab.act(SessionAction::Undo);
        assert_eq!((tab.moves().as_str(), tab.view().1), ("a1b1c1", ply));
    }
}

#[test]
fn a_friends_reply_takes_the_computers_place() {
    for own_moves in [0, 1] {
        let (mut tab, mut friend) = (Tab::new(), Tab::of_a_friend());
        tab.oppose(Level::EASY);
        tab.act(SessionAction::NewGame);
        (0..own_moves).for_each(|_| tab.exchange("a1", "a2"));
        friend.open_link(&tab.link());
        friend.play("b2");
        tab.open_link(&friend.link());
        assert_eq!((tab.moves(), tab.game().seats().computer(), tab.task()), (friend.moves(), None, None));
        assert!(tab.notice().contains("the computer has left"));
    }
}

#[test]
fn an_old_or_other_link_to_a_finished_game_leaves_its_result() {
    let (mut tab, mut friend) = (Tab::new(), Tab::of_a_friend());
    tab.play("a1a2");
    let old = tab.link();
    friend.open_link(&old);
    friend.play("c1b2c3c2");
    tab.play("b2b1c3");
    for link in [old, friend.link()] {
        tab.open_link(&link);
        assert_eq!(tab.lines_kept(), ["a1a2b2b1c3"]);
    }
    assert_eq!(tab.view(), ("a1a2c1b2c3c2".into(), 6));
}

#[test]
fn a_rematch_swaps_the_starter_and_every_new_game_keeps_the_score() {
    let mut tab = Tab::new();
    for _ in 0..3 {
        tab.play("a1b1a2b2a3");
        tab.act(SessionAction::Rematch);
    }
    assert_eq!((tab.game().rules().first(), score(&tab.reloaded())), (Mark::O, [2, 1, 0]));
    tab.play("a1b1a2b2a3");
    tab.act(SessionAction::NewGame);
    tab.act(RulesAction::Preset(PRESETS[1]));
    assert_eq!((tab.game().rules().first(), score(&tab), tab.lines_kept().len()), (Mark::O, [2, 2, 0], 4));
    tab.act(SessionAction::ResetScore);
    assert_eq!(score(&tab.reloaded()), [0; 3]);
}

#[test]
fn the_score_goes_with_the_player_and_starts_again_with_a_new_opponent() {
    let mut tab = Tab::new();
    tab.open_link("size=3&opponent=easy&moves=a1b1a2b2");
    tab.play("a3");
    tab.act(SessionAction::NewGame);
    tab.act(SessionAction::ChooseStarter { first: Mark::X, is_computer: true });
    assert_eq!(score(&tab), [0, 1, 0]);
    tab.oppose(Level::HARD);
    assert_eq!((score(&tab), tab.notice().as_str()), ([0; 3], "A new opponent: the score starts again."));
}

#[test]
fn changing_the_players_after_the_end_starts_another_game() {
    for change in [
        SessionAction::ChooseStarter { first: Mark::X, is_computer: true },
        SessionAction::ChangeOpponent(Player::Computer(Level::MASTER)),
    ] {
        let mut tab = Tab::new();
        tab.open_link("size=3&opponent=easy&moves=a1a2b1b2c3c2");
        let stored = tab.memory.games();
        tab.act(change);
        assert_eq!((tab.moves().as_str(), tab.memory.games()), ("", stored));
    }
}

#[test]
fn an_outdated_link_leaves_the_game_and_its_computer_alone() {
    let mut tab = Tab::new();
    tab.play("a1a2b2b1c3");
    let link = tab.link();
    (0..2).for_each(|_| tab.act(SessionAction::Undo));
    tab.play("c3c1");
    tab.open_link(&link);
    assert_eq!((tab.reloaded().moves(), tab.view().0), ("a1a2b2c3c1".into(), "a1a2b2b1c3".into()));

    tab.open_link("size=15&opponent=easy");
    tab.exchange("h8", "i9");
    let link = tab.link();
    tab.act(SessionAction::Undo);
    tab.exchange("g7", "h7");
    tab.open_link(&link);
    assert_eq!((tab.moves().as_str(), tab.notice().as_str()), ("g7h7", ""));
    assert_eq!(tab.game().seats().computer(), Some((Mark::O, Level::EASY)));
}

#[test]
fn a_link_that_brings_back_undone_moves_keeps_the_computer() {
    let mut tab = Tab::new();
    tab.open_link("size=15&opponent=easy");
    tab.exchange("h8", "i9");
    tab.play("g7");
    let while_thinking = tab.link();
    tab.answer(Answer::Move(cell("h7")));
    let answered = tab.link();
    tab.act(SessionAction::Undo);
    let mut tab = tab.reloaded();
    tab.open_link(&answered);
    assert_eq!((tab.moves().as_str(), tab.game().seats().computer().is_some()), ("h8i9g7h7", true));
    tab.act(SessionAction::Undo);
    tab.open_link(&while_thinking);
    assert_eq!((tab.moves().as_str(), tab.state.is_computer_thinking()), ("h8i9g7", true));
}

#[test]
fn resetting_the_score_after_the_end_gives_an_empty_board_whatever_is_in_view() {
    for is_demonstrating in [true, false] {
        let mut tab = watching_a_missed_win();
        if !is_demonstrating {
            tab.act(SessionAction::BackToGame);
        }
        tab.seek(3);
        let stored = tab.memory.games();
        tab.act(SessionAction::ResetScore);
        assert_eq!((tab.moves().as_str(), score(&tab), tab.memory.games()), ("", [0; 3], stored));
    }
}

#[test]
fn going_back_to_an_earlier_game_keeps_the_running_score() {
    let mut tab = Tab::new();
    let ids = ["a1b1a2b2a3", "a1b1a2b2", "a1b1a2b2a3", "a1b1a2b2a3"].map(|moves| {
        tab.act(SessionAction::NewGame);
        tab.play(moves);
        tab.id()
    });
    tab.act(LibraryAction::Open(ids[3].clone()));
    tab.act(SessionAction::Undo);
    assert_eq!(score(&tab), [2, 0, 0]);
    tab.act(SessionAction::Redo);
    tab.act(LibraryAction::Open(ids[0].clone()));
    tab.act(SessionAction::NewGame);
    assert_eq!(score(&tab.reloaded()), [3, 0, 0]);

    tab.act(LibraryAction::Open(ids[1].clone()));
    tab.play("a3");
    tab.act(LibraryAction::Open(ids[3].clone()));
    tab.act(SessionAction::Rematch);
    assert_eq!(score(&tab), [4, 0, 0]);

    tab.act(LibraryAction::Open(ids[0].clone()));
    tab.act(SessionAction::ResetScore);
    assert_eq!(score(&tab), [0; 3]);
}

#[test]
fn an_imported_game_scores_only_if_it_is_finished_here() {
    for (record, wins) in [("a1b1a2b2a3b3a4b4", 1), ("a1b1a2b2a3b3a4b4a5", 0)] {
        let mut tab = Tab::new();
        tab.import(&[("", record)]);
        tab.play("a5");
        tab.seek(1);
        tab.play("h8");
        assert_eq!(score(&tab.reloaded()), [wins, 0, 0]);
    }
}
