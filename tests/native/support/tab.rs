use super::{Memory, cell, played};
use std::cell::RefCell;
use std::rc::Rc;

use xo::advice::{Answer, Level, Question, Task};
use xo::board::parse_cells;
use xo::formats::link::write_board;
use xo::formats::records::{self, Source};
use xo::formats::save::{AnyGame, GameId, Save};
use xo::game::{Game, Player, write_moves};
use xo::i18n::Texts;
use xo::runner::{Browser, Runner};
use xo::state::{
    Action, BrowserEffect, Environment, ImportAction, Moment, SessionAction, SettingsAction, State,
    TimelineAction,
};
use xo::store::Store;
use xo::worker::{Request, Response, WorkerEvent};

/// Every effect that reached the browser, oldest first.
type Performed = Rc<RefCell<Vec<BrowserEffect>>>;

struct FakeBrowser {
    /// Shared by the tabs on one storage.
    clock: Rc<std::cell::Cell<u64>>,
    seed: u64,
    performed: Performed,
}

impl Browser for FakeBrowser {
    fn moment(&mut self) -> Moment {
        let now = self.clock.replace(self.clock.get() + 1);
        Moment { now, entropy: now.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ self.seed }
    }

    fn perform(&mut self, effect: BrowserEffect) {
        self.performed.borrow_mut().push(effect);
    }
}

/// The real reducer, runner and store. Only the browser is a stand-in, and its workers answer when told to.
pub struct Tab {
    pub state: State,
    pub memory: Memory,
    pub own: Memory,
    pub performed: Performed,
    runner: Runner<Memory, FakeBrowser>,
    clock: Rc<std::cell::Cell<u64>>,
    seed: u64,
    changes_heard: usize,
}

impl Tab {
    pub fn new() -> Tab {
        Tab::on(Memory::default(), Memory::default())
    }

    /// Another person's browser.
    pub fn of_a_friend() -> Tab {
        Tab::start(Memory::default(), Memory::default(), Rc::new(1_000_000.into()), 7)
    }

    pub fn on(memory: Memory, own: Memory) -> Tab {
        Tab::start(memory, own, Rc::new(1_800_000_000_000.into()), 0)
    }

    fn start(memory: Memory, own: Memory, clock: Rc<std::cell::Cell<u64>>, seed: u64) -> Tab {
        let performed = Performed::default();
        let browser = FakeBrowser { clock: Rc::clone(&clock), seed, performed: Rc::clone(&performed) };
        let (runner, state) =
            Runner::start(Store::new(memory.clone(), own.clone()), browser, Environment::default());
        let changes_heard = memory.changes.borrow().len();
        Tab { state, memory, own, performed, runner, clock, seed, changes_heard }
    }

    pub fn reloaded(&self) -> Tab {
        Tab::start(self.memory.clone(), self.own.clone(), Rc::clone(&self.clock), self.seed)
    }

    /// Another tab on the same storage.
    pub fn another(&self) -> Tab {
        Tab::start(self.memory.clone(), Memory::default(), Rc::clone(&self.clock), self.seed)
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.runner.dispatch(&mut self.state, action.into());
    }

    /// Delivers the storage events that are due.
    pub fn hear_other_tabs(&mut self) {
        let keys = self.memory.changes.borrow()[self.changes_heard..].to_vec();
        keys.into_iter().for_each(|key| self.act(Action::StorageWritten(key)));
        self.changes_heard = self.memory.changes.borrow().len();
    }

    pub fn open_link(&mut self, fragment: &str) {
        self.act(Action::OpenLink(fragment.into()));
    }

    pub fn link(&self) -> String {
        write_board(&self.id(), self.game())
    }

    pub fn play(&mut self, moves: &str) {
        parse_cells(moves).unwrap().into_iter().for_each(|cell| self.act(SessionAction::Play(cell)));
    }

    pub fn seek(&mut self, ply: usize) {
        self.act(SessionAction::Timeline(TimelineAction::Seek(ply)));
    }

    pub fn oppose(&mut self, level: Level) {
        self.act(SessionAction::ChangeOpponent(Player::Computer(level)));
    }

