//! The computer's moves, hints, analysis and review, with the engine's answers made up.

use crate::support::{Tab, cell};
use xo::advice::{Answer, Hint, Level, Mistake, Reason, Review, Slip, Task};
use xo::board::{Mark, parse_cells, write_cells};
use xo::game::Player;
use xo::state::{Action, AnalysisAction, Dialog, ReviewAction, SessionAction, WorkerStatus};
use xo::worker::{Response, WorkerEvent};

fn against_the_computer() -> Tab {
    let mut tab = Tab::new();
    tab.oppose(Level::HARD);
    tab
}

fn asked(tab: &Tab) -> (Task, String) {
    let question = tab.request().unwrap().question;
    (question.task, write_cells(question.moves))
}

#[test]
fn a_taken_cell_gives_the_computer_no_move_and_its_turn_takes_no_click() {
    let mut tab = against_the_computer();
    tab.exchange("a1c3", "b2");
    tab.play("b2a1");
    assert_eq!((tab.moves().as_str(), tab.task()), ("a1b2", None));
}

#[test]
fn undo_and_redo_go_to_the_players_own_turn() {
    let mut tab = against_the_computer();
    tab.exchange("a1", "b2");
    tab.exchange("c3", "a2");
    tab.act(SessionAction::Undo);
    assert_eq!((tab.moves().as_str(), tab.task()), ("a1b2", None));
    tab.act(SessionAction::Redo);
    assert_eq!((tab.moves().as_str(), tab.task()), ("a1b2c3a2", None));
}

#[test]
fn a_late_answer_never_lands_and_a_late_failure_is_none() {
    for interruption in [SessionAction::Undo, SessionAction::NewGame] {
        let mut tab = against_the_computer();
        tab.play("a1");
        let id = tab.request().unwrap().id;
        tab.act(interruption);
        assert_eq!(tab.task(), None);
        tab.play("a1");
        for event in
            [WorkerEvent::Answer(Answer::Move(cell("b2"))), WorkerEvent::Finished, WorkerEvent::Failed]
        {
            tab.act(Action::Engine(Response { id, event }));
        }
        assert_eq!((tab.moves().as_str(), tab.state.engine_status()), ("a1", WorkerStatus::Working));
    }
}

#[test]
fn looking_back_neither_starts_nor_stops_the_computer() {
    let mut tab = against_the_computer();
    tab.exchange("a1", "b2");
    tab.seek(1);
    assert_eq!(tab.task(), None);
    tab.seek(2);
    tab.play("c3");
    assert!(tab.reloaded().state.is_computer_thinking());
    let request = tab.request();
    tab.seek(1);
    assert_eq!(tab.request(), request);
    tab.answer(Answer::Move(cell("a2")));
    assert_eq!(tab.view(), ("a1b2c3a2".into(), 1));

    tab.act(Action::LetComputerMove);
    assert_eq!(asked(&tab).1, "a1");
    tab.answer(Answer::Move(cell("c1")));
    assert_eq!((tab.moves().as_str(), tab.game().tree().len()), ("a1c1", 5));
}

#[test]
fn a_failure_waits_for_a_retry_and_two_people_can_play_on() {
    let mut tab = against_the_computer();
    tab.play("a1");
    let request = tab.request();
    tab.engine_says(WorkerEvent::Failed);
    tab.seek(0);
    assert_eq!((tab.state.engine_status(), tab.request()), (WorkerStatus::Failed, request));
    tab.seek(1);
    tab.act(Action::Retry);
    assert_eq!(tab.state.engine_status(), WorkerStatus::Working);
    tab.answer(Answer::Move(cell("a1")));
    assert_eq!(tab.state.engine_status(), WorkerStatus::Failed, "an illegal move is a failure");
    tab.act(SessionAction::ChangeOpponent(Player::Here));
    tab.play("b2");
    assert_eq!((tab.moves().as_str(), tab.state.engine_status()), ("a1b2", WorkerStatus::Idle));
}

