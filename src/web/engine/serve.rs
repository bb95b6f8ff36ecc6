//! The engine's side of the line.

use std::{cell::Cell, rc::Rc};

use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, MessagePort};

use super::{
    messages::{self, News, Order},
    runner::Runner,
};
use crate::{engine::Engine, record::Record, web::dom};

/// Takes orders from `port`, for which a worker's global scope will also do. A message that carries
/// another port opens a line of its own to the same engine.
#[cfg_attr(feature = "export-engine", wasm_bindgen(js_name = serveEngine))]
pub fn serve_engine(port: MessagePort, table_bytes: usize) {
    dom::log_panics();
    serve(port, Runner::new(Engine::with_table(table_bytes, true)));
}

fn serve(port: MessagePort, runner: Runner) {
    // The listener holds itself until the line is closed.
    let listener = Rc::new(Cell::new(None));
    let (target, own_listener) = (port.clone(), Rc::clone(&listener));
    let obey = move |event: &web_sys::Event| {
        let (event, port): (&MessageEvent, _) = (event.unchecked_ref(), port.clone());
        if let Ok(line) = event.ports().get(0).dyn_into::<MessagePort>() {
            serve(line.clone(), runner.sibling());
            return line.start();
        }
        let tell = move |news: News| port.post_message(&messages::write(&news)).unwrap_throw();
        match messages::read(&messages::bytes_of(event)) {
            Order::Cancel => runner.cancel(),
            Order::Close => {
                runner.cancel();
                own_listener.set(None);
            }
            Order::Book { rules, bytes } => {
                let name = rules.to_owned();
                let if_damaged = move || tell(News::BookDamaged { rules: &name });
                runner.give_book(messages::parse(rules), bytes.into(), if_damaged);
            }
            Order::Search { id, record, query } => {
                let Record { game, .. } = messages::parse(record);
                runner.start(game.position(), query, move |finding| {
                    tell(News::Answer { id, finding: finding.into() })
                });
            }
        }
    };
    listener.set(Some(dom::listener(&target, "message", Box::new(obey))));
}
