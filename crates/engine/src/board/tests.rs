use super::*;
use crate::network::Evaluator;
use crate::{WEIGHTS, Weights};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use xo::board::Rule;

/// Calls `check` at each step of random walks, forwards and back, through crowded games of every kind.
fn walk(steps: usize, mut check: impl FnMut(&mut Board, &mut Position)) {
    let mut random = Pcg32::seed_from_u64(1);
    for (size, k) in [(3, 3), (6, 3), (7, 4), (7, 5), (10, 5), (15, 5), (9, 6), (10, 7), (11, 8), (12, 10)] {
        for rules in Rule::ALL.into_iter().filter_map(|rule| Rules::new(size, k, rule).ok()) {
            let rules = rules.with_first(Mark::ALL[usize::from(size % 2)]);
            let (mut board, mut position, mut played) = (Board::new(rules), Position::new(rules), Vec::new());
            for _ in 0..steps {
                let mover = position.to_move();
                let quiet: Vec<Cell> =
                    position.legal_moves().filter(|&cell| !position.would_win(cell, mover)).collect();
                // Marks that build on others make threats far more often than scattered ones.
                let appeal = |&cell: &Cell| 1 + 4 * board.threat(board.point(cell), mover) as u32;
                match quiet.choose_weighted(&mut random, appeal) {
                    Ok(&cell) if played.is_empty() || random.random_bool(0.75) => {
                        position.play(cell).unwrap();
                        board.play(board.point(cell));
                        played.push(cell);
                    }
                    _ => {
                        position.take_back(played.pop().unwrap());
                        board.undo();
                    }
                }
                check(&mut board, &mut position);
                if board.situation() == Situation::Wins(1) && random.random_bool(0.6) {
                    position.take_back(played.pop().unwrap());
                    board.undo();
                }
            }
        }
    }
}

fn sorted(list: impl FnOnce(&mut Vec<Point>)) -> Vec<Point> {
    let mut points = Vec::new();
    list(&mut points);
    points.sort_unstable();
    points
}

#[test]
fn the_incremental_state_equals_a_recount() {
    let weights = Weights::from_bytes(WEIGHTS).unwrap();
    let (mut running, mut narrow) = (Evaluator::new(&weights), Evaluator::new(&weights).narrowed());
    let mut fresh = Board::new(Rules::default());
    walk(120, |board, position| {
        let recent: Vec<Cell> =
            board.recent().into_iter().rev().flatten().map(|point| board.cell(point)).collect();
        fresh.load(position, &recent);
        assert_eq!(
            (board.key(), board.empty_cells(), board.situation()),
            (fresh.key(), fresh.empty_cells(), fresh.situation())
        );
        assert!(board.points().all(|point| board.shapes(point) == fresh.shapes(point)));
        let moves = sorted(|moves| board.replies(moves));
        assert_eq!(moves, sorted(|moves| fresh.replies(moves)));
        assert_eq!(running.value(board), narrow.value(&fresh));
        let (mut wide_priors, mut narrow_priors) = (Vec::new(), Vec::new());
        running.rate(board, &moves, &mut wide_priors);
        narrow.rate(&fresh, &moves, &mut narrow_priors);
        assert_eq!(wide_priors, narrow_priors);
    });
}

#[test]
fn wins_and_fouls_agree_with_the_rules() {
    walk(300, |board, position| {
        for point in board.points() {
            let cell = board.cell(point);
            assert_eq!(board.is_legal(point), position.check(cell).is_ok());
            for mark in Mark::ALL.into_iter().filter(|_| position.at(cell).is_none()) {
                assert_eq!(board.threat(point, mark) == Threat::Five, position.would_win(cell, mark));
            }
        }
    });
}

fn after<T>(position: &mut Position, cell: Cell, look: impl FnOnce(&mut Position) -> T) -> T {
    position.play(cell).unwrap();
    let seen = look(position);
    position.take_back(cell);
    seen
}

fn wins_now(position: &mut Position) -> bool {
    position.outcome().is_none()
        && position.legal_moves().any(|cell| position.would_win(cell, position.to_move()))
}

/// Whether, by the rules alone, a move wins against every reply with the next.
fn wins_next(position: &mut Position, cell: Cell) -> bool {
    after(position, cell, |position| {
        let replies: Vec<Cell> = position.legal_moves().collect();
        !replies.is_empty() && replies.into_iter().all(|reply| after(position, reply, wins_now))
    })
}

#[test]
fn every_move_left_out_of_the_replies_loses() {
    let mut checked = [0; 2];
    let mut random = Pcg32::seed_from_u64(2);
    walk(150, |board, position| {
        let situation = board.situation();
        if !matches!(situation, Situation::BlockFour | Situation::BlockThree) {
            return;
        }
        let replies = sorted(|moves| board.replies(moves));
        let omitted: Vec<Cell> =
            position.legal_moves().filter(|&cell| !replies.contains(&board.point(cell))).collect();
        // The full check is slow, so it is spent on the cells likeliest to be a defence after all.
        let opponent = board.to_move().other();
        let suspects: Vec<Cell> = omitted
            .into_iter()
            .filter(|&cell| {
                board.threat(board.point(cell), opponent) > Threat::Faint || random.random_bool(0.1)
            })
            .collect();
        for cell in suspects {
            board.play(board.point(cell));
            let punishment = board.find(opponent, Threat::Unstoppable).map(|point| board.cell(point));
            board.undo();
            let loses = |position: &mut Position| {
                wins_now(position)
                    || situation == Situation::BlockThree && wins_next(position, punishment.unwrap())
            };
            assert!(after(position, cell, loses), "{cell} in {position:?}");
            checked[usize::from(situation == Situation::BlockThree)] += 1;
        }
    });
    assert!(checked.iter().all(|&count| count > 1000), "{checked:?}");
}
