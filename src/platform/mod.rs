//! Everything that touches the browser.

mod dom;
mod engine;
mod files;
mod input;
mod picture;
mod port;
mod storage;
mod viewport;

pub use dom::{can_send_links, date, link, value_of};

use dom::{settle, window};
use engine::Engine;
use gloo_timers::callback::Timeout;
use port::Port;
use storage::Local;
use viewport::Viewport;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, Response, StorageEvent};
use xo::formats::errand::{Delivery, Errand};
use xo::formats::link::{self as links, Target};
use xo::formats::save::write_backup;
use xo::history::Moment;
use xo::i18n::{Language, Words, text as t};
use xo::state::{Action, Command, Effect, Notice, Report, State, Store};
use yew::Callback;

const ERRAND_MILLIS: u32 = 60_000;
const REPLAY_STEP_MILLIS: u32 = 700;

/// Something for the app to deal with.
pub enum Signal {
    /// An action, ready for the reducer.
    Act(Action),
    /// A report, ready for the reducer.
    Report(Report),
    /// The address may hold a link.
    Address,
    /// The engine's worker, or one of its timers, has news.
    Engine(engine::News),
    /// The records worker sent these bytes, or failed.
    Records(Option<Vec<u8>>),
    /// An event that can only be understood with the state at hand.
    Event(Event),
    /// The viewport has come to rest.
    Settled,
    /// The replay is due its next step.
    Replay,
}

/// The state that storage and the browser's language lead to.
pub struct Arrival {
    pub state: State,
    pub store: Store<Local>,
}

/// Reads storage, fetches the player's language if it is not built in, and then shows the app.
pub fn start(show: fn(Element, Arrival)) {
    let store = Store::new(Local::open());
    let (preferences, saves) = store.arrive(storage::tab_preferences());
    let linked = dom::fragment().and_then(|fragment| links::read(&fragment).ok()?.language);
    let language = linked.or(Language::from_tag(&preferences.language)).unwrap_or_else(dom::browser_language);
    translate(
        language,
        Box::new(move |words| {
            let state = State::new(preferences, &saves, words.unwrap_or_default(), moment());
            if let Some(root) = dom::find("#app") {
                show(root.into(), Arrival { state, store });
            }
        }),
    );
}

fn translate(language: Language, then: Box<dyn FnOnce(Option<Words>)>) {
    if language == Language::ENGLISH {
        return then(Some(Words::default()));
    }
    let response = window().fetch_with_str(&dom::asset(&format!("languages/{}.txt", language.tag)));
    settle(
        response,
        Box::new(move |response| {
            match response.and_then(|response| response.unchecked_into::<Response>().text().ok()) {
                Some(text) => {
                    settle(
                        text,
                        Box::new(move |text| {
                            then(text.and_then(|text| Words::from_file(language, text.as_string()?.leak())))
                        }),
                    );
                }
                None => then(None),
            }
        }),
    );
}

/// The time and fresh randomness, for the reducer.
pub fn moment() -> Moment {
    let mut bytes = [0; 8];
    let _ = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    Moment { now: js_sys::Date::now() as u64, entropy: u64::from_le_bytes(bytes) }
}

/// Carries out effects, and keeps the browser in step with the state.
pub struct Platform {
    send: Callback<Signal>,
    store: Store<Local>,
    engine: Engine,
    records: Option<Port>,
    may_store: bool,
    errands_out: u32,
    /// Gives up on the records worker if it stays silent.
    patience: Option<Timeout>,
    viewport: Viewport,
    replay: Option<Timeout>,
    focus: dom::Focus,
    /// Whether the page shows the latest action.
    is_rendered: bool,
}

impl Platform {
    pub fn new(store: Store<Local>, send: Callback<Signal>) -> Platform {
        input::listen_everywhere(&send);
        let (engine, viewport) = (Engine::new(send.clone()), Viewport::new(send.clone()));
        Platform {
            send,
            store,
            engine,
            records: None,
            may_store: storage::is_allowed(),
            errands_out: 0,
            patience: None,
            viewport,
            replay: None,
            focus: dom::Focus::default(),
            is_rendered: true,
        }
    }

    pub fn sender(&self) -> &Callback<Signal> {
        &self.send
    }

    pub fn is_saving(&self) -> bool {
        self.store.is_up_to_date() && self.may_store
    }

    /// Turns a raw signal into the action or report that it amounts to.
    pub fn interpret(&mut self, signal: Signal, state: &State) -> Option<Signal> {
        self.focus.note();
        let report = match signal {
            Signal::Act(_) | Signal::Report(_) => return Some(signal),
            Signal::Event(event) if event.type_() == "storage" => {
                let event: &StorageEvent = event.unchecked_ref();
                self.store.written_elsewhere(&event.key()?, &event.new_value()?)
            }
            Signal::Event(event) => {
                let action = input::interpret(&event, state, &mut self.viewport, self.is_rendered)?;
                self.is_rendered = false;
                return Some(Signal::Act(action));
            }
            Signal::Address => dom::fragment().map(|fragment| {
                // The game is saved from here on; a reload must not open the link afresh.
                dom::clear_fragment();
                self.open_link(&fragment)
            }),
            Signal::Engine(news) => self.engine.interpret(news),
            Signal::Records(bytes) => self.delivery(bytes),
            Signal::Replay => self.replay.take().map(|_| Report::ReplayStep),
            Signal::Settled => {
                self.viewport.sight().filter(|&sight| sight != state.view.sight).map(Report::Seen)
            }
        };
        report.map(Signal::Report)
    }

