//! Keeps a worker on the request that the state wants: starts it, restarts it, and notices when it fails.

use super::port::{Message, Port};
use super::timeout;
use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures::future::{Either, select};
use serde::de::DeserializeOwned;
use std::pin::pin;
use xo::worker::{RequestId, Response, WorkerEvent};
use yew::Callback;

/// A busy worker reads no messages, so unwanted work is ended by restarting it. Most ends by itself within this.
const GRACE_MILLIS: u32 = 120;
/// A download that gets no further for this long has failed. A slow one may take any time.
const LOADING_TIMEOUT_SECONDS: u32 = 20;

/// An encoded request.
pub struct Job {
    pub id: RequestId,
    pub bytes: Vec<u8>,
    /// How long to wait before the worker is given it.
    pub delay_millis: u32,
    /// A worker that is silent for this long has hung.
    pub timeout_seconds: u32,
}

enum Command {
    Load,
    Want(Option<Job>),
}

/// The way to one kind of worker.
pub struct WorkerClient(UnboundedSender<Command>);

impl WorkerClient {
    /// A client for the worker with this name, which is not started until it is needed.
    pub fn new<A: DeserializeOwned + 'static>(
        name: &'static str,
        respond: Callback<Response<A>>,
    ) -> WorkerClient {
        let (sender, commands) = unbounded();
        yew::platform::spawn_local(Supervisor { name, commands, wanted: None, respond }.run());
        WorkerClient(sender)
    }

    /// Starts the worker, if it is not running.
    pub fn load(&self) {
        let _ = self.0.unbounded_send(Command::Load);
    }

    /// Replaces the request, or cancels it.
    pub fn want(&self, job: Option<Job>) {
        let _ = self.0.unbounded_send(Command::Want(job));
    }
}

struct Failed;

struct Supervisor<A> {
    name: &'static str,
    commands: UnboundedReceiver<Command>,
    wanted: Option<Job>,
    respond: Callback<Response<A>>,
}

impl<A: DeserializeOwned> Supervisor<A> {
    async fn run(mut self) {
        while let Some(command) = self.commands.next().await {
            if matches!(command, Command::Want(None)) {
                continue;
            }
            self.obey(command);
            while self.use_one_worker().await.is_ok() {}
            self.report(WorkerEvent::Failed);
            self.wanted = None;
        }
    }

    /// Returns `Ok` when the worker has to be replaced, as it is busy with unwanted work or crashed in it.
    async fn use_one_worker(&mut self) -> Result<(), Failed> {
        let mut port = Port::open(self.name).map_err(|_| Failed)?;
        loop {
            match self.next(&mut port, LOADING_TIMEOUT_SECONDS).await? {
                Some(Message::Loading(bytes)) => self.report(WorkerEvent::Loading(bytes)),
                Some(Message::Ready) => break,
                _ => {}
            }
        }
        loop {
            let Some(job) = &mut self.wanted else {
                let command = self.commands.next().await.ok_or(Failed)?;
                self.obey(command);
                continue;
            };
            if job.delay_millis > 0 {
                let delay = std::mem::take(&mut job.delay_millis);
                // The pause looks like thinking, and not like loading.
                self.report(WorkerEvent::Started);
                if let Some(command) = timeout(delay, self.commands.next()).await {
                    self.obey(command.ok_or(Failed)?);
                }
                continue;
            }
            let (id, timeout_seconds) = (job.id, job.timeout_seconds);
            port.send(&job.bytes).map_err(|_| Failed)?;
            self.report(WorkerEvent::Started);
            if !self.relay(&mut port, id, timeout_seconds).await? {
                let finishing = async {
                    while let Some(response) = Self::decode(port.next().await) {
                        if is_last(&response) {
                            return true;
                        }
                    }
                    false
                };
                if timeout(GRACE_MILLIS, finishing).await != Some(true) {
                    return Ok(());
                }
            }
        }
    }

    /// Passes on a request's responses while it is wanted, and returns whether it finished.
    async fn relay(&mut self, port: &mut Port, id: RequestId, timeout_seconds: u32) -> Result<bool, Failed> {
        while self.wanted.as_ref().is_some_and(|job| job.id == id) {
            let Some(message) = self.next(port, timeout_seconds).await? else { continue };
            let response = Self::decode(message).ok_or(Failed)?;
            let has_finished = is_last(&response);
            self.respond.emit(response);
            if has_finished {
                self.wanted = None;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The worker's next message, or nothing if a command came first.
    async fn next(&mut self, port: &mut Port, timeout_seconds: u32) -> Result<Option<Message>, Failed> {
        // A second at a time, so that the hours for which a phone was asleep do not count.
        for _ in 0..timeout_seconds {
            match timeout(1000, select(self.commands.next(), pin!(port.next()))).await {
                Some(Either::Left((Some(command), _))) => {
                    self.obey(command);
                    return Ok(None);
                }
                Some(Either::Left((None, _)) | Either::Right((Message::Error, _))) => break,
                Some(Either::Right((message, _))) => return Ok(Some(message)),
                None => {}
            }
        }
        Err(Failed)
    }

    fn obey(&mut self, command: Command) {
        if let Command::Want(job) = command {
            self.wanted = job;
        }
    }

    fn report(&self, event: WorkerEvent<A>) {
        if let Some(job) = &self.wanted {
            self.respond.emit(Response { id: job.id, event });
        }
    }

    fn decode(message: Message) -> Option<Response<A>> {
        if let Message::Response(bytes) = message { postcard::from_bytes(&bytes).ok() } else { None }
    }
}

fn is_last<A>(response: &Response<A>) -> bool {
    matches!(response.event, WorkerEvent::Finished)
}
