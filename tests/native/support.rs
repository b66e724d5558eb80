use proptest::test_runner::{Config, RngSeed};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use xo::board::{Cell, Position, Rule, Rules, parse_cells, write_cells};
use xo::formats::link::{self, Target};
use xo::formats::save::{AnyGame, Save};
use xo::history::{About, Game, Moment};
use xo::i18n::Words;
use xo::state::{Action, Effect, Field, Report, Shelf, State, Store};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn rules(size: u8, k: u8, rule: Rule) -> Rules {
    Rules::new(size, k, rule).unwrap()
}

pub fn position(rules: Rules, moves: &str) -> Position {
    game(rules, moves).position().clone()
}

pub fn game(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(About::new(Moment { now: 1, entropy: 77 << 16 }), rules);
    for cell in parse_cells(moves).unwrap() {
        game.play(cell).unwrap();
    }
    game
}

/// Every cell of a board in an order that alternates marks and makes no run longer than two.
pub fn drawn_filling(size: u8) -> Vec<Cell> {
    let (x, o): (Vec<Cell>, Vec<Cell>) = Cell::all(size).partition(|cell| (cell.col / 2 + cell.row) % 2 == 0);
    x.into_iter().zip(o).flat_map(|(x, o)| [x, o]).collect()
}

/// A map in place of the browser's storage, shared by its clones.
#[derive(Clone, Default)]
pub struct Memory {
    pub texts: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<RefCell<bool>>,
}

impl Shelf for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if !*self.is_full.borrow() {
            self.texts.borrow_mut().insert(key.into(), text.into());
        }
        !*self.is_full.borrow()
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }
}

/// The reducer and its store, without a browser.
pub struct Tab {
    pub state: State,
    pub store: Store<Memory>,
    pub memory: Memory,
    clock: u64,
}

impl Tab {
    pub fn new() -> Tab {
        Tab::arriving(Memory::default(), 0)
    }

    fn arriving(memory: Memory, clock: u64) -> Tab {
        let store = Store::new(memory.clone());
        let (preferences, saves) = store.arrive(None);
        let moment = Moment { now: clock, entropy: (clock + 99_999) << 20 };
        Tab { state: State::new(preferences, &saves, Words::default(), moment), store, memory, clock }
    }

    /// Another tab on the same storage.
    pub fn reloaded(&self) -> Tab {
        Tab::arriving(self.memory.clone(), self.clock + 10_000)
    }

    /// The chosen line of each stored board game that has one, in alphabetical order.
    pub fn lines_kept(&self) -> Vec<String> {
        let texts = self.memory.texts.borrow();
        let games =
            texts.values().filter_map(|text| Save::from_json(text).filter(|save| !save.is_blank())?.open());
        let mut lines: Vec<String> = games
            .filter_map(
                |game| if let AnyGame::Board(game) = game { Some(write_cells(game.moves())) } else { None },
            )
            .collect();
        lines.sort();
        lines
    }

    fn tick(&mut self) -> Moment {
        self.clock += 1;
        Moment { now: self.clock, entropy: self.clock.wrapping_mul(0x9e37_79b9_7f4a_7c15) }
    }

    pub fn act(&mut self, action: Action) {
        let moment = self.tick();
        let effects = self.state.reduce(action, moment);
        self.carry_out(effects);
    }

    pub fn report(&mut self, report: Report) {
        let moment = self.tick();
        let effects = self.state.receive(report, moment);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            let report = match effect {
                Effect::Save(save) => self.store.save(save),
                Effect::Delete(id, revision) => self.store.delete(&id, revision),
                Effect::SavePreferences => self.store.save_preferences(&self.state.preferences),
                Effect::Load(id) => Some(Report::Loaded(self.store.load(&id))),
                Effect::List => Some(self.store.list()),
                _ => None,
            };
            report.into_iter().for_each(|report| self.report(report));
        }
    }

    pub fn open_link(&mut self, fragment: &str) {
        let link = link::read(fragment);
        let saved = match link.as_ref().map(|link| &link.target) {
            Ok(Some(Target::Board(game))) => self.store.load(&game.about.id),
            _ => None,
        };
        self.report(Report::Link(link, saved));
    }

    pub fn play(&mut self, moves: &str) {
        for cell in parse_cells(moves).unwrap() {
            self.act(Action::Play(cell));
        }
    }

    pub fn set(&mut self, field: Field, text: &str) {
        self.act(Action::Set(field, text.into()));
    }

    pub fn moves(&self) -> String {
        write_cells(self.state.game.moves())
    }

    pub fn games_kept(&self) -> usize {
        self.lines_kept().len()
    }

    pub fn notice(&self) -> String {
        let messages = self.state.notice.iter().flat_map(|notice| &notice.messages);
        messages.map(|message| self.state.words.say(message)).collect()
    }
}