    /// Carries out an effect, and returns its answer if there is one at once.
    pub fn run(&mut self, effect: Effect, state: &State) -> Option<Report> {
        match effect {
            Effect::Save(save) => return self.store.save(save),
            Effect::Delete(id, revision) => return self.store.delete(&id, revision),
            Effect::SavePreferences => {
                storage::set_tab_preferences(&state.preferences);
                return self.store.save_preferences(&state.preferences);
            }
            Effect::Load(id) => return Some(Report::Loaded(self.store.load(&id))),
            Effect::OpenLink(fragment) => return Some(self.open_link(&fragment)),
            Effect::List => {
                self.records_port();
                return Some(self.store.list());
            }
            Effect::Translate(language) => {
                let send = self.send.clone();
                translate(
                    language,
                    Box::new(move |words| send.emit(Signal::Report(Report::Translated(words)))),
                );
            }
            Effect::Import(source) => {
                let stored = if source.is_backup() { self.store.texts() } else { Vec::new() };
                self.send_errand(&Errand::Import(source, stored));
            }
            Effect::Pack => self.send_errand(&Errand::Share(state.save().to_json(), link(state))),
            Effect::Do(command) => self.obey(command, state),
        }
        None
    }

    fn obey(&mut self, command: Command, state: &State) {
        match command {
            Command::Camera(camera) => self.viewport.move_camera(camera, state),
            Command::CopyLink => files::copy(&link(state), self.send.clone()),
            Command::SendLink => files::send_link(&link(state)),
            Command::Export(index) => {
                if let Some(export) = state.parcel.as_ref().and_then(|parcel| parcel.exports.get(index)) {
                    files::save_text(&files::name(state, &export.extension), &export.text);
                }
            }
            Command::Picture => picture::save(state, &files::name(state, "png")).unwrap_or_default(),
            Command::Backup => {
                files::save_text(
                    "xo-backup.json",
                    &write_backup(&self.store.texts(), state.preferences.bingo_best),
                );
            }
            Command::Update => dom::announce("xo-update"),
        }
    }

    /// Starts and stops the work that the state wants.
    pub fn follow(&mut self, state: &State) {
        self.engine.follow(state);
    }

    /// Does what the components cannot say in markup.
    pub fn rendered(&mut self, state: &State) {
        self.is_rendered = true;
        dom::dress(state);
        self.viewport.rendered(state);
        self.focus.restore();
        let is_reviewed = state.coach.reviewing.as_ref().is_some_and(|reviewing| reviewing.done);
        self.focus.follow_timeline(state.cursor(), is_reviewed);
        dom::reveal_news();
        if !state.replaying {
            self.replay = None;
        } else if self.replay.is_none() {
            self.replay = Some(later(REPLAY_STEP_MILLIS, &self.send, Signal::Replay));
        }
    }

    fn open_link(&self, fragment: &str) -> Report {
        let link = links::read(fragment);
        let saved = match &link {
            Ok(links::Link { target: Some(Target::Board(game)), .. }) => self.store.load(&game.about.id),
            _ => None,
        };
        Report::Link(link, saved)
    }

    fn records_port(&mut self) -> &Port {
        self.records.get_or_insert_with(|| Port::open("records", self.send.reform(Signal::Records)))
    }

    fn send_errand(&mut self, errand: &Errand) {
        self.errands_out += 1;
        self.patience = Some(later(ERRAND_MILLIS, &self.send, Signal::Records(None)));
        self.records_port().send(&postcard::to_allocvec(errand).unwrap_or_default());
    }

    fn delivery(&mut self, bytes: Option<Vec<u8>>) -> Option<Report> {
        let delivery = match bytes {
            Some(bytes) => {
                let delivery = postcard::from_bytes(&bytes).ok()?;
                self.errands_out = self.errands_out.saturating_sub(1);
                self.patience.take_if(|_| self.errands_out == 0);
                delivery
            }
            None => {
                self.records = None;
                (std::mem::take(&mut self.errands_out) > 0)
                    .then(|| Delivery::Refused(t::RECORDS_FAILED.into()))?
            }
        };
        Some(Report::Delivered(delivery))
    }
}

/// Sends a signal after a while, unless the timer is dropped first.
fn later(millis: u32, send: &Callback<Signal>, signal: Signal) -> Timeout {
    let send = send.clone();
    Timeout::new(millis, move || send.emit(signal))
}

fn tell(send: &Callback<Signal>, notice: Notice) {
    send.emit(Signal::Report(Report::Tell(notice)));
}
