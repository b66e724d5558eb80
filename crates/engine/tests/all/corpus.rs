//! Checks against the positions and records in the folder named by `XO_CORPUS`.

use crate::proofs::follow_win;
use crate::{Game, adviser, review};
use std::path::PathBuf;
use xo::advice::{Level, Verdict};
use xo::board::{Cell, Mark, Outcome, Position, Rule, Setup, parse_cells};
use xo_engine::board::Board;
use xo_engine::{Budget, Engine, WEIGHTS, Weights};

fn read(name: &str) -> String {
    let folder = PathBuf::from(std::env::var_os("XO_CORPUS").expect("XO_CORPUS names the corpus folder"));
    String::from_utf8_lossy(&std::fs::read(folder.join(name)).unwrap()).into_owned()
}

fn rows(name: &str) -> Vec<Vec<String>> {
    read(name).lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
#[ignore = "needs XO_CORPUS"]
fn master_keeps_the_value_of_every_solved_position() {
    let mut adviser = adviser(1000);
    for row in rows("positions/solved.tsv") {
        let game = Game::free(row[0].parse().unwrap(), row[1].parse().unwrap(), &row[2]);
        assert!(
            parse_cells(&row[4]).unwrap().contains(&game.choice(&mut adviser, Level::MASTER, 0)),
            "{row:?}"
        );
        let keeping = parse_cells(&row[4]).unwrap();
        for candidate in game.analysis(&mut adviser, 50).candidates {
            let value = match candidate.verdict {
                Verdict::Win(_) => "win",
                Verdict::Draw => "draw",
                Verdict::Loss(_) => "loss",
                Verdict::Estimate(_) => continue,
            };
            assert_eq!(value == row[3], keeping.contains(&candidate.cell), "{candidate:?} in {row:?}");
        }
    }
}

#[test]
#[ignore = "needs XO_CORPUS"]
fn nine_in_ten_wins_are_proven_and_hold_when_played_out() {
    let (rows, mut engine) =
        (rows("positions/wins.tsv"), Engine::new(&Weights::from_bytes(WEIGHTS).unwrap(), 48 << 20));
    let (mut proven, mut slow) = (0, 0);
    for (index, row) in rows.iter().enumerate() {
        let game = Game::free(15, 5, &row[0]);
        let moves =
            match engine.judge(&game.position, &game.moves, Budget::nodes(3_000_000), &mut |_| ()).verdict {
                Verdict::Win(moves) => moves,
                Verdict::Estimate(_) => continue,
                other => panic!("{other:?} in {row:?}"),
            };
        if index % 10 == 0 {
            follow_win(&mut engine, game, moves, None);
        }
        // The search does not promise the shortest win, but should seldom be far from it.
        slow += usize::from(2 * moves > row[1].parse::<u16>().unwrap() + 9);
        proven += 1;
    }
    assert!(proven * 10 >= rows.len() * 9, "{proven} of {}", rows.len());
    assert!(slow * 4 < proven, "{slow} of {proven} are over four moves longer than they need be");
}

#[test]
#[ignore = "needs XO_CORPUS"]
fn the_engine_s_board_knows_every_forbidden_point() {
    let rules = Game::new(15, 5, Rule::Renju, "").position.rules();
    let mut board = Board::new(rules);
    for row in rows("positions/renju.tsv") {
        let stones = parse_cells(&row[0]).unwrap().into_iter().zip(Mark::ALL.into_iter().cycle()).collect();
        let position = Position::with_setup(rules, &Setup { stones, second_to_move: false }).unwrap();
        board.load(&position, &[]);
        let mut found: Vec<Cell> = Cell::all(15).filter(|&cell| board.is_foul(board.point(cell))).collect();
        found.sort();
        let mut expected = parse_cells(&row[1]).unwrap();
        expected.sort();
        assert_eq!(found, expected, "{row:?}");
    }
}

#[test]
#[ignore = "needs XO_CORPUS"]
fn tournament_games_are_reviewed() {
    let (mut adviser, mut decided) = (adviser(100), 0);
    for row in rows("records/expected.tsv").iter().filter(|row| row[0].ends_with(".psq")) {
        let size: u8 = row[2].parse().unwrap();
        let mut game = Game::new(size, 5, Rule::from_name(&row[4]).unwrap_or_default(), "");
        for line in read(&format!("records/{}", row[0])).lines().skip(1) {
            let numbers: Vec<i32> = line.split(',').map_while(|number| number.trim().parse().ok()).collect();
            let [x, y, ..] = numbers[..] else { break };
            let cell = Cell::on_board(x - 1, i32::from(size) - y, size);
            let Some(cell) = cell.filter(|&cell| game.position.check(cell).is_ok()) else { break };
            game.play(cell);
        }
        let review = game.review(&mut adviser);
        review::check(&game, &review);
        if matches!(game.position.outcome(), Some(Outcome::Win(_))) {
            assert!(review.deciding.is_some(), "{}", row[0]);
            decided += 1;
        }
    }
    assert!(decided >= 10, "{decided}");
}
