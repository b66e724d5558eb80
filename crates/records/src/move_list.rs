//! Lists such as `h8i9j10`, bare or numbered, and PlayOK's tagged games.

use crate::import::{Record, Records, fitting_size};
use crate::{Problem, Refusal};
use xo::board::{Cell, parse_cells};
use xo::formats::whole_number;
use xo::history::Tree;

/// Words that stand among moves and place no mark: the opening's choice of
/// sides, results, and the marks in a copied timeline.
const FILLERS: [&str; 12] =
    ["white", "black", "--", "1-0", "0-1", "0-0", "1/2-1/2", "*", "x", "o", "-", "..."];
const USUAL_SIZES: [u8; 2] = [15, 20];

/// A line of the file that is not blank.
#[derive(Default)]
struct Line<'a> {
    place: usize,
    /// Whether it is a tag such as `[Event "?"]`, or a heading with no move in it.
    is_heading: bool,
    is_tag: bool,
    /// The move number that it starts with.
    number: Option<u64>,
    cells: Vec<Cell>,
    /// What follows its cells and cannot be read.
    junk: Option<&'a str>,
}

fn parse_line(text: &str, place: usize) -> Line<'_> {
    let is_tag = text.starts_with('[') && text.contains('"') && !text.starts_with("[\"");
    let mut line = Line { place, is_tag, ..Line::default() };
    let (mut moves, mut others) = (0, 0);
    for (index, word) in text
        .split(|c: char| c.is_whitespace() || ",;_\"'[]".contains(c))
        .filter(|word| !word.is_empty())
        .enumerate()
    {
        if FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word)) {
            continue;
        }
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        if index == 0 {
            line.number = whole_number(&word[..word.len() - rest.len()]);
        }
        let (cells, whole) = match parse_cells(rest.trim_matches(['.', ')', ':', '!', '?'])) {
            Ok(cells) => (cells, true),
            Err(bad) => (bad.before, false),
        };
        moves += cells.len();
        if line.junk.is_none() {
            line.cells.extend(cells);
        }
        if !whole {
            others += 1;
            line.junk.get_or_insert(word);
        }
    }
    // A title may hold a word that looks like a cell; a line of moves may hold a slip.
    line.is_heading =
        is_tag || (others > 0 && (moves <= others || line.cells.is_empty() && moves < 2 * others + 1));
    line
}

pub fn read(text: &str, chosen_size: Option<u8>, records: &mut Records) -> Result<(), Refusal> {
    let mut lines = Vec::new();
    for (text, place) in text.lines().map(str::trim).zip(1..) {
        let line = parse_line(text, place);
        if line.is_heading || !line.cells.is_empty() || line.junk.is_some() {
            records.count_moves(line.cells.len().max(1))?;
            lines.push(line);
        }
    }
    let played = || lines.iter().filter(|line| !line.is_heading);
    if played().all(|line| line.cells.is_empty()) {
        return Ok(());
    }
    let joined = played().all(|line| line.cells.len() <= 2)
        || played().all(|line| line.number.is_some())
        || lines.iter().any(|line| line.is_tag);
    let needed = played().flat_map(|line| &line.cells).map(|cell| cell.col.max(cell.row).saturating_add(1));
    // A cell that no board has is a slip, and says nothing of the size.
    let needed = needed.filter(|&needed| needed <= xo::board::MAX_SIZE).max().unwrap_or(0);
    let size = chosen_size.unwrap_or(fitting_size(needed, &USUAL_SIZES));

    let mut game = Draft::default();
    for (index, line) in lines.iter().enumerate() {
        if !joined || line.is_tag || (line.number == Some(1) && !line.is_heading) {
            game.finish(size, records)?;
        }
        let next_game_follows =
            || lines.get(index + 1).is_some_and(|next| next.is_tag || next.number == Some(1));
        // Within a game, skipping a line that was meant as a move would swap every later mark.
        let is_title =
            line.is_heading && line.cells.is_empty() && (game.cells.is_empty() || next_game_follows());
        let is_first_title = line.is_heading
            && index == 0
            && line.number != Some(1)
            && line.cells.len() < 2
            && lines.len() > 1;
        if !(line.is_tag || is_title || is_first_title) && game.problem.is_none() {
            game.cells.extend(&line.cells);
            game.problem = line.junk.map(|junk| Problem::unreadable(line.place, junk));
        }
    }
    game.finish(size, records)
}

/// The game being gathered.
#[derive(Default)]
struct Draft {
    cells: Vec<Cell>,
    problem: Option<Problem>,
}

impl Draft {
    fn finish(&mut self, size: u8, records: &mut Records) -> Result<(), Refusal> {
        let Draft { cells, problem } = std::mem::take(self);
        if cells.is_empty() && problem.is_none() {
            return Ok(());
        }
        records.push(Ok(Record {
            size,
            tree: Tree::from_line(&cells),
            problems: problem.into_iter().collect(),
            ..Record::default()
        }))
    }
}
