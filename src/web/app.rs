//! Hands events to the controller, and carries out its effects.

use std::cell::RefCell;

use wasm_bindgen_futures::spawn_local;

use super::{
    address::AddressBar,
    dom,
    engine::Workers,
    host::Host,
    id::Id,
    packs::Packs,
    port::Port,
    sharing,
    show::{self, Page},
    sockets::Sockets,
    sound::Sound,
    storage,
};
use crate::{
    controller::{Controller, Effect, Event, Pack},
    view::{look::Look, picture::Picture},
};

pub struct App {
    pub port: Port,
    pub page: Page,
    pub address: AddressBar,
    controller: RefCell<Controller>,
    packs: Packs,
    workers: Workers,
    sockets: Sockets,
    sound: Sound,
}

/// Milliseconds since 1970.
pub fn clock() -> u64 {
    js_sys::Date::now() as u64
}

impl App {
    /// The app lives as long as the page, so every listener can simply refer to it.
    pub fn create(controller: Controller, host: Host) -> &'static Self {
        let app: &Self = Box::leak(Box::new(Self {
            port: Port::new(controller.screen()),
            page: Page::default(),
            address: AddressBar::default(),
            controller: controller.into(),
            packs: Packs::new(host.clone()),
            workers: Workers::new(host),
            sockets: Sockets::default(),
            sound: Sound::default(),
        }));
        app.port.connect(Box::new(|event| app.handle(event)));
        app
    }

    fn handle(&'static self, event: Event) -> bool {
        let effects = self.controller.borrow_mut().handle(event, clock());
        let is_consumed = effects.contains(&Effect::Consume);
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        is_consumed
    }

    fn carry_out(&'static self, effect: Effect) {
        let port = &self.port;
        match effect {
            Effect::Draw => {
                port.set_screen(self.controller.borrow().screen());
                self.page.show(port.screen());
                self.address.write(port);
            }
            Effect::KeepPlace => AddressBar::keep_place(),
            Effect::Focus(focus) => self.page.focus(&port.screen(), &focus),
            // A timer would be put off, in a hidden tab by a second.
            Effect::Wait { timer, milliseconds: 0 } => spawn_local(async move {
                dom::yield_to_events().await;
                port.send(Event::Elapsed(timer));
            }),
            Effect::Wait { timer, milliseconds } => {
                dom::after(milliseconds, move || port.send(Event::Elapsed(timer)))
            }
            Effect::AwaitLanding => match self.page.painter.time_to_land() {
                0 => port.send(Event::Landed),
                milliseconds => dom::after(milliseconds, || port.send(Event::Landed)),
            },
            Effect::Sound { mark, outcome } => self.sound.play(mark, outcome.as_ref()),
            Effect::Load(pack) => self.packs.load(port, pack),
            Effect::StartWorker { worker, table_bytes, in_page } => {
                self.workers.start(port, worker, table_bytes, in_page)
            }
            Effect::GiveBook { worker, rules } => {
                self.workers.give_book(worker, rules, &self.packs.bytes(Pack::knowledge_of(rules)))
            }
            Effect::Search(request) => self.workers.search(*request),
            Effect::Cancel(worker) => self.workers.cancel(worker),
            Effect::DropWorker(worker) => self.workers.end(worker),
            Effect::Socket(socket, order) => self.sockets.carry_out(port, socket, order),
            Effect::ClearPaste => {
                dom::get::<web_sys::HtmlTextAreaElement>(Id::OpenText).set_value("")
            }
            Effect::Copy(text) => sharing::copy(port, text),
            Effect::ShareLink(link) => sharing::share(port, |data| data.set_url(&link)),
            Effect::ShareText(text) => sharing::share(port, |data| data.set_text(&text)),
            Effect::ShareFile(text) => sharing::share(port, |data| sharing::attach(data, &text)),

            Effect::SaveFile { name, text } => sharing::download(name, &text),
            Effect::SavePicture => {
                let board = &port.screen().board;
                let picture = Picture::new(
                    &board.game,
                    Look::of(&board.game, board.has_pieces),
                    &board.signs,
                    board.advised,
                    board.parities,
                );
                sharing::save("marubatsu.png", &show::png(&picture));
            }
            Effect::PickGameFile => dom::element(Id::GameFile).click(),
            Effect::PickFile => dom::element(Id::ImportFile).click(),
            Effect::ReadFile => sharing::read_chosen_file(port),
            Effect::KeepStore => storage::ask_to_keep(),
            Effect::Consume | Effect::Moved { .. } | Effect::Refused(_) => {}
        }
    }
}
