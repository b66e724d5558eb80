//! Ties the reducer to the components and the platform.

use crate::components::{Ui, page};
use crate::platform::{self, Arrival, Platform, Signal};
use std::cell::RefCell;
use xo::state::{Effect, Report, State};
use yew::prelude::*;

pub struct App {
    state: State,
    platform: Platform,
}

/// Hands the app what the platform found on arrival, once.
pub struct Props(pub RefCell<Option<Arrival>>);

impl PartialEq for Props {
    fn eq(&self, _: &Props) -> bool {
        true
    }
}

impl Properties for Props {
    type Builder = ();

    fn builder() {}
}

impl App {
    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            if let Some(report) = self.platform.run(effect, &self.state) {
                self.receive(report);
            }
        }
    }

    fn receive(&mut self, report: Report) {
        let effects = self.state.receive(report, platform::moment());
        self.carry_out(effects);
    }
}

impl Component for App {
    type Message = Signal;
    type Properties = Props;

    fn create(context: &Context<App>) -> App {
        let Some(Arrival { state, store }) = context.props().0.take() else { unreachable!() };
        let mut app = App { state, platform: Platform::new(store, context.link().callback(|signal| signal)) };
        Component::update(&mut app, context, Signal::Address);
        app
    }

    fn update(&mut self, _: &Context<App>, signal: Signal) -> bool {
        let mut changed = true;
        match self.platform.interpret(signal, &self.state) {
            Some(Signal::Act(action)) => {
                let effects = self.state.reduce(action, platform::moment());
                self.carry_out(effects);
            }
            Some(Signal::Report(report)) => self.receive(report),
            _ => changed = false,
        }
        if self.state.saving != self.platform.is_saving() {
            self.receive(Report::Saving(self.platform.is_saving()));
        }
        self.platform.follow(&self.state);
        changed
    }

    fn view(&self, _: &Context<App>) -> Html {
        page(Ui { state: &self.state, send: self.platform.sender() })
    }

    fn rendered(&mut self, _: &Context<App>, _: bool) {
        self.platform.rendered(&self.state);
    }
}
