//! What an SGF's properties mean for a game.

use super::syntax::{GameText, Scanner, Token, unescape};
use super::{FIRST_MARK, LETTERS, WIN_LENGTH};
use crate::import::{Record, Records, cell_from_top, fitting_size, named_rule, square_side};
use crate::{Problem, Refusal};
use std::collections::{BTreeMap, HashMap};
use xo::board::{Cell, Mark, Rule};
use xo::formats::{small_number, whole_number};
use xo::history::{NodeId, ROOT};

const WANTED: [&str; 14] =
    ["B", "W", "AB", "AW", "AE", "PL", "C", "SZ", "RU", "GN", "PB", "PW", WIN_LENGTH, FIRST_MARK];
const USUAL_SIZES: [u8; 3] = [15, 19, 20];

pub fn read(text: &str, chosen_size: Option<u8>, records: &mut Records) -> Result<(), Refusal> {
    let mut scanner = Scanner::new(text);
    while let Some(game) = scanner.game(&WANTED, records)? {
        let record = header(&game, chosen_size).map(|record| Builder::new(record).build(&game));
        // A few letters can set up a whole rectangle of stones.
        records.count_moves(record.as_ref().map_or(0, |(_, stones)| *stones))?;
        records.push(record.map(|(record, _)| record))?;
    }
    Ok(())
}

fn header(game: &GameText, chosen_size: Option<u8>) -> Result<Record, Problem> {
    let properties = || {
        game.tokens.iter().filter_map(|token| match token {
            Token::Property(name, value, line) => Some((name.as_str(), value.trim(), *line)),
            _ => None,
        })
    };
    let find = |wanted: &str| properties().find(|&(name, value, _)| name == wanted && !value.is_empty());
    let value = |wanted: &str| find(wanted).map(|(_, value, _)| value);
    let mut record = Record::default();
    if let Some((_, size, line)) = find("SZ") {
        let (width, height) = size.split_once([':', 'x', 'X']).unwrap_or((size, size));
        let (width, height) =
            whole_number(width).zip(whole_number(height)).ok_or_else(|| Problem::unreadable(line, size))?;
        record.stated.size = Some(square_side(width, height)?);
    }
    let points =
        properties().filter(|&(name, value, _)| matches!(name, "B" | "W" | "AB" | "AW") && value != "tt");
    let needed = points.filter_map(|(_, value, _)| point(value, 0)).map(|(x, y)| x.max(y) as u8 + 1).max();
    record.size =
        record.stated.size.or(chosen_size).unwrap_or(fitting_size(needed.unwrap_or(0), &USUAL_SIZES));
    record.stated.k = value(WIN_LENGTH).map(small_number);
    record.stated.rule =
        value("RU").and_then(|rule| rule.parse().map_or(named_rule(rule), Rule::from_gomocup_code));
    record.first = value(FIRST_MARK).and_then(Mark::from_letter).unwrap_or_default();
    let players = || value("PB").zip(value("PW")).map(|(black, white)| format!("{black} – {white}"));
    record.name = unescape(&value("GN").map(str::to_owned).or_else(players).unwrap_or_default());
    Ok(record)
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
    record: Record,
    stones: BTreeMap<Cell, Mark>,
    stones_set: usize,
    turn: Option<Mark>,
    /// Moves whose first variation is empty, so that the main line ends there,
    /// each with the twin from which its other variations go on.
    ended: HashMap<NodeId, Option<NodeId>>,
    has_branched: bool,
}

impl Builder {
    fn new(record: Record) -> Builder {
        Builder {
            record,
            stones: BTreeMap::new(),
            stones_set: 0,
            turn: None,
            ended: HashMap::new(),
            has_branched: false,
        }
    }

