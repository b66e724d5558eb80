use super::{Ending, IllegalMove, Move};
use crate::advice::{Question, Task};
use crate::board::{Cell, Foul, Illegal, Line, Mark, Outcome, Position, Rule, Rules, Run, Setup};
use std::sync::Arc;

/// A move and whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The mark that was to move.
    pub mark: Mark,
    /// The move.
    pub play: Move,
}

/// A line of legal moves, with one position on it shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    ply: usize,
    line: Vec<Turn>,
    setup: Arc<Setup>,
    /// Follows from the other fields. It is kept so that a step costs only the win lines of one cell.
    position: Position,
}

impl Cursor {
    /// The empty board.
    pub fn new(rules: Rules) -> Cursor {
        Cursor { ply: 0, line: Vec::new(), setup: Arc::default(), position: Position::new(rules) }
    }

    /// The board with set-up stones on it.
    pub fn with_setup(rules: Rules, setup: Setup) -> Result<Cursor, IllegalMove> {
        match Position::with_setup(rules, &setup) {
            Ok(position) => Ok(Cursor { ply: 0, line: Vec::new(), setup: setup.into(), position }),
            Err((cell, why)) => Err(IllegalMove { number: 0, play: cell.into(), why }),
        }
    }

    /// The rules being played.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// What stood on the board before the first move.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The whole line, including the moves after the position shown.
    pub fn line(&self) -> &[Turn] {
        &self.line
    }

    /// The moves of the whole line.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.line.iter().map(|turn| turn.play)
    }

    /// The moves that lead to the position shown.
    pub fn moves_shown(&self) -> impl Iterator<Item = Move> + Clone {
        self.moves().take(self.ply)
    }

    /// How many moves lead to the position shown.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The position shown.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The move that led to the position shown.
    pub fn last_turn(&self) -> Option<Turn> {
        self.line[..self.ply].last().copied()
    }

    /// The cell of that move.
    pub fn last_cell(&self) -> Option<Cell> {
        self.last_turn()?.play.cell()
    }

    /// Whether the position shown is the last of the line.
    pub fn is_at_end(&self) -> bool {
        self.ply == self.line.len()
    }

    /// Who is to move after so many moves of the line.
    pub fn mover(&self, ply: usize) -> Mark {
        match (self.line.get(ply), self.line.last()) {
            (Some(turn), _) | (None, Some(turn @ Turn { play: Move::Choose(_), .. })) => turn.mark,
            (None, Some(last)) => last.mark.other(),
            (None, None) => self.position.to_move(),
        }
    }

    /// For how many moves this line and another are the same.
    pub fn shared_moves(&self, other: &Cursor) -> usize {
        self.line.iter().zip(&other.line).take_while(|(own, other)| own == other).count()
    }

    /// Whether another cursor shows the same position, reached in the same way.
    pub fn shows_same_as(&self, other: &Cursor) -> bool {
        (self.rules(), self.setup()) == (other.rules(), other.setup())
            && self.line[..self.ply] == other.line[..other.ply]
    }

    /// How the position shown ends the game, if it does.
    pub fn ending(&self) -> Option<Ending> {
        match self.position.outcome() {
            Some(Outcome::Win(winner)) => {
                Some(self.last_foul().map_or(Ending::Line(winner), |foul| Ending::Foul(winner.other(), foul)))
            }
            Some(Outcome::Draw) => Some(Ending::FullBoard),
            None => self.has_two_passes().then_some(Ending::Passes),
        }
    }

    /// A run that is long enough to win and does not, made by either of the last two moves:
    /// the computer's reply must not wipe it away.
    pub fn spoilt_run(&self) -> Option<(Line, Run)> {
        let latest = self.line[..self.ply].iter().rev().take(2);
        latest
            .filter(|_| self.position.outcome().is_none())
            .find_map(|turn| self.position.spoilt_run(turn.play.cell()?))
    }

    /// Shows the position after so many moves, or after all of them.
    pub fn seek(&mut self, ply: usize) {
        while self.ply > ply {
            self.ply -= 1;
            match self.line[self.ply].play {
                Move::Place(cell) => self.position.take_back(cell),
                Move::Pass => self.position.skip_turn(),
                Move::Choose(_) => {}
            }
        }
        while self.ply < ply.min(self.line.len()) {
            let stepped = self.step(self.line[self.ply].play);
            debug_assert!(stepped.is_ok());
        }
    }

    /// Ends the line at the position shown.
    pub fn truncate(&mut self) {
        self.line.truncate(self.ply);
    }

    /// Makes a move from the position shown. It replaces the rest of the line.
    pub fn play(&mut self, play: Move) -> Result<(), Illegal> {
        play.cell().map_or(Ok(()), |cell| self.position.check(cell))?;
        self.play_recorded(play)
    }

    /// As [`Cursor::play`], but as tournaments record it: a forbidden point is played, and loses.
    pub fn play_recorded(&mut self, play: Move) -> Result<(), Illegal> {
        let mark = self.position.to_move();
        self.step(play)?;
        self.line.truncate(self.ply - 1);
        self.line.push(Turn { mark, play });
        Ok(())
    }

    /// Replaces the line after the position shown with recorded moves, up to the first illegal
    /// one. The same position stays shown.
    pub fn continue_with(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), IllegalMove> {
        let start = self.ply;
        self.truncate();
        let played = moves.into_iter().try_for_each(|play| {
            self.play_recorded(play).map_err(|why| IllegalMove { number: self.ply + 1, play, why })
        });
        self.seek(start);
        played
    }

    /// Asks the engine about the position shown. The engine knows only moves that place a
    /// mark, so everything up to the last other move reaches it as set-up stones.
    pub fn question(&self, task: Task) -> Question {
        let shown = &self.line[..self.ply];
        let start = shown.iter().rposition(|turn| turn.play.cell().is_none()).map_or(0, |last| last + 1);
        let mut setup = self.setup().clone();
        setup.stones.extend(shown[..start].iter().filter_map(|turn| Some((turn.play.cell()?, turn.mark))));
        setup.second_to_move = self.mover(start) != self.rules().first();
        let moves = shown[start..].iter().filter_map(|turn| turn.play.cell()).collect();
        Question { rules: self.rules(), setup, moves, task, seed: 0 }
    }

    /// Applies a move to the position, and leaves the line alone.
    fn step(&mut self, play: Move) -> Result<(), Illegal> {
        match play {
            _ if self.has_two_passes() => return Err(Illegal::Finished),
            Move::Place(cell) => self.position.play_recorded(cell)?,
            _ if self.position.outcome().is_some() => return Err(Illegal::Finished),
            Move::Pass if self.rules().rule() == Rule::Renju => self.position.skip_turn(),
            // Swap2 has its one choice after three marks or after five.
            Move::Choose(_)
                if matches!(self.ply, 3 | 5) && self.moves_shown().all(|play| play.cell().is_some()) => {}
            Move::Pass | Move::Choose(_) => return Err(Illegal::NotInRules),
        }
        self.ply += 1;
        Ok(())
    }

    fn has_two_passes(&self) -> bool {
        matches!(self.line[..self.ply], [.., Turn { play: Move::Pass, .. }, Turn { play: Move::Pass, .. }])
    }

    fn last_foul(&self) -> Option<Foul> {
        let cell = self.last_cell().filter(|_| self.position.winning_runs().is_empty())?;
        let mut before = self.position.clone();
        before.take_back(cell);
        before.foul(cell, before.to_move())
    }
}
