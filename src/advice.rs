//! What the page asks the engine, and what the engine answers. The page does not
//! link the engine; these types are all that the two share.

use crate::board::{Cell, Line, Rules, Setup};
pub use crate::level::Level;
use serde::{Deserialize, Serialize};

/// The work asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Choose a move.
    Move {
        /// How well to play.
        level: Level,
        /// Master's time to think, in milliseconds.
        millis: u32,
    },
    /// Suggest a move and say why.
    Hint,
    /// Weigh the best few moves, answering again as the search deepens.
    Analyse {
        /// The time to spend, in milliseconds.
        millis: u32,
    },
    /// Go through the whole game, answering again as more of it is judged.
    Review,
}

/// A game so far and what to do with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// The rules being played.
    pub rules: Rules,
    /// What stood on the board before the moves.
    pub setup: Setup,
    /// The moves. In a review the last may be a renju foul.
    pub moves: Vec<Cell>,
    /// The work asked for.
    pub task: Task,
    /// The source of whatever varies between games.
    pub seed: u64,
}

/// How a position or move stands for the player whose turn it is. All but
/// `Estimate` are proven against every defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// A forced win, within this many of the player's own moves; 0 in a game already won.
    Win(u16),
    /// A forced loss, within this many of the opponent's moves; 0 in a game already lost.
    Loss(u16),
    /// Neither side can force a win.
    Draw,
    /// The engine's opinion of the player's chances, in per cent; 50 is level.
    Estimate(u8),
}

impl Verdict {
    /// The player's chances in per cent, a draw counting half.
    pub const fn percent(self) -> u8 {
        match self {
            Verdict::Win(_) => 100,
            Verdict::Loss(_) => 0,
            Verdict::Draw => 50,
            Verdict::Estimate(percent) => percent,
        }
    }
}

/// Why a move is suggested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It wins the game.
    WinsNow,
    /// It takes a cell with which the opponent would win.
    BlocksWin,
    /// It makes two threats at once, and is proven to win.
    DoubleThreat,
    /// It starts a proven win within this many of the player's moves, itself included.
    ForcedWin(u16),
    /// Every other move is proven to lose, and this one is not.
    OnlyMove,
    /// It answers a line with which the opponent was about to make two threats.
    StopsThreat,
    /// It is proven to hold a draw, and nothing wins.
    HoldsDraw,
    /// Every move is proven to lose; this one resists.
    HoldsOut,
    /// The engine's opinion.
    LooksBest,
}

/// A suggested move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The move.
    pub cell: Cell,
    /// Why.
    pub reason: Reason,
    /// The lines that the reason speaks of.
    pub lines: Vec<Line>,
}

/// A move weighed by analysis.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    /// The move.
    pub cell: Cell,
    /// How it stands for the player who makes it.
    pub verdict: Verdict,
    /// The expected replies after it.
    pub continuation: Vec<Cell>,
}

/// The engine's view of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// How many moves ahead the search has looked.
    pub depth: u8,
    /// The best few moves, best first; every legal move once the position is solved.
    pub candidates: Vec<Candidate>,
    /// Whether more time would change nothing.
    pub complete: bool,
}

/// The kinds of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slip {
    /// The player had a proven win and the move is proven to give it up, or passes up a win on the spot.
    MissedWin,
    /// The player had a proven win, and no win was found after the move.
    LeftWin,
    /// The move is proven to lose, and no loss was found after the better one.
    Losing,
    /// In the engine's opinion the move cost much.
    Doubtful,
}

/// A mistake found by a review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many moves came before it.
    pub ply: u16,
    /// Its kind.
    pub slip: Slip,
    /// A better move.
    pub better: Cell,
    /// The forced win to its end, or nothing: the player's, from before the
    /// mistake, for a win let go; the opponent's, from after it, for a losing move.
    pub proof: Vec<Cell>,
}

/// A game's review so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The position after 0, 1, 2… moves, for the player to move; `None` until judged.
    pub verdicts: Vec<Option<Verdict>>,
    /// The mistakes, in the order played.
    pub mistakes: Vec<Mistake>,
    /// The `ply` of the mistake that decided the game.
    pub deciding: Option<u16>,
}

/// An answer to a [`Question`]. Each replaces the one before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// To [`Task::Move`].
    Move(Cell),
    /// To [`Task::Hint`].
    Hint(Hint),
    /// To [`Task::Analyse`].
    Analysis(Analysis),
    /// To [`Task::Review`].
    Review(Review),
}
