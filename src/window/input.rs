//! The main window's raw events on their way: held over a pass that egui throws away, timed, and
//! kept for a dialog that is still opening.

use std::time::Duration;

use egui::{Context, Event, FocusDirection};

use super::host::Desktop;

#[derive(Default)]
pub struct InputQueue {
    held: Vec<Event>,
    typed_ahead: Vec<Event>,
    /// The last key opened a menu or made a choice, so the letter that it types means nothing.
    took_key: bool,
}

impl InputQueue {
    pub fn hold(&mut self, ctx: &Context) {
        self.held.extend(ctx.input(|input| input.events.clone()));
    }

    /// This frame's events, each with how long ago it arrived. egui's widgets get no keys here:
    /// Tab and the arrows steer the cursor.
    pub fn take_events(&mut self, ctx: &Context, desktop: &Desktop) -> Vec<(Event, Duration)> {
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        self.hold(ctx);
        ctx.input_mut(|input| {
            input
                .events
                .retain(|event| !matches!(event, Event::Key { .. } | Event::Text(_)))
        });
        // Paired from the end, because egui drops a click that comes before any motion.
        let mut arrivals = desktop.click_arrivals.iter().rev();
        let timed = self.held.drain(..).rev().map(|event| {
            let arrival = matches!(event, Event::PointerButton { .. })
                .then(|| arrivals.next())
                .flatten();
            (
                event,
                arrival.map_or(Duration::ZERO, |arrival| arrival.elapsed()),
            )
        });
        let mut events: Vec<_> = timed.collect();
        events.reverse();
        events
    }

    /// The main window is dealing with this event.
    pub fn note_taken(&mut self, event: &Event) {
        self.took_key = matches!(event, Event::Key { pressed: true, .. });
        self.typed_ahead.clear();
    }

    /// Keys go on to the dialog, and all else is lost.
    pub fn pass_to_dialog(&mut self, event: Event) {
        let is_echo = std::mem::take(&mut self.took_key) && matches!(event, Event::Text(_));
        if matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_)) && !is_echo {
            self.typed_ahead.push(event);
        }
    }

    pub fn take_typed_ahead(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.typed_ahead)
    }
}
