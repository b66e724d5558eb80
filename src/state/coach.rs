//! The computer's moves, hints, analysis and review: what is asked of the engine.

use super::{Mode, Notice, Offer, State};
use crate::advice::{Analysis, Answer, Hint, Level, Mistake, Question, Review, Slip, Task};
use crate::board::Cell;
use crate::formats::save::AnyGame;
use crate::history::{About, Computer, Game, Tree};
use crate::i18n::text as t;

/// Analysis is asked for in slices that double from the first to the last, so
/// that a step along the timeline seldom has to wait for one or kill the worker.
const FIRST_SLICE_MILLIS: u32 = 100;
const LAST_SLICE_MILLIS: u32 = 12_800;

/// The work that the state wants from the engine. An answer that carries any
/// other id came too late, and is dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// Differs from that of every earlier request.
    pub id: u32,
    /// The work.
    pub question: Question,
}

/// A review, under way or finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reviewing {
    /// The line under review.
    pub moves: Vec<Cell>,
    /// What has been found so far.
    pub review: Review,
    /// Whether that is all.
    pub done: bool,
}

impl Reviewing {
    /// The mistake made after so many moves, if one was.
    pub fn mistake(&self, ply: usize) -> Option<&Mistake> {
        self.review.mistakes.iter().find(|mistake| usize::from(mistake.ply) == ply)
    }

    /// The mistake that led to the position shown, if one did.
    pub fn mistake_shown(&self, game: &Game) -> Option<&Mistake> {
        self.mistake(game.ply().checked_sub(1).filter(|&ply| ply < self.shared_with(game))?)
    }

    /// For how many moves a game's chosen line is the one under review.
    pub fn shared_with(&self, game: &Game) -> usize {
        self.moves.iter().zip(game.line()).take_while(|&(&cell, &node)| game.cell(node) == cell).count()
    }
}

/// What the engine has been asked and has answered.
#[derive(Clone, Debug, Default)]
pub struct Coach {
    /// The work wanted now.
    pub request: Option<Request>,
    /// Whether the engine failed, and waits for the player to try again.
    pub failed: bool,
    /// Whether a hint has been asked for in this position.
    pub hint_wanted: bool,
    /// The hint, once it has come.
    pub hint: Option<Hint>,
    /// Whether every position shown is analysed.
    pub analysing: bool,
    /// The analysis of this one so far.
    pub analysis: Option<Analysis>,
    /// The review on show.
    pub reviewing: Option<Reviewing>,
    /// True after a move and false after browsing, which never makes the computer move.
    pub(super) computer_may_move: bool,
    slices_done: u32,
    requests_made: u32,
}

impl Coach {
    /// Whether the computer is choosing its move.
    pub fn is_thinking(&self) -> bool {
        matches!(self.task(), Some(Task::Move { .. }))
    }

    /// What the engine is working on.
    pub fn task(&self) -> Option<Task> {
        self.request.as_ref().map(|request| request.question.task)
    }

    pub(super) fn forget_position(&mut self) {
        (self.computer_may_move, self.hint_wanted) = (false, false);
        (self.hint, self.analysis, self.slices_done) = (None, None, 0);
    }

    pub(super) fn set_analysing(&mut self, on: bool) {
        (self.analysing, self.failed) = (on, false);
        (self.analysis, self.slices_done) = (None, 0);
    }
}

impl State {
    fn wanted_task(&self) -> Option<Task> {
        let Coach { failed, hint_wanted, ref hint, analysing, ref analysis, ref reviewing, .. } = self.coach;
        if failed || self.shows_bingo() {
            return None;
        }
        let slice = FIRST_SLICE_MILLIS << self.coach.slices_done;
        let unsettled =
            analysis.as_ref().is_none_or(|analysis| !analysis.complete) && slice <= LAST_SLICE_MILLIS;
        match self.game.computer {
            Some(Computer { level, .. }) if self.coach.computer_may_move && self.game.is_computers_turn() => {
                Some(Task::Move { level, millis: self.preferences.thinking_millis })
            }
            _ if hint_wanted && hint.is_none() => Some(Task::Hint),
            _ if reviewing.as_ref().is_some_and(|reviewing| !reviewing.done) => Some(Task::Review),
            _ if analysing && unsettled && self.game.position().outcome().is_none() => {
                Some(Task::Analyse { millis: slice })
            }
            _ => None,
        }
    }

