//! Where a board's events go in, and where the screen that they were aimed at can be read.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, HtmlElement};

use super::{dom, id::Named};
use crate::controller::{Event, Screen};

/// It says whether it has consumed the event's input.
type Handler = Rc<dyn Fn(Event) -> bool>;

#[derive(Clone)]
pub struct Port(Rc<Inner>);

struct Inner {
    /// The element around everything, in the document or in a shadow root.
    app: HtmlElement,
    handler: RefCell<Option<Handler>>,
    screen: RefCell<Rc<Screen>>,
    is_busy: Cell<bool>,
    /// Showing a screen can itself fire events, such as a change of focus. They wait their turn.
    waiting: RefCell<VecDeque<Event>>,
    listeners: RefCell<Vec<EventListener>>,
}

impl Port {
    pub fn new(app: HtmlElement, screen: Screen) -> Self {
        let (handler, is_busy, waiting, listeners) = Default::default();
        let screen = RefCell::new(Rc::new(screen));
        Self(Rc::new(Inner { app, handler, screen, is_busy, waiting, listeners }))
    }

    pub fn connect(&self, handler: Handler) {
        self.0.handler.replace(Some(handler));
    }

    /// From now on nothing is heard, and what is still on its way goes nowhere.
    pub fn close(&self) {
        self.0.handler.take();
        self.0.listeners.take();
    }

    pub fn app(&self) -> &HtmlElement {
        &self.0.app
    }

    pub fn element(&self, id: impl Named) -> HtmlElement {
        dom::beside(self.app(), id)
    }

    /// Listens until the port is closed.
    pub fn listen<E: JsCast>(
        &self,
        target: &EventTarget,
        kind: &'static str,
        handle: impl Fn(&Self, &E) + 'static,
    ) {
        self.listen_boxed(target, kind, Box::new(move |port, it| handle(port, it.unchecked_ref())));
    }

    pub fn on(
        &self,
        id: impl Named,
        kind: &'static str,
        handle: impl Fn(&Self, &web_sys::Event) + 'static,
    ) {
        self.listen(&self.element(id), kind, handle);
    }

    /// Not generic, so that the download holds it once.
    fn listen_boxed(&self, target: &EventTarget, kind: &'static str, handle: Listener) {
        let port = self.clone();
        let listener = dom::listener(target, kind, Box::new(move |event| handle(&port, event)));
        self.0.listeners.borrow_mut().push(listener);
    }

    pub fn send(&self, event: Event) {
        self.consumes(event);
    }

    pub fn send_after(&self, milliseconds: u32, event: Event) {
        let port = self.clone();
        dom::after(milliseconds, move || port.send(event));
    }

    /// Sends an event, and returns whether its input must do nothing else.
    pub fn consumes(&self, event: Event) -> bool {
        let handler = self.0.handler.borrow().clone();
        let Some(handle) = handler.filter(|_| !self.0.is_busy.replace(true)) else {
            self.0.waiting.borrow_mut().push_back(event);
            return false;
        };
        let is_consumed = handle(event);
        let next = || self.0.waiting.borrow_mut().pop_front();
        while let Some(event) = next() {
            handle(event);
        }
        self.0.is_busy.set(false);
        is_consumed
    }

    pub fn screen(&self) -> Rc<Screen> {
        Rc::clone(&self.0.screen.borrow())
    }

    pub fn set_screen(&self, screen: Screen) {
        self.0.screen.replace(Rc::new(screen));
    }
}

type Listener = Box<dyn Fn(&Port, &web_sys::Event)>;
