//! Hands each worker's answer to the part that asked for it.

use super::context::Context;
use super::{RecordsWork, State};
use crate::advice::{Answer, Task};
use crate::formats::records;
use crate::worker::{Response, WorkerEvent};

impl State {
    pub(super) fn engine_answered(&mut self, response: Response<Answer>, cx: &mut Context) {
        let task = self.engine.question().map(|question| question.task);
        match (task, self.engine.receive(response)) {
            (Some(Task::Move { .. }), Some(WorkerEvent::Answer(Answer::Move(cell)))) => {
                self.session.play_for_computer(cell, cx);
            }
            (Some(Task::Hint), Some(WorkerEvent::Answer(Answer::Hint(hint)))) => {
                self.analysis.receive_hint(hint)
            }
            (Some(Task::Analyse { .. }), Some(WorkerEvent::Answer(Answer::Analysis(found)))) => {
                self.analysis.receive(found)
            }
            (Some(Task::Analyse { .. }), Some(WorkerEvent::Finished)) => self.analysis.finish_slice(),
            (Some(Task::Review), Some(WorkerEvent::Answer(Answer::Review(found)))) => {
                self.review.receive(found)
            }
            (Some(Task::Review), Some(WorkerEvent::Finished)) => self.review.finish(),
            _ => {}
        }
    }

    pub(super) fn records_answered(&mut self, response: Response<records::Answer>, cx: &mut Context) {
        let is_import = matches!(self.records.question(), Some(RecordsWork::Import { .. }));
        match (self.records.receive(response), &mut self.share) {
            (Some(WorkerEvent::Answer(answer)), _) if is_import => self.import.receive(answer, cx),
            (Some(WorkerEvent::Failed | WorkerEvent::Finished), _) if is_import => {
                self.import.worker_failed(cx);
            }
            (Some(WorkerEvent::Answer(records::Answer::Shareable(prepared))), Some(share)) => {
                share.receive(prepared)
            }
            _ => {}
        }
    }
}
