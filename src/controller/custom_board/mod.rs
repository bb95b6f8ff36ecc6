//! The dialog that offers the other games, and makes a board of the player's own.

mod message;

pub use message::Message;

use crate::{
    controller::{
        Context, Controls, Event, Feature, Modal, Screen,
        cards::{MAIN_GAMES, game_tiles, named_game},
        play,
        screen::{CardGroup, Dialog, Item, Layout, List},
    },
    record::MatchUp,
    rules::Rules,
    text::t,
};

#[derive(Default)]
pub struct CustomBoard {
    /// As chosen so far, while the dialog is open.
    draft: Option<Rules>,
}

impl Feature for CustomBoard {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        let Event::CustomBoard(message) = event else { return };
        let MatchUp { rules, seats, opening } = cx.current().record.match_up();
        match (message, self.draft) {
            (Message::Open, _) => {
                self.draft = cx
                    .settings()
                    .board()
                    .filter(|_| named_game(rules).is_some())
                    .or(Some(rules.playable().without_variant()));
                cx.open_dialog(Modal::Custom);
            }
            (Message::Draft(rules), Some(_)) => self.draft = rules.or(self.draft),
            (Message::Start, Some(draft)) => {
                cx.dialog = None;
                cx.session.change_game(draft, opening, seats.opponent());
            }
            (&Message::Pick(rules), Some(_)) => {
                cx.dialog = None;
                cx.send(play::Message::Game(rules));
            }
            (_, None) => {}
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        self.draft.take_if(|_| cx.dialog != Some(Modal::Custom));
    }

    fn shows_on_pages(&self) -> bool {
        true
    }

    fn controls(&self, controls: &mut Controls, cx: &Context) {
        let Some(draft) = self.draft else { return };
        let with_gravity = |gravity| {
            Some(
                Rules::new(draft.width(), draft.height(), draft.line(), gravity)
                    .ok()?
                    .ruled_like(draft),
            )
        };
        let gravity = controls.add(
            "custom-gravity",
            String::new(),
            Message::Draft(with_gravity(!draft.gravity())),
        );
        gravity.switch(draft.gravity()).enable_if(with_gravity(true).is_some());
        let other_lines = if draft.is_exact() { draft.freestyle() } else { draft.exact() };
        controls
            .add("custom-exact", String::new(), Message::Draft(Some(other_lines)))
            .switch(draft.is_exact());
        controls.add("play-custom", t!(cx.text, "start"), Message::Start);
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        let Some(draft) = self.draft else { return };
        let lists = [
            ("custom-width", Rules::SIDES),
            ("custom-height", Rules::SIDES),
            ("custom-line", Rules::LINES),
        ];
        for (index, (id, numbers)) in lists.into_iter().enumerate() {
            let item = |number: u8| {
                let mut sizes = [draft.width(), draft.height(), draft.line()];
                sizes[index] = number;
                // A number that the rules would refuse can't be picked.
                let board = Rules::new(sizes[0], sizes[1], sizes[2], draft.gravity())
                    .ok()
                    .map(|it| it.ruled_like(draft));
                let item = Item::new(
                    &number.to_string(),
                    number.to_string(),
                    Message::Draft(board).into(),
                );
                Item { is_enabled: board.is_some(), ..item }
            };
            screen.lists.push(List::new(
                id,
                numbers.map(item).collect(),
                Message::Draft(Some(draft)).into(),
            ));
        }
        let games = game_tiles(cx.text, cx.rules(), |rules| Message::Pick(rules).into())
            .split_off(MAIN_GAMES);
        screen.other_games = vec![CardGroup::new(Layout::Tiles, String::new(), games)];
        screen.dialog = Some(Dialog::Custom);
    }
}
