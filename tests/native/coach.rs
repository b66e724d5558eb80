use crate::support::{Tab, cell};
use xo::advice::{Answer, Hint, Mistake, Reason, Review, Slip, Task};
use xo::board::{Mark, parse_cells};
use xo::state::{Action, Field, Report, Seek};

fn against_the_computer() -> Tab {
    let mut tab = Tab::new();
    tab.set(Field::Opponent, "hard");
    tab
}

fn request(tab: &Tab) -> u32 {
    tab.state.coach.request.as_ref().unwrap().id
}

fn answer(tab: &mut Tab, answer: Answer) {
    let id = request(tab);
    tab.report(Report::Answered(id, Some(answer)));
    tab.report(Report::Answered(id, None));
}

fn exchange(tab: &mut Tab, own: &str, reply: &str) {
    tab.play(own);
    answer(tab, Answer::Move(cell(reply)));
}

#[test]
fn a_taken_cell_gives_the_computer_no_move_and_its_turn_takes_no_click() {
    let mut tab = against_the_computer();
    exchange(&mut tab, "a1c3", "b2");
    tab.play("b2a1");
    assert_eq!((tab.moves().as_str(), tab.state.coach.task()), ("a1b2", None));
}

#[test]
fn undo_and_redo_go_to_the_players_own_turn() {
    let mut tab = against_the_computer();
    exchange(&mut tab, "a1", "b2");
    exchange(&mut tab, "c3", "a2");
    tab.act(Action::Undo);
    assert_eq!((tab.moves().as_str(), tab.state.coach.task()), ("a1b2", None));
    tab.act(Action::Redo);
    assert_eq!((tab.moves().as_str(), tab.state.coach.task()), ("a1b2c3a2", None));
}

#[test]
fn a_late_answer_never_lands() {
    for interruption in [Action::Undo, Action::NewGame, Action::Seek(Seek::FIRST)] {
        let mut tab = against_the_computer();
        tab.play("a1");
        let late = request(&tab);
        tab.act(interruption);
        assert_eq!(tab.state.coach.task(), None);
        tab.play("a1");
        tab.report(Report::Answered(late, Some(Answer::Move(cell("b2")))));
        assert_eq!(tab.moves(), "a1");
    }
}

#[test]
fn browsing_never_makes_the_computer_move_but_a_reload_does() {
    let mut tab = against_the_computer();
    exchange(&mut tab, "a1", "b2");
    tab.play("c3");
    assert!(tab.reloaded().state.coach.is_thinking());
    for seek in [Seek::To(1), Seek::LAST] {
        tab.act(Action::Seek(seek));
        assert_eq!(tab.state.coach.task(), None);
    }
    tab.act(Action::ComputerMove);
    assert!(tab.state.coach.is_thinking());
}

#[test]
fn a_failure_waits_for_a_retry_and_two_people_can_play_on() {
    let mut tab = against_the_computer();
    tab.play("a1");
    tab.report(Report::EngineFailed);
    assert!(tab.state.coach.failed && tab.state.coach.task().is_none());
    tab.act(Action::ComputerMove);
    assert!(tab.state.coach.is_thinking());
    answer(&mut tab, Answer::Move(cell("a1")));
    assert!(tab.state.coach.failed);
    tab.set(Field::Opponent, "human");
    tab.play("b2");
    assert_eq!((tab.moves().as_str(), tab.state.coach.failed), ("a1b2", false));
}

#[test]
fn a_hint_comes_when_asked_for_and_goes_with_the_position() {
    let mut tab = Tab::new();
    assert_eq!(tab.state.coach.task(), None);
    tab.act(Action::Hint);
    answer(&mut tab, Answer::Hint(Hint { cell: cell("b2"), reason: Reason::LooksBest, lines: Vec::new() }));
    assert!(tab.state.coach.hint.is_some() && !tab.state.coach.failed);
    tab.play("a1");
    assert_eq!((&tab.state.coach.hint, tab.state.coach.task()), (&None, None));
}

#[test]
fn analysis_deepens_for_a_while_and_follows_the_timeline() {
    let mut tab = Tab::new();
    tab.play("a1");
    tab.set(Field::Analysis, "on");
    let mut slices = Vec::new();
    while let Some(Task::Analyse { millis }) = tab.state.coach.task() {
        slices.push(millis);
        tab.report(Report::Answered(request(&tab), None));
    }
    assert!(slices.len() > 3 && slices.is_sorted());
    tab.act(Action::Seek(Seek::FIRST));
    assert_eq!(tab.state.coach.request.as_ref().unwrap().question.moves, []);
}

#[test]
fn a_review_shows_its_proof_as_a_variation_and_retries_in_a_copy() {
    let mut tab = Tab::new();
    tab.play("b2b1a1a2c3");
    tab.act(Action::Review);
    let id = request(&tab);
    tab.act(Action::Seek(Seek::To(2)));
    assert_eq!(request(&tab), id);
    let mistake =
        Mistake { ply: 1, slip: Slip::Losing, better: cell("a1"), proof: parse_cells("a1c3a3a2c1").unwrap() };
    answer(
        &mut tab,
        Answer::Review(Review { verdicts: Vec::new(), mistakes: vec![mistake], deciding: Some(1) }),
    );
    tab.act(Action::ShowProof(1));
    assert_eq!(
        (tab.moves().as_str(), tab.state.game.ply(), tab.state.replaying),
        ("b2b1a1c3a3a2c1", 2, true)
    );
    tab.act(Action::ShowReviewed(4));
    assert_eq!(tab.moves(), "b2b1a1a2c3");
    tab.act(Action::TryAgain(1));
    assert_eq!(
        (tab.moves().as_str(), tab.state.game.computer.unwrap().mark, tab.games_kept()),
        ("b2", Mark::X, 2)
    );
}

#[test]
fn a_proof_changes_neither_the_result_nor_the_score() {
    let mut tab = Tab::new();
    tab.play("a1a2b1b2c3c2");
    tab.act(Action::Review);
    let mistake = Mistake { ply: 4, slip: Slip::MissedWin, better: cell("c1"), proof: vec![cell("c1")] };
    answer(&mut tab, Answer::Review(Review { mistakes: vec![mistake], ..Review::default() }));
    tab.act(Action::ShowProof(4));
    tab.report(Report::ReplayStep);
    assert_eq!((tab.moves().as_str(), tab.reloaded().moves().as_str()), ("a1a2b1b2c1", "a1a2b1b2c3c2"));
    tab.act(Action::Rematch);
    assert_eq!(tab.state.game.score(), [0, 1, 0]);
}
