//! Runs the reducer inside Yew.

use super::Dispatch;
use super::listener::{Target, use_listener};
use crate::services::storage::WebStorage;
use crate::services::{self, WebBrowser, address};
use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, unbounded};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use xo::runner::Runner;
use xo::state::{Action, Environment, NoticeAction, State};
use yew::prelude::*;

/// The state, with the runner that carries out its effects.
pub struct Model {
    pub state: State,
    runner: Rc<RefCell<Runner<WebStorage, WebBrowser>>>,
}

impl Reducible for Model {
    type Action = Action;

    /// The effects run here and not after rendering, so that a move is in storage before it is on the screen.
    fn reduce(self: Rc<Model>, action: Action) -> Rc<Model> {
        let mut state = self.state.clone();
        self.runner.borrow_mut().dispatch(&mut state, action);
        Rc::new(Model { state, runner: Rc::clone(&self.runner) })
    }
}

/// The app's state, and the way to change it.
#[hook]
pub fn use_app(environment: &Environment) -> (UseReducerHandle<Model>, Dispatch) {
    let mut answers: Option<UnboundedReceiver<Action>> = None;
    let model = use_reducer(|| {
        let (sender, receiver) = unbounded();
        answers = Some(receiver);
        let browser = WebBrowser::new(Callback::from(move |answer| _ = sender.unbounded_send(answer)));
        let (mut runner, mut state) = Runner::start(services::storage::open(), browser, environment.clone());
        if let Some(fragment) = address::take_fragment() {
            runner.dispatch(&mut state, Action::OpenLink(fragment));
        }
        Model { state, runner: Rc::new(runner.into()) }
    });
    let dispatch = Dispatch::new(model.dispatcher().into());

    // Only the first render has the receiver.
    if let Some(mut answers) = answers {
        let dispatch = dispatch.clone();
        yew::platform::spawn_local(async move {
            while let Some(answer) = answers.next().await {
                dispatch.send(answer);
            }
        });
    }

    let written = |event: Event| event.unchecked_into::<StorageEvent>().key().map(Action::StorageWritten);
    use_listener(Target::Window, "storage", dispatch.maybe(written));
    use_listener(
        Target::Window,
        "hashchange",
        dispatch.maybe(|_| address::take_fragment().map(Action::OpenLink)),
    );
    use_listener(Target::Window, "xo-update-ready", dispatch.on(NoticeAction::UpdateReady));
    (model, dispatch)
}
