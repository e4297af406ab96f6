//! A thread that owns one value and runs jobs on it, one at a time, in order.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

type Task<T> = Box<dyn FnOnce(&mut T) + Send>;

pub struct Worker<T>(Sender<Task<T>>);

impl<T> Clone for Worker<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Send + 'static> Worker<T> {
    pub fn new(mut owned: T) -> Self {
        let (sender, queue) = mpsc::channel::<Task<T>>();
        thread::spawn(move || queue.into_iter().for_each(|job| job(&mut owned)));
        Self(sender)
    }

    pub fn tell(&self, job: impl FnOnce(&mut T) + Send + 'static) {
        _ = self.0.send(Box::new(job));
    }

    /// The answer arrives once this job, and so every job before it, is done.
    pub fn ask<A: Send + 'static>(
        &self,
        job: impl FnOnce(&mut T) -> A + Send + 'static,
    ) -> Receiver<A> {
        let (sender, answer) = mpsc::channel();
        self.tell(move |owned| _ = sender.send(job(owned)));
        answer
    }
}
