//! The list of saved games, while "Games" is open.

use super::context::Context;
use super::{Effect, Notice, Notices, Offer, OpenGameAction, PRESETS, StorageEffect, Summary};
use crate::formats::SaveError;
use crate::formats::preferences::Preferences;
use crate::formats::save::{About, AnyGame, GameId, Save, SavedGame};
use crate::i18n::{Message, Texts, text as t};
use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;

/// Something done with saved games.
#[derive(Clone, Debug)]
pub enum LibraryAction {
    /// Open a game.
    Open(GameId),
    /// Give a game a name.
    Rename(GameId, String),
    /// Delete games, with an offer to undo that.
    Delete(HashSet<GameId>),
    /// Save every game and the preferences as one file.
    BackUp,
}

/// The saved games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    /// The player's own games first, and then the latest first.
    saves: Rc<Vec<Rc<Save>>>,
    unreadable: usize,
}

impl Library {
    /// Every game that has a move in it.
    pub fn saves(&self) -> &[Rc<Save>] {
        &self.saves
    }

    /// How many stored games are damaged or from a newer version.
    pub fn unreadable(&self) -> usize {
        self.unreadable
    }

    /// The games whose name or description holds every word of a search, in any letter case.
    pub fn search(&self, query: &str, texts: &Texts) -> Vec<Rc<Save>> {
        // Keyboards have no ×.
        let plain = |text: &str| text.to_lowercase().replace('×', "x");
        let (query, unfinished) = (plain(query), plain(&texts.say(t::UNFINISHED)));
        // Only a replay shows that a game is unfinished, which is too slow for a word's first letters.
        let means_unfinished = |word: &str| word.chars().count() > 2 && unfinished.contains(word);
        let matches = |save: &&Rc<Save>| {
            query.trim().is_empty() || {
                let terms: Vec<String> = search_terms(save).into_iter().map(|term| texts.say(term)).collect();
                let words = plain(&terms.join(" "));
                query
                    .split_whitespace()
                    .all(|word| words.contains(word) || (means_unfinished(word) && is_unfinished(save)))
            }
        };
        self.saves.iter().filter(matches).cloned().collect()
    }

    pub(super) fn reduce(
        &mut self,
        action: LibraryAction,
        notices: &Notices,
        open: [&About; 2],
        preferences: Preferences,
        cx: &mut Context,
    ) {
        let open_game = |id: &GameId| open.into_iter().find(|about| about.id == *id);
        match action {
            LibraryAction::Open(id) => cx.effect(StorageEffect::Load(id)),
            LibraryAction::Rename(id, name) if open_game(&id).is_some() => {
                cx.then(OpenGameAction::Rename(id, name))
            }
            LibraryAction::Rename(id, name) => {
                if let Some(mut save) =
                    self.saves.iter().find(|save| save.about.id == id).map(|save| Save::clone(save))
                {
                    save.about.rename(&name, cx.now);
                    save.about.next_revision();
                    cx.effect(StorageEffect::Save(save));
                }
            }
            LibraryAction::Delete(ids) => {
                // One Undo also brings back the games that were deleted just before.
                let mut deleted = notices.deleted();
                for save in self.saves.iter().filter(|save| ids.contains(&save.about.id)) {
                    let id = &save.about.id;
                    cx.effect(StorageEffect::Delete(id.clone(), save.about.revision));
                    deleted.games.push((Save::clone(save), open_game(id).is_some()));
                    if open_game(id).is_some() {
                        cx.then(OpenGameAction::Close(id.clone()));
                    }
                }
                let news = Notice::news(t::GamesDeleted { count: deleted.games.len() });
                cx.tell(news.offering(Offer::RestoreGames(deleted.into())));
            }
            LibraryAction::BackUp => cx.effect(Effect::DownloadBackup(preferences)),
        }
    }

    pub(super) fn fill(&mut self, listed: Vec<Result<Save, SaveError>>) {
        *self =
            Library { unreadable: listed.iter().filter(|save| save.is_err()).count(), ..Library::default() };
        self.update(listed.into_iter().flatten().collect(), &HashSet::new());
    }

    /// Lists games that were stored, in place of their earlier versions, and drops those that were deleted.
    pub(super) fn update(&mut self, stored: Vec<Save>, deleted: &HashSet<&GameId>) {
        if stored.is_empty() && deleted.is_empty() {
            return;
        }
        let replaced: HashSet<&GameId> = stored.iter().map(|save| &save.about.id).collect();
        let saves = Rc::make_mut(&mut self.saves);
        saves.retain(|save| !replaced.contains(&save.about.id) && !deleted.contains(&save.about.id));
        saves.extend(stored.into_iter().filter(|save| !save.is_blank()).map(Rc::new));
        saves.sort_unstable_by(|a, b| order(&a.about).cmp(&order(&b.about)));
    }
}

/// The id settles ties, so that a row does not move while its game is being renamed.
fn order(about: &About) -> (bool, Reverse<u64>, &GameId) {
    (about.imported.is_some(), Reverse(about.updated), &about.id)
}

/// What a game is found by, as far as that needs no replay.
fn search_terms(save: &Save) -> Vec<Message> {
    let mut terms = vec![save.about.name.as_str().into(), Summary::title(&save.game)];
    terms.extend(save.about.imported.is_some().then_some(t::IMPORTED_TAG.into()));
    if let SavedGame::Board(board) = &save.game {
        terms.push(board.rules.rule().into());
        terms.extend(
            PRESETS.iter().find(|preset| preset.matches(board.rules)).map(|preset| preset.name.into()),
        );
    }
    terms
}

fn is_unfinished(save: &Save) -> bool {
    save.open().is_ok_and(|game| match game {
        AnyGame::Board(game) => game.ending().is_none(),
        AnyGame::Bingo(bingo) => bingo.winners().is_empty(),
    })
}
