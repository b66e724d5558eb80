//! The games of a match, kept so that it can carry on after a stop.

use crate::common::parse_moves;
use crate::journal::Journal;
use anyhow::{Context, Result};
use std::path::Path;
use xo::board::{Cell, write_cells};

/// The first player's points as written in the log, indexed by half points.
const POINTS: [&str; 3] = ["0", "0.5", "1"];
const STARTERS: [&str; 2] = ["first", "second"];
const ENDINGS: [&str; 2] = ["played", "forfeit"];

/// How a game ended.
pub struct Ending {
    /// The first player's half points.
    pub half_points: usize,
    pub is_forfeit: bool,
}

/// A match's log. The default one has no file and records nothing.
#[derive(Default)]
pub struct Log {
    journal: Option<Journal>,
    earlier: std::vec::IntoIter<String>,
}

impl Log {
    pub fn open(path: &Path, description: &str) -> Result<Log> {
        let (journal, earlier) = Journal::open(path, description)?;
        if !earlier.is_empty() {
            eprintln!("carrying on from {} games in {}", earlier.len(), path.display());
        }
        Ok(Log { journal: Some(journal), earlier: earlier.into_iter() })
    }

    /// The next game's result: from the log if it is there, and otherwise by playing the game.
    pub fn resume_or_play(
        &mut self,
        opening: &[Cell],
        starter: usize,
        play: impl FnOnce(&mut Vec<Cell>) -> Result<Ending>,
    ) -> Result<Ending> {
        if let Some(entry) = self.earlier.next() {
            return parse_entry(&entry, opening).context("the log's games are from other openings");
        }
        let mut moves = opening.to_vec();
        let ending = play(&mut moves)?;
        if let Some(journal) = &mut self.journal {
            let (points, manner) = (POINTS[ending.half_points], ENDINGS[usize::from(ending.is_forfeit)]);
            journal.add(&[points, STARTERS[starter], manner, &write_cells(moves)].join("\t"))?;
        }
        Ok(ending)
    }
}

fn parse_entry(entry: &str, opening: &[Cell]) -> Option<Ending> {
    let [points, _, manner, moves] = entry.split('\t').collect::<Vec<_>>()[..] else { return None };
    parse_moves(moves).ok().filter(|moves| moves.starts_with(opening))?;
    let half_points = POINTS.iter().position(|&written| written == points)?;
    Some(Ending { half_points, is_forfeit: manner == ENDINGS[1] })
}
