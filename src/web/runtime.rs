//! What every board needs, in the page or on another: timers, downloads, workers and a painter.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;

use super::{dom, engine::Workers, host::Host, packs::Packs, port::Port, show::Painter};
use crate::controller::{Effect, Event, Pack};

/// Milliseconds since 1970.
pub fn clock() -> u64 {
    js_sys::Date::now() as u64
}

pub struct Runtime {
    pub port: Port,
    pub painter: Rc<Painter>,
    packs: Rc<Packs>,
    workers: Workers,
}

impl Runtime {
    pub fn new(port: Port, host: Host) -> Self {
        Self {
            painter: Painter::new(&port),
            packs: Packs::new(host.clone()).into(),
            workers: Workers::new(host),
            port,
        }
    }

    /// Hands back an effect that isn't its business.
    pub fn carry_out(&self, effect: Effect) -> Option<Effect> {
        let port = &self.port;
        match effect {
            // A timer would be put off, in a hidden tab by a second.
            Effect::Wait { event, milliseconds: 0 } => {
                let port = port.clone();
                spawn_local(async move {
                    dom::yield_to_events().await;
                    port.send(event);
                });
            }
            Effect::Wait { event, milliseconds } => port.send_after(milliseconds, event),
            Effect::AwaitLanding => match self.painter.time_to_land() {
                0 => port.send(Event::Landed),
                milliseconds => port.send_after(milliseconds, Event::Landed),
            },
            Effect::Load(pack) => Rc::clone(&self.packs).load(port.clone(), pack),
            Effect::StartWorker { worker, table_bytes, in_page } => {
                self.workers.start(port, worker, table_bytes, in_page)
            }
            Effect::GiveBook { worker, rules } => {
                self.workers.give_book(worker, rules, &self.packs.bytes(Pack::knowledge_of(rules)))
            }
            Effect::Search(request) => self.workers.search(*request),
            Effect::Cancel(worker) => self.workers.cancel(worker),
            Effect::DropWorker(worker) => self.workers.end(worker),
            other => return Some(other),
        }
        None
    }
}
