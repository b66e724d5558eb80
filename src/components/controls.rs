//! Buttons and fields.

use super::tag::{Tag, group, list, tag, text, when};
use crate::platform::{Signal, value_of};
use xo::i18n::{Message, Text};
use xo::state::{Action, Command, Field, State};
use yew::prelude::*;
use yew::virtual_dom::ListenerKind::{onchange, onclick, oninput};

/// Strokes in a square of 24.
pub mod icons {
    pub const NEW: &str = "M12 5v14M5 12h14";
    pub const UNDO: &str = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
    pub const REDO: &str = "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3";
    pub const HINT: &str = "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z";
    pub const REVIEW: &str = "M4 4v16h16M8 14l4-5 3 3 5-6";
    pub const SETTINGS: &str = "M4 7h16M4 17h16M9 4v6m6 4v6";
    pub const GAMES: &str = "M6 3h13v18H6zM4 8h4m-4 8h4m3-8h5";
    pub const SHARE: &str = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";
    pub const HELP: &str = "M8 8a4 4 0 1 1 6 3.5c-1 .5-2 1.5-2 3.5m0 4v.5";
    pub const CLOSE: &str = "m6 6 12 12m0-12L6 18";
    pub const DELETE: &str = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";
    pub const FIRST: &str = "M7 6v12m10 0-6-6 6-6";
    pub const PREVIOUS: &str = "m15 18-6-6 6-6";
    pub const NEXT: &str = "m9 18 6-6-6-6";
    pub const LAST: &str = "M17 6v12M7 18l6-6-6-6";
    pub const PLAY: &str = "M8 5v14l11-7z";
    pub const PAUSE: &str = "M9 6v12m6-12v12";
    pub const SKIP: &str = "m5 18 6-6-6-6m8 12 6-6-6-6";
    pub const LESS: &str = "M5 12h14";
    pub const WHOLE: &str = "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5";
    pub const TARGET: &str = "M12 2v5m0 10v5M2 12h5m10 0h5M12 5a7 7 0 1 0 .01 0";
}

pub fn icon(path: &'static str) -> Html {
    tag("svg", "icon").set("viewBox", "0 0 24 24").silent().holding([tag("path", "").set("d", path).empty()])
}

/// The state to show, and the way to change it.
#[derive(Clone, Copy)]
pub struct Ui<'a> {
    pub state: &'a State,
    pub send: &'a Callback<Signal>,
}

#[must_use]
pub struct Button {
    class: &'static str,
    label: AttrValue,
    icon: Option<&'static str>,
    pressed: Option<bool>,
    action: Option<Callback<Event>>,
}

impl Button {
    pub fn icon(self, path: &'static str) -> Button {
        Button { icon: Some(path), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Button {
        Button { pressed: Some(pressed), ..self }
    }

    /// A button that cannot act keeps its place, and the focus.
    pub fn enabled(self, enabled: bool) -> Button {
        Button { action: self.action.filter(|_| enabled), ..self }
    }

    pub fn show(self) -> Html {
        let mut button = tag("button", self.class);
        if self.icon.is_some() {
            button = button.set("title", self.label.clone());
        }
        if let Some(pressed) = self.pressed {
            button = button.set("aria-pressed", if pressed { "true" } else { "false" });
        }
        button = match self.action {
            Some(action) => button.on(onclick, action),
            None => button.set("aria-disabled", "true"),
        };
        button.holding([self.icon.map(icon).unwrap_or_default(), tag("span", "").text(self.label)])
    }

    pub fn show_if(self, shown: bool) -> Html {
        when(shown, || self.show())
    }
}

impl Ui<'_> {
    pub fn text(self, text: Text) -> &'static str {
        self.state.words.get(text)
    }

    pub fn say(self, message: &Message) -> String {
        self.state.words.say(message)
    }

    pub fn on(self, action: Action) -> Callback<Event> {
        self.send.reform(move |_| Signal::Act(action.clone()))
    }

