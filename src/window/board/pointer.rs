//! Which of the window's buttons and fingers belong to the board. What they mean there is for
//! `mouse` to say.

use egui::{Context, Modifiers, PointerButton, Pos2, TouchPhase};

use super::geometry::Geometry;
use crate::app::App;
use crate::grid::Pos;
use crate::mouse::{Action, Button, Spot};
use crate::ui::{Act, Aim, Command, Ui};

const LONG_TOUCH_SECONDS: f64 = 0.45;

#[derive(Default)]
pub struct Pointer {
    /// For each of egui's buttons whose press the board took, the button that it stands for.
    held: [Option<Button>; 3],
    is_dragging_elsewhere: bool,
    /// Where it last was, while it is over the window.
    place: Option<Pos2>,
    /// A finger that has stayed on one cell, and since when.
    touch: Option<(Pos, f64)>,
}

impl Pointer {
    pub fn is_mid_gesture(&self) -> bool {
        self.held.iter().any(Option::is_some)
    }

    pub fn is_dragging_elsewhere(&self) -> bool {
        self.is_dragging_elsewhere
    }

    pub fn place(&self) -> Option<Pos2> {
        self.place
    }

    pub fn moved(&mut self, point: Option<Pos2>, board: &Geometry, app: &mut App<impl Ui>) {
        self.place = point;
        app.pointer(
            Action::Move,
            point.map_or(Spot::Elsewhere, |point| board.spot(point)),
        );
    }

    pub fn press(
        &mut self,
        pressed: PointerButton,
        modifiers: Modifiers,
        is_on_board: bool,
        is_mac: bool,
    ) -> Option<Action> {
        self.is_dragging_elsewhere = !is_on_board;
        let button = match pressed {
            _ if !is_on_board => return None,
            PointerButton::Primary if modifiers.ctrl && is_mac => Button::Right,
            PointerButton::Primary => Button::Left,
            PointerButton::Secondary => Button::Right,
            PointerButton::Middle => Button::Middle,
            PointerButton::Extra1 | PointerButton::Extra2 => return None,
        };
        self.held[pressed as usize] = Some(button);
        Some(Action::press(button, modifiers.shift))
    }

    /// `None` unless the board took the press.
    pub fn release(&mut self, released: PointerButton) -> Option<Action> {
        self.is_dragging_elsewhere = false;
        self.held
            .get_mut(released as usize)?
            .take()
            .map(Action::Release)
    }

    /// Ends any gesture, with no move.
    pub fn let_go(&mut self, app: &mut App<impl Ui>) {
        if self.is_mid_gesture() {
            self.held = [None; 3];
            app.pointer(Action::Cancel, Spot::Elsewhere);
        }
    }

    /// egui also reports the first finger as the left button.
    pub fn touch(
        &mut self,
        phase: TouchPhase,
        cell: Option<Pos>,
        time: f64,
        app: &mut App<impl Ui>,
    ) {
        self.touch = match phase {
            TouchPhase::Start => cell.map(|pos| (pos, time)),
            TouchPhase::Move => self.touch.filter(|touch| Some(touch.0) == cell),
            TouchPhase::End | TouchPhase::Cancel => None,
        };
        if phase == TouchPhase::Cancel {
            self.let_go(app);
        }
    }

    pub fn finish_long_touch(&mut self, ctx: &Context, app: &mut App<impl Ui>) {
        let Some((pos, since)) = self.touch else {
            return;
        };
        let wait = since + LONG_TOUCH_SECONDS - ctx.time();
        if wait > 0.0 {
            return ctx.request_repaint_after_secs(wait as f32);
        }
        self.touch = None;
        self.let_go(app);
        app.command(Command::Act(Aim::Cell(pos), Act::Mark));
    }
}
