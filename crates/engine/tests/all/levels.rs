//! The computer as an opponent.

use crate::{Game, adviser};
use rand::{SeedableRng, seq::IndexedRandom};
use std::collections::HashSet;
use xo::advice::{Level, Task};
use xo::board::{Cell, Mark, Outcome, Rule, Rules, Setup};
use xo_engine::{Adviser, Budget, Engine, WEIGHTS, Weights};

/// The worst that can befall Master against any replies: the outcome, and the longest game.
/// `seen` holds the positions already followed, turned and mirrored.
fn worst_case(game: &Game, master: Mark, adviser: &mut Adviser, seen: &mut HashSet<Vec<u8>>) -> (i8, usize) {
    let position = &game.position;
    let last = position.rules().size() - 1;
    let view = |turn: u8| {
        let mirror = |coordinate, bit: u8| if turn & bit == 0 { coordinate } else { last - coordinate };
        let turned =
            Cell::all(last + 1).map(|cell| if turn & 4 == 0 { cell } else { Cell::new(cell.row, cell.col) });
        turned
            .map(|cell| {
                position.at(Cell::new(mirror(cell.col, 1), mirror(cell.row, 2))).map_or(2, |mark| mark as u8)
            })
            .collect()
    };
    match position.outcome() {
        Some(Outcome::Win(winner)) => (if winner == master { 1 } else { -1 }, game.moves.len()),
        _ if !position.has_live_line() => (0, game.moves.len()),
        _ if !seen.insert((0..8).map(view).min().unwrap()) => (1, 0),
        _ if position.to_move() == master => {
            worst_case(&game.after(game.choice(adviser, Level::MASTER, 0)), master, adviser, seen)
        }
        _ => {
            let cases =
                position.legal_moves().map(|cell| worst_case(&game.after(cell), master, adviser, seen));
            cases.fold((1, 0), |worst, case| (worst.0.min(case.0), worst.1.max(case.1)))
        }
    }
}

#[test]
fn master_never_loses_the_drawn_games() {
    for (size, master) in [(3, Mark::X), (3, Mark::O), (4, Mark::X), (4, Mark::O)] {
        let worst = worst_case(&Game::free(size, size, ""), master, &mut adviser(2), &mut HashSet::new());
        assert_eq!(worst.0, 0, "{size}×{size} as {master:?}");
    }
}

#[test]
fn master_wins_the_won_games_quickly() {
    assert_eq!(worst_case(&Game::free(4, 3, ""), Mark::X, &mut adviser(50), &mut HashSet::new()), (1, 5));
    let (outcome, longest) =
        worst_case(&Game::free(6, 4, ""), Mark::X, &mut adviser(1000), &mut HashSet::new());
    assert!(outcome == 1 && longest <= 15, "{outcome} {longest}");
}

/// The first level's share of the points against the second, with the start taken in turns.
fn score(adviser: &mut Adviser, [first, second]: [Level; 2], games: u64) -> f64 {
    let points = (0..games).map(|seed| {
        let (levels, mark) =
            if seed % 2 == 0 { ([first, second], Mark::X) } else { ([second, first], Mark::O) };
        match Game::free(15, 5, "").played_out(adviser, levels, seed).position.outcome() {
            Some(Outcome::Win(winner)) => f64::from(winner == mark),
            _ => 0.5,
        }
    });
    points.sum::<f64>() / games as f64
}

#[test]
fn each_named_level_beats_the_one_below() {
    for pair in Level::NAMED.map(|(level, _)| level).windows(2) {
        let score = score(&mut adviser(10), [pair[1], pair[0]], 20);
        assert!(score >= 0.75, "{:?} scored {score}", pair[1]);
    }
}

fn level(number: u8) -> Level {
    number.try_into().unwrap()
}

/// The higher levels are too slow to match here; `docs/strength.md` has their matches.
#[test]
fn each_quick_level_beats_the_one_below_but_not_always() {
    for (number, games) in [(2, 200), (3, 200), (4, 100), (5, 100), (6, 60), (7, 60)] {
        let score = score(&mut adviser(10), [level(number), level(number - 1)], games);
        assert!((0.65..=0.9).contains(&score), "level {number} scored {score}");
    }
}

