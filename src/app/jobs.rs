//! Work that must not hold up a click. It runs on other threads, and its answers are collected
//! at the next tick. Nothing here knows what the answers are.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::message::{Message, catch_panic};
use crate::solver::Cancel;

/// One board has at most this many live jobs: a hint, the odds, a review and auto-play. Cancelled
/// jobs stop at once, so they never hold a thread for long.
const THREAD_COUNT: usize = 4;

/// Calling it makes the interface tick. Every running job and every unread answer keeps a
/// clone, so work is pending exactly while the reference count is above one.
type Waker = Arc<dyn Fn() + Send + Sync>;

/// Where answers wait until they are read.
pub struct Inbox<T> {
    sender: Sender<(T, Waker)>,
    receiver: Receiver<(T, Waker)>,
}

impl<T> Default for Inbox<T> {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }
}

impl<T> Inbox<T> {
    pub fn take(&self) -> Option<T> {
        self.receiver.try_recv().ok().map(|(answer, _)| answer)
    }
}

/// A job's way back to an [`Inbox`].
pub struct Reply<T> {
    sender: Sender<(T, Waker)>,
    waker: Waker,
}

impl<T> Reply<T> {
    pub fn send(&self, answer: T) {
        if self.sender.send((answer, self.waker.clone())).is_ok() {
            (self.waker)();
        }
    }
}

/// The handle to work on the solver's threads or the storage thread. Dropping it cancels the work
/// and discards its answers, so a stale result can never arrive.
#[must_use = "dropping a `Job` cancels it"]
pub struct Job<T> {
    inbox: Inbox<Result<T, Message>>,
    cancel: Cancel,
}

impl<T> Job<T> {
    /// Takes the next answer, if one has arrived.
    pub fn answer(&self) -> Option<Result<T, Message>> {
        self.inbox.take()
    }

    /// As [`Self::answer`], and empties the slot when it gives one.
    pub fn collect(slot: &mut Option<Self>) -> Option<Result<T, Message>> {
        slot.as_ref()?.answer().inspect(|_| *slot = None)
    }

    /// Asks the work to stop, and still accepts its last answer.
    pub fn cancel(&self) {
        self.cancel.cancel();
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// The worker's end of a [`Job`].
pub struct JobContext<T> {
    pub reply: Reply<Result<T, Message>>,
    pub cancel: Cancel,
}

pub struct Jobs {
    waker: Waker,
    /// Started with the first job, so that the classic game has no thread that it does not use.
    pool: OnceCell<ThreadPool>,
}

impl Jobs {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            waker: Arc::new(wake),
            pool: OnceCell::new(),
        }
    }

    pub fn reply_to<T>(&self, inbox: &Inbox<T>) -> Reply<T> {
        Reply {
            sender: inbox.sender.clone(),
            waker: self.waker.clone(),
        }
    }

    pub fn create_job<T>(&self) -> (Job<T>, JobContext<T>) {
        let job = Job {
            inbox: Inbox::default(),
            cancel: Cancel::default(),
        };
        let context = JobContext {
            reply: self.reply_to(&job.inbox),
            cancel: job.cancel.clone(),
        };
        (job, context)
    }

    /// Queues `work` for the solver's threads. It is skipped if the job is dropped before it starts.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> Result<T, Message> + Send + 'static,
    ) -> Job<T> {
        let (job, JobContext { reply, cancel }) = self.create_job();
        let build_pool = || {
            ThreadPoolBuilder::new()
                .num_threads(THREAD_COUNT)
                .build()
                .expect("failed to spawn threads")
        };
        self.pool.get_or_init(build_pool).spawn_fifo(move || {
            if !cancel.is_cancelled() {
                reply.send(catch_panic(|| work(&cancel)).flatten());
            }
        });
        job
    }

    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.waker) > 1
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::thread;

    use super::*;

    #[test]
    fn dropping_a_job_cancels_its_running_work() {
        let jobs = Jobs::new(|| ());
        let (sender, cancels) = mpsc::channel();
        let job = jobs.spawn(move |cancel| Ok(sender.send(cancel.clone())));
        let cancel = cancels.recv().unwrap();
        assert!(!cancel.is_cancelled());
        drop(job);
        assert!(cancel.is_cancelled());
    }

    #[test]
    fn any_number_of_jobs_share_a_bounded_set_of_threads() {
        let jobs = Jobs::new(|| ());
        let (sender, thread_ids) = mpsc::channel();
        let spawn =
            |sender: Sender<_>| jobs.spawn(move |_| Ok(sender.send(thread::current().id())));
        let _handles: Vec<_> = std::iter::repeat_n(sender, 100).map(spawn).collect();
        let thread_ids: Vec<_> = thread_ids.into_iter().collect();
        assert_eq!(thread_ids.len(), 100);
        assert!(HashSet::<_>::from_iter(thread_ids).len() <= THREAD_COUNT);
    }
}
