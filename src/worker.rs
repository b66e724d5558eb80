//! The envelopes of every message between the page and a worker.

use serde::{Deserialize, Serialize};

/// Tells one request from every other that the page has sent to the same kind of worker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RequestId(pub u32);

/// A question for a worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request<Q> {
    /// Every response repeats it.
    pub id: RequestId,
    /// The work asked for.
    pub question: Q,
}

/// News of a request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Response<A> {
    /// The request that it is about.
    pub id: RequestId,
    /// What happened.
    pub event: WorkerEvent<A>,
}

/// What can happen to a request, in this order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WorkerEvent<A> {
    /// The worker is still being downloaded; this many bytes have come.
    Loading(u32),
    /// The worker has been handed the request.
    Started,
    /// An answer. A later one replaces it.
    Answer(A),
    /// There will be no more answers.
    Finished,
    /// The worker did not load, crashed or stopped answering.
    Failed,
}