    /// The request that the engine's worker was last given, unless it was cancelled.
    pub fn request(&self) -> Option<Request<Question>> {
        self.performed.borrow().iter().rev().find_map(|effect| match effect {
            BrowserEffect::AskEngine(request) => Some(request.clone()),
            _ => None,
        })?
    }

    pub fn task(&self) -> Option<Task> {
        Some(self.request()?.question.task)
    }

    pub fn engine_says(&mut self, event: WorkerEvent<Answer>) {
        self.act(Action::Engine(Response { id: self.request().unwrap().id, event }));
    }

    /// The engine gives this answer, and finishes.
    pub fn answer(&mut self, answer: Answer) {
        let id = self.request().unwrap().id;
        for event in [WorkerEvent::Started, WorkerEvent::Answer(answer), WorkerEvent::Finished] {
            self.act(Action::Engine(Response { id, event }));
        }
    }

    pub fn exchange(&mut self, own: &str, reply: &str) {
        self.play(own);
        self.answer(Answer::Move(cell(reply)));
    }

    pub fn records_request(&self) -> Option<Request<records::Question>> {
        self.performed.borrow().iter().rev().find_map(|effect| match effect {
            BrowserEffect::AskRecords(request) => Some(request.clone()),
            _ => None,
        })?
    }

    /// Runs the real records worker on one request.
    pub fn run_records(&mut self, Request { id, question }: Request<records::Question>) {
        xo_records::answer(&question, &mut |answer| {
            self.act(Action::Records(Response { id, event: WorkerEvent::Answer(answer) }));
        });
        self.act(Action::Records(Response { id, event: WorkerEvent::Finished }));
    }

    pub fn finish_records(&mut self) {
        while let Some(request) = self.records_request() {
            self.run_records(request);
        }
    }

    pub fn import(&mut self, files: &[(&str, &str)]) {
        let source = |&(name, text): &(&str, &str)| Ok(Source { name: name.into(), bytes: text.into() });
        self.act(ImportAction::Files(files.iter().map(source).collect()));
        self.finish_records();
    }

    /// Delivers every language that has been asked for, the latest first.
    pub fn deliver_languages(&mut self) {
        for effect in self.performed.take().into_iter().rev() {
            if let BrowserEffect::FetchLanguage(language) = effect {
                let file = std::fs::read_to_string(format!("languages/{}.txt", language.tag())).unwrap();
                self.act(SettingsAction::Translated(
                    language,
                    Texts::from_file(language, &file).map(Rc::new),
                ));
            }
        }
    }

    /// The text of the file that was last downloaded.
    pub fn downloaded(&self) -> String {
        let text = |effect: &BrowserEffect| {
            if let BrowserEffect::Download { text, .. } = effect { Some(text.clone()) } else { None }
        };
        self.performed.borrow().iter().rev().find_map(text).unwrap()
    }

    pub fn game(&self) -> &Game {
        self.state.session().game()
    }

    pub fn id(&self) -> GameId {
        self.state.session().about().id.clone()
    }

    /// The line that was played.
    pub fn moves(&self) -> String {
        played(self.game())
    }

    /// The line in view, and how many of its moves are shown.
    pub fn view(&self) -> (String, usize) {
        let cursor = self.state.session().cursor();
        (write_moves(cursor.moves()), cursor.ply())
    }

    /// Every stored game that has a move in it.
    pub fn saves(&self) -> Vec<Save> {
        self.memory
            .games()
            .values()
            .filter_map(|text| Save::from_json(text).ok())
            .filter(|save| !save.is_blank())
            .collect()
    }

    /// The line that was played in each stored board game, in alphabetical order.
    pub fn lines_kept(&self) -> Vec<String> {
        let line = |save: &Save| {
            if let AnyGame::Board(game) = save.open().unwrap() { Some(played(&game)) } else { None }
        };
        let mut lines: Vec<String> = self.saves().iter().filter_map(line).collect();
        lines.sort();
        lines
    }

    /// The names in the list of games.
    pub fn listed(&self) -> Vec<&str> {
        self.state.library().saves().iter().map(|save| save.about.name.as_str()).collect()
    }

    pub fn notice(&self) -> String {
        let messages = self.state.notices().latest().into_iter().flat_map(|notice| &notice.messages);
        messages
            .map(|message| self.state.settings().texts().say(message.clone()))
            .collect::<Vec<_>>()
            .join(" ")
    }
}