    /// The game, and how many stones were set up in it.
    fn build(mut self, game: &GameText) -> (Record, usize) {
        let (mut at, mut forks) = (Cursor { node: ROOT, moves: 0, skipping: false }, Vec::new());
        for token in &game.tokens {
            match token {
                Token::Open => forks.push(at),
                Token::Close => {
                    let fork = forks.pop().unwrap_or(at);
                    if !at.skipping
                        && at.node == fork.node
                        && at.node != ROOT
                        && at.node + 1 == self.record.tree.nodes().len()
                    {
                        self.ended.insert(at.node, None);
                    }
                    (at, self.has_branched) = (fork, true);
                }
                Token::Property(..) if at.skipping || self.stones_set > crate::MAX_MOVES => {}
                Token::Property(name, value, line) => {
                    if let Err(problem) = self.apply(name, value, *line, &mut at) {
                        self.record.problems.push(problem);
                        at.skipping = true;
                    }
                }
            }
        }
        let Builder { mut record, stones, stones_set, turn, .. } = self;
        let black = stones.values().filter(|&&mark| mark == record.first).count();
        record.setup.second_to_move = turn.map_or(2 * black > stones.len(), |turn| turn != record.first);
        record.setup.stones = stones.into_iter().collect();
        record.setup.stones.sort_by_key(|&(_, mark)| mark as u8);
        record.problems.extend(game.ending.clone());
        (record, stones_set)
    }

    fn apply(&mut self, name: &str, value: &str, line: usize, at: &mut Cursor) -> Result<(), Problem> {
        let (black, white) = (self.record.first, self.record.first.other());
        match name {
            "B" => self.play(black, value.trim(), line, at),
            "W" => self.play(white, value.trim(), line, at),
            "AB" | "AW" | "AE" if at.moves > 0 || self.has_branched => Err(Problem::LateSetup(at.moves)),
            "AB" => self.set_up(Some(black), value.trim(), line),
            "AW" => self.set_up(Some(white), value.trim(), line),
            "AE" => self.set_up(None, value.trim(), line),
            "PL" if self.record.tree.is_empty() => {
                self.turn = Some(if matches!(value.trim(), "W" | "w" | "2") { white } else { black });
                Ok(())
            }
            "C" => {
                let comment = self.record.tree.comment_mut(at.node);
                comment.extend((!comment.is_empty()).then_some('\n'));
                comment.push_str(&unescape(value));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn play(&mut self, mark: Mark, value: &str, line: usize, at: &mut Cursor) -> Result<(), Problem> {
        let (size, number) = (self.record.size, at.moves + 1);
        if value.is_empty() || (size < 20 && value.eq_ignore_ascii_case("tt")) {
            return Err(Problem::Pass(number));
        }
        let (x, y) = point(value, size).ok_or_else(|| Problem::unreadable(line, value))?;
        let cell = cell_from_top(x, y, size).ok_or_else(|| Problem::OffBoard(number, value.into()))?;
        let tree = &mut self.record.tree;
        if tree.is_empty() {
            self.turn = Some(mark);
        }
        if (self.turn == Some(mark)) != at.moves.is_multiple_of(2) {
            return Err(Problem::OutOfTurn(number));
        }
        if let Some(twin) = self.ended.get_mut(&at.node) {
            let ended = &tree.nodes()[at.node];
            let (parent, cell) = (ended.parent, ended.cell);
            at.node = *twin.get_or_insert_with(|| tree.push(parent, cell));
        }
        (at.node, at.moves) = (tree.push(at.node, cell), number);
        Ok(())
    }

    /// Sets up or clears a point, or a rectangle such as `aa:cc`.
    fn set_up(&mut self, mark: Option<Mark>, value: &str, line: usize) -> Result<(), Problem> {
        if value.is_empty() {
            return Ok(());
        }
        let size = self.record.size;
        let corner = |text: &str| {
            point(text, size)
                .and_then(|(x, y)| cell_from_top(x, y, size))
                .ok_or_else(|| Problem::unreadable(line, value))
        };
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (corner(from)?, corner(to)?);
        for col in from.col.min(to.col)..=from.col.max(to.col) {
            for row in from.row.min(to.row)..=from.row.max(to.row) {
                self.stones_set += 1;
                match mark {
                    Some(mark) => self.stones.insert(Cell::new(col, row), mark),
                    None => self.stones.remove(&Cell::new(col, row)),
                };
            }
        }
        Ok(())
    }
}
