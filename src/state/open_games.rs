//! How games get onto the page: from storage, from links and from other tabs. One game of
//! each kind is open at all times, whichever screen is shown.

use super::autosave::Autosaved;
use super::context::Context;
use super::{
    Action, Added, Dialog, Notice, NoticeAction, Offer, Screen, SettingsAction, State, StorageEffect,
};
use crate::bingo::Holder;
use crate::formats::SaveError;
use crate::formats::link::{BadLink, Link, Target};
use crate::formats::save::{About, AnyGame, GameId, Save};
use crate::game::Game;
use crate::i18n::text as t;
use crate::store::{Arrival, Change};
use std::collections::HashSet;
use std::rc::Rc;

/// What a part asks to be done with the open games.
#[derive(Clone, Debug)]
pub enum OpenGameAction {
    /// Open a stored game, and show its screen.
    Open(Save),
    /// Open a stored game, and stay on this screen.
    Reopen(Save),
    /// Change an open game to this, and save it.
    Replace(Save),
    /// Take over those of these newly stored games that are open.
    CatchUp(Vec<Save>),
    /// Put a new game in the place of the open one that has this id.
    Close(GameId),
    /// Rename the open game that has this id.
    Rename(GameId, String),
}

/// An answer from the storage.
#[derive(Clone, Debug)]
pub enum StorageAction {
    /// The tab has opened, and found this.
    Arrived(Arrival),
    /// A game was read in order to open it, if it is still there.
    Loaded(Option<Result<Save, SaveError>>),
    /// Every game was read.
    Listed(Vec<Result<Save, SaveError>>),
    /// Deleted games were stored again. With each comes whether it was on the page.
    Restored(Vec<(Save, bool)>),
    /// An import was undone, except for these of its games.
    ImportUndone(Rc<Added>, Vec<GameId>),
    /// A link was read. With it comes the stored game that has its id.
    LinkRead(Result<Link, BadLink>, Option<Result<Save, SaveError>>),
    /// Another tab changed something.
    Changed(Change),
    /// This game was not stored, as it would have overwritten another version.
    Conflict(Save),
    /// The storage started or stopped keeping up.
    Saving(bool),
}

impl State {
    pub(super) fn reduce_open_game(&mut self, action: OpenGameAction, cx: &mut Context) {
        match action {
            OpenGameAction::Open(save) => self.screen = self.open(&save, cx).unwrap_or(self.screen),
            OpenGameAction::Reopen(save) => _ = self.open(&save, cx),
            OpenGameAction::Replace(save) => {
                if let Ok(AnyGame::Board(game)) = save.open() {
                    self.session.follow(Autosaved::unsaved(save.about, *game));
                }
            }
            OpenGameAction::CatchUp(saves) => saves.iter().for_each(|save| self.catch_up(save, cx)),
            OpenGameAction::Close(id) => match self.screen_of(&id) {
                Some(Screen::Board) => self.session.start_next(self.session.game().rules(), cx),
                Some(Screen::Bingo) => self.bingo.deal(None, &self.bingo.game().holders(), cx),
                None => {}
            },
            OpenGameAction::Rename(id, name) => match self.screen_of(&id) {
                Some(Screen::Board) => self.session.open_game_mut().rename(&name, cx.now),
                Some(Screen::Bingo) => self.bingo.open_game_mut().rename(&name, cx.now),
                None => {}
            },
        }
    }

    pub(super) fn reduce_storage(&mut self, action: StorageAction, cx: &mut Context) {
        match action {
            StorageAction::Arrived(Arrival { preferences, screen, games }) => {
                self.settings.adopt(preferences);
                self.screen = screen;
                for game in games {
                    match game {
                        Ok(save) => cx.then(OpenGameAction::Reopen(save)),
                        Err(why) => cx.refuse(why),
                    }
                }
            }
            StorageAction::Loaded(Some(Ok(save))) => {
                if let Some(screen) = self.open(&save, cx) {
                    (self.screen, self.dialog) = (screen, None);
                }
            }
            StorageAction::Loaded(Some(Err(why))) => cx.refuse(why),
            StorageAction::Loaded(None) => cx.refuse(t::SAVE_GONE),
            StorageAction::Listed(saves) => self.library.fill(saves),
            StorageAction::Restored(games) => {
                for (save, _) in games.iter().filter(|(_, was_open)| *was_open) {
                    self.open(save, cx);
                }
                self.library.update(games.into_iter().map(|(save, _)| save).collect(), &HashSet::new());
            }
            StorageAction::ImportUndone(added, kept) => self.import_undone(&added, &kept, cx),
            StorageAction::LinkRead(Ok(link), stored) => self.open_link(link, stored, cx),
            StorageAction::LinkRead(Err(why), _) => cx.refuse(why),
            StorageAction::Changed(Change::Game(theirs)) => self.changed_elsewhere(theirs, cx),
            StorageAction::Changed(Change::Deleted(id)) => self.deleted_elsewhere(id, cx),
            StorageAction::Changed(Change::Preferences(theirs)) => self.settings.adopt(theirs),
            StorageAction::Conflict(ours) => self.keep_both(ours, cx),
            StorageAction::Saving(is_saving) => self.is_saving = is_saving,
        }
    }

    /// The open game of a screen, as it would be stored.
    pub fn save_of(&self, screen: Screen) -> Save {
        match screen {
            Screen::Board => self.session.open_game().save(),
            Screen::Bingo => self.bingo.open_game().save(),
        }
    }

