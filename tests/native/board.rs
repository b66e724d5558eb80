use crate::support::{cell, position, rules, seeded};
use proptest::prelude::*;
use std::collections::BTreeSet;
use xo::board::*;

#[test]
fn line_counts_follow_the_formula() {
    for (size, k, lines) in [(3, 3, 8), (5, 5, 12), (15, 5, 572), (20, 5, 1152)] {
        assert_eq!(WinLines::new(size, k).all().len(), lines);
    }
    for size in (1..=20).chain([99, 100]) {
        for k in 1..=size {
            let (n, span) = (usize::from(size), usize::from(size - k + 1));
            assert_eq!(WinLines::new(size, k).all().len(), 2 * n * span + 2 * span * span);
        }
    }
    assert_eq!(size_of::<Line>(), 4);
}

#[test]
fn the_classic_lines() {
    let number = |cell: Cell| (2 - cell.row) * 3 + cell.col + 1;
    let digits =
        |line: &Line| line.cells().map(number).collect::<BTreeSet<_>>().iter().map(u8::to_string).collect();
    let lines: BTreeSet<String> = WinLines::new(3, 3).all().iter().map(digits).collect();
    assert_eq!(lines, ["123", "456", "789", "147", "258", "369", "159", "357"].map(String::from).into());
}

#[test]
fn the_lines_through_a_cell_are_those_that_hold_it() {
    for size in 1..=8 {
        for k in 1..=size {
            let lines = WinLines::new(size, k);
            for cell in Cell::all(size) {
                let holding =
                    (0..lines.all().len()).filter(|&line| lines.all()[line].cells().any(|on| on == cell));
                assert_eq!(lines.through(cell).collect::<BTreeSet<_>>(), holding.collect());
                assert!(
                    lines.all().iter().all(|line| line.contains(cell) == line.cells().any(|on| on == cell))
                );
            }
        }
    }
}

fn count(position: &mut Position, by_length: &mut [u64], ends: &mut [u64; 3]) {
    for cell in Cell::all(position.rules().size()) {
        if position.play(cell).is_ok() {
            by_length[0] += 1;
            match position.outcome() {
                Some(Outcome::Win(mark)) => ends[mark as usize] += 1,
                Some(Outcome::Draw) => ends[2] += 1,
                None if by_length.len() > 1 => count(position, &mut by_length[1..], ends),
                None => {}
            }
            position.take_back(cell);
        }
    }
}

#[test]
fn published_game_counts() {
    let published: [(u8, u8, &[u64]); 3] = [
        (3, 3, &[9, 72, 504, 3024, 15120, 54720, 148_176, 200_448, 127_872]),
        (4, 3, &[16, 240, 3360, 43680, 524_160, 5_518_656, 52_817_760]),
        (4, 4, &[16, 240, 3360, 43680, 524_160, 5_765_760, 57_657_600]),
    ];
    std::thread::scope(|scope| {
        for (size, k, expected) in published {
            scope.spawn(move || {
                let (mut by_length, mut ends) = (vec![0; expected.len()], [0; 3]);
                count(&mut Position::new(rules(size, k, Rule::Freestyle)), &mut by_length, &mut ends);
                assert_eq!(by_length, expected);
                assert!(size != 3 || ends == [131_184, 77_904, 46_080]);
            });
        }
    });
}

#[test]
fn positions_that_broke_other_games() {
    let x_wins = Some(Outcome::Win(Mark::X));
    for (size, k, rule, moves, outcome) in [
        (3, 3, Rule::Freestyle, "a1b1c1a2b2c2b3a3c3", x_wins),
        (15, 5, Rule::Freestyle, "a5o1b4o3c3o5d2o7e1", x_wins),
        (15, 5, Rule::Freestyle, "m8a1n8a3o8a5a7c1b7", None),
        (15, 5, Rule::Freestyle, "a1a15b1c15c1e15e1g15f1i15d1", x_wins),
        (15, 5, Rule::Exact, "a1a15b1c15c1e15e1g15f1i15d1", None),
        (15, 5, Rule::Caro, "b2a2c2g2d2a9e2a11f2", None),
        (15, 5, Rule::Caro, "a2f2b2a7c2a9d2a11e2", x_wins),
    ] {
        assert_eq!(position(rules(size, k, rule), moves).outcome(), outcome, "{moves}");
    }
}

