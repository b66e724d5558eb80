//! Brackets and properties, without their meaning.

use crate::parsed::ParsedFile;
use encoding_rs::{Encoding, UTF_8};
use xo::formats::records::{MAX_NESTING, Problem, Refusal};

pub enum Token<'a> {
    Open,
    Close,
    /// A property's name in capitals, one of its values as written, and its line in the file.
    Property(String, &'a str, usize),
}

/// One game's tokens, and what is wrong with how it ends.
pub struct GameText<'a> {
    pub tokens: Vec<Token<'a>>,
    pub ending: Option<Problem>,
}

/// The encoding that `CA` names. Files often name a wrong one, so valid UTF-8 is taken as that.
pub fn declared_encoding(bytes: &[u8]) -> &'static Encoding {
    let start =
        bytes.windows(3).position(|window| window == b"CA[").filter(|_| str::from_utf8(bytes).is_err());
    let label = start.and_then(|start| bytes[start + 3..].split(|&byte| byte == b']').next());
    label.and_then(Encoding::for_label_no_replacement).map_or(UTF_8, Encoding::output_encoding)
}

/// The text from the bracket that opens the next game.
fn next_game(text: &str) -> Option<&str> {
    text.match_indices('(').map(|(at, _)| &text[at..]).find(|game| {
        let inside = game[1..].trim_start();
        let after_name = inside.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        inside.starts_with(';') || (after_name.len() < inside.len() && after_name.starts_with('['))
    })
}

pub fn is_sgf(text: &str) -> bool {
    next_game(text).is_some_and(|game| game.contains('['))
}

/// Reads games one after another.
pub struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Scanner<'a> {
        Scanner { rest: text, line: 1 }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    /// The next game, with the properties that `wanted` accepts.
    pub fn game(&mut self, wanted: &[&str], file: &mut ParsedFile) -> Result<Option<GameText<'a>>, Refusal> {
        let Some(game) = next_game(self.rest) else { return Ok(None) };
        self.take(self.rest.len() - game.len());
        let (mut tokens, mut depth, mut name) = (Vec::new(), 0, String::new());
        while let Some(next) = self.rest.chars().next() {
            if next.is_ascii_alphabetic() {
                name =
                    property_name(self.take(self.rest.bytes().take_while(u8::is_ascii_alphabetic).count()));
                continue;
            }
            self.take(next.len_utf8());
            match next {
                '(' if depth == MAX_NESTING => return Err(Refusal::TooDeep),
                '(' => {
                    depth += 1;
                    tokens.push(Token::Open);
                }
                ')' if depth == 1 => return Ok(Some(GameText { tokens, ending: self.stray_moves() })),
                ')' => {
                    depth -= 1;
                    tokens.push(Token::Close);
                }
                '[' => {
                    let line = self.line;
                    let Some(value) = self.value() else { break };
                    if wanted.contains(&name.as_str()) {
                        file.count_moves(1)?;
                        tokens.push(Token::Property(name.clone(), value, line));
                    }
                }
                _ => {}
            }
        }
        self.rest = "";
        Ok(Some(GameText { tokens, ending: Some(Problem::CutShort) }))
    }

    /// Moves between this game's end and the next game, which a stray bracket has cut off.
    fn stray_moves(&self) -> Option<Problem> {
        let between = &self.rest[..self.rest.len() - next_game(self.rest).map_or(0, str::len)];
        let has_move = between
            .as_bytes()
            .windows(2)
            .any(|pair| pair.eq_ignore_ascii_case(b"B[") || pair.eq_ignore_ascii_case(b"W["));
        has_move.then(|| Problem::unreadable(self.line, between))
    }

    fn value(&mut self) -> Option<&'a str> {
        let mut escaped = false;
        let end = self.rest.bytes().position(|byte| {
            let closes = byte == b']' && !escaped;
            escaped = byte == b'\\' && !escaped;
            closes
        })?;
        Some(&self.take(end + 1)[..end])
    }
}

/// Old files spell names out, as in `AddBlack`, where only the capitals count.
fn property_name(written: &str) -> String {
    if written.len() <= 2 {
        written.to_ascii_uppercase()
    } else {
        written.chars().filter(char::is_ascii_uppercase).collect()
    }
}

pub fn unescape(value: &str) -> String {
    let (mut text, mut chars) = (String::new(), value.chars());
    while let Some(next) = chars.next() {
        text.extend(if next == '\\' { chars.next().filter(|&escaped| escaped != '\n') } else { Some(next) });
    }
    text
}

pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