#[test]
fn below_master_neither_time_nor_an_earlier_hint_changes_a_move() {
    let game = Game::free(15, 5, "d9e11g12i12e13f11d11d10");
    let (mut slow, mut fast) = (adviser(1), adviser(200));
    for level in Level::all().filter(|&level| level != Level::MASTER) {
        for seed in 0..3 {
            game.hint(&mut fast);
            assert_eq!(
                game.ask(&mut slow, Task::Move { level, millis: 0 }, seed),
                game.ask(&mut fast, Task::Move { level, millis: 10_000 }, seed),
                "{level:?}"
            );
        }
    }
}

#[test]
fn from_medium_up_a_win_or_a_block_is_never_missed() {
    let mut adviser = adviser(1);
    // The four is diagonal, broken and old, which is the hardest kind to see.
    let (to_block, to_win) = ("d4a1e5a3g7a5h8o1o15", "d4a1e5a3g7a5h8o1o15m1");
    for level in Level::all().filter(|&level| level >= Level::MEDIUM) {
        for (moves, seed) in (0..50).flat_map(|seed| [(to_block, seed), (to_win, seed)]) {
            let cell = Game::free(15, 5, moves).choice(&mut adviser, level, seed);
            assert_eq!(cell.to_string(), "f6", "{level:?}");
        }
    }
}

#[test]
fn diagonal_broken_and_old_fours_are_overlooked_more_often() {
    let mut adviser = adviser(1);
    let mut misses = |moves, block| {
        let game = Game::free(15, 5, moves);
        (0..1000).filter(|&seed| game.choice(&mut adviser, level(2), seed).to_string() != block).count()
    };
    let plain = misses("h8g8i8a1j8a15k8", "l8");
    assert!(plain > 30, "{plain}");
    for (moves, block) in
        [("h8g7i9a1j10a15k11", "l12"), ("h8g8i8a1j8a15l8", "k8"), ("h8g8i8a1j8a15k8o1o15", "l8")]
    {
        let harder = misses(moves, block);
        assert!(2 * harder > 3 * plain, "{harder} against {plain} after {moves}");
    }
}

#[test]
fn no_level_plays_far_from_the_marks() {
    let mut adviser = adviser(1);
    for (number, seed) in (1..8).flat_map(|number| (0..4).map(move |seed| (number, seed))) {
        let game = Game::free(30, 5, "o15").played_out(&mut adviser, [level(number), Level::EASY], seed);
        for (ply, cell) in game.moves.iter().enumerate().skip(1) {
            let distance = |mark: &Cell| mark.col.abs_diff(cell.col).max(mark.row.abs_diff(cell.row));
            // A mark five cells away shares no line of five with the move.
            assert!(game.moves[..ply].iter().any(|mark| distance(mark) < 5), "{cell} in {:?}", game.moves);
        }
    }
}

#[test]
fn a_child_can_beat_easy_on_the_smallest_board() {
    let (mut adviser, mut random) = (adviser(1), rand_pcg::Pcg32::seed_from_u64(1));
    let mut wins = [0; 2];
    for (seed, child) in (0..200).zip(Mark::ALL.into_iter().cycle()) {
        let mut game = Game::free(3, 3, "");
        while !game.is_over() {
            // The child completes or blocks a line, and otherwise plays anywhere.
            let legal: Vec<Cell> = game.position.legal_moves().collect();
            let urgent = [child, child.other()]
                .into_iter()
                .find_map(|mark| legal.iter().find(|&&cell| game.position.would_win(cell, mark)));
            let childish = *urgent.or(legal.choose(&mut random)).unwrap();
            game.play(if game.position.to_move() == child {
                childish
            } else {
                game.choice(&mut adviser, Level::EASY, seed)
            });
        }
        if let Some(Outcome::Win(winner)) = game.position.outcome() {
            wins[usize::from(winner != child)] += 1;
        }
    }
    assert!(wins[0] >= 80 && wins[0] > 2 * wins[1], "{wins:?}");
}

