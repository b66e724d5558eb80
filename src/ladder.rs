//! The player's record against each of the computer's levels, and whom they should play next.

use crate::advice::Level;
use crate::game::Game;
use serde::{Deserialize, Serialize};

/// A level is too hard for now once the player has lost this many more games than they have won.
const TOO_MANY_LOSSES: u32 = 3;

/// How a game against the computer went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerResult {
    /// They won.
    Won,
    /// They lost.
    Lost,
    /// It was drawn.
    Drawn,
}

impl PlayerResult {
    /// The level and outcome of a game, if it was against the computer and has ended.
    pub fn of(game: &Game) -> Option<(Level, PlayerResult)> {
        let (computer, level) = game.seats().computer()?;
        let outcome = match game.ending()?.winner() {
            Some(winner) if winner == computer => PlayerResult::Lost,
            Some(_) => PlayerResult::Won,
            None => PlayerResult::Drawn,
        };
        Some((level, outcome))
    }
}

/// The games won, lost and drawn against each level, on any board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder([[u32; 3]; Level::MASTER.number() as usize]);

impl Ladder {
    /// How many games against a level had this outcome.
    pub fn count(&self, level: Level, outcome: PlayerResult) -> u32 {
        self.0[usize::from(level.number()) - 1][outcome as usize]
    }

    /// Counts a game, or with -1 takes back one that was reopened.
    pub fn add(&mut self, level: Level, outcome: PlayerResult, games: i32) {
        let count = &mut self.0[usize::from(level.number()) - 1][outcome as usize];
        *count = count.saturating_add_signed(games);
    }

    /// Takes in a backup's record. It may hold the same games, so each count becomes the larger of the two.
    pub fn merge(&mut self, other: &Ladder) {
        for (own, other) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *own = (*own).max(*other);
        }
    }

    /// Whether the player has won more games than they have lost against a level.
    pub fn has_beaten(&self, level: Level) -> bool {
        self.count(level, PlayerResult::Won) > self.count(level, PlayerResult::Lost)
    }

    /// Whether the player keeps losing to a level.
    pub fn is_too_hard(&self, level: Level) -> bool {
        self.count(level, PlayerResult::Lost).saturating_sub(self.count(level, PlayerResult::Won))
            >= TOO_MANY_LOSSES
    }

    /// The level above the strongest that has been beaten, unless that is too hard for now.
    pub fn suggested(&self) -> Level {
        match Level::all().filter(|&level| self.has_beaten(level)).last() {
            Some(beaten) => beaten.stronger().filter(|&next| !self.is_too_hard(next)).unwrap_or(beaten),
            None => Level::EASY,
        }
    }
}
