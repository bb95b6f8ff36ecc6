//! The WebSockets to the page's own server.

use std::cell::{Cell, RefCell};

use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{BinaryType, MessageEvent, Response, WebSocket};

use super::{dom, port::Port};
use crate::controller::{
    Event,
    socket::{Socket, SocketEvent, SocketOrder},
};

/// Once it is dropped, nothing more is heard from it.
struct Connection {
    socket: WebSocket,
    _listeners: [EventListener; 2],
}

#[derive(Default)]
struct Slot {
    connection: RefCell<Option<Connection>>,
    /// It counts the orders that end a connection, or an attempt at one.
    generation: Cell<u32>,
}

#[derive(Default)]
pub struct Sockets([Slot; 3]);

impl Sockets {
    pub fn carry_out(&'static self, port: &'static Port, name: Socket, order: SocketOrder) {
        let Slot { connection, generation } = &self.0[name as usize];
        // A socket that refuses a call is closing, and says so itself.
        if let SocketOrder::Send(bytes) = &order {
            return connection
                .borrow()
                .iter()
                .for_each(|it| drop(it.socket.send_with_u8_array(bytes)));
        }
        connection.take().into_iter().for_each(|old| drop(old.socket.close()));
        generation.update(|count| count + 1);
        let own = generation.get();
        if order == SocketOrder::Connect {
            spawn_local(async move {
                let is_up = probe(name).await;
                if generation.get() == own {
                    connection.replace(is_up.then(|| connect(port, name)).flatten());
                    if connection.borrow().is_none() {
                        port.send(Event::Socket(name, SocketEvent::Closed));
                    }
                }
            });
        }
    }
}

/// Firefox delays a socket more after each that has failed, so none is opened until the server answers.
async fn probe(name: Socket) -> bool {
    let answer = JsFuture::from(dom::window().fetch_with_str(name.route())).await;
    answer.is_ok_and(|answer| answer.unchecked_into::<Response>().status() == 204)
}

fn connect(port: &'static Port, name: Socket) -> Option<Connection> {
    let location = dom::window().location();
    let (origin, path) = (location.origin().ok()?, location.pathname().ok()?);
    let (folder, _) = path.rsplit_once('/')?;
    let address = format!("ws{}{folder}/{}", origin.strip_prefix("http")?, name.route());
    let socket = WebSocket::new(&address).ok()?;
    socket.set_binary_type(BinaryType::Arraybuffer);
    let listen = |kind, read: fn(&web_sys::Event) -> SocketEvent| {
        EventListener::new(&socket, kind, move |event| port.send(Event::Socket(name, read(event))))
    };
    let _listeners = [
        listen("close", |_| SocketEvent::Closed),
        listen("message", |event| {
            let data = event.unchecked_ref::<MessageEvent>().data();
            SocketEvent::Received(Uint8Array::new(&data).to_vec())
        }),
    ];
    Some(Connection { socket, _listeners })
}
