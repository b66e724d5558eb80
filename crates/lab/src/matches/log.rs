//! The games of a match, kept so that it can carry on after a stop.

use crate::common::parse_moves;
use crate::journal::Journal;
use anyhow::{Context, Result};
use std::path::Path;
use xo::board::{Cell, write_cells};

/// The first player's points, by half points.
const POINTS: [&str; 3] = ["0", "0.5", "1"];
const STARTERS: [&str; 2] = ["first", "second"];

#[derive(Default)]
pub struct Log {
    journal: Option<Journal>,
    earlier: std::vec::IntoIter<String>,
}

impl Log {
    /// Without a path, nothing is kept.
    pub fn open(path: Option<&Path>, terms: &str) -> Result<Log> {
        let Some(path) = path else { return Ok(Log::default()) };
        let (journal, earlier) = Journal::open(path, terms)?;
        Ok(Log { journal: Some(journal), earlier: earlier.into_iter() })
    }

    /// The first player's half points in the next game, which is played unless the log has it.
    pub fn result(
        &mut self,
        opening: &[Cell],
        starter: usize,
        play: impl FnOnce(&mut Vec<Cell>) -> Result<usize>,
    ) -> Result<usize> {
        if let Some(entry) = self.earlier.next() {
            return recall(&entry, opening).context("the log's games are from other openings");
        }
        let mut moves = opening.to_vec();
        let halves = play(&mut moves)?;
        if let Some(journal) = &mut self.journal {
            journal.add(&[POINTS[halves], STARTERS[starter], &write_cells(moves)].join("\t"))?;
        }
        Ok(halves)
    }
}

fn recall(entry: &str, opening: &[Cell]) -> Option<usize> {
    let [points, _, moves] = entry.split('\t').collect::<Vec<_>>()[..] else { return None };
    parse_moves(moves).ok().filter(|moves| moves.starts_with(opening))?;
    POINTS.iter().position(|&written| written == points)
}
