//! Storing the preferences, and where each tab was.

use super::{Storage, Store};
use crate::formats::preferences::{Place, Preferences, StoredPreferences, is_version_1};

/// `web/boot.js` reads the theme from here.
const PREFERENCES_KEY: &str = "xo:preferences:2";
/// Version 1 kept the place here too. It is never written, as an old tab may still be using it.
const VERSION_1_KEY: &str = "xo:preferences";
const PLACE_KEY: &str = "xo:place";

pub fn is_their_key(key: &str) -> bool {
    key.starts_with(VERSION_1_KEY)
}

impl<S: Storage> Store<S> {
    /// Stores the preferences.
    pub fn save_preferences(&mut self, preferences: Preferences) {
        let text = preferences.to_json(self.version_1().as_deref());
        self.shared.set(self.slot(PREFERENCES_KEY, is_preferences).0, text);
    }

    /// Stores where this tab is: for its own reloads, and for the next tab that opens.
    pub fn save_place(&mut self, place: &Place) {
        let text = place.to_json();
        self.own.set(PLACE_KEY, &text);
        self.shared.set(self.slot(PLACE_KEY, is_place).0, text);
    }

    /// The stored preferences.
    pub fn preferences(&self) -> Preferences {
        let text = self.slot(PREFERENCES_KEY, is_preferences).1;
        let stored = text.and_then(|text| StoredPreferences::from_json(&text).ok()).unwrap_or_default();
        stored.with_changes_in(self.version_1().as_deref())
    }

    pub(super) fn place(&self) -> Option<Place> {
        let texts = [
            self.own.get(PLACE_KEY),
            self.own.get(VERSION_1_KEY),
            self.slot(PLACE_KEY, is_place).1,
            self.version_1(),
        ];
        texts.into_iter().flatten().find_map(|text| Place::from_json(&text).ok())
    }

    fn version_1(&self) -> Option<String> {
        self.slot(VERSION_1_KEY, is_version_1).1
    }

    /// The key to use, and what it holds. A text that cannot be read may be a newer version's,
    /// so it is left alone and `+` is added to the key.
    fn slot(&self, key: &str, is_readable: fn(&str) -> bool) -> (String, Option<String>) {
        let mut key = key.to_owned();
        loop {
            match self.shared.get(&key) {
                Some(text) if !is_readable(&text) => key.push('+'),
                text => return (key, text),
            }
        }
    }
}

fn is_preferences(text: &str) -> bool {
    StoredPreferences::from_json(text).is_ok()
}

fn is_place(text: &str) -> bool {
    Place::from_json(text).is_ok()
}
