//! When the computer is to move.

use super::Session;
use crate::advice::{Question, Task};
use crate::formats::save::{About, GameId};
use crate::game::Player;

/// The computer as a player. It plays the game, not the screen: looking back neither starts nor stops it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opponent {
    /// The game and revision that another tab brought about. That tab's computer answers it.
    left_to_other_tab: Option<(GameId, u32)>,
}

impl Opponent {
    /// Whether the computer owes the game a move.
    pub fn is_to_move(&self, session: &Session) -> bool {
        let About { id, revision, .. } = session.about();
        matches!(session.game().player_to_move(), Some(Player::Computer(_)))
            && !self.left_to_other_tab.as_ref().is_some_and(|left| (&left.0, &left.1) == (id, revision))
    }

    pub(super) fn question(&self, session: &Session, millis: u32) -> Option<Question> {
        let (_, level) = session.game().seats().computer().filter(|_| self.is_to_move(session))?;
        Some(session.game().played().question(Task::Move { level, millis }))
    }

    pub(super) fn leave_to_other_tab(&mut self, about: &About) {
        self.left_to_other_tab = Some((about.id.clone(), about.revision));
    }

    pub(super) fn resume(&mut self) {
        self.left_to_other_tab = None;
    }
}
