//! Answers the page's questions.

mod analysis;
mod hint;
mod levels;
mod review;
mod skill;

use crate::clock::{Budget, TimeSource};
use crate::engine::{Engine, Judgement};
use crate::network::weights::{BadWeights, Weights};
use xo::advice::{Analysis, Answer, Question, Task};
use xo::board::{Cell, Illegal, Position};

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadQuestion {
    /// A set-up stone or a move is illegal.
    #[error("{0} cannot be played: {1:?}")]
    Illegal(Cell, Illegal),
    /// A move or a hint was asked for after the end.
    #[error("the game has ended")]
    Finished,
}

/// A position and the moves that led to it.
#[derive(Clone)]
struct Game {
    position: Position,
    moves: Vec<Cell>,
}

impl Game {
    fn new(question: &Question) -> Result<Game, BadQuestion> {
        let position = Position::with_setup(question.rules, &question.setup)
            .map_err(|(cell, why)| BadQuestion::Illegal(cell, why))?;
        let mut game = Game { position, moves: Vec::new() };
        question
            .moves
            .iter()
            .try_for_each(|&cell| game.play(cell).map_err(|why| BadQuestion::Illegal(cell, why)))?;
        Ok(game)
    }

    fn play(&mut self, cell: Cell) -> Result<(), Illegal> {
        self.position.play_recorded(cell).map(|()| self.moves.push(cell))
    }

    fn take_back(&mut self) -> Option<Cell> {
        self.moves.pop().inspect(|&cell| self.position.take_back(cell))
    }

    fn is_over(&self) -> bool {
        self.position.outcome().is_some()
    }
}

/// The engine as the page uses it. Its tables last from one question to the next.
pub struct Adviser {
    engine: Engine,
    /// The last position analysed, by its key, and the deepest analysis of it.
    analysed: (u64, Analysis),
}

impl Adviser {
    /// The memory that its tables take.
    pub const TABLE_BYTES: usize = 24 << 20;

    /// An adviser with the weights in this file.
    pub fn new(weights: &[u8]) -> Result<Adviser, BadWeights> {
        Ok(Adviser {
            engine: Engine::new(&Weights::from_bytes(weights)?, Adviser::TABLE_BYTES),
            analysed: Default::default(),
        })
    }

    /// The same adviser with another source of time.
    #[must_use]
    pub fn with_time_source(mut self, time_source: TimeSource) -> Adviser {
        self.engine.set_time_source(time_source);
        self
    }

    /// Does the work asked for, reporting at least one answer; each replaces the one before.
    pub fn answer(&mut self, question: &Question, report: &mut dyn FnMut(Answer)) -> Result<(), BadQuestion> {
        let started = self.now();
        let game = Game::new(question)?;
        let left = |millis: u32| self.left(Budget::millis(millis.into()), started);
        match question.task {
            Task::Move { .. } | Task::Hint if game.is_over() => return Err(BadQuestion::Finished),
            Task::Move { level, millis } => {
                report(Answer::Move(self.play(&game, level, left(millis), question.seed)))
            }
            Task::Hint => report(Answer::Hint(self.hint(&game))),
            Task::Analyse { millis } => {
                self.analyse(&game, left(millis), &mut |analysis| report(Answer::Analysis(analysis)))
            }
            Task::Review => self.review(game, &mut |review| report(Answer::Review(review))),
        }
        Ok(())
    }

    fn judge(&mut self, game: &Game, budget: Budget) -> Judgement {
        self.engine.judge(&game.position, &game.moves, budget, &mut |_| ())
    }

    fn now(&self) -> Budget {
        self.engine.searcher.clock.now()
    }

    fn left(&self, budget: Budget, then: Budget) -> Budget {
        self.engine.searcher.clock.left(budget, then)
    }
}
