use super::{Cursor, Declared, Ending, Move, NodeId, Notes, Player, ROOT, Seats, Tree};
use crate::board::{Illegal, Mark, Rules, Setup};

/// A board game whose every move is legal.
///
/// The line that was played is the start of the tree's main line. Once the game has ended,
/// only [`Game::undo`] changes that line, and nothing changes who sat where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The line that was played, at its last position.
    played: Cursor,
    tree: Tree,
    seats: Seats,
    declared: Option<Declared>,
}

impl Game {
    /// A game on the empty board.
    pub fn new(rules: Rules, seats: Seats) -> Game {
        Game { seats, ..Game::from_checked(Tree::default(), Cursor::new(rules)) }
    }

    /// A game that has been played up to the position that a cursor shows.
    pub fn up_to(cursor: &Cursor, seats: Seats) -> Game {
        let mut played = cursor.clone();
        played.truncate();
        Game { seats, ..Game::from_checked(Tree::from_line(played.moves()), played) }
    }

    pub(super) fn from_checked(tree: Tree, played: Cursor) -> Game {
        Game { played, tree, seats: Seats::default(), declared: None }
    }

    /// The same moves with these players. It is for building a game, and not for one under way.
    #[must_use]
    pub fn with_seats(self, seats: Seats) -> Game {
        Game { seats, ..self }
    }

    /// The rules being played.
    pub fn rules(&self) -> Rules {
        self.played.rules()
    }

    /// What stood on the board before the first move.
    pub fn setup(&self) -> &Setup {
        self.played.setup()
    }

    /// The line that was played, at its last position. Clone it to look around.
    pub fn played(&self) -> &Cursor {
        &self.played
    }

    /// Every move and variation.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// Who plays, and their score before this game.
    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    /// The seats with this game's result counted in, if it has one.
    pub fn seats_afterwards(&self) -> Seats {
        self.ending().map_or_else(|| self.seats.clone(), |ending| self.seats.counting(ending))
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.declared.map(Ending::Declared).or_else(|| self.played.ending())
    }

    /// Who is to move, unless the game has ended.
    pub fn player_to_move(&self) -> Option<Player> {
        self.ending().is_none().then(|| self.seats[self.played.position().to_move()].player)
    }

    /// Whether there is nothing in the game to keep.
    pub fn is_blank(&self) -> bool {
        self.tree.is_empty() && self.setup().stones.is_empty()
    }

    /// Whether a cursor's line is the one that was played.
    pub fn is_played_line(&self, cursor: &Cursor) -> bool {
        cursor.line() == self.played.line()
    }

    /// The notes on the position that a cursor shows, if it is in the tree.
    pub fn notes(&self, cursor: &Cursor) -> Option<&Notes> {
        Some(self.tree.notes(self.tree.find(cursor.moves_shown())?))
    }

    /// Makes the next move of the game.
    pub fn play(&mut self, play: Move) -> Result<(), Illegal> {
        if self.ending().is_some() {
            return Err(Illegal::Finished);
        }
        self.played.play(play)?;
        self.record_played();
        Ok(())
    }

    /// Takes in the moves up to the position that a cursor on this game shows. They become the
    /// line that was played, unless the game has ended; then they are a variation.
    pub fn play_to(&mut self, cursor: &Cursor) {
        if self.ending().is_some() {
            self.tree.add_line(cursor.moves_shown());
        } else {
            self.played = cursor.clone();
            self.played.truncate();
            self.record_played();
        }
    }

    /// Keeps the whole line of a cursor on this game as a variation.
    pub fn add_variation(&mut self, cursor: &Cursor) {
        self.tree.add_line(cursor.moves());
    }

    /// Adds the variations of an earlier state of this game.
    pub fn restore_variations(&mut self, earlier: &Game) {
        if (earlier.rules(), earlier.setup()) == (self.rules(), self.setup()) {
            self.tree.merge(&earlier.tree, &|node| Some(earlier.tree.move_at(node)));
        }
    }

    /// Deletes a cursor's line from the move after `ply` on, unless that move was played in the game.
    pub fn delete_variation(&mut self, cursor: &Cursor, ply: usize) {
        if ply >= cursor.shared_moves(&self.played)
            && ply < cursor.line().len()
            && let Some(first) = self.tree.find(cursor.moves().take(ply + 1))
        {
            self.tree = self.tree.without(&|node| node == first);
        }
    }

    /// Whether the last move may be taken back. A game with someone elsewhere is not this screen's to reopen.
    pub fn can_undo(&self) -> bool {
        self.played.ply() > 0 && self.seats.are_at_this_screen() && self.declared.is_none()
    }

    /// Takes back the last move, if that is allowed. It stays as a variation if it has notes or moves after it.
    pub fn undo(&mut self) {
        if self.can_undo() {
            let last = self.played_node();
            self.played.seek(self.played.ply() - 1);
            self.played.truncate();
            if self.tree.is_bare(last) {
                self.tree = self.tree.without(&|node| node == last);
            }
        }
    }

    /// Ends the game off the board.
    pub fn declare(&mut self, declared: Declared) -> Result<(), Illegal> {
        if self.ending().is_some() {
            return Err(Illegal::Finished);
        }
        self.declared = Some(declared);
        Ok(())
    }

    /// Changes who plays the rest of the game.
    pub fn change_seats(&mut self, seats: Seats) -> Result<(), Illegal> {
        if self.ending().is_some() {
            return Err(Illegal::Finished);
        }
        self.seats = seats;
        Ok(())
    }

    /// Names a player. That changes no result, so it is allowed after the end.
    pub fn name_player(&mut self, mark: Mark, name: &str) {
        self.seats.set_name(mark, name);
    }

    /// The node at which the line that was played ends.
    pub fn played_node(&self) -> NodeId {
        self.tree.find(self.played.moves()).unwrap_or(ROOT)
    }

    fn record_played(&mut self) {
        let last = self.tree.add_line(self.played.moves());
        self.tree.promote(last);
    }
}
