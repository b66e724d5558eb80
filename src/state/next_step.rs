//! What to suggest once a game has ended.

use super::{PRESETS, Preset};
use crate::advice::Level;
use crate::game::Game;
use crate::ladder::{Ladder, PlayerResult};

/// A better next step than a rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// Play a level above the one just beaten.
    Stronger(Level),
    /// Play a level that is not too hard.
    Gentler(Level),
    /// Find out where the game was lost.
    Review,
    /// Leave a board that is too small for anyone to win on.
    BiggerBoard(Preset),
}

impl NextStep {
    /// The step after a game, if it has ended and there is a better one than playing again.
    pub fn after(game: &Game, ladder: &Ladder) -> Option<NextStep> {
        if game.ending()?.winner().is_none() {
            return PRESETS
                .into_iter()
                .find(|preset| preset.size > game.rules().size())
                .map(NextStep::BiggerBoard);
        }
        match PlayerResult::of(game)? {
            (level, PlayerResult::Won) => {
                Some(ladder.suggested()).filter(|&next| next > level).map(NextStep::Stronger)
            }
            (level, _) if ladder.is_too_hard(level) && ladder.suggested() < level => {
                Some(NextStep::Gentler(ladder.suggested()))
            }
            _ => Some(NextStep::Review),
        }
    }
}
