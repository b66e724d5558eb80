//! Which lines belong to which game.

use super::header::Header;
use super::line::Line;
use super::tokens::Token;
use xo::formats::records::{MAX_GAMES, Problem, Refusal};

/// A game's tokens, each with its line in the file, in the order in which they are written.
#[derive(Default)]
pub struct Draft<'a> {
    pub header: Header,
    pub tokens: Vec<(Token<'a>, usize)>,
    /// The titles that hold something like a move.
    pub titles: Vec<Problem>,
    has_moves: bool,
    /// A move number that no move has followed yet.
    pending: Option<u32>,
    /// The first move number and the latest.
    numbers: Option<(u32, u32)>,
    /// Whether the numbers 0 and 1, with which a count starts, have been used.
    has_used: [bool; 2],
    moves_since_number: usize,
}

impl<'a> Draft<'a> {
    fn push(&mut self, token: Token<'a>, place: usize) {
        match token {
            Token::Number(number) => self.pending = Some(number),
            Token::Move(_) => {
                if let Some(number) = self.pending.take() {
                    self.numbers = Some((self.numbers.map_or(number, |(first, _)| first), number));
                    self.has_used.get_mut(number as usize).into_iter().for_each(|used| *used = true);
                    self.moves_since_number = 0;
                }
                (self.has_moves, self.moves_since_number) = (true, self.moves_since_number + 1);
            }
            _ => {}
        }
        self.tokens.push((token, place));
    }

    fn is_numbered(&self) -> bool {
        self.numbers.is_some() || self.pending.is_some()
    }

    /// Whether this number starts the count again. `1. h8 1... i9` does not.
    fn restarts_at(&self, number: u32) -> bool {
        let is_second_half =
            self.numbers.is_some_and(|(_, latest)| latest == number) && self.moves_since_number == 1;
        let is_start = self.has_used.get(number as usize).is_some_and(|&used| used || self.numbers.is_none());
        self.has_moves && is_start && !is_second_half
    }

    /// Whether it was written newest first, and has come down to its first move.
    fn has_counted_down(&self) -> bool {
        self.numbers.is_some_and(|(first, latest)| first > 1 && latest == 1)
    }

    /// Ends the game at a line that may have been meant as a move.
    fn cut_at(&mut self, line: &Line<'a>) {
        // With its number, it ends the game at the right move in any order of lines.
        if let Some(&number @ Token::Number(_)) = line.tokens.first().filter(|_| line.is_slip) {
            self.tokens.push((number, line.place));
        }
        self.tokens.push((Token::Slip(line.text), line.place));
    }
}

pub fn split<'a>(lines: &[Line<'a>]) -> Result<Vec<Draft<'a>>, Refusal> {
    let with_moves = || lines.iter().filter(|line| line.has_moves);
    let are_short =
        with_moves().filter(|line| line.numbers().next().is_none()).all(|line| line.cells().nth(2).is_none());
    let mut ones_to_come = with_moves().flat_map(Line::numbers).filter(|&number| number == 1).count();
    let (mut drafts, mut draft) = (Vec::new(), Draft::default());
    // The prose since the last moves, which may be a new game's title or a note within this one.
    let mut prose: Vec<&Line> = Vec::new();
    // Where the last line too ends in a comma, the commas part games.
    let is_running_text = !with_moves().next_back().is_some_and(Line::is_wrapped);
    let mut follows_a_wrap = false;
    for line in lines {
        if !line.has_moves {
            prose.push(line);
            continue;
        }
        let first_number = line.numbers().next();
        let above = || prose.iter().copied().chain([line]);
        let is_announced = above().any(|line| line.header.is_tagged || line.header.names_a_game);
        let starts_a_game = match first_number {
            Some(number) => {
                let is_at_start = line.tokens.first() == Some(&Token::Number(number));
                (is_at_start && draft.restarts_at(number))
                    || (is_announced && number <= 1 && draft.has_used[number as usize])
                    || (draft.has_counted_down() && ones_to_come > usize::from(number == 1))
            }
            None => {
                is_announced
                    || !(follows_a_wrap
                        || draft.is_numbered()
                        || are_short
                        || line.has_marks()
                        || draft.header.is_tagged)
            }
        };
        if starts_a_game && draft.has_moves {
            if let Some(last_move) =
                prose.first().filter(|line| line.is_slip && line.numbers().next() > Some(1))
            {
                draft.cut_at(last_move);
            }
            finish(&mut draft, &mut drafts)?;
        }
        for line in above() {
            draft.header.update(line.header);
            // Where no number follows, skipping a line that was meant as a move would swap every later mark.
            let is_unchecked = first_number.is_none() && (line.has_words() || line.hides_a_cell);
            if !line.has_moves && draft.has_moves && is_unchecked {
                draft.cut_at(line);
            } else if line.hides_a_cell || (line.is_slip && first_number.is_none()) {
                draft.titles.push(Problem::title(line.place, line.text));
            }
        }
        prose.clear();
        follows_a_wrap = line.is_wrapped() && is_running_text;
        for &token in &line.tokens {
            if let Token::Number(number) = token {
                ones_to_come -= usize::from(number == 1);
                if draft.restarts_at(number) {
                    finish(&mut draft, &mut drafts)?;
                }
            }
            draft.push(token, line.place);
        }
    }
    for line in prose {
        if line.is_slip {
            draft.cut_at(line);
        } else if line.hides_a_cell {
            draft.titles.push(Problem::title(line.place, line.text));
        }
    }
    drafts.push(draft);
    Ok(drafts)
}

/// Starts the next game, for which a title's size and rule still hold. Tags hold for one game.
fn finish<'a>(draft: &mut Draft<'a>, drafts: &mut Vec<Draft<'a>>) -> Result<(), Refusal> {
    let Header { size, rule, is_tagged, .. } = draft.header;
    let header = if is_tagged { Header::default() } else { Header { size, rule, ..Header::default() } };
    drafts.push(std::mem::replace(draft, Draft { header, ..Draft::default() }));
    if drafts.len() > MAX_GAMES { Err(Refusal::TooManyGames) } else { Ok(()) }
}