#[test]
fn a_hint_comes_when_asked_for_and_goes_with_the_position() {
    let mut tab = Tab::new();
    assert_eq!(tab.task(), None);
    tab.act(AnalysisAction::Hint);
    tab.answer(Answer::Hint(Hint { cell: cell("b2"), reason: Reason::LooksBest, lines: Vec::new() }));
    assert!(tab.state.analysis().hint().is_some() && tab.state.engine_status() == WorkerStatus::Idle);
    tab.play("a1");
    assert_eq!((tab.state.analysis().hint(), tab.task()), (None, None));
}

#[test]
fn a_hint_or_review_asked_for_while_the_computer_thinks_follows_its_move() {
    for (action, task) in
        [(Action::from(AnalysisAction::Hint), Task::Hint), (ReviewAction::Start.into(), Task::Review)]
    {
        let mut tab = against_the_computer();
        tab.play("a1");
        let request = tab.request();
        tab.act(action.clone());
        assert_eq!(tab.request(), request);
        tab.answer(Answer::Move(cell("b2")));
        assert_eq!(asked(&tab), (task, "a1b2".into()));

        tab.play("c3");
        tab.act(action);
        tab.act(SessionAction::Undo);
        assert_eq!(tab.task(), None);
    }
}

#[test]
fn what_is_shared_follows_the_computers_move() {
    let mut tab = against_the_computer();
    tab.play("a1");
    tab.act(Action::Dialog(Some(Dialog::Share)));
    let early = tab.records_request().unwrap();
    tab.run_records(early.clone());
    let code = tab.state.share().unwrap().prepared().unwrap().qr_code.clone();
    tab.answer(Answer::Move(cell("b2")));
    tab.run_records(early);
    assert_eq!(tab.state.share().unwrap().prepared(), None);
    tab.finish_records();
    let prepared = tab.state.share().unwrap().prepared().unwrap();
    assert!(prepared.qr_code != code && prepared.exports[2].text.as_deref() == Some("a1b2\n"));
}

#[test]
fn analysis_deepens_for_a_while_and_follows_the_timeline() {
    let mut tab = Tab::new();
    tab.play("a1");
    tab.act(AnalysisAction::Analyse(true));
    let mut slices = Vec::new();
    while let Some(Task::Analyse { millis }) = tab.task() {
        slices.push(millis);
        tab.engine_says(WorkerEvent::Finished);
    }
    assert!(slices.len() > 3 && slices.is_sorted());
    tab.seek(0);
    assert_eq!(asked(&tab).1, "");
}

#[test]
fn a_review_demonstrates_its_proof_and_retries_in_a_copy() {
    let mut tab = Tab::new();
    tab.play("b2b1a1a2c3");
    tab.act(ReviewAction::Start);
    let request = tab.request();
    tab.seek(2);
    assert_eq!(tab.request(), request);
    let mistake =
        Mistake { ply: 1, slip: Slip::Losing, better: cell("a1"), proof: parse_cells("a1c3a3a2c1").unwrap() };
    tab.answer(Answer::Review(Review { verdicts: Vec::new(), mistakes: vec![mistake], deciding: Some(1) }));
    tab.act(ReviewAction::ShowProof(1));
    assert_eq!(
        (tab.view(), tab.state.session().playhead().is_replaying),
        (("b2b1a1c3a3a2c1".into(), 2), true)
    );
    tab.act(ReviewAction::Show(4));
    assert_eq!(tab.view(), ("b2b1a1a2c3".into(), 4));
    tab.act(ReviewAction::TryAgain(1));
    let computer = tab.game().seats().computer().unwrap().0;
    assert_eq!(
        (tab.moves().as_str(), computer, tab.lines_kept().len(), tab.state.review()),
        ("b2", Mark::X, 2, None)
    );
}

#[test]
fn a_review_of_a_game_with_a_pass_counts_from_the_games_start() {
    let mut tab = Tab::new();
    tab.open_link("rule=renju&moves=h8_pass_i9j9");
    tab.act(ReviewAction::Start);
    let mistake = Mistake { ply: 1, slip: Slip::Doubtful, better: cell("j10"), proof: Vec::new() };
    tab.answer(Answer::Review(Review {
        verdicts: vec![None; 3],
        mistakes: vec![mistake],
        deciding: Some(1),
    }));
    let found = &tab.state.review().unwrap().found;
    assert_eq!((found.verdicts.len(), found.mistakes[0].ply, found.deciding), (5, 3, Some(3)));
}
