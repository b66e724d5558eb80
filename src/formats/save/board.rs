use crate::board::{Mark, Rules, Setup, parse_cells, write_cells};
use crate::formats::{SaveError, is_default};
use crate::game::{
    Declared, Ending, Game, NodeId, Notes, ROOT, Record, Seats, Tree, parse_moves, write_moves,
};
use serde::{Deserialize, Serialize};

/// A stored board game. Moves are numbered from 1 in the order of `moves`, and 0 is the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardSave {
    /// The rules.
    pub rules: Rules,
    /// X's set-up stones.
    #[serde(default, skip_serializing_if = "is_default")]
    pub x: String,
    /// O's set-up stones.
    #[serde(default, skip_serializing_if = "is_default")]
    pub o: String,
    /// Whether the player who is not the starter moves after the set-up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub second_to_move: bool,
    /// Every move of every variation. Each follows the one before it, unless `branches` says otherwise.
    pub moves: String,
    /// Pairs of a move and the earlier move that it follows, in order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub branches: Vec<(usize, usize)>,
    /// The moves that have notes, and their notes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Vec<(usize, Notes)>,
    /// The last move of the line that was played.
    pub played: usize,
    /// Who plays, and their score before this game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seats: Seats,
    /// The ending, if the moves do not show it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ending: Option<Declared>,
}

impl From<&Game> for BoardSave {
    fn from(game: &Game) -> BoardSave {
        let ending = if let Some(Ending::Declared(declared)) = game.ending() { Some(declared) } else { None };
        let moves = BoardSave::of_moves(game.rules(), game.setup(), game.tree(), game.played().ply());
        BoardSave { seats: game.seats().clone(), ending, ..moves }
    }
}

impl From<&Record> for BoardSave {
    fn from(record: &Record) -> BoardSave {
        let played = record.tree.main_line(ROOT).take(record.played).count();
        BoardSave::of_moves(record.rules, &record.setup, &record.tree, played)
    }
}

impl BoardSave {
    /// Depth first, the main line's moves come first, so the last one played has the number `played`.
    fn of_moves(rules: Rules, setup: &Setup, tree: &Tree, played: usize) -> BoardSave {
        let (mut branches, mut notes) = (Vec::new(), Vec::new());
        let mut numbers = vec![0; tree.len() + 1];
        for (number, node) in [ROOT].into_iter().chain(tree.depth_first()).enumerate() {
            numbers[node] = number;
            if numbers[tree.parent(node)] + 1 < number {
                branches.push((number, numbers[tree.parent(node)]));
            }
            if !is_default(tree.notes(node)) {
                notes.push((number, tree.notes(node).clone()));
            }
        }
        BoardSave {
            rules,
            x: write_cells(setup.cells_of(Mark::X)),
            o: write_cells(setup.cells_of(Mark::O)),
            second_to_move: setup.second_to_move,
            moves: write_moves(tree.depth_first().map(|node| tree.move_at(node))),
            branches,
            notes,
            played,
            seats: Seats::default(),
            ending: None,
        }
    }

    /// Whether nothing has been played or set up.
    pub fn is_blank(&self) -> bool {
        self.moves.is_empty() && self.x.is_empty() && self.o.is_empty()
    }

    /// Checks every move and gives the game.
    pub fn open(&self) -> Result<Game, SaveError> {
        let mut game = self.record()?.check().map_err(SaveError::Illegal)?.with_seats(self.seats.clone());
        if let Some(declared) = self.ending {
            game.declare(declared).map_err(|_| SaveError::Field("ending"))?;
        }
        Ok(game)
    }

    /// Its moves, not yet checked against the rules.
    pub fn record(&self) -> Result<Record, SaveError> {
        let cells = |list, field| parse_cells(list).map_err(|_| SaveError::Field(field));
        let setup = Setup::new(&cells(&self.x, "x")?, &cells(&self.o, "o")?, self.second_to_move);
        let (mut tree, mut nodes) = (Tree::default(), vec![ROOT]);
        let node_of = |nodes: &[NodeId], number: usize, field| {
            nodes.get(number).copied().ok_or(SaveError::Field(field))
        };
        let mut branches = self.branches.iter().peekable();
        for play in parse_moves(&self.moves).map_err(|_| SaveError::Field("moves"))? {
            let branch = branches.next_if(|(number, _)| *number == nodes.len());
            let parent = node_of(&nodes, branch.map_or(nodes.len() - 1, |(_, parent)| *parent), "branches")?;
            nodes.push(tree.add(parent, play));
        }
        if branches.next().is_some() {
            return Err(SaveError::Field("branches"));
        }
        if !self.notes.is_sorted_by(|earlier, later| earlier.0 < later.0) {
            return Err(SaveError::Field("notes"));
        }
        for (number, notes) in &self.notes {
            tree.notes_mut(node_of(&nodes, *number, "notes")?).merge(notes);
        }
        let last = node_of(&nodes, self.played, "played")?;
        tree.promote(last);
        Ok(Record { rules: self.rules, setup, played: tree.path_to(last).len(), tree })
    }
}
