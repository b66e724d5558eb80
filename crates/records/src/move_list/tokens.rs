//! The pieces of a line. Whatever is no letter, digit or mark only separates them.

use std::borrow::Cow;
use xo::board::{Cell, Mark, parse_cells};
use xo::formats::whole_number;
use xo::game::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Move(Move),
    /// A move number, such as `3.`, `3)` or `#3`.
    Number(u32),
    /// A whole number with nothing to say whether it is a move's number or its time.
    Plain(u32),
    /// The dots of `3... h8`, which stand for the first move of a pair.
    Ellipsis,
    /// Whose move it is. Black is X.
    Mark(Mark),
    /// The word `black` or `white`: a mark, or the choice of a side in an opening.
    Colour(Mark),
    /// The `--` that fills a turn in PlayOK's openings.
    Dashes,
    Swap,
    Colon,
    /// A width and height, such as `15x15`.
    Size(u64, u64),
    /// A tag such as `[Event "Final"]`, from its name to the end of its value.
    Tag(&'a str),
    /// A word such as `wins`.
    Ending,
    /// A time, date, evaluation or result.
    Figure,
    /// Any other word.
    Word(&'a str),
    /// Text that may have been meant as a move, and so must not be passed over.
    Slip(&'a str),
}

impl Token<'_> {
    pub fn is_move(&self) -> bool {
        matches!(self, Token::Move(_))
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Token::Number(_))
    }

    pub fn is_mark(&self) -> bool {
        matches!(self, Token::Mark(_) | Token::Colour(_))
    }

    pub fn is_text(&self) -> bool {
        matches!(self, Token::Word(_) | Token::Slip(_))
    }
}

const X_MARKS: [&str; 14] =
    ["x", "b", "×", "✕", "✖", "✗", "❌", "●", "⚫", "黑", "黒", "schwarz", "đen", "ดำ"];
const O_MARKS: [&str; 12] = ["o", "w", "○", "◯", "⚪", "⭕", "〇", "白", "weiß", "weiss", "trắng", "ขาว"];
/// Words that stand among moves and add nothing to them.
const FILLERS: [&str; 14] =
    ["第", "手", "move", "moves", "turn", "no", "nr", "zug", "nước", "ตา", "time", "plays", "then", "and"];
const ENDINGS: [&str; 7] = ["wins", "win", "won", "resign", "resigns", "resigned", "draw"];
const UNITS: [&str; 9] = ["s", "ms", "sec", "secs", "seconds", "min", "am", "pm", "%"];

/// The text with full-width characters, Thai digits and typographic dots as ASCII.
pub fn normalise(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let shifted =
        |c: char, from: char, to: char| char::from_u32(c as u32 - from as u32 + to as u32).unwrap_or(c);
    let plain = text.chars().map(|c| match c {
        '！'..='～' => shifted(c, '！', '!'),
        '๐'..='๙' => shifted(c, '๐', '0'),
        '。' => '.',
        '−' => '-',
        '“' | '”' | '„' => '"',
        _ => c,
    });
    plain.collect::<String>().replace('…', "...").into()
}

/// Reads a line's tokens one after another.
pub struct Tokens<'a> {
    rest: &'a str,
    /// The moves still to come from a word such as `h8i9j10`.
    run: std::vec::IntoIter<Cell>,
    /// What is left of that word after its last cell, if it is damaged.
    damage: Option<&'a str>,
    last: Option<Token<'a>>,
    /// Whether the last character read was part of a word or number.
    is_glued: bool,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let token = match self.run.next() {
                Some(cell) => Some(Token::Move(cell.into())),
                None if self.damage.is_some() => self.damage.take().map(Token::Slip),
                None => {
                    let before = self.rest;
                    let token = self.piece(before.chars().next()?);
                    self.is_glued = before[..before.len() - self.rest.len()].ends_with(is_word_character);
                    token
                }
            };
            if token.is_some() {
                self.last = token;
                return token;
            }
        }
    }
}

