//! Reading a file into lines, within the limits.

use super::line::Line;
use super::tokens::{Token, Tokens};
use crate::parsed::ParsedFile;
use xo::formats::records::Refusal;

/// The lines that say anything.
pub fn read<'a>(text: &'a str, file: &mut ParsedFile) -> Result<Vec<Line<'a>>, Refusal> {
    let mut lines = Vec::new();
    for (text, place) in text.lines().map(str::trim).zip(1..).filter(|(text, _)| !text.is_empty()) {
        let mut tokens = Vec::new();
        for token in Tokens::new(text) {
            file.count_moves(usize::from(token.is_move()))?;
            tokens.push(token);
        }
        append(&mut lines, Line::new(tokens, text, place));
    }
    Ok(lines)
}

/// A run of lines without a cell becomes one line, so that a long text takes little memory.
fn append<'a>(lines: &mut Vec<Line<'a>>, mut line: Line<'a>) {
    let is_prose = |line: &Line| !line.has_moves && !line.hides_a_cell;
    let is_same_kind =
        |last: &&mut Line| (is_prose(last) && is_prose(&line)) || (last.is_fragment() && line.is_fragment());
    let Some(last) = lines.last_mut().filter(is_same_kind) else { return lines.push(line) };
    let mut header = last.header;
    header.update(line.header);
    if line.is_fragment() {
        // Only the last number can belong to the next move.
        if line.numbers().next().is_none() {
            line.tokens.splice(..0, last.numbers().last().map(Token::Number));
        }
        *last = line;
    } else if !last.is_slip && (line.is_slip || !last.has_words()) {
        *last = line;
    }
    last.header = header;
}
