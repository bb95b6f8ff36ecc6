//! Whole games by keyboard.

use web_sys::KeyboardEvent;

use super::{app::App, cells, dom, pointer};
use crate::{Cell, controller::Event, record::typed::normalize};

pub fn connect(app: &'static App) {
    dom::listen(&dom::document(), "keydown", move |event: &KeyboardEvent| {
        let is_typing = dom::target(event, "input, select").is_some()
            || !dom::all(&dom::root(), "dialog[open]").is_empty();
        if !is_typing && !event.alt_key() && handle(app, event).is_some() {
            event.prevent_default();
        }
    });
    dom::on("cells", "focusin", move |event| {
        let rules = app.match_up().rules;
        if let Some(cell) = dom::target(event, "button:focus-visible")
            .and_then(|button| cells::cell_of(&button, rules))
        {
            cells::move_cursor(rules, cell);
            pointer::hover(app, Some(cell));
        }
    });
    dom::on("cells", "focusout", move |_| pointer::hover(app, None));
}

/// `None` leaves the key to the browser.
fn handle(app: &'static App, event: &KeyboardEvent) -> Option<()> {
    let key = normalize(&event.key());
    if event.ctrl_key() || event.meta_key() {
        let step = match key.as_str() {
            "z" if !event.shift_key() => Event::Undo,
            "z" | "y" => Event::Redo,
            _ => return None,
        };
        app.send(step);
        return Some(());
    }

    let rules = app.match_up().rules;
    let on_board = dom::target(event, "#cells").is_some();
    let is_reviewing = app.controller.borrow().review().is_some();
    let cursor = cells::cell_of(&cells::cursor(), rules)?;
    let go_to = |cell: Cell| {
        if rules.contains(cell) {
            cells::move_cursor(rules, cell);
        }
        dom::focus(&cells::cursor());
    };
    // An arrow from elsewhere first shows where the cursor is.
    let step = |right: i8, up: i8| {
        go_to(rules.ray(cursor, (right, up)).nth(on_board.into()).unwrap_or(cursor))
    };
    let play = |cell| {
        if !event.repeat() {
            app.send(Event::Press(cell));
        }
    };
    match key.as_str() {
        "arrowleft" if is_reviewing && !on_board => app.send(Event::Undo),
        "arrowright" if is_reviewing && !on_board => app.send(Event::Redo),
        "arrowleft" => step(-1, 0),
        "arrowright" => step(1, 0),
        "arrowup" => step(0, 1),
        "arrowdown" => step(0, -1),
        "home" if on_board => go_to(Cell::new(0, cursor.row)),
        "end" if on_board => go_to(Cell::new(rules.width() - 1, cursor.row)),
        "enter" | " " if on_board => play(cursor),
        _ if !on_board && !app.settings().shortcuts => return None,
        "u" => app.send(Event::Undo),
        "r" => app.send(Event::Redo),
        "h" => app.send(Event::Hint),
        digit => {
            let column = digit
                .parse::<u8>()
                .ok()?
                .checked_sub(1)
                .filter(|&column| column < rules.width())?;
            go_to(Cell::new(column, cursor.row));
            if rules.gravity() {
                play(Cell::new(column, 0));
            }
        }
    }
    Some(())
}
