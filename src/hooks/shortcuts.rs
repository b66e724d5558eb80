use super::listener::{Target, use_listener};
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use xo::input::{Key, Shortcut, shortcut};
use yew::prelude::*;

/// The key of an event, unless Alt makes it the browser's or the system's.
pub fn key_of(event: &KeyboardEvent) -> Option<Key> {
    let control = event.ctrl_key() || event.meta_key();
    (!event.alt_key()).then(|| Key { name: event.key(), control, shift: event.shift_key() })
}

/// Whether an event is for a field, which needs keys and pasted text for itself.
pub fn is_in_field(event: &Event) -> bool {
    event.target().is_some_and(|target| match target.dyn_ref::<HtmlInputElement>() {
        Some(input) => !matches!(input.type_().as_str(), "checkbox" | "file"),
        None => target.has_type::<HtmlSelectElement>() || target.has_type::<HtmlTextAreaElement>(),
    })
}

/// Offers each shortcut to `handle`, which returns whether it had a use for it.
#[hook]
pub fn use_shortcuts(is_enabled: bool, handle: Callback<Shortcut, bool>) {
    let onkeydown = move |event: Event| {
        let key = event
            .dyn_ref()
            .and_then(key_of)
            .filter(|_| is_enabled && !event.default_prevented() && !is_in_field(&event));
        if key.as_ref().and_then(shortcut).is_some_and(|shortcut| handle.emit(shortcut)) {
            event.prevent_default();
        }
    };
    use_listener(Target::Window, "keydown", onkeydown.into());
}
