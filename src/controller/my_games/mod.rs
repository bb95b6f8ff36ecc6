//! The list of saved games, and files of them.

mod list;
mod message;
mod page;
mod search;
mod transfer;

pub use message::Message;

use crate::{
    controller::{
        Context, Controls, Effect, Event, Feature, Focus, Page, Screen, analysis, screen::Field,
    },
    library::Entry,
    text::t,
};
use list::GameList;
use transfer::Transfer;

const SEARCH_FIELD: &str = "game-search";

#[derive(Default)]
pub struct MyGames {
    is_slice_due: bool,
    list: GameList,
    transfer: Transfer,
}

impl Feature for MyGames {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        self.transfer.update(event, cx);
        if let Event::Type(id, query) = event
            && id == SEARCH_FIELD
        {
            self.list.search.set_query(query, self.list.rules.unwrap_or(cx.rules()));
            self.list.more_pages = 0;
        }
        let (Event::MyGames(message), list) = (event, &mut self.list) else { return };
        match message {
            Message::Open(game) => {
                cx.page = None;
                cx.session.open(game.record());
                if game.ending.is_some() && cx.environment.site.is_some() {
                    cx.session.return_to_room();
                }
                let start = game
                    .study_moves
                    .map(|_| &cx.current().game.moves()[..cx.current().game.start()]);
                let path = list.search.path_in(game).or(start).map(Vec::from);
                // Looking at a game that is still being played would count as a hint.
                if game.ending.is_some()
                    || path.is_some() && game.match_up.seats.own_side().is_none()
                {
                    cx.send(analysis::Message::Open(path));
                }
            }
            Message::Delete(game) if let Some(deleted) = cx.session.delete(&game.record()) => {
                list.deleted_here.push(deleted.clone());
                self.focus_row(&|_, entry| *entry == deleted, cx);
            }
            Message::Restore(game) => {
                cx.session.library.restore(game);
                cx.session.catch_up();
                self.focus_row(&|_, entry| entry == &**game, cx);
            }
            Message::ShowMore => {
                let shown = list.rows();
                list.more_pages += 1;
                self.focus_row(&|index, _| index == shown, cx);
            }
            Message::TogglePosition => {
                list.search.toggle(cx.board.game.position());
                list.more_pages = 0;
            }
            Message::SearchSlice => {
                list.search.advance();
                (self.is_slice_due, cx.needs_drawing) = (false, !list.search.is_running());
            }
            &Message::Board(rules) => (list.rules, list.more_pages) = (rules, 0),
            &Message::Standing(standing) => (list.standing, list.more_pages) = (standing, 0),
            _ => {}
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        let is_open = cx.page == Some(Page::Games);
        if self.list.is_open && !is_open {
            // The filters stay, so that the next of the games that they found is at hand.
            (self.list.deleted_here, self.transfer.report, self.transfer.unclaimed) =
                Default::default();
        }
        self.list.is_open = is_open;
        self.transfer.follow(cx);
        if is_open {
            self.list.search.catch_up(&cx.session.library);
        }
        if !self.is_slice_due && self.list.search.is_running() {
            self.is_slice_due = true;
            cx.send_after(0, Message::SearchSlice);
        }
    }

    fn shows_on_pages(&self) -> bool {
        true
    }

    fn controls(&self, controls: &mut Controls, cx: &Context) {
        if !self.list.is_open {
            return;
        }
        controls.add("export", t!(cx.text, "export"), Message::Export { wants_to_share: false });
        if cx.board.game.position().piece_count() > 0 || self.list.search.on_board.is_some() {
            controls
                .add("by-position", t!(cx.text, "by-position"), Message::TogglePosition)
                .switch(self.list.search.on_board.is_some());
        }
        if self.transfer.unclaimed.is_some() {
            controls.add("claim-import", t!(cx.text, "claim-import"), Message::ClaimImport(true));
            controls.add(
                "disown-import",
                t!(cx.text, "disown-import"),
                Message::ClaimImport(false),
            );
        }
        if cx.environment.can_share_files && cx.environment.can_download {
            controls.add(
                "share-export",
                t!(cx.text, "share-export"),
                Message::Export { wants_to_share: true },
            );
        }
        if cx.session.has_loaded()
            && self.list.games(&cx.session.library).count() > self.list.rows()
        {
            controls.add("more-games", t!(cx.text, "show-more"), Message::ShowMore);
        }
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        if self.list.is_open {
            screen.games = Some(page::games(&self.list, self.transfer.report(cx), cx));
            screen.lists.extend(page::filters(&self.list, cx));
            screen.fields.push(Field {
                id: SEARCH_FIELD,
                label: t!(cx.text, "search-games"),
                value: self.list.search.query.clone(),
            });
        }
    }
}

impl MyGames {
    /// The first row stands in for one that is further down than the list goes.
    fn focus_row(&self, is_wanted: &dyn Fn(usize, &Entry) -> bool, cx: &mut Context) {
        let rows = self.list.latest(&cx.session.library, self.list.rows());
        if self.list.is_open && cx.session.has_loaded() && !rows.is_empty() {
            let index = (0..rows.len()).find(|&index| is_wanted(index, rows[index]));
            cx.effects.push(Effect::Focus(Focus::Row(index.unwrap_or_default())));
        }
        cx.gestures.shift();
    }
}
