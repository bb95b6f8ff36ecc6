//! Where events go in, and where the screen that they were aimed at can be read.

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use crate::controller::{Event, Screen};

type Handler = Box<dyn Fn(Event) -> bool>;

pub struct Port {
    handler: OnceCell<Handler>,
    screen: RefCell<Rc<Screen>>,
    is_busy: Cell<bool>,
    /// Showing a screen can itself fire events, such as a change of focus. They wait their turn.
    waiting: RefCell<VecDeque<Event>>,
}

impl Port {
    pub fn new(screen: Screen) -> Self {
        Self {
            handler: OnceCell::new(),
            screen: RefCell::new(Rc::new(screen)),
            is_busy: Cell::new(false),
            waiting: RefCell::default(),
        }
    }

    /// `handler` says whether it has consumed the event's input.
    pub fn connect(&self, handler: Handler) {
        self.handler.get_or_init(|| handler);
    }

    pub fn send(&self, event: Event) {
        self.consumes(event);
    }

    /// Sends an event, and returns whether its input must do nothing else.
    pub fn consumes(&self, event: Event) -> bool {
        let Some(handle) = self.handler.get().filter(|_| !self.is_busy.replace(true)) else {
            self.waiting.borrow_mut().push_back(event);
            return false;
        };
        let is_consumed = handle(event);
        let next = || self.waiting.borrow_mut().pop_front();
        while let Some(event) = next() {
            handle(event);
        }
        self.is_busy.set(false);
        is_consumed
    }

    pub fn screen(&self) -> Rc<Screen> {
        Rc::clone(&self.screen.borrow())
    }

    pub fn set_screen(&self, screen: Screen) {
        self.screen.replace(Rc::new(screen));
    }
}
