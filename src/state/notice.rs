use super::{Effect, State};
use crate::formats::save::{AnyGame, Save};
use crate::i18n::{Message, Text, text as t};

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
    /// Return to the stored game with this id.
    Back(String),
    /// Bring back the games just deleted, or a game as it was before losing a variation.
    Restore(Vec<Save>),
}

impl Offer {
    /// The button's label.
    pub fn label(&self) -> Text {
        match self {
            Offer::Back(_) => t::BACK_TO_IT,
            Offer::Restore(_) => t::UNDO_DELETE,
        }
    }
}

impl Notice {
    /// Plain news.
    pub fn news(message: Message) -> Notice {
        Notice { messages: vec![message], is_error: false, offer: None }
    }

    /// A refusal or failure.
    pub fn error(message: Message) -> Notice {
        Notice { is_error: true, ..Notice::news(message) }
    }

    pub(super) fn offering(text: Text, offer: Offer) -> Notice {
        Notice { offer: Some(offer), ..Notice::news(text.into()) }
    }

    /// Whether the player's next action puts it away. An offer stays until the next move.
    pub(super) fn is_passing(&self) -> bool {
        self.offer.is_none()
    }
}

impl State {
    pub(super) fn accept_offer(&mut self) {
        match self.notice.take().and_then(|notice| notice.offer) {
            Some(Offer::Back(id)) => self.effects.push(Effect::Load(id)),
            Some(Offer::Restore(saves)) => saves.into_iter().for_each(|save| self.restore(save)),
            None => {}
        }
    }

    fn restore(&mut self, save: Save) {
        match save.open() {
            Some(AnyGame::Board(mut game)) if game.about.id == self.game.about.id => {
                game.about = self.game.about.clone();
                self.start(AnyGame::Board(game));
            }
            _ => self.effects.extend([Effect::Save(save), Effect::List]),
        }
    }
}
