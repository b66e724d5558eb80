//! Saved games, links, and other tabs.

use super::{Dialog, Effect, Field, Mode, Notice, Offer, State, Summary};
use crate::bingo::Seat;
use crate::formats::link::{BadLink, Link, Target};
use crate::formats::save::{AnyGame, Save};
use crate::history::{About, Game};
use crate::i18n::text as t;
use std::cell::OnceCell;

/// How many games are listed at first, and added by each "more".
const PAGE: usize = 24;

/// A saved game in the list.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The game.
    pub save: Save,
    /// Replaying a game is the dear part of listing it, so it waits until the game is on show.
    summary: OnceCell<Option<Summary>>,
}

impl Entry {
    fn new(save: &Save) -> Entry {
        Entry { save: save.clone(), summary: OnceCell::new() }
    }

    /// What to say of the game, unless it is damaged.
    pub fn summary(&self) -> Option<&Summary> {
        let summarise = |game| match game {
            AnyGame::Board(game) => Summary::of_board(&game),
            AnyGame::Bingo(bingo) => Summary::of_bingo(&bingo),
        };
        self.summary.get_or_init(|| self.save.open().map(summarise)).as_ref()
    }
}

/// The saved games.
#[derive(Clone, Debug, Default)]
pub struct Library {
    /// Every game with a move in it, the latest first.
    pub entries: Vec<Entry>,
    /// How many stored games are damaged or from a newer version.
    pub unreadable: usize,
    extra_pages: usize,
}

impl Library {
    /// The games on show.
    pub fn listed(&self) -> &[Entry] {
        &self.entries[..self.entries.len().min((self.extra_pages + 1) * PAGE)]
    }

    pub(super) fn fill(&mut self, saves: Vec<Save>, unreadable: usize) {
        // Placing small keys by search spares the page the code of a sort.
        let mut order: Vec<(u64, usize)> = Vec::new();
        for (index, save) in saves.iter().enumerate().filter(|(_, save)| !save.is_blank()) {
            order.insert(
                order.partition_point(|&(updated, _)| updated >= save.updated),
                (save.updated, index),
            );
        }
        self.entries = order.into_iter().map(|(_, index)| Entry::new(&saves[index])).collect();
        self.unreadable = unreadable;
    }

    fn update(&mut self, save: &Save) {
        self.entries.retain(|entry| entry.save.id != save.id);
        if !save.is_blank() {
            let place = self.entries.partition_point(|entry| entry.save.updated >= save.updated);
            self.entries.insert(place, Entry::new(save));
        }
    }

    pub(super) fn show_more(&mut self) {
        self.extra_pages += 1;
    }
}

impl State {
    pub(super) fn show_dialog(&mut self, dialog: Option<Dialog>) {
        (self.dialog, self.parcel, self.library) = (dialog, None, Library::default());
        self.replaying = false;
        match dialog {
            Some(Dialog::Games) => self.effects.push(Effect::List),
            Some(Dialog::Share) => {
                self.end_demonstration();
                self.effects.push(Effect::Pack);
            }
            Some(Dialog::Help) | None => {}
        }
    }

    pub(super) fn open_saved(&mut self, save: Option<&Save>) {
        match save.and_then(Save::open) {
            Some(game) => {
                self.show_dialog(None);
                self.open(game);
                self.notice = None;
            }
            None => self.complain(t::SAVE_UNREADABLE.into()),
        }
    }

    pub(super) fn rename_listed(&mut self, place: usize, name: &str) {
        let Some(Entry { save, .. }) = self.library.entries.get_mut(place) else { return };
        save.name = About::tidy_name(name);
        save.revision = save.revision.saturating_add(1);
        let save = save.clone();
        self.outdate(&save.id);
        match self.holding(&save.id) {
            Some(mode) => {
                self.about_mut(mode).name = save.name;
                self.store(mode);
            }
            None => self.effects.push(Effect::Save(save)),
        }
    }

    pub(super) fn delete_listed(&mut self, id: &str) {
        let Some(place) = self.library.entries.iter().position(|entry| entry.save.id == id) else { return };
        let mut save = self.library.entries.remove(place).save;
        if let Some(mode) = self.holding(id) {
            save = self.save_of(mode);
            self.replace(match mode {
                Mode::Board => AnyGame::Board(self.fresh_game(self.game.rules())),
                Mode::Bingo => AnyGame::Bingo(super::bingo::fresh(
                    self.moment,
                    None,
                    &self.bingo.seats(),
                    self.bingo.practice,
                )),
            });
            self.store(mode);
        }
        self.effects.push(Effect::Delete(save.id.clone(), save.revision));
        let mut deleted = match self.notice.take() {
            Some(Notice { offer: Some(Offer::Restore(earlier)), messages, .. })
                if messages != [t::VARIATION_DELETED.into()] =>
            {
                earlier
            }
            _ => Vec::new(),
        };
        deleted.push(save);
        let message = if deleted.len() == 1 {
            t::GAME_DELETED.into()
        } else {
            t::GAMES_DELETED.with(&[&deleted.len()])
        };
        self.notice = Some(Notice { offer: Some(Offer::Restore(deleted)), ..Notice::news(message) });
    }

    pub(super) fn open_link(&mut self, link: Result<Link, BadLink>, saved: Option<&Save>) {
        let link = match link {
            Ok(link) => link,
            Err(error) => return self.complain(error.into()),
        };
        self.show_dialog(None);
        if let Some(language) = link.language {
            self.choose_language(language);
        }
        match link.target {
            Some(Target::Board(game)) => self.open_linked(*game, saved),
            Some(Target::Bingo(None)) => self.switch_mode(Mode::Bingo),
            Some(Target::Bingo(seed)) => self.deal(&[Seat::Person], seed),
            None => {}
        }
    }

    fn open_linked(&mut self, mut game: Game, saved: Option<&Save>) {
        if let Some(AnyGame::Board(mut known)) = saved.and_then(Save::open)
            && (known.rules(), known.setup()) == (game.rules(), game.setup())
            && known.follow(&game.moves()).is_ok()
        {
            return self.start(AnyGame::Board(known));
        }
        // Keeping the sender's id is what lets their next link find this game.
        let id = std::mem::replace(&mut game.about, About::new(self.moment)).id;
        if saved.is_none() && !id.is_empty() {
            game.about.id = id;
        }
        self.start(AnyGame::Board(game));
    }

    pub(super) fn changed_elsewhere(&mut self, theirs: &Save) {
        if self.dialog == Some(Dialog::Games) {
            self.library.update(theirs);
            // A name being typed belongs to a place in the list, which may now be another game's.
            self.draft.take_if(|draft| matches!(draft.field, Field::Name(_)));
        }
        self.outdate(&theirs.id);
        let Some(mode) = self.holding(&theirs.id) else { return };
        let ours = self.save_of(mode);
        if theirs.revision > ours.revision {
            self.catch_up(theirs);
        } else if !theirs.same_play(&ours) {
            self.keep_both(ours);
        }
    }

    /// Shows a later revision of an open game.
    pub(super) fn catch_up(&mut self, later: &Save) {
        if let Some(game) = later.open() {
            self.replace(game);
        }
    }

    /// Moves this tab's version of a game to a new id.
    pub(super) fn keep_both(&mut self, mut ours: Save) {
        let id = About::id_from(self.moment.entropy);
        if let Some(mode) = self.holding(&ours.id) {
            self.about_mut(mode).id = id;
            self.store(mode);
        } else {
            ours.id = id;
            self.effects.push(Effect::Save(ours));
        }
        self.notice = Some(Notice::news(t::KEPT_BOTH.into()));
    }
}
