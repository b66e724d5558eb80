//! The browser's language, the language files, and dates.

use super::{address, storage, timeout};
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::Response;
use xo::formats::link;
use xo::i18n::{Language, Texts};

/// How long the board waits for its language, to spare the player a flash of English.
const FIRST_TEXTS_MILLIS: u32 = 300;

/// The first of the browser's languages that the game speaks.
pub fn of_browser() -> Language {
    let preferred = window().navigator().languages();
    preferred.iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or_default()
}

/// The texts of the player's language if they come at once, and English otherwise.
pub async fn first_texts() -> Texts {
    let linked = address::fragment().and_then(|fragment| link::read(&fragment).ok()?.language);
    let language = linked.or_else(|| storage::open().preferences().language).unwrap_or_else(of_browser);
    timeout(FIRST_TEXTS_MILLIS, fetch(language)).await.flatten().unwrap_or_default()
}

/// A language's texts, unless its file fails to arrive whole.
pub async fn fetch(language: Language) -> Option<Texts> {
    if language == Language::English {
        return Some(Texts::default());
    }
    let file = address::asset(&format!("languages/{}.txt", language.tag()));
    let response: Response = window().fetch_with_str(&file).await.ok()?.unchecked_into();
    Texts::from_file(language, &response.text().ok()?.await.ok()?.as_string()?)
}

/// A date as the player's language writes it, in the browser's regional form where they agree.
pub fn date(millis: u64, language: Language) -> String {
    let regional = window().navigator().language().filter(|tag| Language::from_tag(tag) == Some(language));
    let style = js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    let date = js_sys::Date::new(&(millis as f64).into());
    date.to_locale_string(regional.as_deref().unwrap_or(language.tag()), &style).into()
}
