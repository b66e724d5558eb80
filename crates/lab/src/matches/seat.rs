//! A player's place in a match.

use super::player::{Limits, Player, create};
use anyhow::Result;
use std::fmt;
use std::time::{Duration, Instant};
use xo::board::Cell;

/// A player, and what it has used.
pub struct Seat {
    pub name: String,
    limits: Limits,
    pub player: Box<dyn Player>,
    thinking: Duration,
    longest: Duration,
    moves: u32,
    pub forfeits: u32,
}

impl Seat {
    pub fn new(name: &str, limits: Limits) -> Result<Seat> {
        let (player, never) = (create(name, limits)?, Duration::ZERO);
        Ok(Seat { name: name.into(), limits, player, thinking: never, longest: never, moves: 0, forfeits: 0 })
    }

    pub fn choose(&mut self, moves: &[Cell]) -> Result<Cell> {
        let asked = Instant::now();
        let cell = self.player.choose(moves);
        self.thinking += asked.elapsed();
        self.longest = self.longest.max(asked.elapsed());
        self.moves += 1;
        cell
    }

    /// Starts the player afresh after a fault.
    pub fn restart(&mut self) -> Result<()> {
        self.player = create(&self.name, self.limits)?;
        Ok(())
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Seat { name, thinking, longest, moves, forfeits, .. } = self;
        let mean = *thinking / (*moves).max(1);
        write!(formatter, "{name}: {mean:.1?} a move, {longest:.1?} at most, {forfeits} forfeits")
    }
}
