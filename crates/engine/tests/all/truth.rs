//! Brute force, which knows only the rules.

use crate::Game;
use rand::{RngExt, seq::SliceRandom};
use rand_pcg::Pcg32;
use std::collections::HashMap;
use xo::advice::Verdict;
use xo::board::{Cell, Mark, Outcome, Position, Rule, Rules, Setup};
use xo_engine::score::{before_move, of_proof};

/// The values of the positions that follow one, by the cells that each player has filled since.
#[derive(Default)]
struct Minimax(HashMap<[u128; 2], Verdict>);

impl Minimax {
    fn value(&mut self, position: &mut Position, filled: [u128; 2]) -> Verdict {
        match (position.outcome(), self.0.get(&filled)) {
            (Some(Outcome::Win(_)), _) => return Verdict::Loss(0),
            (Some(Outcome::Draw), _) => return Verdict::Draw,
            (None, Some(&known)) => return known,
            (None, None) => {}
        }
        let best = self
            .moves(position, filled)
            .into_iter()
            .map(|(_, verdict)| verdict)
            .max_by_key(|&verdict| of_proof(verdict));
        *self.0.entry(filled).or_insert(best.unwrap())
    }

    fn moves(&mut self, position: &mut Position, [own, other]: [u128; 2]) -> Vec<(Cell, Verdict)> {
        let legal: Vec<Cell> = position.legal_moves().collect();
        let weigh = |cell: Cell| {
            position.play(cell).unwrap();
            let after = self.value(position, [other, own | 1 << cell.index(position.rules().size())]);
            position.take_back(cell);
            (cell, before_move(after))
        };
        legal.into_iter().map(weigh).collect()
    }
}

/// The exact value of each legal move, best first, on a board up to 11×11.
pub fn values(game: &Game) -> Vec<(Cell, Verdict)> {
    let mut values = Minimax::default().moves(&mut game.position.clone(), [0; 2]);
    values.sort_by_key(|&(_, verdict)| -of_proof(verdict));
    values
}

/// Whether a claim is true of a position or move with this exact value.
pub fn allows(truth: Verdict, claim: Verdict) -> bool {
    match (claim, truth) {
        (Verdict::Win(claimed), Verdict::Win(needed)) | (Verdict::Loss(claimed), Verdict::Loss(needed)) => {
            needed <= claimed
        }
        (Verdict::Estimate(_), _) | (Verdict::Draw, Verdict::Draw) => true,
        _ => false,
    }
}

/// Small games of every rule.
pub fn small_rules() -> impl Iterator<Item = Rules> {
    let boards = [(3, 3), (4, 3), (5, 3), (4, 4), (5, 4), (6, 4), (6, 5), (7, 5), (9, 5)];
    boards
        .into_iter()
        .flat_map(|(size, k)| Rule::ALL.into_iter().filter_map(move |rule| Rules::new(size, k, rule).ok()))
}

/// An unfinished game of set-up stones, with at most so many empty cells.
pub fn crowded(rules: Rules, empty: usize, random: &mut Pcg32) -> Game {
    let rules = rules.with_first(Mark::ALL[random.random_range(0..2)]);
    loop {
        let mut cells: Vec<Cell> = Cell::all(rules.size()).collect();
        cells.shuffle(random);
        // The empty cells lie together, or hardly a line would be left to play for.
        let centre = cells[0];
        cells.sort_by_cached_key(|cell| {
            cell.col.abs_diff(centre.col) + cell.row.abs_diff(centre.row) + random.random_range(0..4)
        });
        let (free, taken) = cells.split_at(empty.min(cells.len() - 1));
        let stones = taken.iter().map(|&cell| (cell, Mark::ALL[random.random_range(0..2)])).collect();
        let mut setup = Setup { stones, second_to_move: random.random() };
        // Marks change sides until nobody has won; for a while, until nobody can win at once either.
        for attempt in 0..200 {
            let Ok(position) = Position::with_setup(rules, &setup) else { break };
            let wins_at_once = |&cell: &Cell| {
                Mark::ALL.map(|mark| position.lines_within(cell, mark, 1).next()).into_iter().flatten().next()
            };
            let threat = free.iter().filter(|_| attempt < 30).find_map(wins_at_once).map(|(line, _)| line);
            let Some(line) = position.winning_runs().first().copied().or(threat) else {
                if position.outcome().is_none() {
                    return Game::with_setup(rules, setup);
                }
                break;
            };
            let chosen = line.cells().nth(random.random_range(0..line.len.into()));
            setup
                .stones
                .iter_mut()
                .filter(|stone| Some(stone.0) == chosen)
                .for_each(|stone| stone.1 = stone.1.other());
        }
    }
}
