//! Random games, written in every combination of the ways in which people write them.

use crate::{played, reading};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use xo::board::{Cell, Mark, write_cells};
use xo::formats::records::Problem;

#[derive(Clone, Copy, Debug)]
enum Layout {
    Rows,
    OneLine,
    Wrapped(usize),
    TwoColumns,
    NewestFirst,
}

#[derive(Clone, Debug)]
struct Style {
    title: &'static str,
    /// A move number, with `N` for its digits.
    number: &'static str,
    per_number: usize,
    marks: Option<[&'static str; 2]>,
    first: Mark,
    after_move: &'static str,
    separator: &'static str,
    layout: Layout,
    is_upper_case: bool,
    is_full_width: bool,
}

impl Style {
    /// Each number with its moves.
    fn entries(&self, cells: &[Cell]) -> Vec<String> {
        let turn = |(ply, cell): (usize, &Cell)| {
            let mark = self.marks.map_or("", |marks| marks[(ply + self.first as usize) % 2]);
            format!("{mark}{cell}{}", self.after_move)
        };
        let turns: Vec<String> = cells.iter().enumerate().map(turn).collect();
        let entry = |(turns, number): (&[String], usize)| {
            self.number.replace('N', &number.to_string()) + &turns.join(self.separator)
        };
        turns.chunks(self.per_number).zip(1..).map(entry).collect()
    }

    fn lay_out(&self, entries: &[String]) -> String {
        let lines: Vec<String> = match self.layout {
            Layout::Rows => entries.to_vec(),
            Layout::OneLine => vec![entries.join(" ")],
            Layout::Wrapped(width) => entries
                .join(" ")
                .split(' ')
                .collect::<Vec<_>>()
                .chunks(width)
                .map(|line| line.join(" "))
                .collect(),
            Layout::TwoColumns => {
                let (left, right) = entries.split_at(entries.len().div_ceil(2));
                left.iter()
                    .enumerate()
                    .map(|(row, entry)| format!("{entry}    {}", right.get(row).map_or("", String::as_str)))
                    .collect()
            }
            Layout::NewestFirst => entries.iter().rev().cloned().collect(),
        };
        let text = format!("{}\n{}\n", self.title, lines.join("\n"));
        let text = if self.is_upper_case { text.to_uppercase() } else { text };
        let widen = |c: char| {
            char::from_u32(c as u32 + 0xfee0).filter(|_| self.is_full_width && c.is_ascii_graphic())
        };
        text.chars().map(|c| widen(c).unwrap_or(c)).collect()
    }
}

prop_compose! {
    fn styles()(
        title in select(&["", "Club final, 3 May 2024", "20x20", "Anna – Ben 1-0\n2024-05-03", "No\tBlack\tWhite"][..]),
        number in select(&["N. ", "N.", "N) ", "N: ", "#N ", "Move N: ", "N\t", "N,", "| N | "][..]),
        per_number in 1..3usize,
        marks in prop::option::of(select(&[["X ", "O "], ["B:", "W:"], ["●", "○"], ["Black ", "White "]][..])),
        first in select(&Mark::ALL[..]),
        after_move in select(&["", "", "!", " 0:03", " (good)", " +0.35", " -12", " 12s", "\t7"][..]),
        separator in select(&[" ", ", ", "\t", " - ", " / ", " | "][..]),
        layout in prop_oneof![
            select(&[Layout::Rows, Layout::OneLine, Layout::TwoColumns, Layout::NewestFirst][..]),
            (2..12usize).prop_map(Layout::Wrapped),
        ],
        is_upper_case: bool, is_full_width in prop::bool::weighted(0.1),
    ) -> Style {
        // Only running text is wrapped, and it has a full stop or the like with each number.
        let is_table = !number.contains(['.', ')', ':', '#']) || after_move.starts_with('\t');
        let layout = if is_table && matches!(layout, Layout::Wrapped(_)) { Layout::Rows } else { layout };
        let first = if marks.is_some() { first } else { Mark::X };
        Style { title, number, per_number, marks, first, after_move, separator, layout, is_upper_case, is_full_width }
    }
}

/// Games that nobody wins, as every fifth row and column stays empty.
fn games() -> impl Strategy<Value = Vec<Cell>> {
    let cells: Vec<Cell> = Cell::all(20).filter(|cell| cell.col % 5 != 4 && cell.row % 5 != 4).collect();
    prop::sample::subsequence(cells, 7..40).prop_shuffle()
}

proptest! {
    #![proptest_config(Config { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn numbered_games_read_back_in_every_style(games in prop::collection::vec(games(), 1..3), style in styles()) {
        let text: String = games.iter().map(|cells| style.lay_out(&style.entries(cells))).collect();
        let reading = reading(&text);
        let read: Vec<_> = reading.games.iter().map(|named| (played(&named.game), named.game.rules().first())).collect();
        let written: Vec<_> = games.into_iter().map(|cells| (write_cells(cells), style.first)).collect();
        prop_assert_eq!((read, reading.problems), (written, Vec::new()), "{}", text);
    }

    #[test]
    fn a_lost_entry_is_reported_in_every_style(cells in games(), style in styles(), lost: prop::sample::Index) {
        let mut entries = style.entries(&cells);
        let lost = 1 + lost.index(entries.len() - 2);
        entries.remove(lost);
        let (text, kept) = (style.lay_out(&entries), lost * style.per_number);
        let reading = reading(&text);
        let read: Vec<_> = reading.games.iter().map(|named| played(&named.game)).collect();
        let expected = (vec![write_cells(cells[..kept].iter().copied())], vec![(1, Problem::Missing(kept + 1))]);
        prop_assert_eq!((read, reading.problems), expected, "{}", text);
    }

    #[test]
    fn games_without_numbers_read_back_in_every_style(cells in games(), style in styles()) {
        let layout = if matches!(style.layout, Layout::OneLine) { Layout::OneLine } else { Layout::Rows };
        let style = Style { number: "", title: "20x20", layout, ..style };
        let text = style.lay_out(&style.entries(&cells));
        let reading = reading(&text);
        let read: Vec<_> = reading.games.iter().map(|named| (played(&named.game), named.game.rules().first())).collect();
        prop_assert_eq!((read, reading.problems), (vec![(write_cells(cells), style.first)], Vec::new()), "{}", text);
    }

    /// However the pieces are jumbled, a cell is read as a move or a problem is reported.
    #[test]
    fn no_cell_is_dropped_in_silence(pieces in prop::collection::vec((select(&PIECES[..]), select(&[" ", " ", "\n"][..])), 1..14)) {
        let mut cells = (1..).map(|row| format!("{}{row}", ["c", "k"][row % 2]));
        let mut write = |piece: &str| piece.replace('@', &cells.next().unwrap());
        let text: String = pieces.iter().map(|(piece, space)| write(piece) + space).collect();
        let written = pieces.iter().filter(|(piece, _)| piece.contains('@')).count();
        if let Ok(reading) = xo_records::read(text.as_bytes(), Default::default()) {
            let read: usize = reading.games.iter().map(|named| named.game.played().ply()).sum();
            prop_assert!(read == written || !reading.problems.is_empty(), "{}", text);
        }
    }
}

/// Pieces of a list, with `@` for a cell.
const PIECES: [&str; 32] = [
    "@", "@", "@", "@", "@", "@", "@", "@", "1.", "2.", "3.", "1", "2", "1...", "X", "O", "white", "--",
    "Game", "Anna:", "good", "jj", "(@)", "(or @)", "(", "]", ":", "0:03", "wins", "ế黑", "15x15", "?",
];