    /// Keeps the request while the same work is wanted, and replaces it otherwise.
    pub(super) fn update_request(&mut self) {
        let running = self.coach.request.take();
        let Some(task) = self.wanted_task() else { return };
        let moves = match &self.coach.reviewing {
            Some(reviewing) if task == Task::Review => reviewing.moves.clone(),
            _ => self.game.moves_shown(),
        };
        let seed = running.as_ref().map_or(0, |running| running.question.seed);
        let question =
            Question { rules: self.game.rules(), setup: self.game.setup().clone(), moves, task, seed };
        self.coach.request = running.filter(|running| running.question == question).or_else(|| {
            self.coach.requests_made += 1;
            Some(Request {
                id: self.coach.requests_made,
                question: Question { seed: self.moment.entropy, ..question },
            })
        });
    }

    pub(super) fn answered(&mut self, id: u32, answer: Option<Answer>) {
        let Some(task) = self.coach.task().filter(|_| self.coach.requests_made == id) else { return };
        let coach = &mut self.coach;
        match (answer, &mut coach.reviewing) {
            (Some(Answer::Move(cell)), _) => match self.game.play(cell) {
                Ok(()) => self.edited(),
                Err(_) => self.engine_failed(),
            },
            (Some(Answer::Hint(hint)), _) => coach.hint = Some(hint),
            // Each slice starts shallow; what is on show gives way only to something as deep.
            (Some(Answer::Analysis(new)), _) => {
                if new.complete || coach.analysis.as_ref().is_none_or(|old| old.depth <= new.depth) {
                    coach.analysis = Some(new);
                }
            }
            (Some(Answer::Review(review)), Some(reviewing)) => reviewing.review = review,
            (None, Some(reviewing)) if task == Task::Review => reviewing.done = true,
            (None, _) if matches!(task, Task::Analyse { .. }) => coach.slices_done += 1,
            _ => self.engine_failed(),
        }
    }

    pub(super) fn engine_failed(&mut self) {
        self.coach.failed = self.coach.request.is_some();
    }

    pub(super) fn resume_engine(&mut self) {
        self.coach.computer_may_move |= !self.coach.failed;
        self.coach.failed = false;
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.replaying = false;
        if self.shows_bingo() {
            self.coach.hint_wanted = true;
            self.explain_bingo_hint();
        } else if self.game.position().outcome().is_some() {
            self.notice = Some(Notice::news(t::HINT_AFTER_THE_END.into()));
        } else {
            (self.coach.hint_wanted, self.coach.failed) = (true, false);
        }
    }

    pub(super) fn start_review(&mut self) {
        self.end_demonstration();
        if self.game.line().is_empty() {
            self.notice = Some(Notice::news(t::REVIEW_EMPTY.into()));
        } else {
            (self.coach.failed, self.coach.computer_may_move) = (false, false);
            self.coach.reviewing =
                Some(Reviewing { moves: self.game.moves(), review: Review::default(), done: false });
        }
    }

    pub(super) fn close_review(&mut self) {
        self.coach.reviewing = None;
        self.end_demonstration();
    }

    /// Puts the game that was played back on the board, if a proof is there.
    pub(super) fn end_demonstration(&mut self) {
        if self.game.is_demonstrating() {
            self.game.end_demonstration();
            self.position_changed();
        }
    }

    pub(super) fn show_reviewed(&mut self, ply: usize) {
        self.end_demonstration();
        if let Some(reviewing) = &self.coach.reviewing {
            if reviewing.shared_with(&self.game) < reviewing.moves.len() {
                self.demonstrate(&reviewing.moves.clone());
            }
            self.game.seek(ply);
            self.position_changed();
        }
    }

    pub(super) fn show_proof(&mut self, ply: usize) {
        let Some(reviewing) = &self.coach.reviewing else { return };
        let Some(mistake) = reviewing.mistake(ply) else { return };
        let start = ply + usize::from(mistake.slip == Slip::Losing);
        self.demonstrate(&[&reviewing.moves[..start], &mistake.proof].concat());
        self.game.seek(start);
        self.position_changed();
        self.replaying = true;
    }

    fn demonstrate(&mut self, moves: &[Cell]) {
        match self.game.demonstrate(moves) {
            Ok(()) => self.store(Mode::Board),
            Err(illegal) => self.complain(illegal.into()),
        }
    }

    pub(super) fn try_again(&mut self, ply: usize) {
        let Some(moves) = self.coach.reviewing.as_ref().and_then(|reviewing| reviewing.moves.get(..ply))
        else {
            return;
        };
        let (about, setup) = (About::new(self.moment), self.game.setup().clone());
        if let Ok((mut game, _)) = Game::from_tree(about, self.game.rules(), setup, Tree::from_line(moves)) {
            let level = self.game.computer.map_or(Level::Master, |computer| computer.level);
            game.computer = Some(Computer { level, mark: game.mover(ply + 1) });
            let back = Offer::Back(self.game.about.id.clone());
            self.start(AnyGame::Board(game));
            self.notice = Some(Notice::offering(t::GAME_KEPT, back));
        }
    }
}
