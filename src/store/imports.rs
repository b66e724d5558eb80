//! Storing many games at once, without taking the room that the game being played needs.

use super::{Storage, Store, game_key};
use crate::formats::is_default;
use crate::formats::save::{About, GameId, Save, Terms};

/// Holds filler during an import, so that this much is free afterwards.
const RESERVE_KEY: &str = "xo:reserve";
/// Room for six full 100×100 games, or several hundred of gomoku.
const RESERVE_CHARACTERS: usize = 256 << 10;

/// How many games did not simply take on another size, win length or rule, by the reason.
#[derive(Clone, Copy, Debug, Default)]
pub struct TermsChanged {
    /// Their moves do not fit the new ones.
    pub do_not_fit: usize,
    /// They changed, but one of their moves is illegal under the new ones.
    pub cut_short: usize,
    /// The storage was full.
    pub no_room: usize,
}

impl<S: Storage> Store<S> {
    /// Stores games until the storage is nearly full, and returns those that were stored. None
    /// waits in memory, so none is reported as stored that a reload would lose.
    pub fn import(&mut self, saves: Vec<Save>) -> Vec<Save> {
        let storage = self.shared.storage();
        let mut stored = Vec::new();
        if !saves.is_empty() && storage.set(RESERVE_KEY, &" ".repeat(RESERVE_CHARACTERS)) {
            for mut save in saves {
                // The game may have been played in since the file was compared with it.
                let may_replace = !self.shared.is_waiting(&game_key(&save.about.id)) && self.is_newest(&save);
                if !may_replace {
                    save.about.id = self.free_id(&save.about.id);
                }
                if !storage.set(&game_key(&save.about.id), &save.to_json()) {
                    break;
                }
                stored.push(save);
            }
        }
        self.free_reserve();
        stored
    }

    /// Removes imported games, given with their `updated` times then. Returns those that are kept,
    /// as they have been played in or renamed since.
    pub fn undo_import(&mut self, games: &[(GameId, u64)]) -> Vec<GameId> {
        let mut kept = Vec::new();
        for (id, updated) in games {
            match self.load(id) {
                Some(Ok(Save { about, .. })) if (about.updated, about.renamed) == (*updated, 0) => {
                    self.shared.remove(&game_key(id))
                }
                Some(_) => kept.push(id.clone()),
                None => {}
            }
        }
        kept
    }

    /// Changes what was assumed of the other games that were imported with this one and have not been played in.
    pub fn change_terms(&mut self, imported_with: &About, chosen: Terms) -> TermsChanged {
        let mut saves: Vec<Save> = self.list().into_iter().flatten().collect();
        saves.retain(|Save { about, .. }| {
            about.created == imported_with.created
                && about.id != imported_with.id
                && !is_default(&about.assumed())
        });
        let (mut changed, illegal): (Vec<Save>, Vec<_>) =
            saves.iter().filter_map(|save| save.with_terms(chosen).ok()).unzip();
        changed.iter_mut().for_each(|save| save.about.next_revision());
        let (all, fitting) = (saves.len(), changed.len());
        let stored = self.import(changed).len();
        let cut_short = illegal[..stored].iter().filter(|moves| !moves.is_empty()).count();
        TermsChanged { do_not_fit: all - fitting, cut_short, no_room: fitting - stored }
    }

    pub(super) fn free_reserve(&self) {
        self.shared.storage().remove(RESERVE_KEY);
    }
}
