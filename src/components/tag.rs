//! Elements, built by calls. `html!` expands every element in place, which made
//! the first download too large; these calls are compiled once.

use std::rc::Rc;
use yew::prelude::*;
use yew::virtual_dom::{Key, Listener, ListenerKind, VTag};

#[must_use]
pub struct Tag(Box<VTag>);

/// An element with this class, or with none.
#[inline(never)]
pub fn tag(name: &'static str, class: &'static str) -> Tag {
    Tag(Box::new(VTag::new(name))).set_if(!class.is_empty(), "class", class)
}

/// A paragraph.
#[inline(never)]
pub fn line(class: &'static str, text: impl Into<AttrValue>) -> Html {
    tag("p", class).text(text)
}

/// A box around some parts.
pub fn group(class: &'static str, parts: impl Into<Vec<Html>>) -> Html {
    tag("div", class).holding(parts)
}

/// Some parts, side by side.
pub fn list(parts: impl Into<Vec<Html>>) -> Html {
    yew::virtual_dom::VList::with_children(parts.into(), None).into()
}

impl Tag {
    #[inline(never)]
    pub fn set(self, name: &'static str, value: impl Into<AttrValue>) -> Tag {
        self.attribute(name, value.into())
    }

    pub fn set_if(self, condition: bool, name: &'static str, value: &'static str) -> Tag {
        if condition { self.attribute(name, value.into()) } else { self }
    }

    #[inline(never)]
    fn attribute(mut self, name: &'static str, value: AttrValue) -> Tag {
        self.0.add_attribute(name, value);
        self
    }

    /// For what is there to be seen and not heard.
    pub fn silent(self) -> Tag {
        self.set("aria-hidden", "true")
    }

    pub fn key(mut self, key: &str) -> Tag {
        self.0.key = Some(Key::from(key));
        self
    }

    pub fn on(mut self, kind: ListenerKind, callback: Callback<Event>) -> Tag {
        self.0.add_listener(Rc::new(Handler(kind, callback)));
        self
    }

    /// What a text field holds.
    pub fn value(mut self, value: String) -> Tag {
        self.0.set_value(AttrValue::from(value));
        self
    }

    pub fn checked(mut self, checked: bool) -> Tag {
        self.0.set_checked(checked);
        self
    }

    pub fn empty(self) -> Html {
        Html::from(*self.0)
    }

    #[inline(never)]
    pub fn holding(self, children: impl Into<Vec<Html>>) -> Html {
        self.around(list(children))
    }

    fn around(mut self, children: Html) -> Html {
        if let Some(slot) = self.0.children_mut() {
            *slot = children;
        }
        self.empty()
    }

    /// Text goes in as text, never as markup.
    #[inline(never)]
    pub fn text(self, content: impl Into<AttrValue>) -> Html {
        self.around(text(content.into()))
    }
}

pub fn text(content: AttrValue) -> Html {
    yew::virtual_dom::VText::new(content).into()
}

/// A part that is there only when a condition holds. It keeps its place either way.
pub fn when(condition: bool, part: impl FnOnce() -> Html) -> Html {
    if condition { part() } else { Html::default() }
}

struct Handler(ListenerKind, Callback<Event>);

impl Listener for Handler {
    fn kind(&self) -> ListenerKind {
        self.0.clone()
    }

    fn handle(&self, event: Event) {
        self.1.emit(event);
    }

    fn passive(&self) -> bool {
        false
    }
}
