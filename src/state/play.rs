//! Moves, undo and the timeline.

use super::{Mode, Notice, Offer, Seek, State};
use crate::board::{Cell, Illegal, Rules};
use crate::formats::save::AnyGame;
use crate::history::{About, Game, NodeId};
use crate::i18n::text as t;

impl State {
    /// The position shown, and the last one, on the timeline of the game on the page.
    pub fn cursor(&self) -> (usize, usize) {
        match self.preferences.mode() {
            Mode::Board => (self.game.ply(), self.game.line().len()),
            Mode::Bingo => (self.bingo.shown(), self.bingo.draws().len()),
        }
    }

    /// Whether there is a move of a person's to take back.
    pub fn can_undo(&self) -> bool {
        let computer_opened = self.game.computer.is_some_and(|computer| computer.mark == self.game.mover(0));
        !self.shows_bingo() && self.game.line().len() > usize::from(computer_opened)
    }

    pub(super) fn play(&mut self, cell: Cell) {
        self.view.focus_on(0, cell);
        if self.game.is_computers_turn() {
            return;
        }
        match self.game.play(cell) {
            Ok(()) => self.moved(),
            Err(why @ Illegal::Forbidden(_)) => self.complain(t::REFUSED.around(&[&cell], why.into())),
            Err(Illegal::Taken | Illegal::Finished | Illegal::OffBoard) => {}
        }
    }

    /// After a person's move, or their taking one back.
    fn moved(&mut self) {
        self.notice = None;
        self.edited();
        self.coach.computer_may_move = true;
    }

    pub(super) fn edited(&mut self) {
        self.coach.reviewing = None;
        self.position_changed();
        self.store(Mode::Board);
    }

    /// Drops whatever was under way for the position that was shown.
    pub(super) fn position_changed(&mut self) {
        self.replaying = false;
        self.view.aim = None;
        self.coach.forget_position();
    }

    pub(super) fn undo(&mut self) {
        if self.can_undo() {
            self.game.undo();
            if self.game.is_computers_turn() {
                self.game.undo();
            }
            self.moved();
        }
    }

    pub(super) fn redo(&mut self) {
        if !self.shows_bingo() && self.game.can_redo() {
            self.game.redo();
            if self.game.is_computers_turn() {
                self.game.redo();
            }
            self.moved();
        }
    }

    /// An empty board against the present opponent.
    pub(super) fn fresh_game(&self, rules: Rules) -> Game {
        let mut game = Game::new(About::new(self.moment), rules);
        game.computer = self.game.computer;
        game
    }

    pub(super) fn new_game(&mut self) {
        match self.preferences.mode() {
            Mode::Board => self.start(AnyGame::Board(self.fresh_game(self.game.rules()))),
            Mode::Bingo => self.deal(&self.bingo.seats(), None),
        }
    }

    pub(super) fn rematch(&mut self) {
        let rules = self.game.rules();
        let mut game = self.fresh_game(rules.with_first(rules.first().other()));
        self.game.end_demonstration();
        self.game.seek(usize::MAX);
        game.earlier_score = self.game.score();
        self.start(AnyGame::Board(game));
    }

    pub(super) fn seek(&mut self, seek: Seek) {
        let (shown, last) = self.cursor();
        let to = match seek {
            Seek::To(ply) => ply.min(last),
            Seek::Previous => shown.saturating_sub(1),
            Seek::Next => last.min(shown + 1),
        };
        self.replaying = false;
        if to != shown {
            match self.preferences.mode() {
                Mode::Board => self.game.seek(to),
                Mode::Bingo => self.bingo.seek(to),
            }
            self.position_changed();
        }
    }

    pub(super) fn toggle_replay(&mut self) {
        let (shown, last) = self.cursor();
        let start = !self.replaying && last > 0;
        if start && shown == last {
            self.seek(Seek::FIRST);
        }
        self.replaying = start;
    }

    pub(super) fn replay_step(&mut self) {
        if self.replaying {
            self.seek(Seek::Next);
            let (shown, last) = self.cursor();
            self.replaying = shown < last;
        }
    }

    pub(super) fn switch_variation(&mut self, node: NodeId) {
        if node < self.game.tree().nodes().len() {
            self.game.show(node);
            self.position_changed();
            self.store(Mode::Board);
        }
    }

    pub(super) fn delete_variation(&mut self) {
        if self.game.nearest_fork().is_some() {
            let before = Offer::Restore(vec![self.save_of(Mode::Board)]);
            self.game.delete_variation();
            self.edited();
            self.notice = Some(Notice::offering(t::VARIATION_DELETED, before));
        }
    }
}
