//! Draws and marks.

use super::{Mode, Notice, State};
use crate::bingo::{Bingo, Refusal, Seat, best_choice};
use crate::board::Cell;
use crate::formats::save::AnyGame;
use crate::history::{About, Moment};
use crate::i18n::text as t;

pub(super) fn fresh(moment: Moment, seed: Option<u64>, seats: &[Seat], practice: bool) -> Bingo {
    // A seed of the game's own choosing is short enough to read out to a class.
    Bingo::new(About::new(moment), seed.unwrap_or(moment.entropy % 1_000_000), seats, practice)
}

impl State {
    /// The cell that the hint points to on a person's card, once it has been asked for.
    pub fn bingo_hint(&self, player: usize) -> Option<Cell> {
        if !self.coach.hint_wanted || !self.bingo.is_at_end() || self.bingo.choices(player).is_empty() {
            return None;
        }
        best_choice(&self.bingo.players()[player].card, self.bingo.number()?)
    }

    pub(super) fn explain_bingo_hint(&mut self) {
        self.bingo.seek(usize::MAX);
        let hints = (0..self.bingo.players().len()).filter_map(|player| self.bingo_hint(player));
        let messages: Vec<_> = hints.map(|cell| t::BINGO_HINT.with(&[&cell])).collect();
        let nothing = Notice::news(t::BINGO_NO_HINT.into());
        self.notice = Some(if messages.is_empty() { nothing } else { Notice { messages, ..nothing } });
    }

    pub(super) fn deal(&mut self, seats: &[Seat], seed: Option<u64>) {
        self.start(AnyGame::Bingo(fresh(self.moment, seed, seats, self.bingo.practice)));
    }

    /// Changes who plays. Cards not yet played on stay, so that a linked seed can be raced.
    pub(super) fn reseat(&mut self, seats: &[Seat]) {
        if seats != self.bingo.seats() {
            self.deal(seats, self.bingo.draws().is_empty().then_some(self.bingo.seed()));
        }
    }

    pub(super) fn draw(&mut self, until_a_choice: bool) {
        if !self.bingo.can_draw() {
            return;
        }
        if until_a_choice {
            self.bingo.draw_on();
        } else {
            self.bingo.draw();
        }
        self.bingo_changed();
    }

    pub(super) fn mark(&mut self, player: usize, cell: Cell) {
        self.view.focus_on(player, cell);
        match self.bingo.mark(player, cell) {
            Ok(()) => self.bingo_changed(),
            Err(Refusal::Unavailable) => {}
            Err(_) if self.bingo.is_at_end() && !self.bingo.winners().is_empty() => {}
            Err(refusal) => self.complain(refusal.into()),
        }
    }

    fn bingo_changed(&mut self) {
        self.notice = None;
        self.position_changed();
        if self.bingo.seats() == [Seat::Person] && !self.bingo.winners().is_empty() {
            self.preferences.note_bingo(self.bingo.draws().len() as u32);
        }
        self.store(Mode::Bingo);
    }
}
