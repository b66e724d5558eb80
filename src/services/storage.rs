//! The browser's storage.

use super::navigator_has;
use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use gloo_utils::window;
use xo::store::{Storage, Store};

/// One of the browser's storages, or nothing where it is blocked.
pub struct WebStorage(Option<web_sys::Storage>);

/// The store on `localStorage` and this tab's `sessionStorage`.
pub fn open() -> Store<WebStorage> {
    // gloo-storage throws where storage is blocked.
    let shared = matches!(window().local_storage(), Ok(Some(_))).then(LocalStorage::raw);
    let own = matches!(window().session_storage(), Ok(Some(_))).then(SessionStorage::raw);
    Store::new(WebStorage(shared), WebStorage(own))
}

/// Asks the browser to keep the storage even when the device is short of room. It may refuse.
pub async fn persist() {
    if navigator_has("storage")
        && let Ok(answer) = window().navigator().storage().persist()
    {
        let _ = answer.await;
    }
}

/// Whether this is a tab of Safari on an iPhone or iPad, whose storage lasts only a week between visits.
pub fn is_short_lived() -> bool {
    let is_on_home_screen = js_sys::Reflect::get(&window().navigator(), &"standalone".into());
    is_on_home_screen.is_ok_and(|is| is == false) && window().navigator().max_touch_points() > 0
}

impl Storage for WebStorage {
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
