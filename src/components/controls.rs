//! Buttons and fields.

use crate::platform::{Signal, value_of};
use xo::i18n::{Message, Text};
use xo::state::{Action, Effect, Field, State};
use yew::prelude::*;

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
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}

/// A paragraph. Text goes in as text, never as markup.
pub fn line(class: &'static str, text: impl Into<AttrValue>) -> Html {
    fn paragraph(class: &'static str, text: AttrValue) -> Html {
        html! { <p {class}>{text}</p> }
    }
    paragraph(class, text.into())
}

/// Some parts, side by side.
pub fn list(parts: Vec<Html>) -> Html {
    parts.into_iter().collect()
}

/// A box around some parts.
pub fn group(class: &'static str, parts: Vec<Html>) -> Html {
    html! { <div {class}>{parts}</div> }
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
    onclick: Option<Callback<MouseEvent>>,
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
        Button { onclick: self.onclick.filter(|_| enabled), ..self }
    }

    pub fn show(self) -> Html {
        let Button { class, label, pressed, onclick, .. } = self;
        html! {
            <button
                type="button" {class} title={self.icon.map(|_| label.clone())}
                aria-pressed={pressed.map(|pressed| if pressed { "true" } else { "false" })}
                aria-disabled={onclick.is_none().then_some("true")} {onclick}
            >
                {self.icon.map(icon)}<span>{label}</span>
            </button>
        }
    }

    pub fn show_if(self, shown: bool) -> Html {
        if shown { self.show() } else { Html::default() }
    }
}

impl Ui<'_> {
    pub fn text(self, text: Text) -> &'static str {
        self.state.words.get(text)
    }

    pub fn say(self, message: &Message) -> String {
        self.state.words.say(message)
    }

    pub fn on<E>(self, action: Action) -> Callback<E> {
        let send = self.send.clone();
        Callback::from(move |_| send.emit(Signal::Act(action.clone())))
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
            onclick: Some(self.on(action)),
        }
    }

    pub fn effect(self, class: &'static str, label: impl Into<Message>, effect: Effect) -> Button {
        self.button(class, label, Action::Do(Box::new(effect)))
    }

    /// Sends what a field holds whenever it changes.
    pub fn on_change(self, field: Field) -> Callback<Event> {
        self.send.reform(move |event: Event| Signal::Act(Action::Set(field, value_of(&event))))
    }

    pub fn on_input(self, field: Field) -> Callback<InputEvent> {
        self.send.reform(move |event: InputEvent| Signal::Act(Action::Type(field, value_of(&event))))
    }

    /// What is being typed in a field.
    pub fn draft(self, field: Field) -> Option<String> {
        self.state.draft.as_ref().filter(|draft| draft.field == field).map(|draft| draft.text.clone())
    }

    /// A field that keeps what is typed until Enter or until it is left, so that
    /// "15" does not pass through 1, with any refusal beside it.
    pub fn number(self, id: &'static str, label: Text, field: Field, value: u8) -> Html {
        let draft = self.state.draft.as_ref().filter(|draft| draft.field == field);
        let error = draft.and_then(|draft| draft.error.as_ref());
        html! {
            <>
                <div class="field number">
                    <label for={id}>{self.text(label)}</label>
                    <input
                        {id} inputmode="numeric" autocomplete="off" enterkeyhint="done"
                        value={self.draft(field).unwrap_or_else(|| value.to_string())}
                        aria-invalid={error.map(|_| "true")} aria-describedby={error.map(|_| "field-error")}
                        oninput={self.on_input(field)} onchange={self.on_change(field)}
                    />
                </div>
                if let Some(error) = error {
                    <p class="field-error" id="field-error" role="alert">{self.say(error)}</p>
                }
            </>
        }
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
            items.push(html! { <option value={*value}>{self.say(label)}</option> });
        }
        html! {
            <div class="field">
                <label for={id}>{self.say(label)}</label>
                <select {id} data-value={chosen.to_owned()} onchange={self.on_change(field)}>{items}</select>
            </div>
        }
    }

    pub fn check(self, label: Text, field: Field, checked: bool) -> Html {
        html! {
            <label class="check">
                <input type="checkbox" value="on" {checked} onchange={self.on_change(field)} />{self.text(label)}
            </label>
        }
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
        let oninput = self.send.reform(move |event: InputEvent| {
            Signal::Act(action(xo::formats::whole_number(&value_of(&event)).unwrap_or(0) as usize))
        });
        html! {
            <input
                type="range" min="0" max={last.to_string()} data-value={value.to_string()}
                aria-label={self.text(label)} aria-valuetext={spoken} {oninput}
            />
        }
    }
}
