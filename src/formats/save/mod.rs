//! A game as it is stored and backed up. `docs/formats.md` describes the fields.

mod about;
mod bingo;
mod board;
mod imported;

pub use about::{About, BadId, GameId};
pub use bingo::BingoSave;
pub use board::BoardSave;
pub use imported::{BadTerms, Imported, Terms};

use super::version::{SaveError, VERSION, parse, version_of, write};
use super::version_1;
use crate::bingo::Bingo;
use crate::game::Game;
use serde::{Deserialize, Serialize};

/// A game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyGame {
    /// K in a row.
    Board(Box<Game>),
    /// FizzBuzz Bingo.
    Bingo(Bingo),
}

/// A stored game. Its moves are checked when it is opened, so that a long list is quick to read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    /// Its id, name and dates.
    pub about: About,
    /// What was played.
    pub game: SavedGame,
}

/// What was played, in a game of either kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedGame {
    /// K in a row.
    Board(Box<BoardSave>),
    /// FizzBuzz Bingo.
    Bingo(BingoSave),
}

impl From<&Game> for SavedGame {
    fn from(game: &Game) -> SavedGame {
        SavedGame::Board(Box::new(game.into()))
    }
}

impl From<&Bingo> for SavedGame {
    fn from(bingo: &Bingo) -> SavedGame {
        SavedGame::Bingo(bingo.into())
    }
}

impl Save {
    /// A save in the present version.
    pub fn new(about: About, game: impl Into<SavedGame>) -> Save {
        Save { version: VERSION, about, game: game.into() }
    }

    /// Reads stored text of any released version.
    pub fn from_json(json: &str) -> Result<Save, SaveError> {
        match version_of(json)? {
            1 => parse::<version_1::Save>(json)?.migrate(),
            VERSION => parse(json),
            newer => Err(SaveError::Newer(newer)),
        }
    }

    /// The text to store.
    pub fn to_json(&self) -> String {
        write(self)
    }

    /// Checks every move and gives the game.
    pub fn open(&self) -> Result<AnyGame, SaveError> {
        match &self.game {
            SavedGame::Board(board) => Ok(AnyGame::Board(Box::new(board.open()?))),
            SavedGame::Bingo(bingo) => bingo.open().map(AnyGame::Bingo),
        }
    }

    /// Whether nothing has been played.
    pub fn is_blank(&self) -> bool {
        match &self.game {
            SavedGame::Board(board) => board.is_blank(),
            SavedGame::Bingo(bingo) => bingo.draws == 0,
        }
    }
}
