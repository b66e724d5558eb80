//! The review of a line: who stood better, and where it went wrong.

use super::context::Context;
use super::{Session, SessionAction};
use crate::advice::{self, Mistake, Question, Slip, Task};
use crate::formats::save::GameId;
use crate::game::{Cursor, Move};
use std::rc::Rc;

/// Something done in a review.
#[derive(Clone, Copy, Debug)]
pub enum ReviewAction {
    /// Review the line in view.
    Start,
    /// Stop the review and put it away.
    Close,
    /// Show the reviewed line after so many moves.
    Show(usize),
    /// Demonstrate the forced win that belongs to the mistake made after so many moves.
    ShowProof(usize),
    /// Play on from before that mistake, in a copy, against the computer.
    TryAgain(usize),
}

/// A review, under way or finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    /// The line under review, at its end.
    pub line: Rc<Cursor>,
    /// What has been found so far.
    pub found: advice::Review,
    /// Whether that is all.
    pub is_done: bool,
}

impl Findings {
    /// The mistake made after so many moves, if one was.
    pub fn mistake(&self, ply: usize) -> Option<&Mistake> {
        self.found.mistakes.iter().find(|mistake| usize::from(mistake.ply) == ply)
    }

    /// The mistake that led to the position that a cursor shows, if one did.
    pub fn mistake_shown(&self, cursor: &Cursor) -> Option<&Mistake> {
        self.mistake(cursor.ply().checked_sub(1).filter(|&ply| ply < self.line.shared_moves(cursor))?)
    }

    fn cursor_at(&self, ply: usize) -> Cursor {
        let mut cursor = Cursor::clone(&self.line);
        cursor.seek(ply);
        cursor
    }
}

/// The review on the page, if there is one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review(Option<OpenReview>);

#[derive(Clone, Debug, PartialEq)]
struct OpenReview {
    game: GameId,
    /// The moves played in the game. When they change, the review is out of date.
    played: Rc<[Move]>,
    /// Whether it was opened while the computer was thinking, and is to include the reply.
    waits_for_reply: bool,
    findings: Rc<Findings>,
}

impl Review {
    /// What the open review has found.
    pub fn findings(&self) -> Option<&Rc<Findings>> {
        Some(&self.0.as_ref()?.findings)
    }

    pub(super) fn reduce(
        &mut self,
        action: ReviewAction,
        session: &Session,
        is_thinking: bool,
        cx: &mut Context,
    ) {
        if matches!(action, ReviewAction::Start | ReviewAction::Close) && session.is_demonstrating() {
            cx.then(SessionAction::BackToGame);
            return cx.then(action);
        }
        match (action, self.findings()) {
            (ReviewAction::Start, _) if session.cursor().line().is_empty() => {}
            (ReviewAction::Start, _) => self.start(session, is_thinking),
            (ReviewAction::Close, _) | (_, None) => self.0 = None,
            (ReviewAction::Show(ply), Some(findings)) => {
                cx.then(SessionAction::ShowLine(findings.cursor_at(ply).into()))
            }
            (ReviewAction::TryAgain(ply), Some(findings)) => {
                cx.then(SessionAction::PlayFrom(findings.cursor_at(ply).into()))
            }
            (ReviewAction::ShowProof(ply), Some(findings)) => {
                let Some(mistake) = findings.mistake(ply) else { return };
                let mut cursor = findings.cursor_at(ply + usize::from(mistake.slip == Slip::Losing));
                match cursor.continue_with(mistake.proof.iter().copied().map(Move::Place)) {
                    Ok(()) => cx.then(SessionAction::Demonstrate(cursor.into())),
                    Err(illegal) => cx.refuse(illegal),
                }
            }
        }
    }

    /// Closes the review if its game has gone or changed.
    pub(super) fn follow(&mut self, session: &Session, is_thinking: bool) {
        let Some(open) = &mut self.0 else { return };
        let (game, played) = (session.game(), session.game().played());
        let is_same_game = open.game == session.about().id && open.findings.line.rules() == game.rules();
        if is_same_game
            && open.waits_for_reply
            && played.ply() == open.played.len() + 1
            && !session.is_demonstrating()
        {
            self.start(session, false);
        } else if is_same_game
            && played.moves().eq(open.played.iter().copied())
            && game.tree().find(open.findings.line.moves()).is_some()
        {
            open.waits_for_reply &= is_thinking;
        } else {
            self.0 = None;
        }
    }

    pub(super) fn question(&self) -> Option<Question> {
        Some(self.findings().filter(|findings| !findings.is_done)?.line.question(Task::Review))
    }

    pub(super) fn receive(&mut self, mut found: advice::Review) {
        let Some(open) = &mut self.0 else { return };
        let findings = Rc::make_mut(&mut open.findings);
        // The engine is not told of the moves up to the last pass, so it counts from there.
        let skipped = findings.line.ply() - findings.line.question(Task::Review).moves.len();
        found.verdicts.splice(..0, vec![None; skipped]);
        let plies = found.mistakes.iter_mut().map(|mistake| &mut mistake.ply).chain(&mut found.deciding);
        plies.for_each(|ply| *ply += skipped as u16);
        findings.found = found;
    }

    pub(super) fn finish(&mut self) {
        if let Some(open) = &mut self.0 {
            Rc::make_mut(&mut open.findings).is_done = true;
        }
    }

    fn start(&mut self, session: &Session, waits_for_reply: bool) {
        let mut line = Cursor::clone(session.cursor());
        line.seek(usize::MAX);
        self.0 = Some(OpenReview {
            game: session.about().id.clone(),
            played: session.game().played().moves().collect(),
            waits_for_reply,
            findings: Rc::new(Findings {
                line: line.into(),
                found: advice::Review::default(),
                is_done: false,
            }),
        });
    }
}