#[test]
fn easy_plays_near_the_marks_and_sometimes_overlooks_a_block() {
    let (game, mut adviser) = (Game::free(15, 5, "h8g8i8h9j8h7k8"), adviser(10));
    let choices: Vec<Cell> = (0..100).map(|seed| game.choice(&mut adviser, Level::EASY, seed)).collect();
    let blocks = choices.iter().filter(|cell| cell.to_string() == "l8").count();
    assert!((50..90).contains(&blocks), "{blocks}");
    let is_near = |cell: &Cell| {
        game.moves.iter().any(|mark| mark.col.abs_diff(cell.col).max(mark.row.abs_diff(cell.row)) <= 3)
    };
    assert!(choices.iter().all(is_near));
}

#[test]
fn games_vary_with_the_seed_and_only_with_it() {
    for (level, (size, k)) in Level::all().flat_map(|level| [(level, (3, 3)), (level, (15, 5))]) {
        let opening = |seed| {
            let mut adviser = adviser(5);
            (0..4)
                .fold(Game::free(size, k, ""), |game, _| game.after(game.choice(&mut adviser, level, seed)))
                .moves
        };
        let openings: HashSet<_> = (0..8).map(opening).collect();
        assert!(openings.len() >= 3 && openings.contains(&opening(0)), "{level:?} on {size}");
    }
}

#[test]
fn every_level_finishes_every_kind_of_game_legally() {
    let mut adviser = adviser(1);
    for (size, k) in [(1, 1), (3, 2), (3, 3), (5, 5), (8, 3), (8, 6), (9, 9), (9, 5)] {
        for rules in Rule::ALL.into_iter().filter_map(|rule| Rules::new(size, k, rule).ok()) {
            let stones = (size > 2).then_some((Cell::new(1, 1), Mark::X)).into_iter().collect();
            let game = Game::with_setup(rules.with_first(Mark::O), Setup { stones, second_to_move: k == 5 });
            for levels in [[1, 6], [10, 3], [2, 7], [9, 4], [5, 8]].map(|pair| pair.map(level)) {
                assert!(game.clone().played_out(&mut adviser, levels, 1).is_over());
            }
        }
    }
}

#[test]
fn the_largest_board_is_played_near_the_marks() {
    let mut adviser = adviser(2);
    for (k, level) in [3, 5, 10, 50, 100].into_iter().flat_map(|k| Level::all().map(move |level| (k, level)))
    {
        let cell = Game::free(100, k, "ax50ay51ax51").choice(&mut adviser, level, 0);
        assert!(cell.col.abs_diff(49).max(cell.row.abs_diff(49)) < 8, "{level:?} played {cell} with K = {k}");
    }
}

#[test]
fn renju_s_forbidden_point_is_avoided() {
    let (game, mut adviser) = (Game::new(15, 5, Rule::Renju, "h8g6f6g5f7g4h7g3g2a1"), adviser(20));
    assert!(game.position.check("g7".parse().unwrap()).is_err());
    for (level, seed) in Level::all().flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        assert_eq!(game.position.check(game.choice(&mut adviser, level, seed)), Ok(()));
    }
}

#[test]
fn a_forced_move_costs_nothing_and_a_corner_no_more_than_the_centre() {
    let mut engine = Engine::new(&Weights::from_bytes(WEIGHTS).unwrap(), 1 << 20);
    let mut work = |moves| {
        let (game, mut last) = (Game::free(15, 5, moves), (0, 0));
        let cell = engine.choose(&game.position, &game.moves, Budget::nodes(50_000), &mut |found| {
            last = (found.depth, found.spent.nodes)
        });
        (cell.to_string(), last)
    };
    assert!(matches!(work("h8g8i8h9j8h7k8"), (cell, (_, ..1000)) if cell == "l8"));
    for first in ["a1", "h8"] {
        assert!(matches!(work(first), (_, (5.., ..=50_000))));
    }
}

#[test]
fn medium_blocks_on_a_small_renju_board() {
    let (game, mut adviser) = (Game::new(5, 5, Rule::Renju, "a1a5b1c3c1e4d1"), adviser(1));
    assert!((0..20).all(|seed| game.choice(&mut adviser, Level::MEDIUM, seed).to_string() == "e1"));
}
