//! The address bar, and the addresses of the site's files.

use gloo_utils::{document, history, window};
use wasm_bindgen::JsValue;

fn href() -> String {
    window().location().href().unwrap_or_default()
}

/// The page's address without its fragment.
pub fn page() -> String {
    href().split('#').next().unwrap_or_default().into()
}

/// The text after the `#`, if there is one.
pub fn fragment() -> Option<String> {
    Some(href().split_once('#')?.1.into())
}

/// As [`fragment`], and clears it: the game is saved from here on, and a reload must not open the link afresh.
pub fn take_fragment() -> Option<String> {
    fragment().inspect(|_| _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&page())))
}

/// The address of a file that is fetched after the page. Such files lie in a folder named for
/// the build, so that a page never meets another version's.
pub fn asset(name: &str) -> String {
    let meta = document().query_selector("meta[name=assets]").ok().flatten();
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default() + name
}
