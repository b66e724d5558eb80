use crate::{game, refusal};
use xo::board::{Cell, Rule, Rules, Setup};
use xo::formats::records::Format;
use xo::formats::save::Terms;
use xo::game::{ROOT, Record};
use xo_records::{export, read_each};

#[test]
fn only_moves_count_towards_the_limit_of_moves() {
    // In this pattern no run is longer than two.
    let (x, o): (Vec<Cell>, Vec<Cell>) = Cell::all(15).partition(|cell| (cell.col / 2 + cell.row) % 2 == 0);
    let cells: Vec<Cell> = x.into_iter().zip(o).flat_map(|(x, o)| [x, o]).take(99).collect();
    let rules = Rules::new(15, 5, Rule::Freestyle).unwrap();
    let game = Record::of_line(rules, Setup::default(), cells.clone()).check().unwrap();
    let numbered = cells.iter().zip(1..).map(|(cell, number)| format!("{number}. {cell}\n"));
    let exports = Format::ALL.map(|format| export(format, "A name", &game).text.unwrap());
    let commented = exports[0].replace(";B", ";C[A remark]B");
    for text in
        exports.into_iter().chain([commented, format!("A title\nand more\n{}", String::from_iter(numbered))])
    {
        let count = |named: xo_records::NamedGame| named.game.played().ply();
        let reading =
            read_each(text.repeat(5000).as_bytes(), Terms::default(), &mut |_, _| {}, count).unwrap();
        assert_eq!((reading.games.iter().sum::<usize>(), reading.problems), (495_000, Vec::new()));
    }
}

#[test]
fn every_format_is_refused_past_the_limit_of_moves() {
    for text in [
        format!("(;{})", ";B[aa]".repeat(500_001)),
        format!("Piskvorky 15x15, 0:0, 0\n{}", "1,1,0\n".repeat(500_001)),
        "a1\n".repeat(500_001),
    ] {
        assert!(refusal(text).contains("limit of 500000 moves"));
    }
}

#[test]
fn long_and_numerous_comments_are_kept_whole() {
    let long = "A remark. ".repeat(600_000);
    assert_eq!(game(&format!("(;C[{long}];B[hh])")).tree().notes(ROOT).comment, long);
    let many: String = (0..600_000).map(|number| format!("C[{number}]")).collect();
    let game = game(&format!("(;{many};B[hh])"));
    assert!(game.tree().notes(ROOT).comment.lines().map(|line| line.parse::<u32>().unwrap()).eq(0..600_000));
}
