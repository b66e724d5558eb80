use super::{About, Node, NodeId, ROOT, Tree};
use crate::advice::Level;
use crate::board::{Cell, Illegal, Mark, Outcome, Position, Rules, Setup};

/// The computer's part in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    /// How well it plays.
    pub level: Level,
    /// The mark that it plays.
    pub mark: Mark,
}

/// Games won by X, won by O, and drawn.
pub type Score = [u32; 3];

/// A move, or a set-up stone, that the rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    /// Its number in its line, from 1; 0 for a set-up stone.
    pub number: usize,
    /// Where it was played.
    pub cell: Cell,
    /// Why it is refused.
    pub why: Illegal,
}

/// A board game whose every move is legal, with one line of it chosen and one
/// position on that line shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Its id, name and dates.
    pub about: About,
    /// The opponent, unless two people play.
    pub computer: Option<Computer>,
    /// The results of the games before it in a run of rematches.
    pub earlier_score: Score,
    setup: Setup,
    tree: Tree,
    line: Vec<NodeId>,
    ply: usize,
    /// Follows from the fields above; kept so that a move costs only its own lines.
    position: Position,
    undone: Vec<(NodeId, Node)>,
    /// The end of the line that was played, while another is only being demonstrated.
    played: Option<NodeId>,
}

impl Game {
    /// A game on the empty board.
    pub fn new(about: About, rules: Rules) -> Game {
        Game::starting_from(about, Setup::default(), Position::new(rules))
    }

    fn starting_from(about: About, setup: Setup, position: Position) -> Game {
        let (tree, line, undone) = Default::default();
        Game {
            about,
            computer: None,
            earlier_score: [0; 3],
            setup,
            tree,
            line,
            ply: 0,
            position,
            undone,
            played: None,
        }
    }

    /// Checks a tree of moves and shows the end of its main line. Illegal moves are
    /// left out with what follows them, and listed. A forbidden point stays, and loses.
    pub fn from_tree(
        about: About,
        rules: Rules,
        setup: Setup,
        mut tree: Tree,
    ) -> Result<(Game, Vec<IllegalMove>), IllegalMove> {
        let mut position = Position::with_setup(rules, &setup).map_err(|(cell, why)| IllegalMove {
            number: 0,
            cell,
            why,
        })?;
        let (mut illegal, mut refused, mut depth) = (Vec::new(), vec![false; tree.nodes().len()], 0);
        tree.walk(&mut |node, entering| {
            let cell = tree.nodes()[node].cell;
            if !entering {
                position.take_back(cell);
                depth -= 1;
            } else if let Err(why) = position.play_recorded(cell) {
                illegal.push(IllegalMove { number: depth + 1, cell, why });
                refused[node] = true;
            } else {
                depth += 1;
            }
            !refused[node]
        });
        tree.prune(&|node| refused[node]);
        let mut game = Game { tree, ..Game::starting_from(about, setup, position) };
        game.show(ROOT);
        game.seek(usize::MAX);
        Ok((game, illegal))
    }

    /// The rules being played.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// What stood on the board before the first move.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Every move and variation.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The chosen line, to its end.
    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// The cells of the chosen line.
    pub fn moves(&self) -> Vec<Cell> {
        self.line.iter().map(|&node| self.cell(node)).collect()
    }

    /// The cells of the moves that lead to the position shown.
    pub fn moves_shown(&self) -> Vec<Cell> {
        let mut moves = self.moves();
        moves.truncate(self.ply);
        moves
    }

    /// How many moves lead to the position shown.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The position shown.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The node of the position after so many moves of the chosen line.
    pub fn node_at(&self, ply: usize) -> NodeId {
        ply.checked_sub(1).map_or(ROOT, |index| self.line[index])
    }

    /// Where a move was played.
    pub fn cell(&self, node: NodeId) -> Cell {
        self.tree.nodes()[node].cell
    }

    /// The move that led to the position shown.
    pub fn last_move(&self) -> Option<Cell> {
        (self.ply > 0).then(|| self.cell(self.node_at(self.ply)))
    }

    /// Who moves after so many moves.
    pub fn mover(&self, ply: usize) -> Mark {
        let first = self.rules().first();
        if ply.is_multiple_of(2) == self.setup.second_to_move { first.other() } else { first }
    }

    /// Whether the position shown is the last of its line.
    pub fn is_at_end(&self) -> bool {
        self.ply == self.line.len()
    }

    /// Whether there is nothing in the game to keep.
    pub fn is_blank(&self) -> bool {
        self.tree.is_empty() && self.setup.stones.is_empty()
    }

    /// Whether the position shown waits for the computer.
    pub fn is_computers_turn(&self) -> bool {
        self.computer.is_some_and(|computer| computer.mark == self.position.to_move())
            && self.position.outcome().is_none()
    }

    /// The score with the position shown counted in.
    pub fn score(&self) -> Score {
        let mut score = self.earlier_score;
        if let Some(outcome) = self.position.outcome() {
            let column = if let Outcome::Win(mark) = outcome { mark as usize } else { 2 };
            score[column] = score[column].saturating_add(1);
        }
        score
    }

