//! What titles, tags and a table's head say about the game below them.

use super::tokens::Token;
use crate::parsed::named_rule;
use xo::board::{Mark, Rule};
use xo::formats::whole_number;

const RULE_WORDS: [&str; 5] = ["freestyle", "standard", "exact", "caro", "renju"];
/// A title with one of these words parts two games.
const GAME_WORDS: [&str; 6] = ["game", "round", "partie", "spiel", "ván", "เกม"];

#[derive(Clone, Copy, Default)]
pub struct Header {
    /// The width and height.
    pub size: Option<(u64, u64)>,
    pub rule: Option<Rule>,
    /// The mark over a table's first column.
    pub first: Option<Mark>,
    pub is_tagged: bool,
    pub names_a_game: bool,
}

impl Header {
    pub fn of(tokens: &[Token], text: &str) -> Header {
        let mut header = Header::default();
        for (index, token) in tokens.iter().enumerate() {
            match *token {
                Token::Size(width, height) => header.size = Some((width, height)),
                Token::Tag(tag) => {
                    header.is_tagged = true;
                    header.size = tagged_size(tag).map(|side| (side, side)).or(header.size);
                }
                Token::Word(word) if word.eq_ignore_ascii_case("size") => {
                    if let [Token::Plain(side), ..] | [Token::Colon, Token::Plain(side), ..] =
                        tokens[index + 1..]
                    {
                        header.size = Some((side.into(), side.into()));
                    }
                }
                Token::Word(word) => {
                    header.names_a_game |= GAME_WORDS.contains(&word.to_lowercase().as_str())
                }
                _ => {}
            }
        }
        if let [Token::Mark(first), Token::Mark(second)] = *tokens {
            header.first = (first != second).then_some(first);
        }
        // Whole words only, as Carol plays no caro.
        let words = text.split(|c: char| !c.is_alphabetic());
        let rule_words = words.filter(|word| RULE_WORDS.iter().any(|rule| rule.eq_ignore_ascii_case(word)));
        header.rule = named_rule(&rule_words.collect::<String>());
        header
    }

    /// Takes in a later header. What that one does not say stays as it was.
    pub fn update(&mut self, later: Header) {
        *self = Header {
            size: later.size.or(self.size),
            rule: later.rule.or(self.rule),
            first: later.first.or(self.first),
            is_tagged: later.is_tagged || self.is_tagged,
            names_a_game: later.names_a_game || self.names_a_game,
        };
    }
}

fn tagged_size(tag: &str) -> Option<u64> {
    let (name, value) = tag.split_once(" \"")?;
    match name.to_ascii_lowercase().as_str() {
        // PlayOK's number for the game, then its size.
        "gametype" => whole_number(value.split([',', ';']).nth(1)?),
        "size" | "boardsize" => whole_number(value.split(['x', 'X', '×']).next()?),
        _ => None,
    }
}