#[test]
fn taken_cells_and_finished_games_refuse_moves() {
    let mut board = position(Rules::default(), "a1b1a2b2");
    assert_eq!(board.play(cell("a1")), Err(Illegal::Taken));
    assert_eq!(board.play(cell("d1")), Err(Illegal::OffBoard));
    board.play(cell("a3")).unwrap();
    assert_eq!(board.play(cell("b3")), Err(Illegal::Finished));
}

#[test]
fn a_dead_position_is_not_yet_a_draw() {
    let dead = position(Rules::default(), "b2a1c1a3a2c2b3b1");
    assert!(!dead.has_live_line());
    assert_eq!(dead.outcome(), None);
    assert!(position(Rules::default(), "b2a1c1a3a2c2").has_live_line());
}

#[test]
fn cell_names_round_trip() {
    assert_eq!(
        [cell("a1"), cell("H8"), cell("i9"), cell("aa27"), cell("cv100")].map(|cell| cell.col),
        [0, 7, 8, 26, 99]
    );
    let all: Vec<Cell> = Cell::all(100).collect();
    assert_eq!(parse_cells(&write_cells(all.clone())), Ok(all));
    for bad in ["a0", "1", "a", "a256", "zz1", "é1", "a1x"] {
        assert!(bad.parse::<Cell>().is_err(), "{bad}");
    }
}

/// The winning cells by walking out from every mark, with the rules written out afresh.
fn scan(board: &Position) -> BTreeSet<Cell> {
    let (size, k) = (board.rules().size(), i32::from(board.rules().k()));
    let at = |x: i32, y: i32| Cell::on_board(x, y, size).and_then(|cell| board.at(cell));
    let mut winning = BTreeSet::new();
    for start in Cell::all(size) {
        let (x, y) = (i32::from(start.col), i32::from(start.row));
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let Some(mark) = at(x, y).filter(|&mark| at(x - dx, y - dy) != Some(mark)) else { continue };
            let len = (0..).take_while(|step| at(x + dx * step, y + dy * step) == Some(mark)).count() as i32;
            let closed = at(x - dx, y - dy).is_some() && at(x + dx * len, y + dy * len).is_some();
            let wins = match board.rules().rule() {
                Rule::Freestyle => len >= k,
                Rule::Exact => len == k,
                Rule::Caro => len > k || (len == k && !closed),
                Rule::CaroExact => len == k && !closed,
                Rule::Renju => len == 5 || (len > 5 && mark != board.rules().first()),
            };
            winning.extend(
                (0..len)
                    .filter(|_| wins)
                    .filter_map(|step| Cell::on_board(x + dx * step, y + dy * step, size)),
            );
        }
    }
    winning
}

fn can_be_won(board: &mut Position) -> bool {
    board.legal_moves().collect::<Vec<_>>().into_iter().any(|cell| {
        board.play(cell).unwrap();
        let won = !board.winning_runs().is_empty() || can_be_won(board);
        board.take_back(cell);
        won
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn results_agree_with_a_naive_scan(size in 1..10u8, k in 1..7u8, rule in 0..5usize, first in 0..2usize, picks in prop::collection::vec(any::<usize>(), 81)) {
        let rule = Rule::ALL[rule];
        let (size, k) = rule.fixed_k().map_or((size, k.min(size)), |k| (size.max(k), k));
        let mut board = Position::new(rules(size, k, rule).with_first(Mark::ALL[first]));
        for pick in picks {
            let legal: Vec<Cell> = board.legal_moves().collect();
            prop_assert_eq!(legal.is_empty(), board.outcome().is_some());
            let Some(&cell) = legal.get(pick % legal.len().max(1)) else { break };
            if board.empty_cells() <= 6 && !board.has_live_line() {
                prop_assert!(!can_be_won(&mut board));
            }
            let (before, mover) = (board.clone(), board.to_move());
            board.play(cell).unwrap();
            let winning = scan(&board);
            prop_assert_eq!(board.outcome() == Some(Outcome::Win(mover)), !winning.is_empty());
            prop_assert_eq!(before.moves_to_win(cell, mover) == Some(1), !winning.is_empty());
            prop_assert_eq!(board.winning_runs().iter().flat_map(|run| run.cells()).collect::<BTreeSet<_>>(), winning);
            let mut undone = board.clone();
            undone.take_back(cell);
            prop_assert_eq!(undone, before);
        }
    }
}
