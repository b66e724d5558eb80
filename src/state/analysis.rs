//! The engine's advice on the position shown: a hint when asked for, and analysis while it is on.

use super::context::Context;
use super::{Session, SessionAction, TimelineAction};
use crate::advice::{self, Hint, Question, Task};
use crate::formats::save::GameId;
use crate::game::Cursor;
use std::rc::Rc;

/// Analysis is asked for in slices that double from the first to the last, so that a step
/// along the timeline seldom has to wait for one or restart the worker.
const FIRST_SLICE_MILLIS: u32 = 100;
const LAST_SLICE_MILLIS: u32 = 12_800;

/// A request for advice.
#[derive(Clone, Copy, Debug)]
pub enum AnalysisAction {
    /// Suggest a move.
    Hint,
    /// Turn analysis on or off.
    Analyse(bool),
}

#[derive(Clone, Debug, Default, PartialEq)]
enum HintStage {
    #[default]
    NotAsked,
    /// Asked while the computer was choosing the move after so many of this game.
    AfterReply(GameId, usize),
    Coming,
    Given(Rc<Hint>),
}

/// Advice on the position shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// The position that the other fields are about.
    position: Option<Rc<Cursor>>,
    hint: HintStage,
    is_on: bool,
    found: Option<Rc<advice::Analysis>>,
    slices_done: u32,
}

impl Analysis {
    /// The hint, once it has come.
    pub fn hint(&self) -> Option<&Rc<Hint>> {
        if let HintStage::Given(hint) = &self.hint { Some(hint) } else { None }
    }

    /// Whether a hint has been asked for and has not come yet.
    pub fn is_hint_coming(&self) -> bool {
        matches!(self.hint, HintStage::AfterReply(..) | HintStage::Coming)
    }

    /// Whether every position shown is analysed.
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// The analysis so far.
    pub fn found(&self) -> Option<&Rc<advice::Analysis>> {
        self.found.as_ref()
    }

    pub(super) fn reduce(
        &mut self,
        action: AnalysisAction,
        session: &Session,
        is_thinking: bool,
        cx: &mut Context,
    ) {
        match action {
            AnalysisAction::Analyse(on) => (self.is_on, self.found, self.slices_done) = (on, None, 0),
            AnalysisAction::Hint if session.cursor().ending().is_some() => {}
            AnalysisAction::Hint if is_thinking && session.shows_present() => {
                self.hint = HintStage::AfterReply(session.about().id.clone(), session.cursor().ply());
            }
            AnalysisAction::Hint if self.hint().is_some() => {}
            AnalysisAction::Hint => {
                self.hint = HintStage::Coming;
                cx.then(SessionAction::Timeline(TimelineAction::StopReplay));
            }
        }
    }

    /// Drops the advice if another position is shown.
    pub(super) fn follow(&mut self, session: &Session, is_thinking: bool) {
        let cursor = session.cursor();
        if !self
            .position
            .as_ref()
            .is_some_and(|known| Rc::ptr_eq(known, cursor) || known.shows_same_as(cursor))
        {
            let is_the_reply =
                self.hint == HintStage::AfterReply(session.about().id.clone(), cursor.ply().wrapping_sub(1));
            self.hint = if is_the_reply && cursor.ending().is_none() {
                HintStage::Coming
            } else {
                HintStage::NotAsked
            };
            (self.found, self.slices_done) = (None, 0);
        } else if !is_thinking && self.is_hint_coming() {
            self.hint = HintStage::Coming;
        }
        self.position = Some(Rc::clone(cursor));
    }

    pub(super) fn hint_question(&self) -> Option<Question> {
        Some(self.position.as_ref().filter(|_| self.hint == HintStage::Coming)?.question(Task::Hint))
    }

    pub(super) fn question(&self) -> Option<Question> {
        let millis = FIRST_SLICE_MILLIS << self.slices_done;
        let is_wanted =
            self.is_on && millis <= LAST_SLICE_MILLIS && !self.found().is_some_and(|found| found.complete);
        let position = self.position.as_ref().filter(|position| is_wanted && position.ending().is_none())?;
        Some(position.question(Task::Analyse { millis }))
    }

    pub(super) fn receive_hint(&mut self, hint: Hint) {
        self.hint = HintStage::Given(hint.into());
    }

    /// Each slice starts shallow, so what is on show gives way only to something as deep.
    pub(super) fn receive(&mut self, found: advice::Analysis) {
        if found.complete || self.found().is_none_or(|old| old.depth <= found.depth) {
            self.found = Some(found.into());
        }
    }

    pub(super) fn finish_slice(&mut self) {
        self.slices_done += 1;
    }
}
