//! The fields and presets that choose the board's rules.

use super::SessionAction;
use super::context::Context;
use crate::board::{BadRules, MAX_SIZE, Rule, Rules};
use crate::formats::{board_size, small_number};
use crate::i18n::{Message, Text, text as t};

/// A well-known game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    /// Its name.
    pub name: Text,
    /// The side of its board.
    pub size: u8,
    /// How many in a row win.
    pub k: u8,
    /// What counts as a win.
    pub rule: Rule,
}

/// The games that are one tap away.
pub const PRESETS: [Preset; 5] = [
    Preset { name: t::PRESET_CLASSIC, size: 3, k: 3, rule: Rule::Freestyle },
    Preset { name: t::PRESET_FOUR, size: 6, k: 4, rule: Rule::Freestyle },
    Preset { name: t::PRESET_GOMOKU, size: 15, k: 5, rule: Rule::Freestyle },
    Preset { name: t::CARO, size: 15, k: 5, rule: Rule::Caro },
    Preset { name: t::RENJU, size: 15, k: 5, rule: Rule::Renju },
];

impl Preset {
    /// Whether these rules are this game.
    pub fn matches(self, rules: Rules) -> bool {
        (self.size, self.k, self.rule) == (rules.size(), rules.k(), rules.rule())
    }
}

/// A change of rules. A number is passed as it was typed, as it may not be one.
#[derive(Clone, Debug)]
pub enum RulesAction {
    /// The side of the board.
    Size(String),
    /// How many in a row win.
    WinLength(String),
    /// What counts as a win.
    Rule(Rule),
    /// A well-known game.
    Preset(Preset),
}

/// Text that a field refused. It stays in the field, to be corrected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refused {
    /// What was typed.
    pub text: String,
    /// Why it is refused.
    pub why: Message,
}

/// What has been typed and not accepted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RulesForm {
    /// The rules that it was typed beside.
    rules: Rules,
    size: Option<Refused>,
    win_length: Option<Refused>,
}

impl RulesForm {
    /// What "Board size" refused.
    pub fn refused_size(&self) -> Option<&Refused> {
        self.size.as_ref()
    }

    /// What "Win length" refused.
    pub fn refused_win_length(&self) -> Option<&Refused> {
        self.win_length.as_ref()
    }

    pub(super) fn reduce(&mut self, action: RulesAction, cx: &mut Context) {
        let (size, k, rule, first) =
            (self.rules.size(), self.rules.k(), self.rules.rule(), self.rules.first());
        let with = |size, k, rule| Rules::playable(size, k, rule).map(|rules| rules.with_first(first));
        let chosen = match action {
            RulesAction::Size(text) => {
                let size = board_size(&text);
                // A win length that was too long for the old board may have been meant for this one.
                let waiting =
                    self.win_length.as_ref().and_then(|k| with(size, small_number(&k.text), rule).ok());
                let rules = waiting.map_or_else(|| with(size, k.min(size), rule), Ok);
                rules.map_err(|why| self.size = Some(Refused { text, why: why.into() })).ok()
            }
            RulesAction::WinLength(text) => {
                let k = small_number(&text);
                let explain = |why| match why {
                    BadRules::WinLength(_) if (size..=MAX_SIZE).contains(&k) => t::KNeedsSize { k }.into(),
                    why => Message::from(why),
                };
                with(size, k, rule)
                    .map_err(|why| self.win_length = Some(Refused { text, why: explain(why) }))
                    .ok()
            }
            RulesAction::Rule(rule) => {
                let k = rule.fixed_k().unwrap_or(k);
                // Renju does not fit the smallest boards; its own is 15×15.
                with(if k > size { 15 } else { size }, k, rule).ok()
            }
            RulesAction::Preset(preset) => with(preset.size, preset.k, preset.rule).ok(),
        };
        if let Some(rules) = chosen {
            (self.size, self.win_length) = (None, None);
            cx.then(SessionAction::ChangeRules(rules));
        }
    }

    /// Drops what was refused once the game has other rules.
    pub(super) fn follow(&mut self, rules: Rules) {
        if rules != self.rules {
            *self = RulesForm { rules, ..RulesForm::default() };
        }
    }
}