    /// Shows the position after so many moves of the chosen line, or after all of them.
    pub fn seek(&mut self, ply: usize) {
        while self.ply > ply {
            self.ply -= 1;
            self.position.take_back(self.cell(self.line[self.ply]));
        }
        while self.ply < ply.min(self.line.len()) {
            let played = self.position.play_recorded(self.cell(self.line[self.ply]));
            debug_assert!(played.is_ok());
            self.ply += 1;
        }
    }

    /// Shows the position after a move, choosing a line through it if need be.
    pub fn show(&mut self, node: NodeId) {
        self.played = None;
        let ply = self.tree.path_to(node).len();
        if node == ROOT || self.line.get(ply - 1) != Some(&node) {
            let line = self.tree.line_through(node);
            self.seek(line.iter().zip(&self.line).take_while(|(new, old)| new == old).count().min(self.ply));
            self.line = line;
        }
        self.seek(ply);
    }

    /// Plays from the position shown. A move that was not played there before starts a variation.
    pub fn play(&mut self, cell: Cell) -> Result<(), Illegal> {
        self.position.check(cell)?;
        let node = self.tree.child_or_push(self.node_at(self.ply), cell);
        self.show(node);
        self.undone.clear();
        Ok(())
    }

    /// Shows the position after these moves, adding those that are new.
    /// An illegal move changes nothing.
    pub fn follow(&mut self, moves: &[Cell]) -> Result<(), IllegalMove> {
        self.follow_sparing(moves, ROOT)
    }

    /// Leaves `spared` without moves after it, by going through a twin of it.
    fn follow_sparing(&mut self, moves: &[Cell], spared: NodeId) -> Result<(), IllegalMove> {
        let (_, illegal) =
            Game::from_tree(About::default(), self.rules(), self.setup.clone(), Tree::from_line(moves))?;
        if let Some(&illegal) = illegal.first() {
            return Err(illegal);
        }
        let mut node = ROOT;
        for (ply, &cell) in moves.iter().enumerate() {
            let fits =
                |&child: &NodeId| self.cell(child) == cell && (child != spared || ply + 1 == moves.len());
            let known = self.tree.children(node).find(fits);
            node = known.unwrap_or_else(|| self.tree.push(node, cell));
        }
        self.show(node);
        self.undone.clear();
        Ok(())
    }

    /// As [`Game::follow`], but the line that was chosen stays the one that counts.
    pub fn demonstrate(&mut self, moves: &[Cell]) -> Result<(), IllegalMove> {
        let played = self.played_end();
        self.follow_sparing(moves, played)?;
        self.played = Some(played);
        Ok(())
    }

    /// Goes back to the line that counts, if another is being demonstrated.
    pub fn end_demonstration(&mut self) {
        if let Some(played) = self.played {
            self.show(played);
        }
    }

    /// Whether the chosen line is only being demonstrated.
    pub fn is_demonstrating(&self) -> bool {
        self.played_end() != self.node_at(self.line.len())
    }

    /// The last move of the line that counts.
    pub fn played_end(&self) -> NodeId {
        self.played.unwrap_or(self.node_at(self.line.len()))
    }

    /// Takes back the last move of the chosen line and shows the position before it.
    pub fn undo(&mut self) {
        if self.can_redo() && !self.is_at_end() {
            // A whole variation has been taken back; the moves from here belong to a line that is kept.
            self.seek(self.ply.saturating_sub(1));
        } else if let Some(&last) = self.line.last() {
            self.undone.push((last, self.tree.nodes()[last].clone()));
            self.cut(self.line.len() - 1);
        }
    }

    /// Whether a move that was taken back can be played again.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Plays the move last taken back.
    pub fn redo(&mut self) {
        if let Some((id, node)) = self.undone.pop() {
            // Ids shift, so no line may be held across the change.
            self.seek(0);
            self.line.clear();
            self.tree.reinsert(id, node);
            self.show(id);
        }
    }

    /// The ply at which the line in view branches: the latest fork up to the
    /// position shown, or else the first one after it.
    pub fn nearest_fork(&self) -> Option<usize> {
        let forks = self.tree.forks();
        let is_fork = |&ply: &usize| ply < self.line.len() && forks[self.node_at(ply)];
        (0..=self.ply).rev().chain(self.ply..self.line.len()).find(is_fork)
    }

    /// Deletes the chosen line from its nearest fork on.
    pub fn delete_variation(&mut self) {
        if let Some(ply) = self.nearest_fork() {
            self.cut(ply);
            self.undone.clear();
        }
    }

    /// Removes the chosen line's moves after `ply`, with their own variations.
    fn cut(&mut self, ply: usize) {
        self.seek(ply);
        self.played = None;
        let first_removed = self.line[ply];
        self.tree.prune(&|node| node == first_removed);
        self.line = self.tree.line_through(self.node_at(ply));
    }
}
