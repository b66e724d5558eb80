//! What version 1 stored, and its migration.
//!
//! Migrating is only reading: the stored text stays as it is until its game is next changed.
//! So there is no step that a closed tab or a full storage could leave half done.

use super::SaveError;
use super::preferences::{self, Language, OpenGame, Place, Screen, Theme};
use super::save::{self, About, GameId, SavedGame};
use crate::advice::Level;
use crate::bingo::Holder;
use crate::board::{Mark, Rule, Rules};
use crate::game::{Notes, Player, Seat, Seats};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct Save {
    id: GameId,
    name: String,
    created: u64,
    updated: u64,
    revision: u32,
    board: Option<BoardSave>,
    bingo: Option<BingoSave>,
}

#[derive(Deserialize)]
struct BoardSave {
    size: u8,
    k: u8,
    rule: Rule,
    first: Mark,
    x: String,
    o: String,
    second_to_move: bool,
    moves: String,
    /// Pairs, in one flat list.
    branches: Vec<usize>,
    commented: Vec<usize>,
    comments: Vec<String>,
    line: usize,
    /// `human`, or a level's name.
    opponent: String,
    /// The computer's mark, or nothing.
    computer: String,
    /// X's wins, O's wins and the draws.
    score: Vec<u32>,
}

#[derive(Deserialize)]
struct BingoSave {
    seed: u64,
    /// `p` for each person and `c` for each computer.
    seats: String,
    practice: bool,
    draws: usize,
    marks: Vec<u32>,
}

impl Save {
    pub fn migrate(self) -> Result<save::Save, SaveError> {
        let Save { id, name, created, updated, revision, board, bingo } = self;
        let game = match (board, bingo) {
            (Some(board), None) => SavedGame::Board(Box::new(board.migrate()?)),
            (None, Some(bingo)) => SavedGame::Bingo(bingo.migrate()?),
            _ => return Err(SaveError::Field("board")),
        };
        Ok(save::Save::new(About { name, updated, revision, ..About::new(id, created) }, game))
    }
}

impl BoardSave {
    fn migrate(self) -> Result<save::BoardSave, SaveError> {
        let rules = Rules::new(self.size, self.k, self.rule).map_err(|_| SaveError::Field("size"))?;
        let seats = self.seats()?;
        let (branches, []) = self.branches.as_chunks() else { return Err(SaveError::Field("branches")) };
        if self.commented.len() != self.comments.len() {
            return Err(SaveError::Field("comments"));
        }
        let notes = self.comments.into_iter().map(|comment| Notes { comment, millis: None });
        Ok(save::BoardSave {
            rules: rules.with_first(self.first),
            x: self.x,
            o: self.o,
            second_to_move: self.second_to_move,
            moves: self.moves,
            branches: branches.iter().map(|&[number, parent]| (number, parent)).collect(),
            notes: self.commented.into_iter().zip(notes).collect(),
            played: self.line,
            seats,
            ending: None,
        })
    }

    fn seats(&self) -> Result<Seats, SaveError> {
        let [x_wins, o_wins, draws] = self.score[..] else { return Err(SaveError::Field("score")) };
        let computer = Mark::from_letter(&self.computer).zip(Level::from_name(&self.opponent));
        if computer.is_none() && self.opponent != "human" {
            return Err(SaveError::Field("opponent"));
        }
        let seat = |mark: Mark, wins| {
            let level = computer.filter(|computer| computer.0 == mark).map(|computer| computer.1);
            Seat { player: level.map_or(Player::Here, Player::Computer), name: String::new(), wins }
        };
        Ok(Seats::new(seat(Mark::X, x_wins), seat(Mark::O, o_wins), draws))
    }
}

impl BingoSave {
    fn migrate(self) -> Result<save::BingoSave, SaveError> {
        let holder = |letter| match letter {
            b'p' => Ok(Holder::Person),
            b'c' => Ok(Holder::Computer),
            _ => Err(SaveError::Field("seats")),
        };
        let holders = self.seats.bytes().map(holder).collect::<Result<_, _>>()?;
        let BingoSave { seed, practice, draws, marks, .. } = self;
        Ok(save::BingoSave { seed, holders, practice, draws, marks, passed: Vec::new() })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// Whether Bingo was on the page.
    bingo: bool,
    /// The ids of the open board game and Bingo; either may be empty.
    open: Vec<String>,
    language: String,
    theme: String,
    numbers: bool,
    threats: bool,
    thinking_millis: u32,
    bingo_best: u32,
}

impl Preferences {
    /// Carries over what differs from `before`, or everything if there is no `before`.
    pub fn apply_changes(&self, before: Option<&Preferences>, choices: &mut preferences::Preferences) {
        if before.is_none_or(|before| before.language != self.language) {
            choices.language = Language::from_tag(&self.language);
        }
        if before.is_none_or(|before| before.theme != self.theme) {
            choices.theme = match self.theme.as_str() {
                "light" => Theme::Light,
                "dark" => Theme::Dark,
                _ => Theme::System,
            };
        }
        if before.is_none_or(|before| before.numbers != self.numbers) {
            choices.move_numbers = self.numbers;
        }
        if before.is_none_or(|before| before.threats != self.threats) {
            choices.threats = self.threats;
        }
        if before.is_none_or(|before| before.thinking_millis != self.thinking_millis) {
            choices.thinking_millis = self.thinking_millis;
        }
        choices.note_bingo((self.bingo_best > 0).then_some(self.bingo_best));
    }

    pub fn place(&self) -> Place {
        let open = |index: usize| GameId::try_from(self.open.get(index)?.clone()).ok().map(OpenGame::Stored);
        Place::new(if self.bingo { Screen::Bingo } else { Screen::Board }, open(0), open(1))
    }
}
