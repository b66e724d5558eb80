//! The board as the protocol describes it: own and opposing stones, in no promised order.

use anyhow::{Context, Result, anyhow, ensure};
use xo::board::{Cell, MAX_SIZE, MIN_PLAYABLE, Mark, Position, Rule, Rules, Setup};

/// The win length unless another is given, or the board is smaller.
const DEFAULT_K: u8 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Own,
    Opponent,
}

#[derive(Clone)]
pub struct Game {
    size: u8,
    stones: Vec<(Cell, Owner)>,
}

impl Game {
    pub fn new(size: &str) -> Result<Game> {
        let size = size.parse().ok().filter(|size| (MIN_PLAYABLE..=MAX_SIZE).contains(size));
        Ok(Game {
            size: size.with_context(|| format!("the size must be from {MIN_PLAYABLE} to {MAX_SIZE}"))?,
            stones: Vec::new(),
        })
    }

    pub fn emptied(&self) -> Game {
        Game { size: self.size, stones: Vec::new() }
    }

    /// Reads `x,y`, counted from 0 at the top left.
    fn cell(&self, text: &str) -> Result<Cell> {
        let numbers =
            text.split_once(',').and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse::<u8>().ok()));
        let cell =
            numbers.and_then(|(x, y)| Cell::on_board(x, i32::from(self.size) - 1 - i32::from(y), self.size));
        cell.context("expected x,y on the board")
    }

    pub fn coordinates(&self, cell: Cell) -> String {
        format!("{},{}", cell.col, self.size - 1 - cell.row)
    }

    pub fn put(&mut self, text: &str, owner: Owner) -> Result<()> {
        let cell = self.cell(text)?;
        ensure!(self.stones.iter().all(|stone| stone.0 != cell), "{} is taken", self.coordinates(cell));
        self.stones.push((cell, owner));
        Ok(())
    }

    pub fn take_back(&mut self, text: &str) -> Result<()> {
        let cell = self.cell(text)?;
        self.stones
            .remove(self.stones.iter().position(|stone| stone.0 == cell).context("that cell is empty")?);
        Ok(())
    }

    pub fn moves(&self) -> Vec<Cell> {
        self.stones.iter().map(|stone| stone.0).collect()
    }

    /// The position with the engine to move. It started unless it has fewer stones.
    pub fn position(&self, k: Option<u8>, rule: Rule) -> Result<Position> {
        let k = k.unwrap_or(DEFAULT_K.min(self.size));
        let rules = Rules::playable(self.size, k, rule);
        let rules = rules.map_err(|_| {
            anyhow!("{} with {k} in a row cannot be played on size {}", rule.name(), self.size)
        })?;
        let second_to_move =
            2 * self.stones.iter().filter(|stone| stone.1 == Owner::Own).count() < self.stones.len();
        let mark = |owner| if (owner == Owner::Own) == second_to_move { Mark::O } else { Mark::X };
        let stones = self.stones.iter().map(|&(cell, owner)| (cell, mark(owner))).collect();
        let position = Position::with_setup(rules, &Setup { stones, second_to_move }).ok();
        position.filter(|position| position.outcome().is_none()).context("the game has ended")
    }
}
