//! What is kept of an imported record, so that its assumed size and rule can be changed later.

use super::{About, BoardSave, Save, SavedGame};
use crate::board::{BadRules, Cell, Rule, Rules, Setup};
use crate::formats::{SaveError, is_default};
use crate::game::{Declared, Game, IllegalMove, Move, ROOT, Record, Tree};
use serde::{Deserialize, Serialize};

/// A size, win length and rule, as far as they are known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// The side of the board.
    #[serde(skip_serializing_if = "is_default")]
    pub size: Option<u8>,
    /// How many in a row win.
    #[serde(skip_serializing_if = "is_default")]
    pub k: Option<u8>,
    /// What counts as a win.
    #[serde(skip_serializing_if = "is_default")]
    pub rule: Option<Rule>,
}

/// Where an imported game came from. The games of one file share their `created` time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Imported {
    /// What the record does not state, and what is taken for it. Playing in the game settles it.
    #[serde(skip_serializing_if = "is_default")]
    pub assumed: Terms,
    /// Whether the record counts rows from the top, so that another size renames its cells.
    #[serde(skip_serializing_if = "is_default")]
    pub from_top: bool,
    /// The record itself, if the game differs from it: a move that is illegal under these
    /// assumptions may be legal under others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<BoardSave>,
    /// The ending that the record states. It holds only where all the moves before it are legal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Declared>,
    /// Whether it was taken up here while unfinished, so that its result is the players' own.
    #[serde(skip_serializing_if = "is_default")]
    pub played_on: bool,
}

/// Why a record cannot be read with another size, win length or rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadTerms {
    /// They make no game.
    Rules(BadRules),
    /// Its moves need a board of at least this size.
    TooSmall(u8),
    /// One of its set-up stones would be illegal.
    Illegal(IllegalMove),
    /// The save is damaged.
    Save(SaveError),
}

impl Imported {
    /// The game in a record, without the moves that are illegal, which are listed.
    pub fn game_in(record: &Record) -> Result<(Game, Vec<IllegalMove>), IllegalMove> {
        let Record { rules, setup, .. } = record;
        // On an empty board, the second player moving first is just the other starter.
        // In renju it is not, as the starter has the forbidden points.
        if setup.second_to_move && setup.stones.is_empty() && rules.rule() != Rule::Renju {
            let rules = rules.with_first(rules.first().other());
            return Record { rules, setup: Setup::default(), ..record.clone() }.legal_part();
        }
        record.legal_part()
    }

    /// Ends a record's game as the record states, unless it was cut short or has ended on the board.
    pub fn declare_ending(&self, record: &Record, game: &mut Game) {
        let is_whole = game.played().ply() == record.tree.main_line(ROOT).take(record.played).count();
        if let Some(ending) = self.ending.filter(|_| is_whole) {
            let _ = game.declare(ending);
        }
    }

    /// The save of the game in a record.
    pub fn save(mut self, about: About, record: &Record, game: &Game) -> Save {
        let is_same = game.rules() == record.rules && game.tree().len() == record.tree.len();
        self.record = (!is_same && !is_default(&self.assumed)).then(|| record.into());
        Save::new(About { imported: Some(Box::new(self)), ..about }, game)
    }
}

impl About {
    /// What was assumed of the game's record, and can still be changed.
    pub fn assumed(&self) -> Terms {
        self.imported.as_ref().map_or_else(Terms::default, |imported| imported.assumed)
    }
}

impl Save {
    /// The imported game with `chosen` in place of what was assumed, and the moves that are then
    /// illegal. What its record states stays as it is.
    pub fn with_terms(&self, chosen: Terms) -> Result<(Save, Vec<IllegalMove>), BadTerms> {
        let (Some(imported), SavedGame::Board(board)) = (&self.about.imported, &self.game) else {
            return Ok((self.clone(), Vec::new()));
        };
        let record = imported.record.as_ref().unwrap_or(board).record().map_err(BadTerms::Save)?;
        let (old, assumed) = (record.rules, imported.assumed);
        let size = assumed.size.and(chosen.size).unwrap_or(old.size());
        let rule = assumed.rule.and(chosen.rule).unwrap_or(old.rule());
        // A win length that was only assumed gives way to a smaller board or to renju.
        let k = assumed.k.map_or(old.k(), |k| chosen.k.or(rule.fixed_k()).unwrap_or(k.min(size)));
        let rules = Rules::playable(size, k, rule).map_err(BadTerms::Rules)?.with_first(old.first());
        let record = on_board(&record, rules, imported.from_top)?;
        let (game, illegal) = Imported::game_in(&record).map_err(BadTerms::Illegal)?;
        let mut game = game.with_seats(board.seats.clone());
        let assumed = Terms {
            size: assumed.size.and(Some(size)),
            k: assumed.k.and(Some(k)),
            rule: assumed.rule.and(Some(rule)),
        };
        let imported = Imported { assumed, ..Imported::clone(imported) };
        imported.declare_ending(&record, &mut game);
        Ok((imported.save(self.about.clone(), &record, &game), illegal))
    }
}

/// The record under other rules, with its cells where its own coordinates put them on that board.
fn on_board(record: &Record, rules: Rules, from_top: bool) -> Result<Record, BadTerms> {
    let (old_size, tree) = (record.rules.size(), &record.tree);
    let cells = tree.depth_first().filter_map(|node| tree.move_at(node).cell());
    let cells =
        cells.chain(record.setup.stones.iter().map(|stone| stone.0)).filter(|cell| cell.fits(old_size));
    let reach = |cell: Cell| 1 + cell.col.max(if from_top { old_size - 1 - cell.row } else { cell.row });
    if let Some(needed) = cells.map(reach).max().filter(|&needed| needed > rules.size()) {
        return Err(BadTerms::TooSmall(needed));
    }
    let rows_added = if from_top { rules.size().wrapping_sub(old_size) } else { 0 };
    let moved = |cell: Cell| Cell::new(cell.col, cell.row.wrapping_add(rows_added));
    let mut record = Record { rules, tree: Tree::default(), ..record.clone() };
    record.tree.merge(tree, &|node| {
        let play = tree.move_at(node);
        Some(play.cell().map_or(play, |cell| Move::Place(moved(cell))))
    });
    record.setup.stones.iter_mut().for_each(|stone| stone.0 = moved(stone.0));
    Ok(record)
}
