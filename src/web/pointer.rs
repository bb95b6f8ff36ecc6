//! Mouse and touch on the board.
//!
//! Only `mousedown` plays. A tap sends exactly one, after its pointer and touch events, and a
//! scroll sends none.

use std::cell::Cell as Slot;

use web_sys::{MouseEvent, PointerEvent};

use super::{app::App, cells, dom};
use crate::{Cell, controller::Event, view};

/// What is known of the gesture that is under way.
#[derive(Default)]
struct Gesture {
    by_finger: Slot<bool>,
    pressed_at: Slot<Option<f64>>,
}

pub fn connect(app: &'static App) {
    let (grid, gesture): (_, &'static Gesture) = (dom::element("grid"), Box::leak(Box::default()));
    dom::listen(&grid, "pointerdown", move |event: &PointerEvent| {
        // A screen reader's double tap has no contact area, and has been aimed already.
        gesture.by_finger.set(event.pointer_type() == "touch" && event.width() >= 1);
    });
    dom::listen(&grid, "mousedown", move |event: &MouseEvent| {
        // On a Mac, a press with Control is the secondary button.
        if event.button() == 0 && !event.ctrl_key() {
            gesture.pressed_at.set(Some(event.time_stamp()));
            press(app, cell_under(app, event), gesture.by_finger.take());
        }
    });
    // Keys and some screen readers send a click with no press before it.
    dom::listen(&grid, "click", move |event: &MouseEvent| {
        const SAME_GESTURE_MS: f64 = 500.0;
        let is_same_gesture =
            |pressed_at| event.detail() > 0 || event.time_stamp() - pressed_at < SAME_GESTURE_MS;
        if !gesture.pressed_at.take().is_some_and(is_same_gesture)
            && dom::target(event, "button").is_some()
        {
            press(app, cell_under(app, event), false);
        }
    });
    dom::listen(&grid, "pointermove", move |event: &PointerEvent| {
        if event.pointer_type() != "touch" {
            hover(app, Some(cell_under(app, event)));
        }
    });
    dom::on("grid", "pointerleave", move |_| hover(app, None));
}

pub fn hover(app: &'static App, cell: Option<Cell>) {
    if app.board.hover.replace(cell) != cell {
        app.board.draw(app);
    }
}

fn cell_under(app: &App, event: &MouseEvent) -> Cell {
    let rules = app.match_up().rules;
    // A screen reader names a button, and may give no position.
    dom::target(event, "button").and_then(|button| cells::cell_of(&button, rules)).unwrap_or_else(
        || {
            let board = dom::element("board").get_bounding_client_rect();
            let point = (
                f64::from(event.client_x()) - board.left(),
                f64::from(event.client_y()) - board.top(),
            );
            view::cell_at(rules, point, (board.width(), board.height()))
        },
    )
}

fn press(app: &'static App, cell: Cell, by_finger: bool) {
    let shown = app.controller.borrow().shown();
    let is_fine =
        view::is_too_fine_for_a_finger(shown.rules(), dom::element("board").client_width().into());
    let target =
        shown.position().aim(cell).ok().filter(|_| app.controller.borrow().accepts_moves());
    cells::move_cursor(shown.rules(), cell);
    if by_finger && is_fine && target.is_some() && app.board.aim.get() != target {
        app.board.aim.set(target);
        app.notice.take();
        app.render();
    } else {
        app.send(Event::Press(cell));
    }
}
