//! The WebSockets to the page's own server.

use std::cell::RefCell;

use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, MessageEvent, WebSocket};

use super::{dom, port::Port};
use crate::{
    controller::{
        Event,
        socket::{Socket, SocketEvent, SocketOrder},
    },
    live::ROUTE,
};

/// Once it is dropped, nothing more is heard from it.
struct Connection {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

#[derive(Default)]
pub struct Sockets([RefCell<Option<Connection>>; 2]);

impl Sockets {
    pub fn carry_out(&self, port: &'static Port, name: Socket, order: SocketOrder) {
        let slot = &self.0[name as usize];
        // A socket that refuses a call is closing, and says so itself.
        if let SocketOrder::Send(bytes) = &order {
            slot.borrow().iter().for_each(|it| drop(it.socket.send_with_u8_array(bytes)));
        } else if let Some(old) = slot.take() {
            drop(old.socket.close());
        }
        if order == SocketOrder::Connect {
            let connection = connect(port, name);
            if connection.is_none() {
                port.send(Event::Socket(name, SocketEvent::Closed));
            }
            slot.replace(connection);
        }
    }
}

fn connect(port: &'static Port, name: Socket) -> Option<Connection> {
    let location = dom::window().location();
    let (origin, path) = (location.origin().ok()?, location.pathname().ok()?);
    let (folder, _) = path.rsplit_once('/')?;
    let socket =
        WebSocket::new(&format!("ws{}{folder}/{ROUTE}", origin.strip_prefix("http")?)).ok()?;
    socket.set_binary_type(BinaryType::Arraybuffer);
    let listen = |kind, read: fn(&web_sys::Event) -> SocketEvent| {
        EventListener::new(&socket, kind, move |event| port.send(Event::Socket(name, read(event))))
    };
    let _listeners = [
        listen("open", |_| SocketEvent::Opened),
        listen("close", |_| SocketEvent::Closed),
        listen("message", |event| {
            let data = event.unchecked_ref::<MessageEvent>().data();
            SocketEvent::Received(Uint8Array::new(&data).to_vec())
        }),
    ];
    Some(Connection { socket, _listeners })
}
