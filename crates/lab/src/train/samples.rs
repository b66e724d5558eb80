//! Turns games into what the networks see, and what they should say.

use crate::record::Record;
use std::collections::HashMap;
use xo::board::Rules;
use xo_engine::board::{Board, Point, Situation};
use xo_engine::network::inputs;
use xo_engine::score::{DECIDED, chances};

/// The λ of TD(λ): how much of a position's target comes from later in the game rather than from its own
/// search.
const TD_LAMBDA: f32 = 0.75;

/// A cell's pairs of shapes, as the player to move sees them.
pub type Pairs = [u16; 4];

/// A forcing move's links.
pub type Links = [u16; 9];

pub struct Move {
    pub pairs: Pairs,
    pub nearness: u16,
    /// Its links for the mover and for the opponent, where it is forcing.
    pub links: [Option<Links>; 2],
}

pub struct Sample {
    pub contexts: [usize; 3],
    /// The active cells.
    pub cells: Vec<Pairs>,
    /// The mover's forcing moves, and the opponent's.
    pub forcing: [Vec<Links>; 2],
    /// The mover's chances.
    pub target: f32,
    /// The moves, the one chosen first. None if there is nothing to learn.
    pub moves: Vec<Move>,
}

/// A board for each kind of game, kept for its cache of shapes.
#[derive(Default)]
pub struct Sampler(HashMap<Rules, Board>);

impl Sampler {
    /// Adds a sample for each position of a game that the search would ask the networks about.
    pub fn extend(&mut self, record: &Record, samples: &mut Vec<Sample>) {
        let board = self.0.entry(record.rules).or_insert_with(|| Board::new(record.rules));
        let targets = targets(record);
        let mut played = 0;
        for (ply, &cell) in record.moves.iter().enumerate() {
            let (point, situation) = (board.point(cell), board.situation());
            if situation == Situation::Wins(1) {
                break;
            }
            if let (Some(index), Situation::Free | Situation::BlockThree) =
                (ply.checked_sub(record.opening()), situation)
            {
                let chosen = (record.scores[index] > -DECIDED).then_some(point);
                samples.push(sample(board, targets[index], chosen));
            }
            board.play(point);
            played += 1;
        }
        (0..played).for_each(|_| board.undo());
    }
}

fn targets(record: &Record) -> Vec<f32> {
    let mut targets: Vec<f32> = record.scores.iter().map(|&score| chances(score)).collect();
    for index in (1..targets.len()).rev() {
        if record.scores[index - 1].abs() < DECIDED {
            targets[index - 1] += TD_LAMBDA * (1.0 - targets[index] - targets[index - 1]);
        }
    }
    targets
}

fn sample(board: &mut Board, target: f32, chosen: Option<Point>) -> Sample {
    let mut choices = Vec::with_capacity(256);
    board.root_candidates(&mut choices);
    match choices.iter().position(|&point| Some(point) == chosen) {
        Some(place) if choices.len() > 1 => choices.swap(0, place),
        _ => choices.clear(),
    }
    let pairs = |point| board.shapes(point).pairs().map(|pair| pair.seen_by(board.to_move()) as u16);
    let mut cells = Vec::with_capacity(160);
    board.each_active(|point| cells.push(pairs(point)));
    let nearness = inputs::nearness(board);
    let marks = [board.to_move(), board.to_move().other()];
    let links = |point, mark| inputs::links(board, point, mark).map(|link| link as u16);
    let forcing = marks.map(|mark| {
        let mut all = Vec::new();
        board.each_threat(mark, inputs::FORCING, |point| all.push(links(point, mark)));
        all
    });
    let describe = |&point: &Point| Move {
        pairs: pairs(point),
        nearness: nearness(point) as u16,
        links: marks.map(|mark| (board.threat(point, mark) >= inputs::FORCING).then(|| links(point, mark))),
    };
    Sample {
        contexts: inputs::contexts(board),
        cells,
        forcing,
        target,
        moves: choices.iter().map(describe).collect(),
    }
}
