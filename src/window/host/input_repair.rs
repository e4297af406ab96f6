//! Repairs the input that is misdirected or dropped as the focus and the pointer pass between
//! our windows, each of which has an egui context of its own.

use std::collections::HashMap;

use winit::event::{ElementState, KeyEvent, WindowEvent};
use winit::keyboard::PhysicalKey;
use winit::window::WindowId;

struct HeldKey {
    /// The window that got the press.
    window_id: WindowId,
    /// The key was still down when another window got the focus. X11 does not mark the first
    /// auto-repeat after that as a repeat.
    is_held_across_focus: bool,
}

struct LastMotion {
    event: WindowEvent,
    has_pointer_left: bool,
}

#[derive(Default)]
pub struct InputRepair {
    held_keys: HashMap<PhysicalKey, HeldKey>,
    last_motions: HashMap<WindowId, LastMotion>,
}

impl InputRepair {
    /// Whether `event` is the auto-repeat of a key that was pressed in another window. egui would
    /// take it for a new press, so that Esc closed a dialog and then minimized the game.
    pub fn is_foreign_repeat(&mut self, window_id: WindowId, event: &WindowEvent) -> bool {
        let WindowEvent::KeyboardInput {
            event:
                KeyEvent {
                    physical_key,
                    state,
                    repeat,
                    ..
                },
            is_synthetic,
            ..
        } = event
        else {
            return false;
        };
        self.record_key(window_id, *physical_key, *state, *repeat, *is_synthetic)
    }

    /// winit makes up a release for each held key as a window loses the focus, and a press as one
    /// gains it. Those are `is_synthetic`.
    fn record_key(
        &mut self,
        window_id: WindowId,
        key: PhysicalKey,
        state: ElementState,
        is_repeat: bool,
        is_synthetic: bool,
    ) -> bool {
        match (state, self.held_keys.get_mut(&key)) {
            (ElementState::Pressed, Some(held)) if is_synthetic => held.is_held_across_focus = true,
            _ if is_synthetic => {}
            (ElementState::Released, _) => _ = self.held_keys.remove(&key),
            (ElementState::Pressed, Some(held))
                if held.window_id != window_id && (is_repeat || held.is_held_across_focus) =>
            {
                return true;
            }
            (ElementState::Pressed, _) => {
                _ = self.held_keys.insert(
                    key,
                    HeldKey {
                        window_id,
                        is_held_across_focus: false,
                    },
                )
            }
        }
        false
    }

    /// Returns a motion to deliver before `event`, if that is a click whose position egui-winit has
    /// forgotten. On Windows, winit drops the motion of a pointer that returns to where it left.
    pub fn take_missing_motion(
        &mut self,
        window_id: WindowId,
        event: &WindowEvent,
    ) -> Option<WindowEvent> {
        match event {
            WindowEvent::CursorMoved { .. } => {
                self.last_motions.insert(
                    window_id,
                    LastMotion {
                        event: event.clone(),
                        has_pointer_left: false,
                    },
                );
            }
            WindowEvent::CursorLeft { .. } => {
                self.last_motions.get_mut(&window_id)?.has_pointer_left = true
            }
            WindowEvent::Destroyed => _ = self.last_motions.remove(&window_id),
            WindowEvent::MouseInput { .. } => {
                let last = self.last_motions.get_mut(&window_id)?;
                return std::mem::take(&mut last.has_pointer_left).then(|| last.event.clone());
            }
            _ => {}
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use winit::event::{DeviceId, MouseButton};
    use winit::keyboard::KeyCode;

    use super::*;

    #[test]
    fn a_key_held_from_another_window_is_dropped_until_it_is_released() {
        use ElementState::{Pressed, Released};
        let [dialog, main] = [1, 2].map(WindowId::from);
        let key = PhysicalKey::Code(KeyCode::Escape);
        let mut repair = InputRepair::default();
        assert!(!repair.record_key(dialog, key, Pressed, false, false));
        repair.record_key(dialog, key, Released, false, true);
        repair.record_key(main, key, Pressed, false, true);
        assert!(repair.record_key(main, key, Pressed, false, false));
        assert!(repair.record_key(main, key, Pressed, true, false));
        repair.record_key(main, key, Released, false, false);
        assert!(!repair.record_key(main, key, Pressed, false, false));
        assert!(!repair.record_key(main, key, Pressed, true, false));
    }

    #[test]
    fn a_click_after_the_pointer_has_left_gets_the_last_motion_once() {
        let (window_id, device_id) = (WindowId::from(1), DeviceId::dummy());
        let motion = WindowEvent::CursorMoved {
            device_id,
            position: (30.0, 40.0).into(),
        };
        let click = WindowEvent::MouseInput {
            device_id,
            state: ElementState::Pressed,
            button: MouseButton::Left,
        };
        let mut repair = InputRepair::default();
        let events = [
            &motion,
            &click,
            &WindowEvent::CursorLeft { device_id },
            &click,
            &click,
        ];
        let missing_motions = events.map(|event| repair.take_missing_motion(window_id, event));
        assert_eq!(
            missing_motions,
            [None, None, None, Some(motion.clone()), None]
        );
    }
}
