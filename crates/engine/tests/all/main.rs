//! The engine as its users see it. Time is counted in nodes, so every run is the same.

mod advice;
mod corpus;
mod levels;
mod proofs;
mod review;
mod truth;

use xo::advice::{Analysis, Answer, Hint, Level, Question, Review, Task};
use xo::board::{Cell, Position, Rule, Rules, Setup, parse_cells};
use xo_engine::{Adviser, TimeSource, WEIGHTS};

/// An adviser that gets through so many nodes in each millisecond; a real one does over a thousand.
fn adviser(nodes_a_milli: u32) -> Adviser {
    Adviser::new(WEIGHTS).unwrap().with_time_source(TimeSource::Nodes(nodes_a_milli))
}

/// A game, which can be put to an adviser.
#[derive(Clone, Debug)]
struct Game {
    setup: Setup,
    moves: Vec<Cell>,
    position: Position,
}

impl Game {
    fn new(size: u8, k: u8, rule: Rule, moves: &str) -> Game {
        let mut game = Game::with_setup(Rules::new(size, k, rule).unwrap(), Setup::default());
        parse_cells(moves).unwrap().into_iter().for_each(|cell| game.play(cell));
        game
    }

    fn free(size: u8, k: u8, moves: &str) -> Game {
        Game::new(size, k, Rule::Freestyle, moves)
    }

    fn with_setup(rules: Rules, setup: Setup) -> Game {
        Game { position: Position::with_setup(rules, &setup).unwrap(), setup, moves: Vec::new() }
    }

    fn play(&mut self, cell: Cell) {
        self.position.play(cell).unwrap_or_else(|why| panic!("{cell} is {why:?} after {:?}", self.moves));
        self.moves.push(cell);
    }

    fn after(&self, cell: Cell) -> Game {
        let mut game = self.clone();
        game.play(cell);
        game
    }

    /// The game as it stood after so many moves.
    fn at(&self, ply: usize) -> Game {
        let start = Game::with_setup(self.position.rules(), self.setup.clone());
        self.moves[..ply].iter().fold(start, |game, &cell| game.after(cell))
    }

    fn is_over(&self) -> bool {
        self.position.outcome().is_some()
    }

    fn question(&self, task: Task, seed: u64) -> Question {
        Question {
            rules: self.position.rules(),
            setup: self.setup.clone(),
            moves: self.moves.clone(),
            task,
            seed,
        }
    }

    fn ask(&self, adviser: &mut Adviser, task: Task, seed: u64) -> Vec<Answer> {
        let mut answers = Vec::new();
        adviser.answer(&self.question(task, seed), &mut |answer| answers.push(answer)).unwrap();
        answers
    }

    fn choice(&self, adviser: &mut Adviser, level: Level, seed: u64) -> Cell {
        match self.ask(adviser, Task::Move { level, millis: 1000 }, seed)[..] {
            [Answer::Move(cell)] => cell,
            ref other => panic!("{other:?}"),
        }
    }

    /// Plays to the end, the player to move at the first of these levels.
    fn played_out(mut self, adviser: &mut Adviser, levels: [Level; 2], seed: u64) -> Game {
        for level in levels.into_iter().cycle() {
            if self.is_over() {
                break;
            }
            self.play(self.choice(adviser, level, seed));
        }
        self
    }

    fn hint(&self, adviser: &mut Adviser) -> Hint {
        let Some(Answer::Hint(hint)) = self.ask(adviser, Task::Hint, 0).pop() else { panic!("no hint") };
        hint
    }

    fn analysis(&self, adviser: &mut Adviser, millis: u32) -> Analysis {
        let Some(Answer::Analysis(last)) = self.ask(adviser, Task::Analyse { millis }, 0).pop() else {
            panic!("no analysis")
        };
        last
    }

    fn review(&self, adviser: &mut Adviser) -> Review {
        let Some(Answer::Review(last)) = self.ask(adviser, Task::Review, 0).pop() else {
            panic!("no review")
        };
        last
    }
}
