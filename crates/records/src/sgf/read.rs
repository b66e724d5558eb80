//! What an SGF's properties mean for a game.

use super::names::{FIRST_MARK, LETTERS, WIN_LENGTH};
use super::syntax::{Scanner, Token, unescape};
use crate::parsed::{Parsed, ParsedFile, cell_from_top, fitting_size, named_rule, square_side};
use std::collections::BTreeMap;
use xo::board::{Cell, Mark, Rule};
use xo::formats::records::{MAX_MOVES, Problem, Refusal};
use xo::formats::{small_number, whole_number};
use xo::game::{Declared, Move, NodeId, ROOT};

const WANTED: [&str; 15] =
    ["B", "W", "AB", "AW", "AE", "PL", "C", "SZ", "RU", "RE", "GN", "PB", "PW", WIN_LENGTH, FIRST_MARK];
const USUAL_SIZES: [u8; 3] = [15, 19, 20];

pub fn read(text: &str, chosen_size: Option<u8>, file: &mut ParsedFile) -> Result<(), Refusal> {
    let mut scanner = Scanner::new(text, &WANTED);
    while scanner.start_game() {
        // Points cannot be read without the size, so a first pass looks for that.
        let game = scanner.clone();
        let survey = Survey::of(&mut scanner, file)?;
        let ending = scanner.ending()?;
        let mut parsed = header(&survey, chosen_size);
        if let Ok(empty) = parsed {
            let (mut built, stones) = Builder::new(empty).build(game);
            file.count_moves(stones)?;
            built.ending.take_if(|_| ending.is_some());
            built.problems.extend(ending);
            parsed = Ok(built);
        }
        file.push(parsed)?;
    }
    Ok(())
}

/// What a first pass over a game finds.
#[derive(Default)]
struct Survey<'a> {
    /// The first value of each property, and its line.
    first: BTreeMap<&'static str, (&'a str, usize)>,
    /// How many cells across its points need.
    needed: u8,
}

impl<'a> Survey<'a> {
    fn of(game: &mut Scanner<'a>, file: &mut ParsedFile) -> Result<Survey<'a>, Refusal> {
        let mut survey = Survey::default();
        for token in game {
            let Token::Property(name, value, line) = token else { continue };
            let value = value.trim();
            if matches!(name, "B" | "W" | "AB" | "AW" | "AE") {
                file.count_moves(1)?;
                let corners = value.split(':').filter(|_| value != "tt" && name != "AE");
                let reach = corners.filter_map(|corner| point(corner, 0)).map(|(x, y)| x.max(y) as u8 + 1);
                survey.needed = reach.fold(survey.needed, u8::max);
            } else if !value.is_empty() {
                survey.first.entry(name).or_insert((value, line));
            }
        }
        Ok(survey)
    }
}

fn header(survey: &Survey, chosen_size: Option<u8>) -> Result<Parsed, Problem> {
    let value = |name: &str| survey.first.get(name).map(|&(value, _)| value);
    let mut parsed = Parsed { from_top: true, ..Parsed::default() };
    if let Some(&(size, line)) = survey.first.get("SZ") {
        let (width, height) = size.split_once([':', 'x', 'X']).unwrap_or((size, size));
        let (width, height) =
            whole_number(width).zip(whole_number(height)).ok_or_else(|| Problem::unreadable(line, size))?;
        parsed.stated.size = Some(square_side(width, height)?);
    }
    parsed.size = parsed.stated.size.or(chosen_size).unwrap_or(fitting_size(survey.needed, &USUAL_SIZES));
    parsed.stated.k = value(WIN_LENGTH).map(small_number);
    parsed.stated.rule =
        value("RU").and_then(|rule| rule.parse().map_or(named_rule(rule), Rule::from_gomocup_code));
    parsed.first = value(FIRST_MARK).and_then(Mark::from_letter).unwrap_or_default();
    parsed.ending = value("RE").and_then(|result| declared(result, parsed.first));
    let players = || value("PB").zip(value("PW")).map(|(black, white)| format!("{black} – {white}"));
    parsed.name = unescape(&value("GN").map(str::to_owned).or_else(players).unwrap_or_default());
    Ok(parsed)
}

/// The ending in a result such as `B+R`. A plain `B+` does not say how the game was won.
fn declared(result: &str, black: Mark) -> Option<Declared> {
    let result = result.to_ascii_lowercase();
    let (loser, how) = match result.split_once('+') {
        Some(("b", how)) => (black.other(), how),
        Some(("w", how)) => (black, how),
        _ => return matches!(result.as_str(), "0" | "d" | "draw").then_some(Declared::Agreement),
    };
    match how.trim() {
        "r" | "resign" => Some(Declared::Resignation(loser)),
        "t" | "time" => Some(Declared::Time(loser)),
        _ => None,
    }
}

/// A point's x and y from the top left. Capitals go on from `z` only on a board that has such points.
fn point(value: &str, size: u8) -> Option<(i32, i32)> {
    let &[x, y] = value.as_bytes() else { return None };
    let index =
        |letter: u8| LETTERS.find(char::from(if size > 26 { letter } else { letter.to_ascii_lowercase() }));
    Some((index(x)? as i32, index(y)? as i32))
}

/// A place in the tree being built.
#[derive(Clone, Copy)]
struct Cursor {
    node: NodeId,
    moves: usize,
    /// Whether the rest of this variation is being left out.
    skipping: bool,
}

struct Builder {
    parsed: Parsed,
    stones: BTreeMap<Cell, Mark>,
    /// A few letters can set up a whole rectangle of stones.
    extra_stones: usize,
    turn: Option<Mark>,
    has_branched: bool,
}

impl Builder {
    fn new(parsed: Parsed) -> Builder {
        Builder { parsed, stones: BTreeMap::new(), extra_stones: 0, turn: None, has_branched: false }
    }

