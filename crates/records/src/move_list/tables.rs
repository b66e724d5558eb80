//! Columns that only show what they are when all the rows are seen together.

use super::line::{Line, holds_a_cell};
use super::tokens::Token;
use xo::board::{Cell, Mark};

/// Fewer rows than this may show a pattern by chance.
const LEAST_ROWS: usize = 3;

pub fn find_columns(lines: &mut [Line]) {
    find_numbered_rows_with_words(lines);
    find_players_names(lines);
    find_labels_like_cells(lines);
    find_numbers_after_moves(lines);
}

/// `3. Anna h8`. A single such line is more likely a title, such as `3 May, room b2`.
fn find_numbered_rows_with_words(lines: &mut [Line]) {
    let is_row = |line: &&mut Line| {
        line.cells().next().is_some() && matches!(line.tokens[..], [Token::Number(_), Token::Word(_), ..])
    };
    if lines.iter_mut().filter(is_row).nth(1).is_some() {
        for line in lines.iter_mut().filter(is_row) {
            (line.has_moves, line.hides_a_cell) = (true, false);
        }
    }
}

/// `Anna: h8` and `Ben: i9`, where each line with a cell has one of two labels. They serve as marks.
fn find_players_names(lines: &mut [Line]) {
    let mut rows: Vec<&mut Line> = lines.iter_mut().filter(|line| line.cells().next().is_some()).collect();
    let is_one_move = |row: &Line| row.tokens.iter().filter(|token| holds_a_cell(token)).count() == 1;
    if rows.len() < LEAST_ROWS
        || rows.iter().any(|row| row.has_moves || !is_one_move(row) || label(row).is_empty())
    {
        return;
    }
    let names = [label(rows[0]), label(rows[1])];
    if names[0] == names[1] || !rows.iter().all(|row| names.contains(&label(row))) {
        return;
    }
    for row in &mut rows {
        let by_name = Token::Mark(if label(row) == names[0] { Mark::X } else { Mark::O });
        let mark = row.tokens.iter().copied().find(Token::is_mark).unwrap_or(by_name);
        row.tokens.retain(Token::is_move);
        row.tokens.insert(0, mark);
        (row.has_moves, row.hides_a_cell) = (true, false);
    }
}

fn label<'a>(line: &Line<'a>) -> Vec<Token<'a>> {
    line.tokens
        .iter()
        .copied()
        .take_while(|token| !token.is_move())
        .filter(|token| *token != Token::Figure)
        .collect()
}

/// `B1 h8 W2 i9`, where every other cell is a mark with a move number.
fn find_labels_like_cells(lines: &mut [Line]) {
    let mark_of = |cell: Cell| match Cell::column_name(cell.col).as_str() {
        "x" | "b" => Some(Mark::X),
        "o" | "w" => Some(Mark::O),
        _ => None,
    };
    let rows = || lines.iter().filter(|line| line.has_moves);
    let labels = || rows().flat_map(Line::cells).step_by(2);
    // No usual board has a column w or x, and one side's label is in one of them.
    let is_labelled = labels().all(|cell| mark_of(cell).is_some())
        && labels().any(|cell| cell.row == 0)
        && labels().any(|cell| cell.col >= b'w' - b'a')
        && labels().nth(1).is_some()
        && rows().all(|row| row.cells().count() % 2 == 0 && row.numbers().next().is_none());
    for line in lines.iter_mut().filter(|line| is_labelled && line.has_moves) {
        let cells: Vec<Cell> = line.cells().collect();
        line.tokens.clear();
        for &[label, cell] in cells.as_chunks().0 {
            line.tokens.push(Token::Number(u32::from(label.row) + 1));
            line.tokens.extend(mark_of(label).map(Token::Mark));
            line.tokens.push(Token::Move(cell.into()));
        }
    }
}

/// `h8, 1`. Unlike times, move numbers run steadily up from 1 or down to it, even with one lost.
fn find_numbers_after_moves(lines: &mut [Line]) {
    let mut rows: Vec<&mut Line> = lines.iter_mut().filter(|line| line.has_moves).collect();
    let Some(numbers) = rows.iter().map(|row| row.last_plain).collect::<Option<Vec<u32>>>() else { return };
    let is_steady = numbers.windows(2).all(|pair| pair[0] != pair[1])
        && (numbers.is_sorted() || numbers.iter().rev().is_sorted())
        && numbers.contains(&1)
        && numbers.iter().all(|&number| number as usize <= rows.len() + 1);
    if is_steady && rows.len() >= LEAST_ROWS && !rows.iter().any(|row| row.numbers().next() == Some(1)) {
        for (row, number) in rows.iter_mut().zip(numbers) {
            row.tokens.retain(|token| !token.is_number());
            row.tokens.insert(0, Token::Number(number));
        }
    }
}
