//! The two threads that touch the disk. One writes the journals of games in progress, and the
//! storage thread does all else, so that a slow or locked history never holds a move back.

use std::ops::ControlFlow;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::jobs::{Inbox, Job, JobContext, Jobs, Reply};
use super::worker::Worker;
use crate::message::{Message, catch_panic};
use crate::solver::Cancel;
use crate::store::{GameKey, Journal, Journals, Store};

/// The result of a request: an answer of type `T`, or something to tell the player.
pub type Response<T> = Result<T, Message>;

pub struct Disk {
    store: Worker<Store>,
    journals: Worker<Journals>,
    /// The store's own notices, which belong to no one request.
    notices: Inbox<Message>,
}

fn forward_notices(store: &mut Store, notices: &Reply<Message>) {
    for notice in store.take_notices() {
        notices.send(notice);
    }
}

/// Runs `work`, and sends the notices that the store has gained.
fn run_request<T>(
    store: &mut Store,
    notices: &Reply<Message>,
    work: impl FnOnce(&mut Store) -> Response<T>,
) -> Response<T> {
    let response = catch_panic(|| work(store)).flatten();
    forward_notices(store, notices);
    response
}

/// Runs `step`, and queues it again behind every other request until it breaks or fails.
fn queue_step<B: Send + 'static, C: Send + 'static>(
    worker: &Worker<Store>,
    notices: Reply<Message>,
    context: JobContext<ControlFlow<B, C>>,
    mut step: impl FnMut(&mut Store, &Cancel) -> Response<ControlFlow<B, C>> + Send + 'static,
) {
    let next_worker = worker.clone();
    worker.tell(move |store| {
        let response = run_request(store, &notices, |store| step(store, &context.cancel));
        let continues = matches!(response, Ok(ControlFlow::Continue(_)));
        context.reply.send(response);
        if continues {
            queue_step(&next_worker, notices, context, step);
        }
    });
}

impl Disk {
    /// If the store has taken over an unfinished game, `resumed` goes on in that game's file.
    pub fn new(mut store: Store, resumed: GameKey) -> Self {
        Self {
            journals: Worker::new(store.journals(resumed)),
            store: Worker::new(store),
            notices: Inbox::default(),
        }
    }

    /// Queues `work` for the storage thread. Requests run one at a time, in order, and one whose
    /// job is dropped before it starts is skipped.
    pub fn request<T: Send + 'static>(
        &self,
        jobs: &Jobs,
        work: impl FnOnce(&mut Store, &Cancel) -> Response<T> + Send + 'static,
    ) -> Job<T> {
        let (job, JobContext { reply, cancel }) = jobs.create_job();
        let notices = jobs.reply_to(&self.notices);
        self.store.tell(move |store| {
            if !cancel.is_cancelled() {
                reply.send(run_request(store, &notices, |store| work(store, &cancel)));
            }
        });
        job
    }

    /// Queues long work as a series of short steps, between which other requests run. The job
    /// answers after each. `step` must break once its `Cancel` is set.
    pub fn request_steps<B: Send + 'static, C: Send + 'static>(
        &self,
        jobs: &Jobs,
        step: impl FnMut(&mut Store, &Cancel) -> Response<ControlFlow<B, C>> + Send + 'static,
    ) -> Job<ControlFlow<B, C>> {
        let (job, context) = jobs.create_job();
        queue_step(&self.store, jobs.reply_to(&self.notices), context, step);
        job
    }

    pub fn next_notice(&self) -> Option<Message> {
        self.notices.take()
    }

    pub fn append(&self, jobs: &Jobs, game: GameKey, bytes: Vec<u8>) {
        let notices = jobs.reply_to(&self.notices);
        let store = self.store.clone();
        self.journals.tell(move |journals| {
            // The store reports each cause once, however often it recurs.
            if let Err(notice) = catch_panic(|| journals.append(game, &bytes)).flatten() {
                store.tell(move |store| {
                    store.notice(notice);
                    forward_notices(store, &notices);
                });
            }
        });
    }

    /// A game's journal, once all that was appended to it is written.
    pub fn take_journal(&self, game: GameKey) -> Receiver<Journal> {
        self.journals.ask(move |journals| journals.take(game))
    }

    pub fn wait_for_journals(&self, timeout: Duration) {
        _ = self.journals.ask(|_| ()).recv_timeout(timeout);
    }

    /// Waits until every request so far is done, and the games in progress would outlast a power
    /// cut. Returns those that would not, each with the cause.
    pub fn flush(&self) -> Vec<(GameKey, Message)> {
        let failures = self.journals.ask(|journals| journals.flush()).recv();
        _ = self.store.ask(|_| ()).recv();
        failures.unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    fn start_disk() -> (Jobs, Disk) {
        (Jobs::new(|| ()), Disk::new(Store::new(None), GameKey(1)))
    }

    #[test]
    fn a_panic_on_the_storage_thread_is_an_error_and_saving_goes_on() {
        let (jobs, disk) = start_disk();
        let crashed: Job<()> = disk.request(&jobs, |_, _| panic!("on purpose"));
        let saved = disk.request(&jobs, |_, _| Ok("saved"));
        disk.flush();
        assert_eq!(crashed.answer().unwrap().unwrap_err().id, "job-crashed");
        assert_eq!(saved.answer(), Some(Ok("saved")));
    }

    #[test]
    fn a_request_that_is_dropped_before_it_starts_does_not_run() {
        let (jobs, disk) = start_disk();
        let (unblock, blocker) = mpsc::channel();
        let _blocking = disk.request(&jobs, move |_, _| Ok(blocker.recv()));
        let (sender, runs) = mpsc::channel();
        drop(disk.request(&jobs, move |_, _| Ok(sender.send(()))));
        unblock.send(()).unwrap();
        assert_eq!(runs.iter().count(), 0);
    }

    #[test]
    fn endless_work_yields_to_other_requests_and_stops_when_dropped() {
        let (jobs, disk) = start_disk();
        let (sender, steps) = mpsc::channel();
        let endless = disk.request_steps(&jobs, move |_, cancel| {
            sender.send(()).unwrap();
            Ok(if cancel.is_cancelled() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        });
        assert_eq!(steps.iter().take(3).count(), 3);
        let saved = disk.request(&jobs, |_, _| Ok("saved"));
        disk.flush();
        assert_eq!(saved.answer(), Some(Ok("saved")));
        drop(endless);
        // This ends only once the step, which owns the sender, is dropped.
        steps.iter().for_each(drop);
    }
}