impl<'a> Tokens<'a> {
    pub fn new(line: &'a str) -> Tokens<'a> {
        Tokens { rest: line, run: Vec::new().into_iter(), damage: None, last: None, is_glued: false }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn skip(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    /// Consumes at least one character.
    fn piece(&mut self, first: char) -> Option<Token<'a>> {
        let after = &self.rest[first.len_utf8()..];
        let unsigned = after.strip_prefix('M').filter(|_| self.last.is_some()).unwrap_or(after);
        match first {
            '0'..='9' => Some(self.number()),
            '(' | '{' | '[' => self.bracket(first),
            '.' if self.skip("...") => Some(Token::Ellipsis),
            '-' if self.skip("--") => Some(Token::Dashes),
            // Question marks on their own stand for a move that is not known.
            '?' | '!' => {
                let signs = self.take(self.rest.len() - self.rest.trim_start_matches(['?', '!']).len());
                (!self.is_glued && !signs.contains('!')).then_some(Token::Slip(signs))
            }
            '#' if starts_with_digit(after) => {
                self.rest = after;
                Some(match self.number() {
                    Token::Plain(number) => Token::Number(number),
                    other => other,
                })
            }
            // An evaluation, such as `+35`, or `-M5` for a loss in five. In `-3. h8` the sign is a bullet.
            '+' | '-' if !self.is_glued && starts_with_digit(unsigned) => {
                self.rest = unsigned;
                Some(Some(self.number()).filter(Token::is_number).unwrap_or(Token::Figure))
            }
            'n' | 'N' if self.skip("n/a") || self.skip("N/A") => Some(Token::Figure),
            _ if is_word_character(first) => self.word(),
            _ => {
                let symbol = self.take(first.len_utf8());
                if first == ':' { Some(Token::Colon) } else { mark(symbol) }
            }
        }
    }

    fn word(&mut self) -> Option<Token<'a>> {
        let word = leading_word(self.rest);
        // In `Xh8`, the capital is a mark and not the start of a column's name.
        if let [b'X' | b'O' | b'B' | b'W', b'a'..=b'z', b'0'..=b'9', ..] = word.as_bytes() {
            return mark(self.take(1));
        }
        self.take(word.len());
        // A result, such as `B+R` for a win by resignation.
        if matches!(word, "B" | "W") && (self.skip("+R") || self.skip("+T")) {
            self.take(leading_word(self.rest).len());
            return Some(Token::Ending);
        }
        // A damaged run such as `h8i9jj` still gives the moves before the damage.
        let (cells, is_damaged) =
            parse_cells(word).map_or_else(|bad| (bad.before, true), |cells| (cells, false));
        if cells.len() > usize::from(is_damaged) {
            let after_cell = |text: &'a str, _| {
                text.trim_start_matches(char::is_alphabetic).trim_start_matches(|c: char| c.is_ascii_digit())
            };
            self.damage = is_damaged.then(|| cells.iter().fold(word, after_cell));
            self.run = cells.into_iter();
            return None;
        }
        let lower = word.to_lowercase();
        match lower.as_str() {
            "pass" => Some(Token::Move(Move::Pass)),
            "black" => Some(Token::Colour(Mark::X)),
            "white" => Some(Token::Colour(Mark::O)),
            "swap" => Some(Token::Swap),
            _ if ENDINGS.contains(&lower.as_str()) => Some(Token::Ending),
            _ if FILLERS.contains(&lower.as_str()) => None,
            _ if word.contains(|c: char| c.is_ascii_digit()) => Some(Token::Slip(word)),
            _ => mark(&lower).or(Some(Token::Word(word))),
        }
    }

