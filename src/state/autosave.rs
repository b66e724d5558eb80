use super::context::Context;
use super::{Notice, NoticeAction, Offer, StorageEffect};
use crate::formats::preferences::OpenGame;
use crate::formats::save::{About, GameId, Imported, Save, SavedGame};
use crate::i18n::text as t;
use std::rc::Rc;

/// What an open game of either kind must be able to say.
pub trait OpenableGame: Clone {
    fn saved(&self) -> SavedGame;
    fn is_blank(&self) -> bool;
    fn has_ended(&self) -> bool;
}

/// A game on the page. The only ways to change it also mark it for saving, so no action can forget to.
#[derive(Clone, Debug, PartialEq)]
pub struct Autosaved<G> {
    about: About,
    game: Rc<G>,
    is_unsaved: bool,
}

impl<G: OpenableGame> Autosaved<G> {
    /// A game as the storage holds it.
    pub fn stored(about: About, game: G) -> Autosaved<G> {
        Autosaved { about, game: Rc::new(game), is_unsaved: false }
    }

    /// A game that the storage does not hold like this.
    pub fn unsaved(about: About, game: G) -> Autosaved<G> {
        Autosaved { is_unsaved: true, ..Autosaved::stored(about, game) }
    }

    pub fn about(&self) -> &About {
        &self.about
    }

    pub fn game(&self) -> &Rc<G> {
        &self.game
    }

    /// Whether it has changed since it was last saved.
    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    pub fn save(&self) -> Save {
        Save::new(self.about.clone(), self.game.saved())
    }

    pub fn edit(&mut self, now: u64) -> &mut G {
        (self.about.updated, self.is_unsaved) = (now, true);
        // Reading the record again would undo this change, so its assumptions are settled.
        if let Some(imported) = &mut self.about.imported {
            let played_on = imported.played_on || !self.game.has_ended();
            **imported = Imported { played_on, ..Imported::default() };
        }
        Rc::make_mut(&mut self.game)
    }

    /// For a change that is no part of play, such as a player's name. It keeps its date and what was assumed of it.
    pub fn edit_labels(&mut self) -> &mut G {
        self.is_unsaved = true;
        Rc::make_mut(&mut self.game)
    }

    pub fn set_rated(&mut self, rated: bool) {
        (self.about.rated, self.is_unsaved) = (rated, true);
    }

    pub fn rename(&mut self, name: &str, now: u64) {
        self.about.rename(name, now);
        self.is_unsaved = true;
    }

    /// Makes it a game of its own, apart from the one stored under its old id.
    pub fn move_to(&mut self, id: GameId) {
        (self.about.id, self.is_unsaved) = (id, true);
    }

    /// Puts another game in its place. This one stays in storage, unless all its moves were taken back.
    pub fn replace(&mut self, next: Autosaved<G>, cx: &mut Context) {
        let left = std::mem::replace(self, next);
        if left.about.id != self.about.id && left.game.is_blank() && left.about.revision > 0 {
            cx.effect(StorageEffect::Delete(left.about.id, left.about.revision));
        }
    }

    /// Before another game starts, offers a way back to this one if it is unfinished.
    pub fn offer_way_back(&self, cx: &mut Context) {
        if self.game.is_blank() {
            // An offer for the game before it still stands.
        } else if self.game.has_ended() || self.about.revision == 0 {
            cx.then(NoticeAction::WithdrawWayBack);
        } else {
            cx.tell(Notice::news(t::GAME_KEPT).offering(Offer::GoBack(self.about.id.clone())));
        }
    }

    /// The save to write, if there is a change. A blank game is kept with the tab's place instead.
    pub fn take_unsaved(&mut self) -> Option<Save> {
        let is_only_settings = self.game.is_blank() && self.about.revision == 0;
        (std::mem::take(&mut self.is_unsaved) && !is_only_settings).then(|| {
            self.about.next_revision();
            self.save()
        })
    }

    /// How to find it again after a reload.
    pub fn bookmark(&self) -> OpenGame {
        if self.game.is_blank() {
            OpenGame::Blank(self.save())
        } else {
            OpenGame::Stored(self.about.id.clone())
        }
    }
}