    pub fn button(self, class: &'static str, label: impl Into<Message>, action: Action) -> Button {
        self.labelled(class, &label.into(), action)
    }

    fn labelled(self, class: &'static str, label: &Message, action: Action) -> Button {
        Button {
            class,
            label: self.say(label).into(),
            icon: None,
            pressed: None,
            action: Some(self.on(action)),
        }
    }

    pub fn command(self, class: &'static str, label: impl Into<Message>, command: Command) -> Button {
        self.button(class, label, Action::Do(command))
    }

    /// Has a field apply what it holds whenever that is final.
    fn applying(self, control: Tag, field: Field) -> Tag {
        control.on(onchange, self.send.reform(move |event| Signal::Act(Action::Set(field, value_of(&event)))))
    }

    /// What is being typed in a field.
    pub fn draft(self, field: Field) -> Option<String> {
        self.state.draft.as_ref().filter(|draft| draft.field == field).map(|draft| draft.text.clone())
    }

    /// Has a field keep what is typed in it, and show `value` otherwise.
    pub fn typing(self, control: Tag, field: Field, value: String) -> Tag {
        let typed = self.send.reform(move |event| Signal::Act(Action::Type(field, value_of(&event))));
        control.value(self.draft(field).unwrap_or(value)).on(oninput, typed)
    }

    /// A line of text that applies on Enter or on being left, so that "15" does not pass through 1.
    pub fn input(self, field: Field, value: String) -> Tag {
        self.applying(self.typing(tag("input", ""), field, value), field)
            .set("autocomplete", "off")
            .set("enterkeyhint", "done")
    }

    fn field(self, class: &'static str, id: &'static str, label: &Message, control: Html) -> Html {
        group(class, [tag("label", "").set("for", id).text(self.say(label)), control])
    }

    /// A number, with any refusal beside it.
    pub fn number(self, id: &'static str, label: Text, field: Field, value: u8) -> Html {
        let error = self
            .state
            .draft
            .as_ref()
            .filter(|draft| draft.field == field)
            .and_then(|draft| draft.error.as_ref());
        let input = (self.input(field, value.to_string()).set("id", id).set("inputmode", "numeric"))
            .set_if(error.is_some(), "aria-invalid", "true")
            .set_if(error.is_some(), "aria-describedby", "field-error");
        let refusal = error.map(|error| {
            tag("p", "field-error").set("id", "field-error").set("role", "alert").text(self.say(error))
        });
        list([self.field("field number", id, &label.into(), input.empty()), refusal.unwrap_or_default()])
    }

    /// A choice among values, each with its label.
    pub fn select(
        self,
        id: &'static str,
        label: &Message,
        field: Field,
        chosen: &str,
        options: &[(&'static str, Message)],
    ) -> Html {
        let mut items = Vec::new();
        for (value, label) in options {
            items.push(tag("option", "").set("value", *value).text(self.say(label)));
        }
        let select =
            self.applying(tag("select", ""), field).set("id", id).set("data-value", chosen.to_owned());
        self.field("field", id, label, select.holding(items))
    }

    pub fn check(self, label: Text, field: Field, checked: bool) -> Html {
        let input = self.applying(tag("input", ""), field).set("type", "checkbox").checked(checked);
        tag("label", "check").holding([input.empty(), text(self.text(label).into())])
    }

    /// A slider from 0 to `last`.
    pub fn slider(
        self,
        label: Text,
        value: usize,
        last: usize,
        spoken: String,
        action: fn(usize) -> Action,
    ) -> Html {
        let moved = move |event| {
            Signal::Act(action(xo::formats::whole_number(&value_of(&event)).unwrap_or(0) as usize))
        };
        tag("input", "")
            .set("type", "range")
            .set("min", "0")
            .set("max", last.to_string())
            .set("data-value", value.to_string())
            .set("aria-label", self.text(label))
            .set("aria-valuetext", spoken)
            .on(oninput, self.send.reform(moved))
            .empty()
    }
}
