//! Times the library natively, and weighs Bingo's computer against simpler players.

use std::hint::black_box;
use std::time::Instant;
use xo::bingo::{self, Card, Number, Numbers, SIDE, best_choice};
use xo::board::{Cell, Mark, Position, Rule, Rules, Setup};
use xo::formats::link;
use xo::formats::records::Format;
use xo::formats::save::{GameId, Terms};
use xo::game::{Game, Record};
use xo_records::{export, read};

/// The median of many runs, in microseconds.
fn micros<T>(mut work: impl FnMut() -> T) -> f64 {
    let mut times = [(); 101].map(|()| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    });
    times.sort();
    times[50].as_secs_f64() * 1e6
}

/// A game of so many moves in which no run is longer than two.
fn long_game(size: u8, moves: usize) -> Game {
    let (x, o): (Vec<Cell>, Vec<Cell>) = Cell::all(size).partition(|cell| (cell.col / 2 + cell.row) % 2 == 0);
    let cells: Vec<Cell> = x.into_iter().zip(o).flat_map(|(x, o)| [x, o]).take(moves).collect();
    let rules = Rules::new(size, 5, Rule::Freestyle).expect("in range");
    Record::of_line(rules, Setup::default(), cells).check().expect("nobody wins")
}

fn reading() {
    for moves in [200, 2000] {
        let game = long_game(50, moves);
        let fragment = link::write_board(&GameId::from_bits(0), &game);
        print!("Reading {moves} moves on 50×50: link {:.0} µs", micros(|| link::read(&fragment)));
        for format in Format::ALL {
            let text = export(format, "", &game).text.expect("every format holds it");
            print!(", {format:?} {:.0} µs", micros(|| read(text.as_bytes(), Terms::default())));
        }
        println!();
    }
}

fn forbidden_points() {
    let (mut numbers, mut slowest) = (Numbers::draws(1), 0.0f64);
    for _ in 0..50 {
        let mut position = Position::new(Rules::new(15, 5, Rule::Renju).expect("renju"));
        for _ in 0..120 {
            let cell = Cell::new(2 + numbers.number().0 % 11, 2 + numbers.number().0 % 11);
            if !position.would_win(cell, position.to_move()) {
                let _ = position.play(cell);
            }
        }
        slowest = slowest
            .max(micros(|| Cell::all(15).filter(|&cell| position.foul(cell, Mark::X).is_some()).count()));
    }
    println!("All forbidden points on 15×15, the slowest of 50 crowded boards: {slowest:.0} µs");
}

type Chooser<'a> = &'a mut dyn FnMut(&Card, Number) -> Option<Cell>;

fn draws_to_bingo(name: &str, choose: Chooser) {
    const GAMES: u32 = 10_000;
    let (mut sum, mut squares) = (0.0, 0.0);
    for seed in 0..GAMES {
        let (mut card, mut numbers, mut draws) = (Card::deal(seed.into(), 0), Numbers::draws(seed.into()), 0);
        while card.finished_lines().is_empty() {
            draws += 1;
            if let Some(cell) = choose(&card, numbers.number()) {
                card.marked_on[cell.index(SIDE)] = draws;
            }
        }
        (sum, squares) = (sum + f64::from(draws), squares + f64::from(draws * draws));
    }
    let (games, mean) = (f64::from(GAMES), sum / f64::from(GAMES));
    println!(
        "Mean draws to bingo, {name}: {mean:.2} ± {:.2}",
        1.96 * ((squares / games - mean * mean) / games).sqrt()
    );
}

fn main() {
    reading();
    forbidden_points();
    let mut dice = Numbers::card(u64::MAX, 3);
    draws_to_bingo("random choice", &mut |card, number| {
        card.choices(number).into_iter().max_by_key(|_| dice.number().0)
    });
    draws_to_bingo("fullest line first", &mut |card, number| {
        let marks = |line: &xo::board::Line| line.cells().filter(|&cell| card.is_marked(cell)).count();
        let fullest =
            |&cell: &Cell| bingo::lines().iter().filter(|line| line.contains(cell)).map(marks).max();
        card.choices(number).into_iter().max_by_key(fullest)
    });
    draws_to_bingo("the computer", &mut best_choice);
}
