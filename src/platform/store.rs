//! Games and preferences in the browser's storage: one key a game and no index,
//! so that two tabs have nothing to overwrite but the game that both have open.

use super::dom::window;
use gloo_storage::{LocalStorage, Storage as _};
use web_sys::{Storage, StorageEvent};
use xo::formats::save::Save;
use xo::state::{Preferences, Report};

const GAME: &str = "xo:game:";
const PREFERENCES: &str = "xo:preferences";

pub struct Store {
    storage: Option<Storage>,
    /// What storage refused, by key: kept for this visit and for a backup, and tried again.
    unsaved: Vec<(String, String)>,
}

/// The tab's own copy of the preferences, which brings a reload back to the tab's own games.
fn tab_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

impl Store {
    pub fn open() -> Store {
        // gloo-storage throws where the browser blocks storage.
        let allowed = matches!(window().local_storage(), Ok(Some(_)));
        Store { storage: allowed.then(LocalStorage::raw), unsaved: Vec::new() }
    }

    pub fn is_saving(&self) -> bool {
        self.storage.is_some() && self.unsaved.is_empty()
    }

    /// The preferences and the games that they point to. A game that cannot be read comes as a blank save.
    pub fn arrive(&self) -> (Preferences, Vec<Save>) {
        let shared = self.preferences_slot().1;
        let own = tab_storage().and_then(|tab| Preferences::from_json(&tab.get_item(PREFERENCES).ok()??));
        let mut preferences = own.or(shared.clone()).unwrap_or_default();
        if let Some(shared) = shared {
            preferences.adopt(shared);
        }
        let texts = preferences.open().filter_map(|id| self.get(&key(id)));
        let saves = texts.map(|text| Save::from_json(&text).unwrap_or_default()).collect();
        (preferences, saves)
    }

    pub fn load(&self, id: &str) -> Option<Save> {
        Save::from_json(&self.get(&key(id))?).filter(|save| save.id == id)
    }

    /// Stores a game. Returns false, and leaves storage alone, if that would
    /// overwrite another tab's change or something unreadable.
    pub fn save(&mut self, save: &Save) -> bool {
        let key = key(&save.id);
        let free = self
            .get(&key)
            .is_none_or(|text| Save::from_json(&text).is_some_and(|old| old.revision < save.revision));
        if free {
            self.set(key, save.to_json());
        }
        free
    }

    pub fn delete(&mut self, id: &str, revision: u32) {
        if self.load(id).is_some_and(|stored| stored.revision <= revision) {
            let key = key(id);
            self.unsaved.retain(|entry| entry.0 != key);
            self.storage.as_ref().map(|storage| storage.remove_item(&key));
            self.flush();
        }
    }

    /// The text of every game, readable or not.
    pub fn texts(&self) -> Vec<String> {
        let stored = self.storage.iter().flat_map(|storage| js_sys::Object::keys(storage).to_vec());
        let mut texts = Vec::new();
        for key in stored.filter_map(|key| key.as_string()) {
            if key.starts_with(GAME) && self.unsaved.iter().all(|entry| entry.0 != key) {
                texts.extend(self.get(&key));
            }
        }
        texts.extend(
            self.unsaved.iter().filter(|entry| entry.0.starts_with(GAME)).map(|entry| entry.1.clone()),
        );
        texts
    }

    /// Every readable game, and how many others there are.
    pub fn list(&self) -> (Vec<Save>, usize) {
        let texts = self.texts();
        let saves: Vec<Save> = texts.iter().filter_map(|text| Save::from_json(text)).collect();
        let unreadable = texts.len() - saves.len();
        (saves, unreadable)
    }

    pub fn save_preferences(&mut self, preferences: &Preferences) {
        let json = preferences.to_json();
        tab_storage().map(|tab| tab.set_item(PREFERENCES, &json));
        self.set(self.preferences_slot().0, json);
    }

    /// What another tab's write means to this one.
    pub fn interpret(&self, event: &StorageEvent) -> Option<Report> {
        let (key, text) = event.key().zip(event.new_value())?;
        if key.starts_with(GAME) {
            Some(Report::ChangedElsewhere(Save::from_json(&text)?))
        } else {
            let theirs = Preferences::from_json(&text).filter(|_| key.starts_with(PREFERENCES))?;
            Some(Report::PreferencesElsewhere(theirs))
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

    fn get(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|entry| entry.0 == key);
        unsaved.map(|entry| entry.1.clone()).or_else(|| self.storage.as_ref()?.get_item(key).ok()?)
    }

    fn set(&mut self, key: String, text: String) {
        self.unsaved.retain(|entry| entry.0 != key);
        self.unsaved.push((key, text));
        self.flush();
    }

    /// Writes the latest first, as that is the game being played.
    fn flush(&mut self) {
        let Some(storage) = &self.storage else { return };
        while self.unsaved.pop_if(|(key, text)| storage.set_item(key, text).is_ok()).is_some() {}
    }
}

fn key(id: &str) -> String {
    format!("{GAME}{id}")
}
