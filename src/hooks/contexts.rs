//! The two things that every component can reach: the texts, and the way to send an action.

use std::rc::Rc;
use xo::i18n::Texts;
use xo::state::Action;
use yew::prelude::*;

/// Sends actions to the reducer.
#[derive(Clone, PartialEq)]
pub struct Dispatch(Callback<Action>);

impl Dispatch {
    pub fn new(send: Callback<Action>) -> Dispatch {
        Dispatch(send)
    }

    pub fn send(&self, action: impl Into<Action>) {
        self.0.emit(action.into());
    }

    /// A handler that sends this action, whatever its event.
    pub fn on<E: 'static>(&self, action: impl Into<Action>) -> Callback<E> {
        self.on_action(action.into())
    }

    /// A handler that sends the action made from its value.
    pub fn with<V: 'static, A: Into<Action> + 'static>(&self, action: fn(V) -> A) -> Callback<V> {
        self.0.reform(move |value| action(value).into())
    }

    /// A handler that sends the action made from its value, if there is one.
    pub fn maybe<V: 'static>(&self, action: impl Fn(V) -> Option<Action> + 'static) -> Callback<V> {
        let send = self.0.clone();
        Callback::from(move |value| action(value).into_iter().for_each(|action| send.emit(action)))
    }

    fn on_action<E: 'static>(&self, action: Action) -> Callback<E> {
        self.0.reform(move |_| action.clone())
    }
}

#[hook]
pub fn use_dispatch() -> Dispatch {
    use_context().expect("App provides it")
}

#[hook]
pub fn use_texts() -> Rc<Texts> {
    use_context().expect("App provides them")
}
