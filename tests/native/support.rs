use proptest::test_runner::{Config, RngSeed};
use std::collections::BTreeMap;
use xo::board::{Cell, Position, Rule, Rules, parse_cells, write_cells};
use xo::formats::link::{self, Target};
use xo::formats::save::Save;
use xo::history::{About, Game, Moment};
use xo::i18n::Words;
use xo::state::{Action, Effect, Field, Preferences, Report, State};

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

/// The reducer with a map in place of the browser's storage.
pub struct Tab {
    pub state: State,
    pub stored: BTreeMap<String, Save>,
    clock: u64,
}

impl Tab {
    pub fn new() -> Tab {
        Tab::arriving(Preferences::default(), BTreeMap::new(), 0)
    }

    fn arriving(preferences: Preferences, stored: BTreeMap<String, Save>, clock: u64) -> Tab {
        let saves: Vec<Save> = preferences.open().filter_map(|id| stored.get(id).cloned()).collect();
        let state = State::new(
            preferences,
            &saves,
            Words::default(),
            Moment { now: clock, entropy: (clock + 99_999) << 20 },
        );
        Tab { state, stored, clock }
    }

    /// Another tab on what this one has stored.
    pub fn reloaded(&self) -> Tab {
        let preferences = Preferences::from_json(&self.state.preferences.to_json()).unwrap();
        Tab::arriving(preferences, self.stored.clone(), self.clock + 10_000)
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
            match effect {
                Effect::Save(save)
                    if self.stored.get(&save.id).is_some_and(|old| old.revision >= save.revision) =>
                {
                    self.report(Report::Conflict(save.id));
                }
                Effect::Save(save) => {
                    drop(self.stored.insert(save.id.clone(), Save::from_json(&save.to_json()).unwrap()))
                }
                Effect::Delete(id, _) => drop(self.stored.remove(&id)),
                Effect::Load(id) => self.report(Report::Loaded(self.stored.get(&id).cloned())),
                Effect::List => self.report(Report::Listed(self.stored.values().cloned().collect(), 0)),
                _ => {}
            }
        }
    }

    pub fn open_link(&mut self, fragment: &str) {
        let link = link::read(fragment);
        let saved = match link.as_ref().map(|link| &link.target) {
            Ok(Some(Target::Board(game))) => self.stored.get(&game.about.id).cloned(),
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
        self.stored.values().filter(|save| !save.is_blank()).count()
    }

    pub fn notice(&self) -> String {
        let messages = self.state.notice.iter().flat_map(|notice| &notice.messages);
        messages.map(|message| self.state.words.say(message)).collect()
    }
}
