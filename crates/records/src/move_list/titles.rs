//! Titles that look like moves, which only the lines around them give away.

use super::line::Line;
use super::tokens::Token;
use crate::parsed::{fitting_size, needed_size};
use xo::board::Cell;

/// How many of the following lines a possible title is compared with.
const LINES_COMPARED: usize = 20;
/// A reply is seldom further than this from the move before it.
const NEARBY: u8 = 3;
/// In a title, a number from here on is a year.
const YEARS: u32 = 1000;

pub fn find_titles(lines: &mut [Line], usual_sizes: &[u8]) {
    let stated = lines.iter().find_map(|line| line.header.size).and_then(|(side, _)| side.try_into().ok());
    let sizes = if stated.is_some() { stated.as_slice() } else { usual_sizes };
    find_titles_like_fragments(lines);
    find_notes(lines);
    find_titles_like_moves(lines, sizes);
    find_titles_off_the_board(lines, sizes);
}

/// A number or mark above the first move is a title, unless the list has more of them.
fn find_titles_like_fragments(lines: &mut [Line]) {
    let first_move =
        lines.iter().position(|line| line.has_moves && !line.is_fragment()).unwrap_or(lines.len());
    let (top, list) = lines.split_at_mut(first_move);
    let list = || list.iter().filter(|line| line.has_moves);
    let (has_numbers, has_marks) =
        (list().flat_map(Line::numbers).next().is_some(), list().any(Line::has_marks));
    for line in top {
        line.has_moves &= if line.numbers().next().is_some() { has_numbers } else { has_marks };
    }
}

/// Below a game that takes several lines, `Winning line: h8 h9 h10` is a note and no more moves.
fn find_notes(lines: &mut [Line]) {
    let mut is_below_game = false;
    for line in lines.iter_mut().filter(|line| line.has_moves) {
        let is_numbered = line.numbers().next().is_some();
        if !line.has_label {
            is_below_game = is_numbered || line.has_marks() || line.cells().nth(2).is_none();
        } else if is_below_game && !is_numbered && !line.header.names_a_game {
            make_title(line);
        }
    }
}

/// Finds titles such as `U12`, at the top of the file or above a move number 1.
fn find_titles_like_moves(lines: &mut [Line], usual_sizes: &[u8]) {
    let with_moves: Vec<usize> = (0..lines.len()).filter(|&index| lines[index].has_moves).collect();
    let mut is_at_top = true;
    for (at, &index) in with_moves.iter().enumerate() {
        let below = || with_moves[at + 1..].iter().take(LINES_COMPARED).map(|&index| &lines[index]);
        let (line, Some(next)) = (&lines[index], below().next()) else { break };
        let is_above_one = next.numbers().next() == Some(1);
        let above = at.checked_sub(1).map(|above| &lines[with_moves[above]]);
        let is_awaited = above.is_some_and(|above| {
            above.has_moves && above.tokens.last().is_some_and(|last| last.is_number() || last.is_mark())
        });
        let stands_out = || is_unlike(line, &below().collect::<Vec<_>>(), usual_sizes);
        let is_short = |line: &Line| line.cells().nth(2).is_none();
        let is_title = if is_awaited || line.is_fragment() {
            false
        } else if is_short(line) && line.numbers().all(|number| number >= YEARS) {
            (is_at_top && is_above_one)
                || ((is_at_top || (is_above_one && has_capital(line) && !has_capital(next))) && stands_out())
        } else {
            // It has a number or many cells, as `1st U12` and `R3 B2 U12` do, so more must speak against it.
            let starts_list = is_above_one || (line.numbers().next().is_none() && is_short(next));
            is_at_top && starts_list && has_capital(line) && !below().any(has_capital) && stands_out()
        };
        is_at_top &= is_title;
        if is_title {
            make_title(&mut lines[index]);
        }
    }
}

/// Whether a line lies far from the next move, and is also written unlike the lines below it.
fn is_unlike(line: &Line, below: &[&Line], usual_sizes: &[u8]) -> bool {
    let cells_below = || below.iter().flat_map(|line| line.cells());
    let is_near = |a: Cell, b: Cell| a.col.abs_diff(b.col).max(a.row.abs_diff(b.row)) <= NEARBY;
    let is_apart = cells_below().next().is_some_and(|next| !line.cells().any(|cell| is_near(cell, next)));
    let has_figure = |line: &Line| line.tokens.contains(&Token::Figure) || line.numbers().next().is_some();
    let stands_out = |has: &dyn Fn(&Line) -> bool| has(line) && !below.iter().any(|line| has(line));
    let needs_larger_board =
        needed_size(line.cells()) > fitting_size(needed_size(cells_below()), usual_sizes);
    is_apart
        && (stands_out(&has_capital)
            || stands_out(&has_figure)
            || (needs_larger_board && cells_below().nth(1).is_some())
            || (!line.has_marks() && below[0].has_marks() && below[0].numbers().next().is_none())
            || (line.cells().count() == 1
                && below[0].cells().nth(2).is_some()
                && below[0].numbers().next().is_none()))
}

/// Anywhere among moves in lower case, a lone `U12` that their board lacks is a title.
fn find_titles_off_the_board(lines: &mut [Line], usual_sizes: &[u8]) {
    let lower_case = lines.iter().filter(|line| line.has_moves && !has_capital(line));
    let needed = needed_size(lower_case.flat_map(Line::cells));
    let size = fitting_size(needed, usual_sizes);
    for line in lines.iter_mut().filter(|line| needed > 0 && line.has_moves && has_capital(line)) {
        if line.text.parse().is_ok_and(|cell: Cell| cell.col.max(cell.row) >= size) {
            make_title(line);
        }
    }
}

fn has_capital(line: &Line) -> bool {
    line.text.contains(|c: char| c.is_ascii_uppercase())
}

fn make_title(line: &mut Line) {
    (line.has_moves, line.hides_a_cell) = (false, true);
}
