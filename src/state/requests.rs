//! Keeping track of the one request that a worker is wanted for.

use crate::worker::{Request, RequestId, Response, WorkerEvent};
use std::rc::Rc;

/// How a worker is getting on with what is wanted of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WorkerStatus {
    /// Nothing is wanted.
    #[default]
    Idle,
    /// It is being downloaded, and this many bytes have come.
    Loading(u32),
    /// It has been asked.
    Working,
    /// It failed, or finished without giving what is wanted.
    Failed,
}

/// The request that is wanted now. A response with any other id came too late, and is dropped.
#[derive(Clone, Debug, PartialEq)]
pub struct Requests<Q> {
    current: Option<Rc<Q>>,
    id: RequestId,
    status: WorkerStatus,
}

impl<Q> Default for Requests<Q> {
    fn default() -> Requests<Q> {
        Requests { current: None, id: RequestId::default(), status: WorkerStatus::Idle }
    }
}

impl<Q: Clone + PartialEq> Requests<Q> {
    pub fn status(&self) -> WorkerStatus {
        self.status
    }

    pub fn question(&self) -> Option<&Q> {
        self.current.as_deref()
    }

    /// Keeps the request while the same work is wanted. Otherwise returns what the worker is to
    /// be told: a new request, or none.
    pub fn want(&mut self, question: Option<Q>) -> Option<Option<Request<Q>>> {
        if self.question() == question.as_ref() {
            return None;
        }
        self.id.0 += 1;
        self.status = if question.is_some() { WorkerStatus::Working } else { WorkerStatus::Idle };
        self.current = question.clone().map(Rc::new);
        Some(question.map(|question| Request { id: self.id, question }))
    }

    /// Forgets a request that failed, so that it is made again.
    pub fn retry(&mut self) {
        if self.status == WorkerStatus::Failed {
            (self.current, self.status) = (None, WorkerStatus::Idle);
        }
    }

    /// The event in a response, if it is about the request that is still wanted.
    pub fn receive<A>(&mut self, Response { id, event }: Response<A>) -> Option<WorkerEvent<A>> {
        if id != self.id || matches!(self.status, WorkerStatus::Idle | WorkerStatus::Failed) {
            return None;
        }
        self.status = match event {
            WorkerEvent::Loading(bytes) => WorkerStatus::Loading(bytes),
            WorkerEvent::Started | WorkerEvent::Answer(_) => WorkerStatus::Working,
            // A final answer ends the request, so one that is still wanted when its worker finishes got none.
            WorkerEvent::Finished | WorkerEvent::Failed => WorkerStatus::Failed,
        };
        Some(event)
    }
}