    /// The game, and how many stones its rectangles add to the points that are written.
    fn build(mut self, game: Scanner) -> (Parsed, usize) {
        let (mut at, mut forks) = (Cursor { node: ROOT, moves: 0, skipping: false }, Vec::new());
        for token in game {
            match token {
                Token::Open => forks.push(at),
                Token::Close => {
                    // The first bracket to close ends the main line, even if others go on from its last move.
                    self.parsed.played.get_or_insert(at.moves);
                    (at, self.has_branched) = (forks.pop().unwrap_or(at), true);
                }
                Token::Property(..) if at.skipping || self.extra_stones > MAX_MOVES => {}
                Token::Property(name, value, line) => {
                    if let Err(problem) = self.apply(name, value, line, &mut at) {
                        self.parsed.problems.push(problem);
                        at.skipping = true;
                        // The result belongs to the whole main line.
                        self.parsed.ending.take_if(|_| !self.has_branched);
                    }
                }
            }
        }
        let Builder { mut parsed, stones, extra_stones, turn, .. } = self;
        let black = stones.values().filter(|&&mark| mark == parsed.first).count();
        parsed.setup.second_to_move = turn.map_or(2 * black > stones.len(), |turn| turn != parsed.first);
        parsed.setup.stones = stones.into_iter().collect();
        parsed.setup.stones.sort_by_key(|&(_, mark)| mark as u8);
        (parsed, extra_stones)
    }

    fn apply(&mut self, name: &str, value: &str, line: usize, at: &mut Cursor) -> Result<(), Problem> {
        let (black, white) = (self.parsed.first, self.parsed.first.other());
        match name {
            "B" => self.play(black, value.trim(), line, at),
            "W" => self.play(white, value.trim(), line, at),
            "AB" | "AW" | "AE" if at.moves > 0 || self.has_branched => Err(Problem::LateSetup(at.moves)),
            "AB" => self.set_up(Some(black), value.trim(), line),
            "AW" => self.set_up(Some(white), value.trim(), line),
            "AE" => self.set_up(None, value.trim(), line),
            "PL" if self.parsed.tree.is_empty() => {
                self.turn = Some(if matches!(value.trim(), "W" | "w" | "2") { white } else { black });
                Ok(())
            }
            "C" => {
                // Searching the whole comment for a repeat would take quadratic time.
                let (comment, more) = (&mut self.parsed.tree.notes_mut(at.node).comment, unescape(value));
                if !comment.ends_with(&more) {
                    comment.extend((!comment.is_empty()).then_some('\n'));
                    *comment += &more;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn play(&mut self, mark: Mark, value: &str, line: usize, at: &mut Cursor) -> Result<(), Problem> {
        let (size, number) = (self.parsed.size, at.moves + 1);
        let play = if value.is_empty() || (size < 20 && value.eq_ignore_ascii_case("tt")) {
            Move::Pass
        } else {
            let (x, y) = point(value, size).ok_or_else(|| Problem::unreadable(line, value))?;
            Move::Place(cell_from_top(x, y, size).ok_or_else(|| Problem::OffBoard(number, value.into()))?)
        };
        let tree = &mut self.parsed.tree;
        if tree.is_empty() {
            self.turn = Some(mark);
        }
        if (self.turn == Some(mark)) != at.moves.is_multiple_of(2) {
            return Err(Problem::OutOfTurn(number));
        }
        (at.node, at.moves) = (tree.add(at.node, play), number);
        Ok(())
    }

    /// Sets up or clears a point, or a rectangle such as `aa:cc`.
    fn set_up(&mut self, mark: Option<Mark>, value: &str, line: usize) -> Result<(), Problem> {
        if value.is_empty() {
            return Ok(());
        }
        let size = self.parsed.size;
        let corner = |text: &str| {
            point(text, size)
                .and_then(|(x, y)| cell_from_top(x, y, size))
                .ok_or_else(|| Problem::unreadable(line, value))
        };
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (corner(from)?, corner(to)?);
        for col in from.col.min(to.col)..=from.col.max(to.col) {
            for row in from.row.min(to.row)..=from.row.max(to.row) {
                self.extra_stones += usize::from(Cell::new(col, row) != from);
                match mark {
                    Some(mark) => self.stones.insert(Cell::new(col, row), mark),
                    None => self.stones.remove(&Cell::new(col, row)),
                };
            }
        }
        Ok(())
    }
}
