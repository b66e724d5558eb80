use crate::support::{cell, position, rules};
use xo::board::*;

fn board(black: &str, white: &str) -> Position {
    let stones = |list, mark| parse_cells(list).unwrap().into_iter().map(move |cell| (cell, mark));
    let setup = Setup {
        stones: stones(black, Mark::X).chain(stones(white, Mark::O)).collect(),
        second_to_move: false,
    };
    Position::with_setup(rules(15, 5, Rule::Renju), &setup).unwrap()
}

#[test]
fn each_kind_of_forbidden_point() {
    for (black, white, foul) in [
        ("f8g8h9h10", "", Some(Foul::DoubleThree)),
        ("f8g8h9h10", "e8", None),
        ("e8f8g8h9h10h11", "d8h12", Some(Foul::DoubleFour)),
        ("e8g8i8k8", "", Some(Foul::DoubleFour)),
        ("e8f8g8i8j8", "", Some(Foul::Overline)),
        ("e8f8g8h9h10", "d8", None),
    ] {
        assert_eq!(board(black, white).foul(cell("h8"), Mark::X), foul, "{black}");
        assert_eq!(board(black, white).foul(cell("h8"), Mark::O), None);
    }
}

#[test]
fn a_five_wins_whatever_else_it_makes() {
    let mut with_overline = board("e8f8g8i8j8 h9h10h11h12", "");
    with_overline.play(cell("h8")).unwrap();
    assert_eq!(with_overline.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(with_overline.winning_runs().len(), 1);
}

#[test]
fn a_three_counts_only_if_it_can_become_an_open_four_by_an_allowed_move() {
    assert_eq!(board("e8f8h9h10", "").foul(cell("h8"), Mark::X), Some(Foul::DoubleThree));
    // g8, the row's only way to an open four, would make six in its column.
    assert_eq!(board("e8f8h9h10 g5g6g7g9g10", "").foul(cell("h8"), Mark::X), None);
}

#[test]
fn whoever_starts_is_restricted_and_a_recorded_foul_loses() {
    for first in Mark::ALL {
        let mut board = position(rules(15, 5, Rule::Renju).with_first(first), "h8g6f6g5f7g4h7g3g2a1");
        assert!(matches!(board.play(cell("g7")), Err(Illegal::Forbidden(_))));
        board.play_recorded(cell("g7")).unwrap();
        assert_eq!(board.outcome(), Some(Outcome::Win(first.other())));
    }
}

#[test]
#[ignore = "needs XO_CORPUS"]
fn forbidden_points_agree_with_the_corpus() {
    let table =
        std::fs::read_to_string(std::env::var("XO_CORPUS").unwrap() + "/positions/renju.tsv").unwrap();
    assert!(table.lines().count() > 1);
    for (moves, forbidden) in table.lines().skip(1).map(|row| row.split_once('\t').unwrap()) {
        let board = position(rules(15, 5, Rule::Renju), moves);
        let mut expected = parse_cells(forbidden).unwrap();
        expected.sort_by_key(|cell| cell.index(15));
        assert_eq!(
            Cell::all(15).filter(|&cell| board.foul(cell, Mark::X).is_some()).collect::<Vec<_>>(),
            expected,
            "{moves}"
        );
    }
}

#[test]
fn a_lattice_of_threes_is_judged_in_bounded_work() {
    let reads = std::cell::Cell::new(0u32);
    let at = |cell: Cell| {
        reads.set(reads.get() + 1);
        let tile: [&[u8]; 4] = [&[], &[3], &[0, 1], &[1, 2, 4]];
        tile[usize::from(cell.row % 4)].contains(&((cell.col + cell.row / 4 * 3) % 5)).then_some(Mark::X)
    };
    let mut most = 0;
    for cell in (48..52)
        .flat_map(|row| (48..53).map(move |col| Cell::new(col, row)))
        .filter(|&cell| at(cell).is_none())
    {
        reads.set(0);
        renju::foul(100, Mark::X, cell, &at);
        most = most.max(reads.get());
    }
    assert!((10_000..30_000).contains(&most), "{most}");
}
