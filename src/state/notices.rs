//! Messages to the player, and what can be done about them.

use super::context::Context;
use super::{BrowserEffect, SessionAction, StorageEffect};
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
    /// Their ids, and their `updated` times then.
    pub games: Vec<(GameId, u64)>,
    /// The game that was on the board before.
    pub game_before: Option<Save>,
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

    /// Whether this undoes all that an earlier offer would.
    fn includes(&self, earlier: &Offer) -> bool {
        match (self, earlier) {
            (Offer::RestoreGames(_), Offer::RestoreGames(_)) => true,
            (Offer::UndoImport(added), Offer::UndoImport(earlier)) => added.games.starts_with(&earlier.games),
            _ => false,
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
    /// Show one.
    Show(Notice),
    /// Put away the one that is shown.
    Dismiss,
    /// Stop offering the way back to a game.
    WithdrawWayBack,
    /// Stop offering anything, as a move has been made.
    WithdrawOffers,
    /// Do what it offers.
    AcceptOffer,
    /// A new version of the site is ready.
    UpdateReady,
    /// Switch to it.
    AcceptUpdate,
    /// Stop offering it.
    PostponeUpdate,
}

/// What the page is telling the player. One message is shown, and the offers under it wait.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notices {
    /// A message without an offer.
    news: Option<Notice>,
    /// The offers to undo something, the latest last.
    undoable: Vec<Notice>,
    way_back: Option<Notice>,
    is_update_ready: bool,
}

impl Notices {
    /// The message to show.
    pub fn latest(&self) -> Option<&Notice> {
        self.news.as_ref().or(self.undoable.last()).or(self.way_back.as_ref())
    }

    /// Whether a new version waits to be accepted.
    pub fn is_update_ready(&self) -> bool {
        self.is_update_ready
    }

    /// The games whose deletion can still be undone.
    pub(super) fn deleted(&self) -> Deleted {
        let deleted = self.undoable.iter().find_map(|notice| match &notice.offer {
            Some(Offer::RestoreGames(deleted)) => Some(Deleted::clone(deleted)),
            _ => None,
        });
        deleted.unwrap_or_default()
    }

    /// A message goes with the player's next action, but an offer stays until the next move.
    pub(super) fn player_acted(&mut self) {
        self.news = None;
    }

    /// Withdraws the offers that make no sense with this game on the board.
    pub(super) fn follow(&mut self, open: &GameId) {
        self.undoable
            .retain(|notice| !matches!(&notice.offer, Some(Offer::RestoreVariations(id, _)) if id != open));
        self.way_back.take_if(|notice| matches!(&notice.offer, Some(Offer::GoBack(id)) if id == open));
    }

    fn show(&mut self, notice: Notice) {
        match &notice.offer {
            None => self.news = Some(notice),
            Some(Offer::GoBack(_)) => self.way_back = Some(notice),
            Some(offer) => {
                self.undoable
                    .retain(|earlier| !earlier.offer.as_ref().is_some_and(|earlier| offer.includes(earlier)));
                self.undoable.push(notice);
                (self.news, self.way_back) = (None, None);
            }
        }
    }

    fn take_latest(&mut self) -> Option<Notice> {
        self.news.take().or_else(|| self.undoable.pop()).or_else(|| self.way_back.take())
    }

    pub(super) fn reduce(&mut self, action: NoticeAction, cx: &mut Context) {
        match action {
            NoticeAction::Show(notice) => self.show(notice),
            NoticeAction::Dismiss => _ = self.take_latest(),
            NoticeAction::WithdrawWayBack => self.way_back = None,
            NoticeAction::WithdrawOffers => (self.undoable, self.way_back) = (Vec::new(), None),
            NoticeAction::AcceptOffer => match self.take_latest().and_then(|notice| notice.offer) {
                Some(Offer::GoBack(id)) => cx.effect(StorageEffect::Load(id)),
                Some(Offer::RestoreVariations(_, earlier)) => {
                    cx.then(SessionAction::RestoreVariations(earlier))
                }
                Some(Offer::RestoreGames(deleted)) => cx.effect(StorageEffect::Restore(deleted)),
                Some(Offer::UndoImport(added)) => cx.effect(StorageEffect::UndoImport(added)),
                None => {}
            },
            NoticeAction::UpdateReady => self.is_update_ready = true,
            NoticeAction::AcceptUpdate => cx.effect(BrowserEffect::Update),
            NoticeAction::PostponeUpdate => self.is_update_ready = false,
        }
    }
}