    fn number(&mut self) -> Token<'a> {
        let word = leading_word(self.rest);
        let digits = self.take(leading_digits(self.rest));
        let number = whole_number(digits).unwrap_or(u64::MAX);
        if let Some(size) = self.size(number) {
            return size;
        }
        // Digits joined as in `0:03`, `1.5`, `1/2-1/2` or `2024-05-03T14:02` are one figure.
        let mut is_figure = false;
        loop {
            let is_joint = |c: char| ".:/-".contains(c) || (c == 'T' && is_figure);
            let Some(rest) = self.rest.strip_prefix(is_joint).filter(|rest| starts_with_digit(rest)) else {
                break;
            };
            (self.rest, is_figure) = (&rest[leading_digits(rest)..], true);
        }
        let spaced = self.rest.trim_start_matches(' ');
        let unit = if spaced.starts_with('%') { "%" } else { leading_word(spaced) };
        let suffix = leading_word(self.rest);
        let is_ordinal = ["st", "nd", "rd", "th", "手"].contains(&suffix.to_lowercase().as_str());
        if UNITS.iter().any(|known| known.eq_ignore_ascii_case(unit)) {
            self.rest = &spaced[unit.len()..];
            return Token::Figure;
        } else if parse_cells(suffix).is_err() {
            self.take(suffix.len());
            if !is_ordinal {
                // `1m30s` is a time, but `8h` may be a move with its halves swapped.
                return if is_figure || suffix.ends_with('s') { Token::Figure } else { Token::Slip(word) };
            }
        }
        let number = number.try_into().unwrap_or(u32::MAX);
        if is_figure {
            Token::Figure
        } else if self.rest.starts_with("...")
            || self.skip(".")
            || self.skip(")")
            || self.skip(":")
            || is_ordinal
        {
            Token::Number(number)
        } else {
            Token::Plain(number)
        }
    }

    /// The rest of `15x15`. A time limit such as `2x20` is none.
    fn size(&mut self, width: u64) -> Option<Token<'a>> {
        let rest = self.rest.trim_start_matches(' ').strip_prefix(['x', 'X', '×', '*'])?;
        // In `3 x15` the number is a move's, and x15 its cell.
        let is_spaced = self.rest.starts_with(' ');
        if is_spaced != rest.starts_with(' ') {
            return None;
        }
        let rest = rest.trim_start_matches(' ');
        let height = whole_number(leading_word(rest)).filter(|&height| !is_spaced || height == width)?;
        // In `1 X 1:02 h8`, X is a mark.
        if is_spaced && width < 3 {
            return None;
        }
        self.rest = &rest[leading_digits(rest)..];
        Some(if width == height || width.min(height) >= 5 {
            Token::Size(width, height)
        } else {
            Token::Figure
        })
    }

    /// A tag, a remark, or brackets around the moves themselves.
    fn bracket(&mut self, opening: char) -> Option<Token<'a>> {
        let whole = self.rest;
        self.take(1);
        let (name, after) = self.rest.split_at(leading_word(self.rest).len());
        if opening == '['
            && !name.is_empty()
            && let Some(value) = after.strip_prefix(" \"")
        {
            let (value, rest) = value.split_once("\"]").unwrap_or((value, ""));
            self.rest = rest;
            return Some(Token::Tag(&whole[1..][..name.len() + " \"".len() + value.len()]));
        }
        // Looking no further than the next bracket keeps a line of many brackets quick to read.
        let end = self.rest.find(['(', '{', '[', ')', '}', ']']).unwrap_or(self.rest.len());
        let (inside, after) = self.rest.split_at(end);
        let is_closed = after.starts_with([')', '}', ']']);
        match Tokens::new(inside).take(2).collect::<Vec<_>>()[..] {
            [Token::Plain(number)] if self.last.is_none() || matches!(self.last, Some(Token::Move(_))) => {
                self.rest = after;
                return Some(Token::Plain(number));
            }
            [only @ (Token::Mark(_) | Token::Colour(_) | Token::Size(..))] => {
                self.rest = after;
                return Some(only);
            }
            _ => {}
        }
        let Some(cell) =
            inside.split_whitespace().find(|word| Tokens::new(word).any(|token| token.is_move()))
        else {
            // What follows a bracket that never closes is read, and not taken for a remark.
            self.rest = if is_closed { after } else { self.rest };
            return None;
        };
        let has_words = Tokens::new(inside).any(|token| matches!(token, Token::Word(_)));
        let follows_a_move = self.last.as_ref().is_some_and(Token::is_move);
        if !has_words && (opening == '[' || !follows_a_move) {
            return None;
        }
        // A remark that names a cell may be a variation.
        let start = whole.find(cell).unwrap_or(0);
        self.rest = after;
        Some(Token::Slip(&whole[start..whole.len() - after.len() + usize::from(is_closed)]))
    }
}

fn mark(word: &str) -> Option<Token<'static>> {
    let is_among = |marks: &[&str]| marks.iter().any(|mark| mark.eq_ignore_ascii_case(word));
    (is_among(&X_MARKS).then_some(Mark::X)).or(is_among(&O_MARKS).then_some(Mark::O)).map(Token::Mark)
}

/// The replacement character is one, as it stands for a letter that could not be decoded.
fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER
}

/// Scripts without spaces put a cell straight after a word, so a word ends where such a script does.
fn leading_word(text: &str) -> &str {
    let is_unspaced = |c: char| matches!(c, '\u{e00}'..='\u{e7f}' | '\u{3000}'..='\u{9fff}');
    let script = text.starts_with(is_unspaced);
    &text[..text.find(|c| !is_word_character(c) || is_unspaced(c) != script).unwrap_or(text.len())]
}

fn leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn starts_with_digit(text: &str) -> bool {
    leading_digits(text) > 0
}
