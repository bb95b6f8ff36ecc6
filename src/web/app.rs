//! Hands events to the controller, and carries out its effects.

use std::{cell::RefCell, rc::Rc};

use super::{
    address::AddressBar,
    dom, files,
    host::Host,
    id::Id,
    port::Port,
    runtime::{Runtime, clock},
    sharing,
    show::{self, Page},
    sockets::Sockets,
    sound::Sound,
    storage::{Database, ask_to_keep},
};
use crate::{
    controller::{Controller, Effect, Event},
    view::{picture::Picture, style::BoardStyle},
};

pub struct App {
    pub runtime: Runtime,
    pub page: Page,
    pub address: AddressBar,
    controller: RefCell<Controller>,
    sockets: Sockets,
    sound: Sound,
    database: Database,
}

impl App {
    /// The app lives as long as the page, so every listener can simply refer to it.
    pub fn create(controller: Controller, host: Host, database: Database) -> &'static Self {
        let runtime = Runtime::new(Port::new(dom::element(Id::App), controller.screen()), host);
        let app: &Self = Box::leak(Box::new(Self {
            page: Page::new(runtime.port.clone(), Rc::clone(&runtime.painter)),
            runtime,
            address: AddressBar::default(),
            controller: controller.into(),
            sockets: Sockets::default(),
            sound: Sound::default(),
            database,
        }));
        app.runtime.port.connect(Rc::new(|event| app.handle(event)));
        app
    }

    fn handle(&'static self, event: Event) -> bool {
        let effects = self.controller.borrow_mut().handle(event, clock());
        let is_consumed = effects.contains(&Effect::Consume);
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        is_consumed
    }

    fn carry_out(&'static self, effect: Effect) {
        let port = &self.runtime.port;
        let Some(effect) = self.runtime.carry_out(effect) else { return };
        match effect {
            Effect::Draw => {
                port.set_screen(self.controller.borrow().screen());
                self.page.show(port.screen());
                self.address.write(port);
            }
            Effect::KeepPlace => AddressBar::keep_place(),
            Effect::Focus(focus) => self.page.focus(&port.screen(), &focus),
            Effect::Sound { mark, outcome } => self.sound.play(mark, outcome.as_ref()),
            Effect::Socket(socket, order) => self.sockets.carry_out(port, socket, order),
            Effect::ClearPaste => {
                dom::get::<web_sys::HtmlTextAreaElement>(Id::OpenText).set_value("")
            }
            Effect::Copy(text) => sharing::copy(port, text),
            Effect::ShareLink(link) => sharing::share(port, |data| data.set_url(&link)),
            Effect::ShareText(text) => sharing::share(port, |data| data.set_text(&text)),
            Effect::ShareFile(text) => sharing::share(port, |data| sharing::attach(data, &text)),

            Effect::SaveFile { name, text } => sharing::download(&name, &text),
            Effect::SavePicture => {
                let board = &port.screen().board;
                let picture = Picture::new(
                    &board.game,
                    BoardStyle::of(&board.game, board.has_pieces),
                    &board.signs,
                    &board.markup,
                    board.hint,
                    board.parities.as_ref(),
                );
                sharing::save("marubatsu.png", &show::png(&picture));
            }
            Effect::PickFile => files::pick(),
            Effect::ReadFile => files::read_chosen(port),
            Effect::Store(request) => self.database.send(request),
            Effect::KeepStore => ask_to_keep(),
            Effect::Restart => self.address.restart(),
            // The rest are the runtime's, or for a front that has no picture to show them by.
            _ => {}
        }
    }
}
