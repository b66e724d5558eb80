//! One line: whether it holds moves or prose, and which of its numbers are move numbers.

use super::header::Header;
use super::tokens::{Token, Tokens};
use xo::board::Cell;

pub struct Line<'a> {
    /// Its number in the file.
    pub place: usize,
    pub text: &'a str,
    /// Its tokens after any label, with no plain number left.
    pub tokens: Vec<Token<'a>>,
    pub header: Header,
    /// Whether it is part of a list of moves, and no title or other prose.
    pub has_moves: bool,
    /// Whether something in it that looks like a cell is not read as a move.
    pub hides_a_cell: bool,
    /// Whether it holds no move, but may be a damaged one.
    pub is_slip: bool,
    /// Whether a title stands before its moves.
    pub has_label: bool,
    /// The last plain number after its moves.
    pub last_plain: Option<u32>,
}

impl<'a> Line<'a> {
    pub fn new(mut tokens: Vec<Token<'a>>, text: &'a str, place: usize) -> Line<'a> {
        drop_marks_of_results(&mut tokens);
        let label = label_length(&tokens);
        let has_cell = tokens.iter().any(Token::is_move);
        let mut header = Header::of(&tokens, text);
        header.names_a_game &= label > 0 || !has_cell || tokens.first().is_some_and(Token::is_text);
        let label_has_cell = tokens.drain(..label).any(|token| holds_a_cell(&token));
        tokens.retain(|token| !matches!(token, Token::Colon | Token::Tag(_) | Token::Size(..)));
        find_slips(&mut tokens);
        let is_slip = !has_cell
            && !header.names_a_game
            && matches!(tokens[..], [Token::Slip(_)] | [Token::Number(_), Token::Slip(_) | Token::Word(_)]);
        let mut after_moves = tokens.iter().rev().take_while(|token| !token.is_move());
        let last_plain =
            after_moves.find_map(|token| if let Token::Plain(number) = token { Some(*number) } else { None });
        settle_plain_numbers(&mut tokens);
        tokens.shrink_to_fit();

        let count = |is_kind: fn(&Token<'a>) -> bool| tokens.iter().filter(|token| is_kind(token)).count();
        let (moves, words, marks) = (count(Token::is_move), count(Token::is_text), count(Token::is_mark));
        let before_words = || tokens.iter().take_while(|token| !token.is_text());
        let is_numbered = before_words().any(Token::is_number);
        let is_list = before_words().any(Token::is_move) && (is_numbered || moves > words);
        // Wrapping, or copying a table, can leave a number or a mark on a line of its own.
        let is_fragment = moves + words == 0 && (marks == 1 || (marks == 0 && is_numbered));
        let has_moves = is_list || is_fragment;
        let hides_a_cell = label_has_cell || (!has_moves && tokens.iter().any(holds_a_cell));
        Line {
            place,
            text,
            tokens,
            header,
            has_moves,
            hides_a_cell,
            is_slip,
            has_label: label > 0,
            last_plain,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.tokens.iter().filter_map(|token| if let Token::Move(play) = token { play.cell() } else { None })
    }

    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.tokens
            .iter()
            .filter_map(|token| if let Token::Number(number) = token { Some(*number) } else { None })
    }

    pub fn has_marks(&self) -> bool {
        self.tokens.iter().any(Token::is_mark)
    }

    pub fn has_words(&self) -> bool {
        self.tokens.iter().any(Token::is_text)
    }

    /// Whether it breaks off after an arrow, or after a comma of running text.
    pub fn is_wrapped(&self) -> bool {
        self.text.ends_with(['→', '>']) || (self.text.ends_with(',') && self.text.contains(", "))
    }

    /// Whether it holds only a number or a mark for the move on the next line.
    pub fn is_fragment(&self) -> bool {
        self.has_moves && !self.tokens.iter().any(Token::is_move)
    }
}

/// Whether it is a move, or a remark that names a cell.
pub fn holds_a_cell(token: &Token) -> bool {
    token.is_move() || matches!(token, Token::Slip(text) if Tokens::new(text).any(|token| token.is_move()))
}

/// The colour in `White wins` marks no move.
fn drop_marks_of_results(tokens: &mut Vec<Token>) {
    tokens.dedup_by(|next, token| {
        let is_result = *next == Token::Ending && token.is_mark();
        *token = if is_result { Token::Ending } else { *token };
        is_result
    });
}

/// How many tokens are a title on the same line as the moves, as in `Game 2: h8 i9`.
fn label_length(tokens: &[Token]) -> usize {
    let is_list = |rest: &[Token], least: usize| {
        let before_words = rest.iter().take_while(|token| !token.is_text());
        before_words.filter(|token| token.is_move()).count() >= least
    };
    let starts_with_word = matches!(tokens.first(), Some(Token::Word(_)));
    // `Game 1: h8 i9` numbers the game, and not the move.
    if let [Token::Word(_), Token::Number(_) | Token::Plain(_), rest @ ..] = tokens
        && Header::of(&tokens[..1], "").names_a_game
        && is_list(rest, 2)
    {
        return 2;
    }
    if let Some(colon) = tokens.iter().position(|token| *token == Token::Colon)
        && let (label, [_, rest @ ..]) = tokens.split_at(colon)
        && !label.first().is_some_and(Token::is_number)
        && (label.iter().any(Token::is_text)
            || (label.iter().any(Token::is_move) && !rest.contains(&Token::Colon)))
        && !matches!(label.last(), Some(Token::Mark(_) | Token::Colour(_)))
        && is_list(rest, 2)
    {
        return colon;
    }
    let first_move = tokens.iter().position(Token::is_move).unwrap_or(0);
    let last_word = tokens[..first_move].iter().rposition(Token::is_text).map_or(0, |word| word + 1);
    if starts_with_word && !is_short(tokens[0]) && is_list(&tokens[last_word..], 3) {
        return last_word;
    }
    let one = tokens.iter().position(Token::is_number).filter(|&at| tokens[at] == Token::Number(1));
    let is_title = |one: &usize| tokens[..*one].iter().any(|token| token.is_text() || token.is_move());
    one.filter(|one| is_title(one) && is_list(&tokens[*one..], 2)).unwrap_or(0)
}

/// A line that ends in so many plain numbers has as many after each move, as its times or
/// evaluations. The next is a move number, unless the line writes those with punctuation.
fn settle_plain_numbers(tokens: &mut [Token]) {
    let is_plain = |token: &&Token| matches!(token, Token::Plain(_));
    let figures = tokens.iter().rev().take_while(|token| !token.is_move()).filter(is_plain).count();
    let is_punctuated = tokens.iter().any(|token| matches!(token, Token::Number(_)));
    let mut to_skip = Some(0);
    for token in tokens {
        match *token {
            Token::Move(_) => to_skip = Some(figures),
            Token::Plain(number) => {
                *token =
                    if to_skip == Some(0) && !is_punctuated { Token::Number(number) } else { Token::Figure };
                to_skip = to_skip.and_then(|count| count.checked_sub(1));
            }
            _ => {}
        }
    }
}

fn is_short(token: Token) -> bool {
    matches!(token, Token::Word(word) if word.len() <= 2 || word.contains(char::REPLACEMENT_CHARACTER))
}

/// A word of one or two letters is a mistyped cell, unless it is part of a sentence.
fn find_slips(tokens: &mut [Token]) {
    for words in tokens.chunk_by_mut(|a, b| a.is_text() && b.is_text()) {
        if let [Token::Word(word), ..] = *words
            && words.iter().all(|&token| is_short(token))
        {
            words[0] = Token::Slip(word);
        }
    }
}
