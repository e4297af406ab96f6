//! Reviews the stored games, to find the causes of losses and the mistakes to practise. That
//! begins only once something needs it, and goes a batch at a time on the disk's thread.

use std::ops::ControlFlow;

use super::disk::{Disk, Response};
use super::event::{Event, ModeRequest};
use super::jobs::Job;
use super::services::Services;
use crate::analysis::advice::Advice;
use crate::message::msg;
use crate::solver::Cancel;
use crate::store::Store;
use crate::ui::Extra;

/// My Mistakes reviews this many batches of games before it answers.
const BATCHES_TO_WAIT_FOR: usize = 2;

/// While games are being reviewed, Statistics is read again after each so many.
const REVIEWS_TO_REREAD: usize = 5000;

#[derive(Default)]
pub struct Reviewer {
    /// Each step continues with the number of games that it reviewed.
    job: Option<Job<ControlFlow<(), usize>>>,
    /// The games reviewed since Statistics was last read.
    unshown_count: usize,
}

impl Reviewer {
    pub fn start(&mut self, disk: &Disk, services: &Services) {
        self.job.get_or_insert_with(|| {
            disk.request_steps(services.jobs(), |store, cancel| {
                Ok(match store.review_some(cancel) {
                    0 => ControlFlow::Break(()),
                    game_count => ControlFlow::Continue(game_count),
                })
            })
        });
    }

    pub fn stop(&mut self) {
        self.job = None;
    }

    /// Returns whether Statistics should be read again.
    pub fn collect(&mut self, services: &mut Services) -> bool {
        while let Some(response) = self.job.as_ref().and_then(Job::answer) {
            match response {
                Ok(ControlFlow::Continue(game_count)) => self.unshown_count += game_count,
                Ok(ControlFlow::Break(())) => self.stop(),
                Err(error) => {
                    self.stop();
                    services.show(Extra::Notice(error));
                }
            }
        }
        let is_stale = self.unshown_count
            >= if self.job.is_some() {
                REVIEWS_TO_REREAD
            } else {
                1
            };
        if is_stale {
            self.unshown_count = 0;
        }
        is_stale
    }
}

/// Starts practice on the mistakes that are due on the day that began then, or says that none is.
pub fn due_mistakes(store: &mut Store, day_ms: i64, cancel: &Cancel) -> Response<Event> {
    let has_more = (0..BATCHES_TO_WAIT_FOR).all(|_| store.review_some(cancel) > 0);
    let due = store.with_history(|history| history.due_mistakes(day_ms))?;
    Ok(if due.is_empty() {
        Event::Advise(Advice::saying(msg!("no-mistakes", more = u8::from(has_more))).into())
    } else {
        Event::Enter(ModeRequest::Mistakes(due))
    })
}
