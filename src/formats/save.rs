//! A game as it is stored and backed up. `docs/formats.md` describes the fields.

use super::json::{self, Object};
use crate::advice::Level;
use crate::bingo::{Bingo, CELLS, MAX_PLAYERS, Seat};
use crate::board::{Mark, Rule, Rules, Setup, parse_cells, write_cells};
use crate::history::{About, Computer, Game, Tree};
use serde::Serialize;

/// The version of saves, preferences and backups.
pub const VERSION: u32 = 1;
/// Far more than any game of Bingo needs; it bounds the work that a damaged save can ask for.
const MAX_DRAWS: u32 = 100_000;

/// A game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyGame {
    /// K in a row.
    Board(Game),
    /// FizzBuzz Bingo.
    Bingo(Bingo),
}

/// A stored game, unchecked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Save {
    version: u32,
    /// See [`About`].
    pub id: String,
    /// See [`About`].
    pub name: String,
    /// See [`About`].
    pub created: u64,
    /// See [`About`].
    pub updated: u64,
    /// See [`About`].
    pub revision: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Box<BoardSave>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bingo: Option<Box<BingoSave>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct BoardSave {
    size: u32,
    k: u32,
    rule: String,
    first: String,
    x: String,
    o: String,
    second_to_move: bool,
    moves: String,
    branches: Vec<u32>,
    commented: Vec<u32>,
    comments: Vec<String>,
    line: u32,
    opponent: String,
    computer: String,
    score: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct BingoSave {
    seed: u64,
    seats: String,
    practice: bool,
    draws: u32,
    marks: Vec<u32>,
}

impl Save {
    /// Reads stored text, unless it is damaged or of another version.
    pub fn from_json(json: &str) -> Option<Save> {
        json::parse(json, |save| {
            Some(Save {
                version: VERSION,
                id: save.text("id").filter(|id| About::is_id(id))?,
                name: save.text("name")?,
                created: save.large_number("created")?,
                updated: save.large_number("updated")?,
                revision: save.number("revision")?,
                board: save.object("board").and_then(BoardSave::read).map(Box::new),
                bingo: save.object("bingo").and_then(BingoSave::read).map(Box::new),
            })
        })
        .filter(|save| save.board.is_some() != save.bingo.is_some())
    }

    /// The text to store.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Checks every move and gives the game, unless the save is damaged.
    pub fn open(&self) -> Option<AnyGame> {
        let Save { created, updated, revision, .. } = *self;
        let about = About { id: self.id.clone(), name: self.name.clone(), created, updated, revision };
        match (&self.board, &self.bingo) {
            (Some(board), None) => board.open(about).map(AnyGame::Board),
            (None, Some(bingo)) => bingo.open(about).map(AnyGame::Bingo),
            _ => None,
        }
    }

    /// Whether nothing has been played.
    pub fn is_blank(&self) -> bool {
        self.board
            .as_ref()
            .is_some_and(|board| board.moves.is_empty() && board.x.is_empty() && board.o.is_empty())
            || self.bingo.as_ref().is_some_and(|bingo| bingo.draws == 0)
    }

    /// Whether two saves hold the same play, whatever their ids, names and dates.
    pub fn same_play(&self, other: &Save) -> bool {
        self.board == other.board && self.bingo == other.bingo
    }

    fn headed(about: &About) -> Save {
        let About { id, name, created, updated, revision } = about.clone();
        Save { version: VERSION, id, name, created, updated, revision, board: None, bingo: None }
    }
}

/// The cells of one player's set-up stones, as a move list.
pub(super) fn write_stones(setup: &Setup, mark: Mark) -> String {
    write_cells(setup.stones.iter().filter(|stone| stone.1 == mark).map(|stone| stone.0))
}

/// The set-up with X's and O's stones in these move lists.
pub(super) fn read_setup(lists: [&str; 2], second_to_move: bool) -> Option<Setup> {
    let mut stones = Vec::new();
    for (list, mark) in lists.into_iter().zip(Mark::ALL) {
        stones.extend(parse_cells(list).ok()?.into_iter().map(|cell| (cell, mark)));
    }
    Some(Setup { stones, second_to_move })
}

impl From<&Game> for Save {
    fn from(game: &Game) -> Save {
        let (rules, nodes) = (game.rules(), game.tree().nodes());
        let (mut branches, mut commented, mut comments) = (Vec::new(), Vec::new(), Vec::new());
        for (id, node) in nodes.iter().enumerate() {
            if node.parent + 1 < id {
                branches.extend([id as u32, node.parent as u32]);
            }
            if !node.comment.is_empty() {
                commented.push(id as u32);
                comments.push(node.comment.clone());
            }
        }
        let board = BoardSave {
            size: rules.size().into(),
            k: rules.k().into(),
            rule: rules.rule().name().into(),
            first: rules.first().letter().into(),
            x: write_stones(game.setup(), Mark::X),
            o: write_stones(game.setup(), Mark::O),
            second_to_move: game.setup().second_to_move,
            moves: write_cells(nodes[1..].iter().map(|node| node.cell)),
            branches,
            commented,
            comments,
            line: game.played_end() as u32,
            opponent: game.computer.map_or("human", |computer| computer.level.name()).into(),
            computer: game.computer.map_or("", |computer| computer.mark.letter()).into(),
            score: game.earlier_score.into(),
        };
        Save { board: Some(Box::new(board)), ..Save::headed(&game.about) }
    }
}

impl BoardSave {
    fn read(board: Object) -> Option<BoardSave> {
        Some(BoardSave {
            size: board.number("size")?,
            k: board.number("k")?,
            rule: board.text("rule")?,
            first: board.text("first")?,
            x: board.text("x")?,
            o: board.text("o")?,
            second_to_move: board.flag("second_to_move")?,
            moves: board.text("moves")?,
            branches: board.numbers("branches")?,
            commented: board.numbers("commented")?,
            comments: board.texts("comments")?,
            line: board.number("line")?,
            opponent: board.text("opponent")?,
            computer: board.text("computer")?,
            score: board.numbers("score")?,
        })
    }

    fn open(&self, about: About) -> Option<Game> {
        let rules =
            Rules::new(self.size.try_into().ok()?, self.k.try_into().ok()?, Rule::from_name(&self.rule)?);
        let rules = rules.ok()?.with_first(Mark::from_letter(&self.first)?);
        let setup = read_setup([&self.x, &self.o], self.second_to_move)?;
        let (mut game, illegal) = Game::from_tree(about, rules, setup, self.tree()?).ok()?;
        if !illegal.is_empty() || self.line as usize >= game.tree().nodes().len() {
            return None;
        }
        game.show(self.line as usize);
        game.earlier_score = self.score[..].try_into().ok()?;
        if self.opponent != "human" {
            game.computer = Some(Computer {
                level: Level::from_name(&self.opponent)?,
                mark: Mark::from_letter(&self.computer)?,
            });
        }
        Some(game)
    }

    fn tree(&self) -> Option<Tree> {
        let mut tree = Tree::default();
        let mut branches = &self.branches[..];
        for (previous, cell) in (0..).zip(parse_cells(&self.moves).ok()?) {
            let parent = match *branches {
                [node, parent, ..] if node == previous + 1 && parent < node => {
                    branches = &branches[2..];
                    parent
                }
                _ => previous,
            };
            tree.push(parent as usize, cell);
        }
        for (&node, comment) in self.commented.iter().zip(&self.comments) {
            tree.nodes().get(node as usize)?;
            tree.comment_mut(node as usize).clone_from(comment);
        }
        (branches.is_empty() && self.commented.len() == self.comments.len()).then_some(tree)
    }
}

impl From<&Bingo> for Save {
    fn from(bingo: &Bingo) -> Save {
        let save = BingoSave {
            seed: bingo.seed(),
            seats: bingo.seats().iter().map(|&seat| if seat == Seat::Person { 'p' } else { 'c' }).collect(),
            practice: bingo.practice,
            draws: bingo.draws().len() as u32,
            marks: bingo.players().iter().flat_map(|player| player.card.marked_on).collect(),
        };
        Save { bingo: Some(Box::new(save)), ..Save::headed(&bingo.about) }
    }
}

impl BingoSave {
    fn read(bingo: Object) -> Option<BingoSave> {
        Some(BingoSave {
            seed: bingo.large_number("seed")?,
            seats: bingo.text("seats")?,
            practice: bingo.flag("practice")?,
            draws: bingo.number("draws")?,
            marks: bingo.numbers("marks")?,
        })
    }

    fn open(&self, about: About) -> Option<Bingo> {
        let seat = |letter| match letter {
            b'p' => Some(Seat::Person),
            b'c' => Some(Seat::Computer),
            _ => None,
        };
        let seats: Vec<Seat> = self.seats.bytes().map(seat).collect::<Option<_>>()?;
        let (marks, []) = self.marks.as_chunks::<CELLS>() else { return None };
        if !(1..=MAX_PLAYERS).contains(&seats.len()) || self.draws > MAX_DRAWS {
            return None;
        }
        Bingo::new(about, self.seed, &seats, self.practice).replay(self.draws as usize, marks)
    }
}

/// The text of a backup file that holds these stored games and the best Bingo.
pub fn write_backup(stored: &[(String, String)], bingo_best: u32) -> String {
    let mut games = String::new();
    for (_, text) in stored {
        // What cannot be read goes in as a string, where it cannot break the file and can still be rescued.
        let entry = if Save::from_json(text).is_some() {
            text.clone()
        } else {
            serde_json::to_string(text).unwrap_or_default()
        };
        games += if games.is_empty() { "\n" } else { ",\n" };
        games += &entry;
    }
    format!("{{\"xo_backup\":{VERSION},\"bingo_best\":{bingo_best},\"games\":[{games}\n]}}\n")
}
