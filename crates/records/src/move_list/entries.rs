//! A game's moves, grouped under their numbers and paired with their marks.

use super::games::Draft;
use super::tokens::Token;
use xo::board::Mark;
use xo::formats::records::Problem;
use xo::game::Move;

/// Sides are chosen before more marks than this are on the board.
const OPENING_MARKS: usize = 6;

/// A turn as it is written.
#[derive(Clone, Copy)]
pub struct Turn {
    /// Nothing, if the turn was spent on choosing a side.
    pub play: Option<Move>,
    pub mark: Option<Mark>,
}

/// A move number and the turns under it.
#[derive(Default)]
pub struct Entry<'a> {
    pub number: u32,
    /// Whether it gives the second move of a pair, as `3... h8` does.
    pub is_second_half: bool,
    /// Its line in the file.
    pub place: usize,
    pub turns: Vec<Turn>,
    /// The first word in it, that word's line, and how many turns come before it.
    pub word: Option<(&'a str, usize, usize)>,
    /// What ended it early.
    pub fault: Option<Problem>,
}

/// The entries in the order in which they are written. A list without numbers is one entry.
pub fn gather<'a>(draft: &Draft<'a>) -> Vec<Entry<'a>> {
    let tokens = || draft.tokens.iter().map(|&(token, _)| token);
    // The first move shows whether marks stand before their moves, after them or nowhere.
    let start: Vec<Token> = tokens().filter(|token| token.is_mark() || token.is_move()).take(2).collect();
    let is_marked = start.iter().any(Token::is_mark);
    let marks_follow = is_marked && !start[0].is_mark();
    let marks_hold = !marks_follow && tokens().filter(Token::is_mark).nth(1).is_some();
    let has_opening = !is_marked
        && (draft.header.is_tagged || tokens().any(|token| matches!(token, Token::Colour(_) | Token::Swap)));

    let (mut entries, mut entry) = (Vec::new(), Entry { number: 1, ..Entry::default() });
    let (mut next_mark, mut moves, mut highest, mut last_move_place) = (None, 0, 0, 0);
    for &(token, place) in &draft.tokens {
        match token {
            Token::Number(number) => {
                // A list may also give each move of a pair its own line, under the same number.
                let is_second_half =
                    (entry.number, entry.turns.len(), highest) == (number, 1, number) && entry.place != place;
                highest = highest.max(number);
                entries.push(std::mem::replace(
                    &mut entry,
                    Entry { number, is_second_half, place, ..Entry::default() },
                ));
            }
            _ if entry.fault.is_some() => {}
            Token::Ellipsis if entry.turns.is_empty() && entry.place > 0 => entry.is_second_half = true,
            Token::Move(play) => match entry.word {
                // In `h8 threatens i9`, only the first cell is a move.
                Some((word, place, before)) if before > 0 => {
                    entry.fault = Some(Problem::unreadable(place, word))
                }
                _ => {
                    // In `X: h8 i7` above `O: i9`, both cells are X's.
                    let held = entry
                        .turns
                        .last()
                        .and_then(|turn| turn.mark)
                        .filter(|_| marks_hold && last_move_place == place);
                    (moves, last_move_place) = (moves + 1, place);
                    entry.turns.push(Turn { play: Some(play), mark: next_mark.take().or(held) });
                }
            },
            Token::Colour(_) | Token::Swap | Token::Dashes if has_opening && moves <= OPENING_MARKS => {
                entry.turns.push(Turn { play: None, mark: None });
            }
            Token::Mark(mark) | Token::Colour(mark) if marks_follow => {
                if let Some(turn) = entry.turns.last_mut() {
                    turn.mark.get_or_insert(mark);
                }
            }
            Token::Mark(mark) | Token::Colour(mark) => next_mark = Some(mark),
            Token::Word(word) if entry.word.is_none_or(|(_, _, before)| before == 0) => {
                if entry.word.is_none() || !entry.turns.is_empty() {
                    entry.word = Some((word, place, entry.turns.len()));
                }
            }
            Token::Slip(text) => entry.fault = Some(Problem::unreadable(place, text)),
            _ => {}
        }
    }
    // A choice of side after the last move needs no room.
    while entry.turns.pop_if(|turn| turn.play.is_none()).is_some() {}
    entries.push(entry);
    entries.retain(|entry| !entry.turns.is_empty() || entry.fault.is_some());
    entries
}
