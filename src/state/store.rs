//! Games and preferences in a key-value storage: one key a game and no index, so
//! that two tabs have nothing to overwrite but a game that both have open.

use super::{Preferences, Report};
use crate::formats::save::Save;

const GAME: &str = "xo:game:";
/// The key of the preferences.
pub const PREFERENCES: &str = "xo:preferences";

/// A storage that other tabs may write to, and that may be full.
pub trait Shelf {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores a text, and returns whether there was room.
    fn set(&self, key: &str, text: &str) -> bool;
    /// Removes a key.
    fn remove(&self, key: &str);
    /// Every key.
    fn keys(&self) -> Vec<String>;
}

/// A text that the shelf has not taken yet.
struct Waiting {
    key: String,
    text: String,
    /// What the shelf held when this began to wait. Anything else there is another tab's.
    replaces: Option<String>,
}

/// What is stored, and what waits for room: that is kept for this visit and for a backup, and tried again.
pub struct Store<S> {
    shelf: S,
    /// In the order of their keys.
    waiting: Vec<Waiting>,
}

impl<S: Shelf> Store<S> {
    /// A store on this shelf.
    pub fn new(shelf: S) -> Store<S> {
        Store { shelf, waiting: Vec::new() }
    }

    /// Whether everything has reached the shelf.
    pub fn is_up_to_date(&self) -> bool {
        self.waiting.is_empty()
    }

    /// The preferences and the games that they point to, where `own` are the ones that this
    /// tab last had. A game that cannot be read comes as a save that does not open.
    pub fn arrive(&self, own: Option<Preferences>) -> (Preferences, Vec<Save>) {
        let shared = self.preferences_slot().1;
        let mut preferences = own.or(shared.clone()).unwrap_or_default();
        if let Some(shared) = shared {
            preferences.adopt(shared);
        }
        let texts = preferences.open().filter_map(|id| self.get(&key(id)));
        let saves = texts.map(|text| Save::from_json(&text).unwrap_or_default()).collect();
        (preferences, saves)
    }

    /// The game with this id, if it can be read.
    pub fn load(&self, id: &str) -> Option<Save> {
        Save::from_json(&self.get(&key(id))?).filter(|save| save.id == id)
    }

    /// Stores a game, or hands it back if that would overwrite another tab's change or something unreadable.
    pub fn save(&mut self, save: Save) -> Option<Report> {
        let key = key(&save.id);
        let outranks = |text: String| Save::from_json(&text).is_some_and(|old| old.revision < save.revision);
        if self.withdraw_if_overtaken(&key).is_some() || !self.get(&key).is_none_or(outranks) {
            return Some(Report::Conflict(save));
        }
        self.set(key, save.to_json())
    }

    /// Removes a game, unless it has changed since this revision.
    pub fn delete(&mut self, id: &str, revision: u32) -> Option<Report> {
        let key = key(id);
        if let Ok(place) = self.place(&key) {
            let waiting = self.waiting.remove(place);
            if self.shelf.get(&key) == waiting.replaces {
                self.shelf.remove(&key);
            }
        } else if self.load(id)?.revision <= revision {
            self.shelf.remove(&key);
        }
        self.flush()
    }

    /// The id and text of every game, readable or not.
    pub fn texts(&self) -> Vec<(String, String)> {
        let mut keys = self.shelf.keys();
        keys.retain(|key| self.place(key).is_err());
        keys.extend(self.waiting.iter().map(|waiting| waiting.key.clone()));
        keys.iter().filter_map(|key| Some((key.strip_prefix(GAME)?.to_owned(), self.get(key)?))).collect()
    }

    /// Every readable game, and how many others there are.
    pub fn list(&self) -> Report {
        let texts = self.texts();
        let saves: Vec<Save> = texts.iter().filter_map(|(_, text)| Save::from_json(text)).collect();
        let unreadable = texts.len() - saves.len();
        Report::Listed(saves, unreadable)
    }

    /// Stores the preferences.
    pub fn save_preferences(&mut self, preferences: &Preferences) -> Option<Report> {
        self.set(self.preferences_slot().0, preferences.to_json())
    }

    /// What another tab's write means to this one.
    pub fn written_elsewhere(&mut self, key: &str, text: &str) -> Option<Report> {
        if let Some(ours) = self.withdraw_if_overtaken(key).and_then(|text| Save::from_json(&text)) {
            Some(Report::Conflict(ours))
        } else if key.starts_with(GAME) {
            Save::from_json(text).map(Report::ChangedElsewhere)
        } else {
            Preferences::from_json(text)
                .filter(|_| key.starts_with(PREFERENCES))
                .map(Report::PreferencesElsewhere)
        }
    }

    /// The first key that holds nothing unreadable, which may be a newer version's, and what it holds.
    fn preferences_slot(&self) -> (String, Option<Preferences>) {
        let mut key = String::from(PREFERENCES);
        loop {
            match self.get(&key).map(|text| Preferences::from_json(&text)) {
                Some(None) => key.push('+'),
                readable => return (key, readable.flatten()),
            }
        }
    }

    fn place(&self, key: &str) -> Result<usize, usize> {
        self.waiting.binary_search_by(|waiting| waiting.key.as_str().cmp(key))
    }

    fn get(&self, key: &str) -> Option<String> {
        self.place(key).map_or_else(|_| self.shelf.get(key), |place| Some(self.waiting[place].text.clone()))
    }

    /// Takes back the text that waits for a key, if another tab has written there meanwhile.
    fn withdraw_if_overtaken(&mut self, key: &str) -> Option<String> {
        let place = self.place(key).ok()?;
        let stored = self.shelf.get(key);
        (stored.is_some() && stored != self.waiting[place].replaces).then(|| self.waiting.remove(place).text)
    }

    fn set(&mut self, key: String, text: String) -> Option<Report> {
        match (self.shelf.set(&key, &text), self.place(&key)) {
            (true, Ok(place)) => drop(self.waiting.remove(place)),
            (true, Err(_)) => {}
            (false, Ok(place)) => self.waiting[place].text = text,
            (false, Err(place)) => {
                self.waiting.insert(place, Waiting { replaces: self.shelf.get(&key), key, text })
            }
        }
        self.flush()
    }

    /// Stores what waits until the shelf is full, or until a game turns out to have been overtaken.
    fn flush(&mut self) -> Option<Report> {
        while let Some(key) = self.waiting.last().map(|waiting| waiting.key.clone()) {
            match self.withdraw_if_overtaken(&key) {
                Some(text) if key.starts_with(GAME) => return Save::from_json(&text).map(Report::Conflict),
                Some(_) => {}
                None => drop(self.waiting.pop_if(|waiting| self.shelf.set(&key, &waiting.text))?),
            }
        }
        None
    }
}

fn key(id: &str) -> String {
    format!("{GAME}{id}")
}
