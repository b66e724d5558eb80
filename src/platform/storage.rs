//! The browser's storage.

use super::dom::window;
use gloo_storage::{LocalStorage, Storage as _};
use web_sys::Storage;
use xo::state::{PREFERENCES, Preferences, Shelf};

/// `localStorage`, or nothing where the browser blocks it.
pub struct Local(Option<Storage>);

impl Local {
    pub fn open() -> Local {
        // gloo-storage throws where storage is blocked.
        Local(is_allowed().then(LocalStorage::raw))
    }
}

pub fn is_allowed() -> bool {
    matches!(window().local_storage(), Ok(Some(_)))
}

impl Shelf for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let keys = self.0.as_ref().map(|storage| js_sys::Object::keys(storage).to_vec());
        keys.unwrap_or_default().iter().filter_map(|key| key.as_string()).collect()
    }
}

/// The tab's own copy of the preferences, which brings a reload back to the tab's own games.
pub fn tab_preferences() -> Option<Preferences> {
    Preferences::from_json(&window().session_storage().ok()??.get_item(PREFERENCES).ok()??)
}

pub fn set_tab_preferences(preferences: &Preferences) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.set_item(PREFERENCES, &preferences.to_json());
    }
}
