//! Random actions, reloads and late worker answers, through the real reducer and effect runner.

use crate::support::{Tab, board_in, seeded};
use proptest::prelude::*;
use std::collections::BTreeMap;
use xo::advice::{Analysis, Answer, Hint, Level, Mistake, Question, Reason, Review, Slip, Task};
use xo::board::{Cell, Mark, Position};
use xo::formats::save::{GameId, Save, SavedGame};
use xo::game::{Ending, Move, Player, Seats};
use xo::state::*;
use xo::worker::{Response, WorkerEvent};

/// What a step is allowed to change.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Look,
    Edit,
    Undo,
    Answer,
}

fn position_of(question: &Question) -> Position {
    let mut position = Position::with_setup(question.rules, &question.setup).unwrap();
    question.moves.iter().for_each(|&cell| position.play(cell).unwrap());
    position
}

/// The stand-in engine's move. It depends on every move before it, so one made for another position shows.
fn move_for(question: &Question) -> Cell {
    let legal: Vec<Cell> = position_of(question).legal_moves().collect();
    let hash = question
        .moves
        .iter()
        .fold(7, |hash: usize, cell| hash.wrapping_mul(31).wrapping_add(cell.index(9) * 13));
    legal[hash % 1009 % legal.len()]
}

fn answer_to(question: &Question) -> Answer {
    match question.task {
        Task::Move { .. } => Answer::Move(move_for(question)),
        Task::Hint => {
            Answer::Hint(Hint { cell: move_for(question), reason: Reason::LooksBest, lines: Vec::new() })
        }
        Task::Analyse { .. } => Answer::Analysis(Analysis::default()),
        // Every move is called a mistake, with a line to the end of the game as its proof.
        Task::Review => {
            let mistake = |ply: usize| {
                let mut line = Question { moves: question.moves[..ply].to_vec(), ..question.clone() };
                while position_of(&line).outcome().is_none() {
                    line.moves.push(move_for(&line));
                }
                Mistake {
                    ply: ply as u16,
                    slip: Slip::MissedWin,
                    better: line.moves[ply],
                    proof: line.moves.split_off(ply),
                }
            };
            Answer::Review(Review {
                mistakes: (0..question.moves.len()).map(mistake).collect(),
                ..Review::default()
            })
        }
    }
}

fn action(tab: &Tab, links: &[String], choice: u8, pick: usize) -> (Kind, Action) {
    use TimelineAction::*;
    let (session, size) = (tab.state.session(), tab.game().rules().size());
    let cell = Cell::all(size).nth(pick % usize::from(size * size)).unwrap();
    let ply = pick % (session.cursor().line().len() + 1);
    let stored_id =
        tab.saves().get(pick % (tab.saves().len() + 1)).map_or(tab.id(), |save| save.about.id.clone());
    let look = |action: Action| (Kind::Look, action);
    let edit = |action: Action| (Kind::Edit, action);
    match choice {
        0..3 => look(
            SessionAction::Timeline(
                [First, Previous, Next, Last, Seek(ply), ToggleReplay, ReplayStep][pick % 7],
            )
            .into(),
        ),
        3..5 => look(match session.nearest_fork() {
            Some(fork) => SessionAction::ShowVariation(fork.ply, fork.moves[pick % fork.moves.len()]).into(),
            None => SessionAction::BackToGame.into(),
        }),
        5 => look(SessionAction::BackToGame.into()),
        6..8 => look(ReviewAction::Start.into()),
        8..11 => look(
            [
                ReviewAction::Show(ply),
                ReviewAction::ShowProof(ply),
                ReviewAction::ShowProof(ply / 2),
                ReviewAction::Close,
            ][pick % 4]
                .into(),
        ),
        11 => look(
            [AnalysisAction::Hint, AnalysisAction::Analyse(true), AnalysisAction::Analyse(false)][pick % 3]
                .into(),
        ),
        12 => look(Action::Show([Screen::Bingo, Screen::Board, Screen::Board, Screen::Board][pick % 4])),
        13 => look(Action::Dialog([None, Some(Dialog::Share), Some(Dialog::Games)][pick % 3])),
        14 => look(Action::Retry),
        15 => edit(LibraryAction::Open(stored_id).into()),
        16 => edit(
            [SessionAction::NewGame, SessionAction::Rematch, SessionAction::ResetScore][pick % 3]
                .clone()
                .into(),
        ),
        17 => edit(
            SessionAction::ChangeOpponent(
                [Player::Here, Player::Computer(Level::EASY), Player::Computer(Level::HARD)][pick % 3],
            )
            .into(),
        ),
        18 => edit(
            [
                SessionAction::ChooseStarter {
                    first: Mark::ALL[pick % 2],
                    is_computer: pick.is_multiple_of(3),
                }
                .into(),
                RulesAction::Size((3 + pick % 2).to_string()).into(),
            ]
            .map(|action: Action| action)[pick / 2 % 2]
                .clone(),
        ),
        19 => {
            edit([SessionAction::DeleteVariation, SessionAction::KeepDemonstration][pick % 2].clone().into())
        }
        20 => edit(
            [Action::LetComputerMove, NoticeAction::AcceptOffer.into(), ReviewAction::TryAgain(ply).into()]
                [pick % 3]
                .clone(),
        ),
        21 => edit(Action::OpenLink(links[pick % links.len()].clone())),
        22 => edit(SessionAction::Redo.into()),
        23..25 => (Kind::Undo, SessionAction::Undo.into()),
        _ => edit(SessionAction::Play(cell).into()),
    }
}

