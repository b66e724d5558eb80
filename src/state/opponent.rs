//! When the computer is to move, and counting its games.

use super::context::Context;
use super::{Session, SettingsAction};
use crate::advice::{Level, Question, Task};
use crate::formats::save::{About, GameId};
use crate::game::Player;
use crate::ladder::PlayerResult;

/// The computer as a player. It plays the game, not the screen: looking back neither starts nor stops it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opponent {
    /// The game in which another tab played last, and when. That tab's computer answers.
    left_to_other_tab: Option<(GameId, u64)>,
    /// The game last seen and its outcome, to tell when that changes.
    last_seen: Option<(GameId, Option<(Level, PlayerResult)>)>,
}

impl Opponent {
    /// Whether the computer owes the game a move.
    pub fn is_to_move(&self, session: &Session) -> bool {
        let About { id, updated, .. } = session.about();
        matches!(session.game().player_to_move(), Some(Player::Computer(_)))
            && self.left_to_other_tab.as_ref().is_none_or(|left| (&left.0, &left.1) != (id, updated))
    }

    pub(super) fn question(&self, session: &Session, millis: u32) -> Option<Question> {
        let (_, level) = session.game().seats().computer().filter(|_| self.is_to_move(session))?;
        Some(session.game().played().question(Task::Move { level, millis }))
    }

    pub(super) fn leave_to_other_tab(&mut self, about: &About) {
        self.left_to_other_tab = Some((about.id.clone(), about.updated));
    }

    /// Counts a rated game that ends here, and takes one back that Undo reopens.
    pub(super) fn keep_record(&mut self, session: &Session, was_edited: bool, cx: &mut Context) {
        let (id, now) =
            (&session.about().id, PlayerResult::of(session.game()).filter(|_| session.about().rated));
        let last_seen = self.last_seen.replace((id.clone(), now));
        if let Some((_, before)) =
            last_seen.filter(|(seen, before)| was_edited && seen == id && *before != now)
        {
            for (counted, games) in [(before, -1), (now, 1)] {
                cx.follow_ups.extend(
                    counted.map(|(level, outcome)| SettingsAction::CountGame(level, outcome, games).into()),
                );
            }
        }
    }

    pub(super) fn resume(&mut self) {
        self.left_to_other_tab = None;
    }
}
