//! Games and preferences in a key-value storage. There is one key a game and no index, so two
//! tabs have nothing to overwrite but a game that both have open.

mod buffer;
mod imports;
mod preferences;

pub use buffer::Storage;
pub use imports::TermsChanged;

use crate::formats::SaveError;
use crate::formats::preferences::{OpenGame, Preferences, Screen};
use crate::formats::save::{GameId, Save};
use buffer::Buffer;

const GAME_PREFIX: &str = "xo:game:";

/// What a tab finds when it opens.
#[derive(Clone, Debug, Default)]
pub struct Arrival {
    /// The player's choices.
    pub preferences: Preferences,
    /// The screen that was shown.
    pub screen: Screen,
    /// The games that were open.
    pub games: Vec<Result<Save, SaveError>>,
}

/// What another tab's write means to this one.
#[derive(Clone, Debug)]
pub enum Change {
    /// It stored this game.
    Game(Save),
    /// It deleted this game.
    Deleted(GameId),
    /// It changed the preferences to these.
    Preferences(Preferences),
}

/// Decides what may be overwritten, and holds on to what does not fit.
pub struct Store<S> {
    shared: Buffer<S>,
    /// The storage that only this tab sees.
    own: S,
    conflicts: Vec<Save>,
}

impl<S: Storage> Store<S> {
    /// A store on the storage that all tabs share, and on this tab's own.
    pub fn new(shared: S, own: S) -> Store<S> {
        Store { shared: Buffer::new(shared), own, conflicts: Vec::new() }
    }

    /// Whether every game has reached the storage.
    pub fn is_up_to_date(&self) -> bool {
        !self.shared.waiting_keys().any(|key| key.starts_with(GAME_PREFIX))
    }

    /// Reads only the preferences and the open games, so that its time does not depend on the library's size.
    pub fn arrive(&mut self) -> Arrival {
        self.free_reserve();
        let mut arrival = Arrival { preferences: self.preferences(), ..Arrival::default() };
        if let Some(place) = self.place() {
            arrival.screen = place.screen;
            let game = |open| match open {
                OpenGame::Stored(id) => self.load(&id),
                // Another tab may have played the first move since.
                OpenGame::Blank(save) => self.load(&save.about.id).or(Some(Ok(save))),
            };
            arrival.games = [place.board, place.bingo].into_iter().flatten().filter_map(game).collect();
        }
        arrival
    }

    /// The game with this id, if there is one.
    pub fn load(&self, id: &GameId) -> Option<Result<Save, SaveError>> {
        self.shared.get(&game_key(id)).map(|text| read_game(id, &text))
    }

    /// The id and text of every game, readable or not.
    pub fn texts(&self) -> Vec<(GameId, String)> {
        let game = |key: String| Some((game_id(&key)?, self.shared.get(&key)?));
        self.shared.keys().into_iter().filter_map(game).collect()
    }

    /// Every game.
    pub fn list(&self) -> Vec<Result<Save, SaveError>> {
        self.texts().iter().map(|(id, text)| read_game(id, text)).collect()
    }

    /// Stores a game. If that would overwrite another tab's change, or something unreadable, it becomes a conflict.
    pub fn save(&mut self, save: Save) {
        let key = game_key(&save.about.id);
        if self.shared.withdraw_if_overtaken(&key).is_some() || !self.is_newest(&save) {
            self.conflicts.push(save);
        } else {
            self.shared.set(key, save.to_json());
        }
    }

    /// Removes a game, unless it has changed since this revision.
    pub fn delete(&mut self, id: &GameId, revision: u32) {
        if self.load(id).is_some_and(|save| save.is_ok_and(|save| save.about.revision <= revision)) {
            self.shared.remove(&game_key(id));
        }
    }

    /// Stores a deleted game again, and returns it. If another version has taken its id, both are kept.
    pub fn restore(&mut self, mut save: Save) -> Save {
        if !self.load(&save.about.id).is_some_and(|here| here.is_ok_and(|here| here == save)) {
            save.about.id = self.free_id(&save.about.id);
            self.shared.set(game_key(&save.about.id), save.to_json());
        }
        save
    }

    /// Writes what waits for room, and hands back the games that could not be stored without
    /// overwriting another version.
    pub fn settle(&mut self) -> Vec<Save> {
        let overtaken = self.shared.flush().into_iter().filter_map(|text| Save::from_json(&text).ok());
        self.conflicts.extend(overtaken);
        std::mem::take(&mut self.conflicts)
    }

    /// What to make of another tab's write to a key.
    pub fn changed_elsewhere(&mut self, key: &str) -> Option<Change> {
        let Some(id) = game_id(key) else {
            return preferences::is_their_key(key).then(|| Change::Preferences(self.preferences()));
        };
        if let Some(ours) = self.shared.withdraw_if_overtaken(key) {
            self.conflicts.extend(Save::from_json(&ours));
            return None;
        }
        self.load(&id).map_or(Some(Change::Deleted(id)), |save| save.ok().map(Change::Game))
    }

    /// This id, or a numbered copy of it if the storage holds anything under it.
    fn free_id(&self, id: &GameId) -> GameId {
        id.or_numbered_copy(|id| self.shared.get(&game_key(id)).is_none())
    }

    fn is_newest(&self, save: &Save) -> bool {
        self.load(&save.about.id)
            .is_none_or(|old| old.is_ok_and(|old| old.about.revision < save.about.revision))
    }
}

fn game_key(id: &GameId) -> String {
    format!("{GAME_PREFIX}{id}")
}

fn game_id(key: &str) -> Option<GameId> {
    key.strip_prefix(GAME_PREFIX)?.to_owned().try_into().ok()
}

fn read_game(id: &GameId, text: &str) -> Result<Save, SaveError> {
    Save::from_json(text)
        .and_then(|save| if save.about.id == *id { Ok(save) } else { Err(SaveError::Field("id")) })
}