/// The line, ending and players of each stored game that has ended.
fn results(tab: &Tab) -> BTreeMap<GameId, (Vec<Move>, Ending, Seats)> {
    let boards = tab.saves().into_iter().filter(|save| matches!(save.game, SavedGame::Board(_)));
    let result = |save: Save| {
        let game = board_in(&save);
        Some((save.about.id, (game.played().moves().collect(), game.ending()?, game.seats().clone())))
    };
    boards.filter_map(result).collect()
}

/// How often the interesting things happened, so that the test cannot pass by doing nothing.
#[derive(Debug, Default)]
struct Seen {
    computer_moves: usize,
    stale_moves: usize,
    demonstrations: usize,
    study_moves: usize,
    reopened: usize,
}

fn wander(steps: &[(u8, usize)], seen: &mut Seen) -> Result<(), TestCaseError> {
    let mut tab = Tab::new();
    let (mut in_flight, mut links, mut effects_read) = (Vec::new(), vec![tab.link()], 0);
    for &(choice, pick) in steps {
        for effect in &tab.performed.borrow()[effects_read..] {
            if let BrowserEffect::AskEngine(Some(request)) = effect {
                let answer = WorkerEvent::Answer(answer_to(&request.question));
                let last =
                    if request.question.seed % 16 == 0 { WorkerEvent::Failed } else { WorkerEvent::Finished };
                in_flight.extend([answer, last].map(|event| Response { id: request.id, event }));
            }
        }
        effects_read = tab.performed.borrow().len();

        let (kind, action) = match choice {
            0..42 => action(&tab, &links, choice, pick),
            42..54 if !in_flight.is_empty() => {
                // Mostly the answer to the latest request, and otherwise any at all.
                let place =
                    if pick % 3 > 0 { in_flight.len().saturating_sub(2) } else { pick / 3 % in_flight.len() };
                (Kind::Answer, Action::Engine(in_flight.remove(place)))
            }
            54 => {
                (tab, in_flight, effects_read) = (tab.reloaded(), Vec::new(), 0);
                continue;
            }
            _ => {
                links.push(tab.link());
                tab.records_request().into_iter().for_each(|request| tab.run_records(request));
                continue;
            }
        };
        let (stored, ended, id, game) = (tab.memory.games(), results(&tab), tab.id(), tab.game().clone());
        let (was_thinking, showed_present) =
            (tab.state.is_computer_thinking(), tab.state.session().shows_present());
        let brings_move =
            matches!(&action, Action::Engine(Response { event: WorkerEvent::Answer(Answer::Move(_)), .. }));
        let is_a_tap = matches!(action, Action::Session(SessionAction::Play(_)));
        tab.act(action.clone());

        if kind == Kind::Look {
            prop_assert_eq!(
                (&tab.memory.games(), tab.game()),
                (&stored, &game),
                "{:?} changed something",
                action
            );
            prop_assert!(
                was_thinking || !tab.state.is_computer_thinking() || matches!(action, Action::Show(_))
            );
        }

        let now_ended = results(&tab);
        for (ended_id, result) in ended.iter().filter(|(id, result)| now_ended.get(id) != Some(result)) {
            prop_assert!(
                kind == Kind::Undo && *ended_id == id && showed_present,
                "{action:?} changed {result:?}"
            );
            seen.reopened += 1;
        }

        if kind == Kind::Answer && tab.game() != &game {
            let question = game.played().question(Task::Hint);
            let expected = game.played().moves().chain([move_for(&question).into()]);
            prop_assert!(
                matches!(game.player_to_move(), Some(Player::Computer(_)))
                    && tab.game().played().moves().eq(expected)
            );
            seen.computer_moves += 1;
        } else {
            seen.stale_moves += usize::from(brings_move);
        }
        if is_a_tap && !tab.game().is_played_line(game.played()) {
            prop_assert_eq!(
                tab.game().seats()[tab.game().played().last_turn().unwrap().mark].player,
                Player::Here
            );
        }

        let (session, again) = (tab.state.session(), tab.reloaded());
        prop_assert_eq!((again.id(), again.game()), (tab.id(), tab.game()), "after {:?}", action);
        prop_assert!(
            session.is_demonstrating() || tab.game().tree().find(session.cursor().moves()).is_some(),
            "after {action:?}"
        );
        seen.demonstrations += usize::from(session.is_demonstrating());
        seen.study_moves += usize::from(is_a_tap && game.ending().is_some() && tab.game() != &game);
    }
    Ok(())
}

