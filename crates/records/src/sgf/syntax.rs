//! Brackets and properties, without their meaning.

use encoding_rs::{Encoding, UTF_8};
use xo::formats::records::{MAX_NESTING, Problem, Refusal};

pub enum Token<'a> {
    Open,
    Close,
    /// A property's name in capitals, one of its values as written, and its line in the file.
    Property(&'static str, &'a str, usize),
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

/// Reads a game's tokens, and then moves on to the next game. It keeps none of them, so that
/// its memory does not grow with the file; clone it to read a game twice.
#[derive(Clone)]
pub struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    /// The names of the properties to report.
    wanted: &'static [&'static str],
    /// The property being read, if it is wanted.
    name: Option<&'static str>,
    /// How many brackets are open.
    depth: usize,
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        while (1..=MAX_NESTING).contains(&self.depth) {
            let next = self.rest.chars().next()?;
            if next.is_ascii_alphabetic() {
                let written = self.take(self.rest.bytes().take_while(u8::is_ascii_alphabetic).count());
                self.name = self.wanted.iter().copied().find(|name| is_named(written, name));
                continue;
            }
            self.take(next.len_utf8());
            match next {
                '(' => {
                    self.depth += 1;
                    return Some(Token::Open);
                }
                ')' => {
                    self.depth -= 1;
                    return (self.depth > 0).then_some(Token::Close);
                }
                '[' => {
                    let line = self.line;
                    match (self.value(), self.name) {
                        (Some(value), Some(name)) => return Some(Token::Property(name, value, line)),
                        (Some(_), None) => {}
                        (None, _) => self.rest = "",
                    }
                }
                _ => {}
            }
        }
        None
    }
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, wanted: &'static [&'static str]) -> Scanner<'a> {
        Scanner { rest: text, line: 1, wanted, name: None, depth: 0 }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    /// Steps into the next game, if there is one.
    pub fn start_game(&mut self) -> bool {
        let Some(game) = next_game(self.rest) else { return false };
        self.take(self.rest.len() - game.len() + 1);
        (self.depth, self.name) = (1, None);
        true
    }

    /// What is wrong with how a game ends, once all its tokens are read.
    pub fn ending(&self) -> Result<Option<Problem>, Refusal> {
        match self.depth {
            0 => Ok(self.stray_moves()),
            1..=MAX_NESTING => Ok(Some(Problem::CutShort)),
            _ => Err(Refusal::TooDeep),
        }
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
fn is_named(written: &str, name: &str) -> bool {
    if written.len() <= 2 {
        written.eq_ignore_ascii_case(name)
    } else {
        written.bytes().filter(u8::is_ascii_uppercase).eq(name.bytes())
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
