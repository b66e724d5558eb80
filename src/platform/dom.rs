//! The document, the address and the focus.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Date, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, Event, EventTarget, HtmlDialogElement, HtmlElement, HtmlInputElement, Window,
};
use xo::board::Cell;
use xo::formats::link;
use xo::i18n::{Language, text as t};
use xo::state::State;

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// The element itself, or its nearest ancestor, that matches.
pub fn around(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

pub fn cell_of(element: &Element) -> Option<Cell> {
    around(element, "[data-cell]")?.get_attribute("data-cell")?.parse().ok()
}

/// Listens with the right to prevent the default.
pub fn listen(target: &EventTarget, kind: &'static str, handle: Box<dyn Fn(&Event)>) -> EventListener {
    EventListener::new_with_options(target, kind, EventListenerOptions::enable_prevent_default(), handle)
}

/// Calls `then` with a promise's value, or with nothing if it is rejected.
pub fn settle(promise: Promise, then: Box<dyn FnOnce(Option<JsValue>)>) {
    yew::platform::spawn_local(async move { then(promise.await.ok()) });
}

/// Tells the boot script.
pub fn announce(kind: &str) {
    let _ = Event::new(kind).and_then(|event| window().dispatch_event(&event));
}

/// The address of a file that is fetched only when needed. Such files lie in a
/// folder named for the build, so a page never meets another version's.
pub fn asset(name: &str) -> String {
    find("meta[name=assets]").and_then(|meta| meta.get_attribute("content")).unwrap_or_default() + name
}

fn address() -> (String, Option<String>) {
    let address = window().location().href().unwrap_or_default();
    address
        .split_once('#')
        .map_or((address.clone(), None), |(page, fragment)| (page.into(), Some(fragment.into())))
}

pub fn fragment() -> Option<String> {
    address().1
}

pub fn clear_fragment() {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address().0)));
}

/// The link to the game on the page.
pub fn link(state: &State) -> String {
    let fragment = if state.shows_bingo() {
        link::write_bingo(state.bingo.seed())
    } else {
        link::write_board(&state.game)
    };
    format!("{}#{fragment}", address().0)
}

pub fn can_send_links() -> bool {
    Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

pub fn browser_language() -> Language {
    let preferred = window().navigator().languages();
    preferred.iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or(Language::ENGLISH)
}

/// A date as the player's language writes it, in the browser's regional form where they agree.
pub fn date(millis: u64, language: Language) -> String {
    let regional = window().navigator().language().filter(|tag| Language::from_tag(tag) == Some(language));
    let style = js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    Date::new(&(millis as f64).into())
        .to_locale_string(regional.as_deref().unwrap_or(language.tag), &style)
        .into()
}

/// What the field behind an event holds. A check box holds nothing when it is off.
pub fn value_of(event: &Event) -> String {
    let Some(field) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else {
        return String::new();
    };
    if field.type_() == "checkbox" && !field.checked() { String::new() } else { field.value() }
}

fn set_attribute(element: &Element, name: &str, value: &str) {
    if element.get_attribute(name).as_deref() != Some(value) {
        let _ = element.set_attribute(name, value);
    }
}

/// Sets what lies outside the app's markup or cannot be written in it.
pub fn dress(state: &State) {
    if let Some(root) = document().document_element() {
        set_attribute(&root, "lang", state.words.language.tag);
        set_attribute(&root, "data-theme", &state.preferences.theme);
    }
    if document().title() != state.words.get(t::TITLE) {
        document().set_title(state.words.get(t::TITLE));
    }
    if let Some(dialog) = find("dialog").map(JsCast::unchecked_into::<HtmlDialogElement>) {
        match (state.dialog, dialog.open()) {
            (Some(_), false) => dialog.show_modal().unwrap_or_default(),
            (None, true) => dialog.close(),
            _ => {}
        }
    }

    let Ok(elements) = document().query_selector_all("[data-style], [data-value]") else { return };
    for element in (0..elements.length())
        .filter_map(|index| elements.item(index))
        .map(JsCast::unchecked_into::<HtmlElement>)
    {
        // A select or slider takes a value only once its options or limits are in place.
        if let Some(value) = element.get_attribute("data-value") {
            element.unchecked_ref::<HtmlInputElement>().set_value(&value);
        }
        // The Content-Security-Policy refuses style attributes, but not this.
        if let Some(style) =
            element.get_attribute("data-style").filter(|style| *style != element.style().css_text())
        {
            element.style().set_css_text(&style);
        }
    }
}

/// Scrolls a message or piece of advice into view the first time that it is in the page.
pub fn reveal_news() {
    if let Some(news) = find(".panel :is(.error, .advice):not([data-revealed])") {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        news.scroll_into_view_with_scroll_into_view_options(&options);
        set_attribute(&news, "data-revealed", "");
    }
}

/// Keeps the keyboard's place across a render.
#[derive(Default)]
pub struct Focus {
    /// The grid or list, with a single tab stop, that had the focus.
    group: Option<Element>,
    held: bool,
    followed: ((usize, usize), bool),
}

impl Focus {
    /// Call before the state changes.
    pub fn note(&mut self) {
        let active = document().active_element().filter(|active| active.tag_name() != "BODY");
        self.group = active.as_ref().and_then(|active| around(active, "[data-roving]"));
        self.held = active.is_some();
    }

    /// Moves the focus to its group's tab stop, or to the board if its element is
    /// gone. Returns whether it moved.
    pub fn restore(&mut self) -> Option<()> {
        let active = document().active_element()?;
        let held = std::mem::take(&mut self.held);
        let stop: HtmlElement = match self.group.take().filter(|group| group.is_connected()) {
            Some(group) if find("dialog[open]").is_none() => {
                group.query_selector("[tabindex='0']").ok()??.unchecked_into()
            }
            None if held && active.tag_name() == "BODY" => {
                find("dialog[open] button").or_else(|| find("[data-cell][tabindex='0']"))?
            }
            _ => return None,
        };
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        stop.focus_with_options(&options).ok()
    }

    /// Scrolls the list of moves, and nothing around it, to the move shown. A review takes room from it.
    pub fn follow_timeline(&mut self, cursor: (usize, usize), is_reviewed: bool) {
        if std::mem::replace(&mut self.followed, (cursor, is_reviewed)) != (cursor, is_reviewed)
            && let Some((list, current)) = find(".moves").zip(find(".moves [aria-current]"))
        {
            list.set_scroll_left(current.offset_left() + (current.offset_width() - list.client_width()) / 2);
            list.set_scroll_top(current.offset_top() + (current.offset_height() - list.client_height()) / 2);
        }
    }
}
