//! Mouse and touch.
//!
//! Only `mousedown` plays. A tap sends exactly one, after its pointer and touch events, and a
//! scroll sends none.

use std::{cell::Cell as Slot, rc::Rc};

use web_sys::{Element, EventTarget, MouseEvent, PointerEvent};

use crate::{
    controller::{Device, Event, event::Contact},
    rules::Cell,
    view::geometry::cell_at,
    web::{dom, id::Id, port::Port},
};

/// What is known of the gesture that is under way.
#[derive(Default)]
struct Gesture {
    by_finger: Slot<bool>,
    is_consumed: Slot<bool>,
    pressed_at: Slot<Option<f64>>,
}

pub fn connect(port: &Port, surface: &EventTarget) {
    let (shared, grid) = (Rc::new(Gesture::default()), port.element(Id::Grid));
    let gesture = Rc::clone(&shared);
    port.listen(surface, "pointerdown", move |_, event: &PointerEvent| {
        gesture.by_finger.set(event.pointer_type() == "touch")
    });
    let gesture = Rc::clone(&shared);
    port.listen(surface, "mousedown", move |port, event: &MouseEvent| {
        let contact = Contact {
            at: (event.client_x(), event.client_y()),
            by_finger: gesture.by_finger.get(),
            time: event.time_stamp() as u64,
        };
        gesture.is_consumed.set(port.consumes(Event::Contact(contact)));
        if gesture.is_consumed.get() {
            dom::swallow(event);
        }
    });
    let gesture = Rc::clone(&shared);
    port.listen(surface, "click", move |_, event: &MouseEvent| {
        if gesture.is_consumed.take() && event.detail() > 0 {
            dom::swallow(event);
        }
    });

    let gesture = Rc::clone(&shared);
    port.listen(&grid, "mousedown", move |port, event: &MouseEvent| {
        // On a Mac, a press with Control is the secondary button.
        if event.button() == 0 && !event.ctrl_key() {
            gesture.pressed_at.set(Some(event.time_stamp()));
            let time = event.time_stamp() as u64;
            let device = if gesture.by_finger.take() {
                Device::Finger { time }
            } else {
                Device::Mouse { repeated: event.detail() > 1, time }
            };
            port.send(Event::Press(cell_under(port, event), device));
        }
    });
    // Keys and some screen readers send a click with no press before it.
    let gesture = Rc::clone(&shared);
    port.listen(&grid, "click", move |port, event: &MouseEvent| {
        const SAME_GESTURE_MS: f64 = 500.0;
        let is_same_gesture =
            |pressed_at| event.detail() > 0 || event.time_stamp() - pressed_at < SAME_GESTURE_MS;
        if !gesture.pressed_at.take().is_some_and(is_same_gesture)
            && dom::target(event, "button").is_some()
        {
            port.send(Event::Press(cell_under(port, event), Device::Other));
        }
    });
    port.listen(&grid, "pointermove", |port, event: &PointerEvent| {
        if event.pointer_type() != "touch" {
            port.send(Event::Hover(Some(cell_under(port, event))));
        }
    });
    port.on(Id::Grid, "pointerleave", |port, _| port.send(Event::Hover(None)));
}

/// The cell that one of the board's buttons stands for.
pub fn cell_of(port: &Port, button: &Element) -> Option<Cell> {
    port.screen().board.game.rules().read_cell(&button.get_attribute("data-move")?)
}

fn cell_under(port: &Port, event: &MouseEvent) -> Cell {
    // A screen reader names a button, and may give no position.
    dom::target(event, "button").and_then(|button| cell_of(port, &button)).unwrap_or_else(|| {
        let board = port.element(Id::Board).get_bounding_client_rect();
        let point =
            (f64::from(event.client_x()) - board.left(), f64::from(event.client_y()) - board.top());
        cell_at(port.screen().board.game.rules(), point, (board.width(), board.height()))
    })
}
