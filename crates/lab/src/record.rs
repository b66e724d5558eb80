//! A game of self-play, as one line of text.

use crate::common::{parse_moves, parse_rule};
use anyhow::{Context, Result, bail, ensure};
use std::{fmt, str::FromStr};
use xo::board::{Cell, Rules, write_cells};
use xo_engine::score::Score;

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub rules: Rules,
    /// The opening, then the engine's moves.
    pub moves: Vec<Cell>,
    /// What the engine thought of each of its moves. The last stands for the result.
    pub scores: Vec<Score>,
}

impl Record {
    /// How many of the moves were the opening.
    pub fn opening(&self) -> usize {
        self.moves.len() - self.scores.len()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (rules, moves) = (self.rules, write_cells(self.moves.iter().copied()));
        write!(formatter, "{} {} {} {moves}", rules.size(), rules.k(), rules.rule().name())?;
        self.scores.iter().try_for_each(|score| write!(formatter, " {score}"))
    }
}

impl FromStr for Record {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Record> {
        let [size, k, rule, moves, ref scores @ ..] = line.split(' ').collect::<Vec<_>>()[..] else {
            bail!("a game needs a size, K, rule and moves");
        };
        let record = Record {
            rules: Rules::new(size.parse()?, k.parse()?, parse_rule(rule)?).ok().context("no such game")?,
            moves: parse_moves(moves)?,
            scores: scores.iter().map(|score| score.parse()).collect::<Result<_, _>>()?,
        };
        ensure!(record.scores.len() <= record.moves.len(), "there are more scores than moves");
        crate::common::position_after(record.rules, &record.moves)?;
        Ok(record)
    }
}
