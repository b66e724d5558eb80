use super::Mark;
use serde::{Deserialize, Serialize};

/// The side of the largest board.
pub const MAX_SIZE: u8 = 100;
/// The smallest size and win length that players are offered.
pub const MIN_PLAYABLE: u8 = 3;
const RENJU_K: u8 = 5;

/// What counts as a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// K or more.
    #[default]
    Freestyle,
    /// Exactly K.
    Exact,
    /// More than K, or K that the opponent has not closed at both ends.
    Caro,
    /// Exactly K that the opponent has not closed at both ends.
    CaroExact,
    /// Five; the first player needs exactly five and has forbidden points.
    Renju,
}

/// An unbroken run of one player's marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// How many marks it has.
    pub len: u8,
    /// Whether the opponent's marks close both ends. The edge closes nothing.
    pub closed: bool,
}

impl Rule {
    /// Every rule, in the order of their indices.
    pub const ALL: [Rule; 5] = [Self::Freestyle, Self::Exact, Self::Caro, Self::CaroExact, Self::Renju];

    /// The rule's name in links and saves.
    pub const fn name(self) -> &'static str {
        ["freestyle", "exact", "caro", "caro-exact", "renju"][self as usize]
    }

    /// The rule with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Rule> {
        Rule::ALL.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name))
    }

    /// The rule's number in the Gomocup protocol.
    pub const fn gomocup_code(self) -> u8 {
        [0, 1, 8, 9, 4][self as usize]
    }

    /// The rule with this Gomocup number.
    pub fn from_gomocup_code(code: u8) -> Option<Rule> {
        Rule::ALL.into_iter().find(|rule| rule.gomocup_code() == code)
    }

    /// The only win length that the rule allows, if it allows just one.
    pub const fn fixed_k(self) -> Option<u8> {
        match self {
            Rule::Renju => Some(RENJU_K),
            _ => None,
        }
    }
}

/// Why a size, win length and rule make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum BadRules {
    /// The size is out of range.
    #[error("the board size is out of range")]
    Size,
    /// The win length is out of range for a board of this size.
    #[error("the win length is out of range for a board of {0}")]
    WinLength(u8),
    /// Renju with a win length other than five.
    #[error("renju is five in a row")]
    RenjuNeedsFive,
}

/// A board size, win length, rule and starter that make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedRules")]
pub struct Rules {
    size: u8,
    k: u8,
    rule: Rule,
    first: Mark,
}

/// Rules as they arrive from storage or in a message.
#[derive(Deserialize)]
struct UncheckedRules {
    size: u8,
    k: u8,
    rule: Rule,
    first: Mark,
}

impl TryFrom<UncheckedRules> for Rules {
    type Error = BadRules;

    fn try_from(UncheckedRules { size, k, rule, first }: UncheckedRules) -> Result<Rules, BadRules> {
        Ok(Rules::new(size, k, rule)?.with_first(first))
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules { size: 3, k: 3, rule: Rule::Freestyle, first: Mark::X }
    }
}

impl Rules {
    /// Checks that 1 ≤ `k` ≤ `size` ≤ 100 and that the rule allows `k`. X starts.
    pub fn new(size: u8, k: u8, rule: Rule) -> Result<Rules, BadRules> {
        Rules::at_least(1, size, k, rule)
    }

    /// As [`Rules::new`], for the range that players are offered: 3 ≤ `k`.
    pub fn playable(size: u8, k: u8, rule: Rule) -> Result<Rules, BadRules> {
        Rules::at_least(MIN_PLAYABLE, size, k, rule)
    }

    fn at_least(least: u8, size: u8, k: u8, rule: Rule) -> Result<Rules, BadRules> {
        if !(least..=MAX_SIZE).contains(&size) {
            Err(BadRules::Size)
        } else if rule.fixed_k().is_some_and(|fixed| k != fixed || size < fixed) {
            Err(BadRules::RenjuNeedsFive)
        } else if !(least..=size).contains(&k) {
            Err(BadRules::WinLength(size))
        } else {
            Ok(Rules { size, k, rule, first: Mark::X })
        }
    }

    /// The win length to take where none is given: five, if it fits.
    pub fn usual_k(size: u8) -> u8 {
        size.min(5)
    }

    /// The same rules with this starter.
    #[must_use]
    pub const fn with_first(self, first: Mark) -> Rules {
        Rules { first, ..self }
    }

    /// The side of the board.
    pub const fn size(self) -> u8 {
        self.size
    }

    /// How many in a row win.
    pub const fn k(self) -> u8 {
        self.k
    }

    /// What counts as a win.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// Who starts.
    pub const fn first(self) -> Mark {
        self.first
    }

    /// Whether this player has forbidden points.
    pub fn restricts(self, mark: Mark) -> bool {
        self.rule == Rule::Renju && mark == self.first
    }

    /// Whether a run wins for this player: the one definition of every rule's win.
    pub fn wins(self, mark: Mark, run: Run) -> bool {
        let (exact, longer) = (run.len == self.k, run.len > self.k);
        match self.rule {
            Rule::Freestyle => exact || longer,
            Rule::Exact => exact,
            Rule::Caro => longer || (exact && !run.closed),
            Rule::CaroExact => exact && !run.closed,
            Rule::Renju => exact || (longer && !self.restricts(mark)),
        }
    }
}
