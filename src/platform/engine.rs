//! Keeps the engine's worker on the request that the state wants.

use super::{Port, Signal, later};
use gloo_timers::callback::Timeout;
use xo::advice::{Answer, Task};
use xo::state::{Report, State};
use yew::Callback;

/// A busy worker reads no messages, so unwanted work is ended by killing it. Most ends by itself within this.
const GRACE_MILLIS: u32 = 120;
/// A worker that overruns its work by this much has hung.
const SILENCE_MILLIS: u32 = 6_000;
/// Loading may be a slow download.
const LOADING_MILLIS: u32 = 20_000;

pub enum News {
    Heard(Option<Vec<u8>>),
    GraceOver,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Not started, or ended on purpose.
    Off,
    /// Ended by a failure; only a request starts it again.
    Broken,
    Loading,
    Idle,
    /// Working on the request with this id, which may take so many milliseconds.
    Busy(u32, u32),
    Cancelling,
}

pub struct Engine {
    send: Callback<Signal>,
    port: Option<Port>,
    phase: Phase,
    timer: Option<Timeout>,
}

impl Engine {
    pub fn new(send: Callback<Signal>) -> Engine {
        Engine { send, port: None, phase: Phase::Off, timer: None }
    }

    pub fn follow(&mut self, state: &State) {
        let request = state.coach.request.as_ref();
        let will_be_needed = state.game.computer.is_some() && !state.shows_bingo();
        match (self.phase, request) {
            (Phase::Off | Phase::Broken, Some(_)) => self.start(),
            (Phase::Off, None) if will_be_needed => self.start(),
            (Phase::Idle, Some(request)) => {
                if let Some(port) = &self.port {
                    port.send(&postcard::to_allocvec(&request.question).unwrap_or_default());
                }
                let millis = match request.question.task {
                    Task::Move { millis, .. } | Task::Analyse { millis } => millis,
                    Task::Hint | Task::Review => 0,
                };
                self.enter(Phase::Busy(request.id, millis));
            }
            (Phase::Busy(id, _), _) if request.is_none_or(|request| request.id != id) => {
                self.enter(Phase::Cancelling)
            }
            _ => {}
        }
    }

    pub fn interpret(&mut self, news: News) -> Option<Report> {
        let bytes = match news {
            News::Heard(Some(bytes)) => bytes,
            News::Heard(None) => {
                self.enter(Phase::Broken);
                return Some(Report::EngineFailed);
            }
            News::GraceOver => {
                self.enter(Phase::Off);
                return None;
            }
        };
        // No answer means that the worker has finished loading, or has finished its work.
        let answer: Option<Answer> = postcard::from_bytes(&bytes).ok();
        let phase = self.phase;
        if answer.is_none() {
            self.enter(Phase::Idle);
        } else if phase != Phase::Cancelling {
            self.enter(phase);
        }
        if let Phase::Busy(id, _) = phase { Some(Report::Answered(id, answer)) } else { None }
    }

    fn start(&mut self) {
        self.port = Some(Port::open("engine", self.send.reform(|bytes| Signal::Engine(News::Heard(bytes)))));
        self.enter(Phase::Loading);
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        let timer = |millis, news| Some(later(millis, &self.send, Signal::Engine(news)));
        self.timer = match phase {
            Phase::Loading => timer(LOADING_MILLIS, News::Heard(None)),
            Phase::Busy(_, millis) => timer(millis.saturating_add(SILENCE_MILLIS), News::Heard(None)),
            Phase::Cancelling => timer(GRACE_MILLIS, News::GraceOver),
            Phase::Idle => None,
            Phase::Off | Phase::Broken => {
                self.port = None;
                None
            }
        };
    }
}
