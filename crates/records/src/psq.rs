//! PSQ, as Piskvork and Gomocup write it.

use crate::parsed::{Parsed, ParsedFile, cell_from_top, named_rule, square_side};
use std::fmt::Write;
use xo::board::Rule;
use xo::formats::records::{Problem, Refusal};
use xo::formats::whole_number;
use xo::game::{Ending, Game, Move, Tree};

const HEADER: &str = "piskvorky";

/// The width and height in a header line, or `None` for any other line.
fn header(line: &str) -> Option<(u64, u64)> {
    let (name, rest) =
        line.trim_start_matches(|c: char| c.is_whitespace() || c == '"').split_at_checked(HEADER.len())?;
    let (width, rest) = rest.split_once(['x', 'X', '×']).filter(|_| name.eq_ignore_ascii_case(HEADER))?;
    Some((whole_number(width)?, whole_number(fields(rest).next()?)?))
}

pub fn is_psq(text: &str) -> bool {
    text.lines().any(|line| header(line).is_some())
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;\"".contains(c)).filter(|field| !field.is_empty())
}

/// The x and y of a move's line.
fn coordinates(line: &str) -> Option<(i32, i32)> {
    let mut numbers = fields(line).map(|field| field.parse().ok());
    numbers.next()?.zip(numbers.next()?)
}

pub fn read(text: &str, file: &mut ParsedFile) -> Result<(), Refusal> {
    let mut lines = text.lines().zip(1..).filter(|(line, _)| fields(line).next().is_some()).peekable();
    while let Some((line, _)) = lines.next() {
        let Some((width, height)) = header(line) else { continue };
        let (mut moves, mut trailer) = (Vec::new(), Trailer::default());
        while let Some((line, number)) = lines.next_if(|(line, _)| header(line).is_none()) {
            match coordinates(line).filter(|_| trailer.first.is_none()) {
                Some(point) => {
                    file.count_moves(1)?;
                    moves.push(point);
                }
                None => trailer.push(line, number),
            }
        }
        file.push(square_side(width, height).map(|size| game(size, &moves, &trailer)))?;
    }
    Ok(())
}

/// What matters of the lines after a game's moves.
#[derive(Default)]
struct Trailer<'a> {
    /// The first line, and its number in the file.
    first: Option<(&'a str, usize)>,
    last: &'a str,
    lines: usize,
    has_moves: bool,
}

impl<'a> Trailer<'a> {
    fn push(&mut self, line: &'a str, number: usize) {
        self.first.get_or_insert((line, number));
        (self.last, self.lines) = (line, self.lines + 1);
        self.has_moves |= coordinates(line).is_some() && fields(line).count() == 3;
    }
}

fn game(size: u8, moves: &[(i32, i32)], trailer: &Trailer) -> Parsed {
    let mut parsed = Parsed { size, ..Parsed::default() };
    let mut cells = Vec::new();
    for &(x, y) in moves {
        let Some(cell) = cell_from_top(x.saturating_sub(1), y.saturating_sub(1), size) else {
            parsed.problems.push(Problem::OffBoard(cells.len() + 1, format!("{x},{y}")));
            break;
        };
        cells.push(cell);
    }
    let league = league(trailer.last);
    if let Some((line, number)) = trailer.first {
        // The moves end at a name or a lone figure; anything else is a move that was damaged.
        let looks_like_a_move =
            line.contains(',') && line.trim_start().starts_with(|c: char| c.is_ascii_digit());
        let is_league = trailer.lines == 1 && league.is_some();
        if (looks_like_a_move && !is_league) || trailer.has_moves {
            parsed.problems.push(Problem::unreadable(number, line));
        }
    }
    parsed.tree = Tree::from_line(cells);
    parsed.stated.size = Some(size);
    // Gomocup's Caro league plays exactly five.
    parsed.stated.rule =
        league.and_then(named_rule).map(|rule| if rule == Rule::Caro { Rule::CaroExact } else { rule });
    parsed
}

/// The word in a line such as `2,Caro`.
fn league(line: &str) -> Option<&str> {
    let mut fields = fields(line);
    whole_number(fields.next()?)?;
    fields.next().filter(|word| word.starts_with(char::is_alphabetic))
}

/// The Gomocup league that plays a rule, if one does.
pub fn league_of(rule: Rule) -> Option<&'static str> {
    match rule {
        Rule::Freestyle => Some("Freestyle"),
        Rule::Exact => Some("Standard"),
        Rule::Caro => None,
        Rule::CaroExact => Some("Caro"),
        Rule::Renju => Some("Renju"),
    }
}

pub fn write(game: &Game) -> String {
    let (rules, size) = (game.rules(), game.rules().size());
    let mut text = format!("Piskvorky {size}x{size}, 0:0, 0\r\n");
    for cell in game.played().moves().filter_map(Move::cell) {
        let _ = write!(text, "{},{},0\r\n", cell.col + 1, size - cell.row);
    }
    // Piskvork takes its players from these lines. Naming two people keeps it from replacing its engines.
    text += "homo-1\r\nhomo-2\r\n-1\r\n";
    if let Some(league) = league_of(rules.rule()) {
        let winner =
            game.ending().and_then(Ending::winner).map_or(0, |mark| 1 + u8::from(mark != rules.first()));
        let _ = write!(text, "{winner},{league}\r\n");
    }
    text
}