    /// The screen of the open game that has this id, if one has.
    fn screen_of(&self, id: &GameId) -> Option<Screen> {
        let open = [(Screen::Board, self.session.about()), (Screen::Bingo, self.bingo.about())];
        open.into_iter().find_map(|(screen, about)| (about.id == *id).then_some(screen))
    }

    /// Opens a stored game and returns its screen, unless it is damaged.
    fn open(&mut self, save: &Save, cx: &mut Context) -> Option<Screen> {
        match save.open().map_err(|why| cx.refuse(why)).ok()? {
            AnyGame::Board(game) => self.session.open(Autosaved::stored(save.about.clone(), *game), cx),
            AnyGame::Bingo(bingo) => self.bingo.open(Autosaved::stored(save.about.clone(), bingo), cx),
        }
        self.screen_of(&save.about.id)
    }

    fn open_link(&mut self, link: Link, stored: Option<Result<Save, SaveError>>, cx: &mut Context) {
        cx.then(Action::Dialog(None));
        cx.follow_ups.extend(link.language.map(|language| SettingsAction::Language(language).into()));
        match link.target {
            Some(Target::Board(game, id)) => {
                self.open_linked(*game, id, stored, cx);
                self.screen = Screen::Board;
            }
            Some(Target::Bingo(seed)) => {
                if seed.is_some() {
                    self.bingo.deal(seed, &[Holder::Person], cx);
                }
                self.screen = Screen::Bingo;
            }
            None => {}
        }
    }

    fn open_linked(
        &mut self,
        game: Game,
        id: Option<GameId>,
        stored: Option<Result<Save, SaveError>>,
        cx: &mut Context,
    ) {
        let is_open = id.as_ref() == Some(&self.session.about().id);
        let stored = if is_open { Some(Ok(self.save_of(Screen::Board))) } else { stored };
        if !is_open {
            self.session.open_game().offer_way_back(cx);
        }
        if let Some(Ok(save)) = &stored
            && let Ok(AnyGame::Board(known)) = save.open()
            && (known.rules(), known.setup()) == (game.rules(), game.setup())
        {
            if !is_open {
                self.session.open(Autosaved::stored(save.about.clone(), *known), cx);
            }
            return self.session.receive_link(game.played(), cx);
        }
        // Keeping the sender's id is what lets their next link find this game.
        let id = id.filter(|_| stored.is_none()).unwrap_or_else(|| cx.new_id());
        self.session.open(Autosaved::unsaved(About::new(id, cx.now), game), cx);
    }

    fn import_undone(&mut self, added: &Added, kept: &[GameId], cx: &mut Context) {
        let deleted: HashSet<&GameId> =
            added.games.iter().map(|(id, _)| id).filter(|id| !kept.contains(id)).collect();
        self.library.update(Vec::new(), &deleted);
        if deleted.contains(&self.session.about().id) {
            cx.then(OpenGameAction::Close(self.session.about().id.clone()));
            match &added.game_before {
                Some(before) if before.is_blank() => cx.then(OpenGameAction::Reopen(before.clone())),
                Some(before) => cx.effect(StorageEffect::Load(before.about.id.clone())),
                None => {}
            }
        }
        cx.then(NoticeAction::WithdrawWayBack);
        if !kept.is_empty() {
            cx.tell(Notice::news(t::ImportKept { count: kept.len() }));
        }
    }

    fn changed_elsewhere(&mut self, theirs: Save, cx: &mut Context) {
        if let Some(ours) = self.screen_of(&theirs.about.id).map(|screen| self.save_of(screen)) {
            if theirs.about.revision > ours.about.revision {
                self.catch_up(&theirs, cx);
                if theirs.game != ours.game {
                    self.opponent.leave_to_other_tab(&theirs.about);
                }
            } else if theirs.game != ours.game {
                self.keep_both(ours, cx);
            }
        }
        if self.dialog == Some(Dialog::Games) {
            self.library.update(vec![theirs], &HashSet::new());
        }
    }

    fn deleted_elsewhere(&mut self, id: GameId, cx: &mut Context) {
        self.library.update(Vec::new(), &HashSet::from([&id]));
        if let Some(ours) =
            self.screen_of(&id).map(|screen| self.save_of(screen)).filter(|ours| !ours.is_blank())
        {
            cx.then(OpenGameAction::Close(id));
            let mut deleted = self.notices.deleted();
            deleted.games.push((ours, true));
            cx.tell(Notice::news(t::DELETED_ELSEWHERE).offering(Offer::RestoreGames(deleted.into())));
        }
    }

    /// Shows a later revision of a game, if that game is open.
    fn catch_up(&mut self, later: &Save, cx: &mut Context) {
        match self.screen_of(&later.about.id).map(|screen| (screen, later.open())) {
            Some((Screen::Board, Ok(AnyGame::Board(game)))) => {
                self.session.follow(Autosaved::stored(later.about.clone(), *game));
            }
            Some((Screen::Bingo, Ok(AnyGame::Bingo(_)))) => _ = self.open(later, cx),
            _ => {}
        }
    }

    /// Moves this tab's version of a game to a new id.
    fn keep_both(&mut self, mut ours: Save, cx: &mut Context) {
        let id = cx.new_id();
        match self.screen_of(&ours.about.id) {
            Some(Screen::Board) => self.session.open_game_mut().move_to(id),
            Some(Screen::Bingo) => self.bingo.open_game_mut().move_to(id),
            None => {
                ours.about.id = id;
                cx.effect(StorageEffect::Save(ours));
            }
        }
        cx.tell(Notice::news(t::KEPT_BOTH));
    }
}
