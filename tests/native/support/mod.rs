mod memory;
mod tab;

pub use memory::Memory;
pub use tab::Tab;

use proptest::test_runner::{Config, RngSeed};
use xo::board::{Cell, Position, Rule, Rules};
use xo::formats::save::{About, AnyGame, GameId, Save};
use xo::game::{Game, Seats, parse_moves, write_moves};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn id(text: &str) -> GameId {
    text.to_owned().try_into().unwrap()
}

pub fn rules(size: u8, k: u8, rule: Rule) -> Rules {
    Rules::new(size, k, rule).unwrap()
}

pub fn position(rules: Rules, moves: &str) -> Position {
    game(rules, moves).played().position().clone()
}

pub fn game(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules, Seats::default());
    for play in parse_moves(moves).unwrap() {
        game.play(play).unwrap();
    }
    game
}

/// The line that was played.
pub fn played(game: &Game) -> String {
    write_moves(game.played().moves())
}

pub fn board_in(save: &Save) -> Game {
    let AnyGame::Board(game) = save.open().unwrap() else { panic!("{save:?}") };
    *game
}

/// A game after being saved as text and opened again.
pub fn reopened(game: &Game) -> Game {
    board_in(&Save::from_json(&Save::new(About::new(id("a"), 0), game).to_json()).unwrap())
}

/// Every cell of a board in an order that alternates marks and makes no run longer than two.
pub fn drawn_filling(size: u8) -> Vec<Cell> {
    let (x, o): (Vec<Cell>, Vec<Cell>) = Cell::all(size).partition(|cell| (cell.col / 2 + cell.row) % 2 == 0);
    x.into_iter().zip(o).flat_map(|(x, o)| [x, o]).collect()
}
