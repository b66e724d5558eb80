//! Messages to the player, and what can be done about them.

use super::context::Context;
use super::{BrowserEffect, LibraryAction, SessionAction, StorageEffect};
use crate::formats::save::{GameId, Save};
use crate::game::Game;
use crate::i18n::{Message, Text, text as t};
use std::rc::Rc;

/// A message to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// Its sentences.
    pub messages: Vec<Message>,
    /// Whether something was refused or went wrong.
    pub is_error: bool,
    /// What the player can do about it.
    pub offer: Option<Offer>,
}

/// The action on a notice's button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    /// Return to this stored game.
    GoBack(GameId),
    /// Give this game back the variations that it had before.
    RestoreVariations(GameId, Rc<Game>),
    /// Bring back deleted games.
    RestoreGames(Rc<Deleted>),
    /// Delete the games that an import added.
    UndoImport(Rc<Added>),
}

/// Games that have just been imported.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Added {
    /// Their ids and revisions. One that has changed since is no longer the import's to take back.
    pub games: Vec<(GameId, u32)>,
    /// The game that was on the board before.
    pub game_before: Option<GameId>,
}

/// Games that have just been deleted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deleted {
    /// Each game, and whether it was on the page.
    pub games: Vec<(Save, bool)>,
}

impl Offer {
    /// The button's label.
    pub fn label(&self) -> Text {
        match self {
            Offer::GoBack(_) => t::BACK_TO_IT,
            Offer::RestoreVariations(..) | Offer::RestoreGames(_) => t::UNDO_DELETE,
            Offer::UndoImport(_) => t::UNDO_IMPORT,
        }
    }
}

impl Notice {
    /// Several sentences.
    pub fn of(messages: Vec<Message>, is_error: bool) -> Notice {
        Notice { messages, is_error, offer: None }
    }

    /// Plain news.
    pub fn news(message: impl Into<Message>) -> Notice {
        Notice::of(vec![message.into()], false)
    }

    /// A refusal or failure.
    pub fn error(message: impl Into<Message>) -> Notice {
        Notice::of(vec![message.into()], true)
    }

    pub(super) fn offering(self, offer: Offer) -> Notice {
        Notice { offer: Some(offer), ..self }
    }
}

/// Something done with a message.
#[derive(Clone, Debug)]
pub enum NoticeAction {
    /// Show one, in place of the last.
    Show(Notice),
    /// Put it away.
    Dismiss,
    /// Do what it offers.
    AcceptOffer,
    /// A new version of the site is ready.
    UpdateReady,
    /// Switch to it.
    AcceptUpdate,
    /// Stop offering it.
    PostponeUpdate,
}

/// What the page is telling the player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notices {
    latest: Option<Notice>,
    is_update_ready: bool,
}

impl Notices {
    /// The latest message.
    pub fn latest(&self) -> Option<&Notice> {
        self.latest.as_ref()
    }

    /// Whether a new version waits to be accepted.
    pub fn is_update_ready(&self) -> bool {
        self.is_update_ready
    }

    /// The games whose deletion can still be undone.
    pub(super) fn deleted(&self) -> Deleted {
        match self.latest().and_then(|notice| notice.offer.as_ref()) {
            Some(Offer::RestoreGames(deleted)) => Deleted::clone(deleted),
            _ => Deleted::default(),
        }
    }

    /// A message goes with the player's next action, but an offer stays until the next move.
    pub(super) fn player_acted(&mut self) {
        self.latest.take_if(|notice| notice.offer.is_none());
    }

    /// Withdraws an offer that is about another game than the one now on the board.
    pub(super) fn follow(&mut self, open: &GameId) {
        self.latest.take_if(|notice| match &notice.offer {
            Some(Offer::RestoreVariations(id, _)) => id != open,
            Some(Offer::GoBack(id)) => id == open,
            _ => false,
        });
    }

    pub(super) fn reduce(&mut self, action: NoticeAction, cx: &mut Context) {
        match action {
            NoticeAction::Show(notice) => self.latest = Some(notice),
            NoticeAction::Dismiss => self.latest = None,
            NoticeAction::AcceptOffer => match self.latest.take().and_then(|notice| notice.offer) {
                Some(Offer::GoBack(id)) => cx.effect(StorageEffect::Load(id)),
                Some(Offer::RestoreVariations(_, earlier)) => {
                    cx.then(SessionAction::RestoreVariations(earlier))
                }
                Some(Offer::RestoreGames(deleted)) => cx.effect(StorageEffect::Restore(deleted)),
                Some(Offer::UndoImport(added)) => cx.then(LibraryAction::UndoImport(added)),
                None => {}
            },
            NoticeAction::UpdateReady => self.is_update_ready = true,
            NoticeAction::AcceptUpdate => cx.effect(BrowserEffect::Update),
            NoticeAction::PostponeUpdate => self.is_update_ready = false,
        }
    }
}
