//! Fields and presets.

use super::{Effect, Mode, State};
use crate::advice::Level;
use crate::bingo::{MAX_PLAYERS, Seat};
use crate::board::{BadRules, Mark, Rule, Rules};
use crate::formats::save::AnyGame;
use crate::formats::{board_size, small_number, whole_number};
use crate::history::Computer;
use crate::i18n::{Language, Message, Text, Words, text as t};

/// A control whose value arrives as text. A check box sends nothing for off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// The side of the board.
    Size,
    /// How many in a row win.
    K,
    /// A rule's name.
    Rule,
    /// Who starts.
    First,
    /// A level's name, or `human`.
    Opponent,
    /// The mark that the person plays against the computer.
    Side,
    /// Master's milliseconds for a move.
    ThinkingTime,
    /// Move numbers on the board.
    Numbers,
    /// Threats on the board.
    Threats,
    /// Analysis of the position shown.
    Analysis,
    /// A language's tag.
    Language,
    /// `light`, `dark` or nothing.
    Theme,
    /// How many play Bingo.
    Players,
    /// `person` or `computer`, for a seat at Bingo.
    Seat(usize),
    /// Bingo's practice.
    Practice,
    /// The name of the game at this place in the list.
    Name(usize),
    /// A record or link pasted into the list's text box.
    Paste,
    /// The size to read a record with.
    AssumedSize,
    /// The win length to read a record with.
    AssumedK,
    /// The rule to read a record with.
    AssumedRule,
}

/// Text in a field that has not been applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The field.
    pub field: Field,
    /// What it holds.
    pub text: String,
    /// Why it was refused, if it was.
    pub error: Option<Message>,
}

/// A well-known game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    /// Its name.
    pub name: Text,
    terms: (u8, u8, Rule),
}

/// The games that are one tap away.
pub const PRESETS: [Preset; 5] = [
    Preset { name: t::PRESET_CLASSIC, terms: (3, 3, Rule::Freestyle) },
    Preset { name: t::PRESET_FOUR, terms: (6, 4, Rule::Freestyle) },
    Preset { name: t::PRESET_GOMOKU, terms: (15, 5, Rule::Freestyle) },
    Preset { name: t::CARO, terms: (15, 5, Rule::Caro) },
    Preset { name: t::RENJU, terms: (15, 5, Rule::Renju) },
];

impl Preset {
    /// Whether these rules are this game.
    pub fn matches(self, rules: Rules) -> bool {
        self.terms == (rules.size(), rules.k(), rules.rule())
    }
}

impl State {
    pub(super) fn set(&mut self, field: Field, text: String) {
        self.draft =
            self.try_set(field, &text).err().map(|error| Draft { field, text, error: Some(error.into()) });
    }

    fn try_set(&mut self, field: Field, text: &str) -> Result<(), BadRules> {
        let (rules, on) = (self.game.rules(), !text.is_empty());
        let mark = Mark::from_letter(text).unwrap_or_default();
        match field {
            Field::Size => {
                self.change_terms(board_size(text), rules.k().min(board_size(text)), rules.rule())?
            }
            Field::K => self.change_terms(rules.size(), small_number(text), rules.rule())?,
            Field::Rule => {
                let rule = Rule::from_name(text).unwrap_or_default();
                let k = rule.fixed_k().unwrap_or(rules.k());
                // Renju does not fit the smallest boards; its own is 15×15.
                self.change_terms(if k > rules.size() { 15 } else { rules.size() }, k, rule)?;
            }
            Field::First => self.change_rules(rules.with_first(mark)),
            Field::Opponent => {
                let to_move = self.game.mover(self.game.ply());
                let mark = self.game.computer.map_or(to_move.other(), |computer| computer.mark);
                self.change_computer(Level::from_name(text).map(|level| Computer { level, mark }));
            }
            Field::Side => {
                self.change_computer(self.game.computer.map(|old| Computer { mark: mark.other(), ..old }))
            }
            Field::ThinkingTime => {
                self.preferences.thinking_millis =
                    whole_number(text).unwrap_or(1000).clamp(50, 60_000) as u32;
            }
            Field::Numbers => self.preferences.numbers = on,
            Field::Threats => self.preferences.threats = on,
            Field::Analysis => self.coach.set_analysing(on),
            Field::Language => self.choose_language(Language::from_tag(text).unwrap_or(Language::ENGLISH)),
            Field::Theme => self.preferences.theme = text.into(),
            Field::Players => {
                let mut seats = self.bingo.seats();
                seats.resize(usize::from(small_number(text)).clamp(1, MAX_PLAYERS), Seat::Computer);
                self.reseat(if seats.len() == 1 { &[Seat::Person] } else { &seats });
            }
            Field::Seat(player) => {
                let mut seats = self.bingo.seats();
                if let Some(seat) = seats.get_mut(player) {
                    *seat = if text == "computer" { Seat::Computer } else { Seat::Person };
                }
                self.reseat(&seats);
            }
            Field::Practice => {
                self.bingo.practice = on;
                self.store(Mode::Bingo);
            }
            Field::Name(place) => self.rename_listed(place, text),
            Field::Paste => self.import(String::new(), text.into()),
            Field::AssumedSize | Field::AssumedK | Field::AssumedRule => self.read_again(field, text)?,
        }
        Ok(())
    }

    pub(super) fn choose_preset(&mut self, Preset { terms: (size, k, rule), .. }: Preset) {
        self.draft = None;
        let changed = self.change_terms(size, k, rule);
        debug_assert!(changed.is_ok());
    }

    fn change_terms(&mut self, size: u8, k: u8, rule: Rule) -> Result<(), BadRules> {
        self.change_rules(Rules::playable(size, k, rule)?.with_first(self.game.rules().first()));
        Ok(())
    }

    fn change_rules(&mut self, rules: Rules) {
        if rules != self.game.rules() {
            self.start(AnyGame::Board(self.fresh_game(rules)));
        }
    }

    fn change_computer(&mut self, computer: Option<Computer>) {
        self.game.computer = computer;
        self.coach.failed = false;
        self.coach.computer_may_move = self.game.is_at_end();
        self.store(Mode::Board);
    }

    pub(super) fn choose_language(&mut self, language: Language) {
        self.preferences.language = language.tag.into();
        self.effects.push(Effect::Translate(language));
    }

    pub(super) fn translated(&mut self, words: Option<Words>) {
        match words {
            // A slow answer to an earlier choice must not overrule a later one.
            Some(words) if words.language.tag != self.preferences.language => {}
            Some(words) => self.words = words.into(),
            None => self.complain(t::LANGUAGE_FAILED.into()),
        }
    }
}
