use crate::formats::json;
use crate::formats::save::VERSION;
use serde::Serialize;

/// Which game is on the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// K in a row.
    #[default]
    Board,
    /// FizzBuzz Bingo.
    Bingo,
}

/// What the player has chosen that belongs to no game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Preferences {
    version: u32,
    /// Whether Bingo is on the page.
    bingo: bool,
    /// The ids of the open games, by [`Mode`].
    open: Vec<String>,
    /// A language's tag, or nothing to follow the browser.
    pub language: String,
    /// `light`, `dark`, or nothing to follow the system.
    pub theme: String,
    /// Whether marks show their move numbers.
    pub numbers: bool,
    /// Whether cells close to a win are marked.
    pub threats: bool,
    /// Master's time for a move, in milliseconds.
    pub thinking_millis: u32,
    /// The fewest draws that a solo Bingo has taken; 0 before the first.
    pub bingo_best: u32,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            version: VERSION,
            bingo: false,
            open: vec![String::new(); 2],
            language: String::new(),
            theme: String::new(),
            numbers: false,
            threats: false,
            thinking_millis: 1000,
            bingo_best: 0,
        }
    }
}

impl Preferences {
    /// Reads stored text, unless it is damaged or of another version.
    pub fn from_json(json: &str) -> Option<Preferences> {
        json::parse(json, |stored| {
            Some(Preferences {
                version: VERSION,
                bingo: stored.flag("bingo")?,
                open: stored.texts("open").filter(|open| open.len() == 2)?,
                language: stored.text("language")?,
                theme: stored.text("theme")?,
                numbers: stored.flag("numbers")?,
                threats: stored.flag("threats")?,
                thinking_millis: stored.number("thinking_millis")?,
                bingo_best: stored.number("bingo_best")?,
            })
        })
    }

    /// The text to store.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Which game is on the page.
    pub fn mode(&self) -> Mode {
        if self.bingo { Mode::Bingo } else { Mode::Board }
    }

    /// The ids of the games to come back to.
    pub fn open(&self) -> impl Iterator<Item = &str> {
        self.open.iter().map(String::as_str).filter(|id| !id.is_empty())
    }

    /// Takes over another tab's choices, but stays with this tab's games.
    pub fn adopt(&mut self, theirs: Preferences) {
        *self = Preferences { bingo: self.bingo, open: std::mem::take(&mut self.open), ..theirs };
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.bingo = mode == Mode::Bingo;
    }

    pub(super) fn set_open(&mut self, mode: Mode, id: String) {
        self.open[mode as usize] = id;
    }

    pub(super) fn note_bingo(&mut self, draws: u32) {
        if draws > 0 && (self.bingo_best == 0 || draws < self.bingo_best) {
            self.bingo_best = draws;
        }
    }
}
