//! The front of a `<marubatsu-board>`. It brings the markup of `www/source/frame.html` to life.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use js_sys::{Function, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement};

use super::{
    dom,
    host::Host,
    id::Id,
    input::{self, SizeWatch},
    port::Port,
    runtime::{Runtime, clock},
    show,
};
use crate::{
    controller::{
        Effect, Event, Focus, Screen,
        embedded::{Attributes, Embedded, Signal},
        environment::Environment,
    },
    text::{Lang, Text},
};

/// Freeing it stops its searches, and removes every listener.
#[cfg_attr(feature = "export-embed", wasm_bindgen)]
pub struct EmbeddedBoard {
    frame: Rc<Frame>,
    _size: SizeWatch,
}

struct Frame {
    board: RefCell<Embedded>,
    runtime: Runtime,
    shown: Cell<Option<Rc<Screen>>>,
    /// Takes the name and the detail of an event for the page around.
    announce: Function,
}

#[cfg_attr(feature = "export-embed", wasm_bindgen)]
impl EmbeddedBoard {
    /// `element` has the attributes, and `app` the markup. The language with this tag has loaded.
    /// The error is a sentence to show instead.
    pub fn start(
        element: &Element,
        app: HtmlElement,
        tag: &str,
        host: Host,
        announce: Function,
    ) -> Result<Self, String> {
        dom::log_panics();
        let lang = Lang::preferred([tag]);
        dom::set_attribute(&app, "lang", Some(lang.tag()));
        let attributes = Attributes::read(&|name| element.get_attribute(name), Text(lang))?;
        let seed = getrandom::u64().ok().expect_throw("the browser has no randomness");
        let environment = Environment { has_packs: false, ..Environment::new(seed, lang) };
        let board = Embedded::new(&attributes, environment, clock());
        let port = Port::new(app, board.screen());
        dom::set_attribute(port.app(), "data-mode", Some(attributes.mode.into()));
        show::translate(port.app(), Text(lang));
        let runtime = Runtime::new(port.clone(), host);
        let frame = Rc::new(Frame { board: board.into(), runtime, shown: None.into(), announce });
        frame.connect();
        port.send(Event::Started);
        frame.runtime.painter.connect(&port);
        Ok(Self { frame, _size: SizeWatch::new(&port) })
    }

    pub fn moves(&self) -> String {
        self.frame.board.borrow().game().moves_text()
    }
}

impl Drop for EmbeddedBoard {
    fn drop(&mut self) {
        self.frame.runtime.port.close();
    }
}

impl Frame {
    fn connect(self: &Rc<Self>) {
        let (port, frame) = (&self.runtime.port, Rc::clone(self));
        port.connect(Rc::new(move |event| frame.handle(event)));
        input::connect_board(port, port.app());
        input::connect_buttons(port, port.app());
        port.on(Id::Slider, "input", |port, _| {
            let slider: HtmlInputElement = port.element(Id::Slider).unchecked_into();
            port.send(Event::Show(slider.value().parse().unwrap_or_default()));
        });
        let frame = Rc::clone(self);
        show::on_new_colours(port, Rc::new(move || frame.draw()));
    }

    fn handle(&self, event: Event) -> bool {
        let (effects, signals) = self.board.borrow_mut().handle(event, clock());
        let (is_consumed, port) = (effects.contains(&Effect::Consume), &self.runtime.port);
        for effect in effects {
            match self.runtime.carry_out(effect) {
                Some(Effect::Draw) => self.draw(),
                Some(Effect::Focus(Focus::Board)) => {
                    dom::focus(&show::cursor(port, &port.screen().board))
                }
                // The rest are for an address, a store, files and the parts that only the page has.
                _ => {}
            }
        }
        signals.iter().for_each(|signal| self.tell(signal));
        is_consumed
    }

    fn draw(&self) {
        let Runtime { port, painter, .. } = &self.runtime;
        port.set_screen(self.board.borrow().screen());
        let screen = port.screen();
        let before = self.shown.replace(Some(Rc::clone(&screen)));
        show::show_board(port, port.app(), &screen, before.as_deref());
        show::show_buttons(port.app(), &screen, before.as_deref());
        let (game, slider) = (&screen.board.game, port.element(Id::Slider));
        let (played, length) = (game.moves().len(), game.moves().len() + game.undone().len());
        dom::set_attribute(&slider, "min", Some(&game.start().to_string()));
        dom::set_attribute(&slider, "max", Some(&length.to_string()));
        slider.unchecked_into::<HtmlInputElement>().set_value(&played.to_string());
        painter.set_screen(&screen);
        painter.paint();
    }

    fn tell(&self, signal: &Signal) {
        let detail = Object::new();
        let set = |key: &str, value: JsValue| drop(Reflect::set(&detail, &key.into(), &value));
        set("moves", self.board.borrow().game().moves_text().into());
        let name = match signal {
            Signal::Move { name, side, by_computer } => {
                set("move", name.into());
                set("side", side.to_string().into());
                set("byComputer", (*by_computer).into());
                "move"
            }
            Signal::Change => "change",
            Signal::End { winner } => {
                set("winner", winner.map_or(JsValue::NULL, |side| side.to_string().into()));
                "end"
            }
        };
        self.announce.call2(&JsValue::NULL, &name.into(), &detail).unwrap_throw();
    }
}
