//! Sounds and celebrations. They follow what is played here, and not what is opened or looked at.

use super::{BingoSession, Session};
use crate::bingo::Holder;
use crate::board::Mark;
use crate::formats::save::GameId;
use crate::formats::sketch::Look;
use crate::ladder::PlayerResult;

/// Something to hear and feel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A pen draws this mark.
    Pen(Mark),
    /// A stone is put down, or a Bingo cell is dabbed.
    Stone,
    /// A person has won.
    Win,
    /// The game has ended in any other way.
    End,
}

/// How far a game had got.
#[derive(Clone, Debug, PartialEq)]
struct Progress {
    game: GameId,
    /// Grows with every mark that is made.
    marks: usize,
    ending: Option<Cue>,
}

/// What has been played so far in one open game, to tell what is new.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Feedback {
    last: Option<Progress>,
    is_celebrating: bool,
}

impl Feedback {
    /// Whether a person has just won.
    pub fn is_celebrating(&self) -> bool {
        self.is_celebrating
    }

    /// A celebration is not shown again when its screen comes back.
    pub fn stop_celebrating(&mut self) {
        self.is_celebrating = false;
    }

    pub fn follow_board(&mut self, session: &Session, look: Look) -> Vec<Cue> {
        let (game, (marks, last_mark)) = (session.game(), session.marks_made());
        let has_lost = matches!(PlayerResult::of(game), Some((_, PlayerResult::Lost)));
        let ending = game
            .ending()
            .map(|ending| if ending.winner().is_some() && !has_lost { Cue::Win } else { Cue::End });
        let stroke = match look {
            Look::Paper => Cue::Pen(last_mark),
            Look::Stones => Cue::Stone,
        };
        let was_played = self.last.as_ref().is_some_and(|last| marks > last.marks);
        self.follow(Progress { game: session.about().id.clone(), marks, ending }, stroke, was_played)
    }

    pub fn follow_bingo(&mut self, session: &BingoSession, was_edited: bool) -> Vec<Cue> {
        let (bingo, winners) = (session.game(), session.game().winners());
        let is_person = |player: usize| bingo.players()[player].holder == Holder::Person;
        // Only the people's marks are heard, as the computer's would give practice's answer away.
        let cards = (0..bingo.players().len())
            .filter(|&player| is_person(player))
            .map(|player| &bingo.players()[player].card);
        let marks = cards.flat_map(|card| card.marked_on).filter(|&draw| draw > 0).count();
        let ending = (!winners.is_empty())
            .then(|| if winners.into_iter().any(is_person) { Cue::Win } else { Cue::End });
        self.follow(Progress { game: session.about().id.clone(), marks, ending }, Cue::Stone, was_edited)
    }

    fn follow(&mut self, now: Progress, stroke: Cue, was_played: bool) -> Vec<Cue> {
        let before = self.last.replace(now.clone()).filter(|before| before.game == now.game);
        self.is_celebrating &= before.is_some() && now.ending == Some(Cue::Win);
        let Some(before) = before.filter(|_| was_played) else { return Vec::new() };
        let new_ending = now.ending.filter(|_| now.ending != before.ending);
        self.is_celebrating |= new_ending == Some(Cue::Win);
        (now.marks > before.marks).then_some(stroke).into_iter().chain(new_ending).collect()
    }
}
