//! What the store has to tell the player. Each cause is told once, however often it recurs.

use crate::message::Message;

#[derive(Default)]
pub struct Notices {
    all: Vec<Message>,
    /// How many have been handed out, and how many of those the player has dismissed.
    told: usize,
    read: usize,
}

/// A full disk is one cause, however many files it keeps from being saved.
fn is_same_cause(a: &Message, b: &Message) -> bool {
    a == b
        || a.id == b.id
            && a.arg("cause")
                .is_some_and(|cause| Some(cause) == b.arg("cause") && a.id == "cannot-save")
}

impl Notices {
    fn add_unless_since(&mut self, first: usize, notice: Message) {
        if !self.all[first..]
            .iter()
            .any(|old| is_same_cause(old, &notice))
        {
            self.all.push(notice);
        }
    }

    pub fn add(&mut self, notice: Message) {
        self.add_unless_since(0, notice);
    }

    /// For a finished game that is in danger: it is told again unless it is still on the screen.
    pub fn insist(&mut self, notice: Message) {
        self.add_unless_since(self.read, notice);
    }

    pub fn take(&mut self) -> Vec<Message> {
        self.all[std::mem::replace(&mut self.told, self.all.len())..].to_vec()
    }

    pub fn mark_read(&mut self) {
        self.read = self.told;
    }
}
