//! Carries out the reducer's effects in a real browser.

use super::sound::Sound;
use super::workers::{Job, WorkerClient};
use super::{clipboard, files, languages, picture, storage};
use gloo_utils::window;
use serde::Serialize;
use std::rc::Rc;
use web_sys::Event;
use xo::advice::{Level, Question, Task};
use xo::i18n::text as t;
use xo::runner::Browser;
use xo::state::{Action, BrowserEffect, Moment, Notice, NoticeAction, SettingsAction};
use xo::worker::Request;
use yew::Callback;
use yew::platform::spawn_local;

/// How long the engine may be silent, beyond the time that it was given to think.
const ENGINE_TIMEOUT_SECONDS: u32 = 6;
const RECORDS_TIMEOUT_SECONDS: u32 = 60;

pub struct WebBrowser {
    answer: Callback<Action>,
    engine: WorkerClient,
    records: WorkerClient,
    sound: Sound,
}

impl WebBrowser {
    /// Every answer to an effect goes to `answer`, later.
    pub fn new(answer: Callback<Action>) -> WebBrowser {
        let engine = WorkerClient::new("engine", answer.reform(Action::Engine));
        let records = WorkerClient::new("records", answer.reform(Action::Records));
        WebBrowser { answer, engine, records, sound: Sound::default() }
    }

    fn report_failure(&self, has_failed: bool) {
        if has_failed {
            self.answer.emit(NoticeAction::Show(Notice::error(t::NOT_DOWNLOADED)).into());
        }
    }
}

impl Browser for WebBrowser {
    fn moment(&mut self) -> Moment {
        let mut bytes = [0; 8];
        let random = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
        random.expect("every browser has random numbers");
        Moment { now: js_sys::Date::now() as u64, entropy: u64::from_le_bytes(bytes) }
    }

    fn perform(&mut self, effect: BrowserEffect) {
        let answer = self.answer.clone();
        match effect {
            BrowserEffect::LoadEngine => self.engine.load(),
            BrowserEffect::AskEngine(request) => self.engine.want(request.map(|request| {
                let millis = match request.question.task {
                    Task::Move { millis, .. } | Task::Analyse { millis } => millis,
                    Task::Hint | Task::Review => 0,
                };
                Job {
                    delay_millis: pause(&request.question),
                    ..job(&request, millis / 1000 + ENGINE_TIMEOUT_SECONDS)
                }
            })),
            BrowserEffect::LoadRecords => self.records.load(),
            BrowserEffect::AskRecords(request) => {
                self.records.want(request.map(|request| job(&request, RECORDS_TIMEOUT_SECONDS)));
            }
            BrowserEffect::Play(cue) => self.sound.play(cue),
            BrowserEffect::FetchLanguage(language) => spawn_local(async move {
                let texts = languages::fetch(language).await.map(Rc::new);
                answer.emit(SettingsAction::Translated(language, texts).into());
            }),
            BrowserEffect::CopyLink(link) => spawn_local(async move {
                let is_copied = clipboard::copy(&link).await;
                let notice = if is_copied { Notice::news(t::COPIED) } else { Notice::error(t::NOT_COPIED) };
                answer.emit(NoticeAction::Show(notice).into());
            }),
            BrowserEffect::SendLink(link) => spawn_local(async move { clipboard::send(&link).await }),
            BrowserEffect::Download { name, text } => {
                self.report_failure(files::download_text(&name, &text).is_err())
            }
            BrowserEffect::DownloadPicture { name, sketch, caption } => {
                let saved = picture::draw(&sketch, &caption).and_then(|url| files::download(&name, &url));
                self.report_failure(saved.is_err());
            }
            BrowserEffect::PersistStorage => spawn_local(storage::persist()),
            // web/boot.js looks after the service worker, and listens for this.
            BrowserEffect::Update => {
                _ = Event::new("xo-update").and_then(|event| window().dispatch_event(&event))
            }
        }
    }
}

/// The computer waits a moment before it moves, as a person would. Master's thinking takes time anyway.
fn pause(question: &Question) -> u32 {
    match question.task {
        Task::Move { level: Level::MASTER, .. } => 250,
        Task::Move { .. } => 450 + (question.seed % 400) as u32,
        Task::Hint | Task::Analyse { .. } | Task::Review => 0,
    }
}

fn job<Q: Serialize>(request: &Request<Q>, timeout_seconds: u32) -> Job {
    let bytes = postcard::to_allocvec(request).expect("a vector has room");
    Job { id: request.id, bytes, delay_millis: 0, timeout_seconds }
}