#[test]
fn results_stand_and_reloads_agree_whatever_is_done_and_whenever_workers_answer() {
    let seen = std::cell::RefCell::new(Seen::default());
    let steps = prop::collection::vec((0..56u8, 0..100_000usize), 50..250);
    let outcome = proptest::test_runner::TestRunner::new(seeded(250))
        .run(&steps, |steps| wander(&steps, &mut seen.borrow_mut()));
    outcome.unwrap();
    let Seen { computer_moves, stale_moves, demonstrations, study_moves, reopened } = *seen.borrow();
    assert!(
        [computer_moves, stale_moves, demonstrations, study_moves, reopened].iter().all(|&times| times >= 25),
        "{seen:?}"
    );
}

fn library_action(tab: &Tab, links: &[String], choice: u8, pick: usize) -> Action {
    let listed = tab.state.library().saves();
    let id = listed.get(pick % (listed.len() + 1)).map_or(tab.id(), |save| save.about.id.clone());
    match choice {
        0 => SessionAction::NewGame.into(),
        1 => Action::Dialog(None),
        2..5 => Action::Dialog(Some(Dialog::Games)),
        5 => LibraryAction::Open(id).into(),
        6 => LibraryAction::Rename(id, pick.to_string()).into(),
        7..10 => LibraryAction::Delete([id].into()).into(),
        10..13 => NoticeAction::AcceptOffer.into(),
        13..15 => ImportAction::Paste(["a1b2c3", "a1b2c3\nb1c2a3", "c1b2"][pick % 3].into()).into(),
        15..18 => Action::OpenLink(links[links.len() - 1 - pick % links.len().min(8)].clone()),
        _ => SessionAction::Play(Cell::all(3).nth(pick % 9).unwrap()).into(),
    }
}

fn is_kept(save: &Save, stored: &[Save]) -> bool {
    let line = board_in(save);
    stored.iter().any(|here| board_in(here).tree().find(line.played().moves()).is_some())
}

/// Returns how many deletions and imports were undone.
fn wander_in_two_tabs(steps: &[(bool, u8, usize)]) -> Result<[usize; 2], TestCaseError> {
    let first = Tab::new();
    let (mut links, mut undone) = (vec![first.link()], [0, 0]);
    let mut tabs = [first.another(), first];
    for &(is_second, choice, pick) in steps {
        let tab = &mut tabs[usize::from(is_second)];
        let (mut due, action) = (tab.saves(), library_action(tab, &links, choice, pick));
        // A tab often acts before it has heard what the other did.
        if choice >= 24 {
            tab.hear_other_tabs();
        } else {
            match (&action, tab.state.notices().latest().and_then(|notice| notice.offer.as_ref())) {
                (Action::Library(LibraryAction::Delete(ids)), _) => {
                    due.retain(|save| !ids.contains(&save.about.id))
                }
                (Action::Notice(_), Some(Offer::RestoreGames(deleted))) => {
                    due.extend(deleted.games.iter().map(|(save, _)| save.clone()));
                    undone[0] += 1;
                }
                (Action::Notice(_), Some(Offer::UndoImport(_))) => {
                    due.retain(|Save { about, .. }| {
                        about.imported.is_none() || about.renamed > 0 || about.updated > about.created
                    });
                    undone[1] += 1;
                }
                _ => {}
            }
            tab.act(action.clone());
            tab.finish_records();
        }
        let stored = tab.saves();
        prop_assert_eq!(due.iter().find(|save| !is_kept(save, &stored)), None, "after {:?}", action);
        links.push(tab.link());
    }
    for tab in &mut tabs {
        tab.hear_other_tabs();
        prop_assert!(tab.game().is_blank() || is_kept(&tab.state.save_of(Screen::Board), &tab.saves()));
    }
    Ok(undone)
}

#[test]
fn no_game_is_lost_that_was_not_deleted_whatever_two_tabs_do() {
    let undone = std::cell::Cell::new([0, 0]);
    let steps = prop::collection::vec((any::<bool>(), 0..28u8, 0..100_000usize), 20..100);
    let outcome = proptest::test_runner::TestRunner::new(seeded(200)).run(&steps, |steps| {
        let ([deletions, imports], before) = (wander_in_two_tabs(&steps)?, undone.get());
        undone.set([before[0] + deletions, before[1] + imports]);
        Ok(())
    });
    outcome.unwrap();
    assert!(undone.get().iter().all(|&times| times >= 25), "{undone:?}");
}
