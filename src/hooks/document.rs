//! What lies outside the components' markup: the document, dialogs, timers, and leaving the page.

use super::listener::{Target, use_listener};
use gloo_timers::callback::Interval;
use gloo_utils::{document, document_element};
use web_sys::HtmlDialogElement;
use xo::formats::preferences::Theme;
use xo::i18n::{Texts, text as t};
use yew::prelude::*;

/// Keeps the document's language, title and theme in step with the settings.
#[hook]
pub fn use_document(texts: &Texts, theme: Theme) {
    let title = texts.say(t::TITLE);
    use_effect_with((texts.language(), theme), move |&(language, theme)| {
        let theme = match theme {
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
        };
        let _ = document_element().set_attribute("lang", language.tag());
        let _ = document_element().set_attribute("data-theme", theme);
        document().set_title(&title);
    });
}

/// Has the browser ask before the page is left, while there is work that would be lost.
#[hook]
pub fn use_leave_warning(has_unsaved_work: bool) {
    let warn = Callback::from(move |event: Event| {
        if has_unsaved_work {
            event.prevent_default();
        }
    });
    use_listener(Target::Window, "beforeunload", warn);
}

/// Shows a `<dialog>` as a modal while the component lasts. Closing it gives the focus back.
#[hook]
pub fn use_modal() -> NodeRef {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        let dialog = dialog.cast::<HtmlDialogElement>().filter(|dialog| dialog.show_modal().is_ok());
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    dialog
}

/// Calls `tick` every so many milliseconds while it is running.
#[hook]
pub fn use_interval(is_running: bool, millis: u32, tick: Callback<()>) {
    use_effect_with(is_running, move |is_running| {
        let interval = is_running.then(|| Interval::new(millis, move || tick.emit(())));
        move || drop(interval)
    });
}
