//! Setting up a position. It is in the address and in the store until it is used or given up.

mod draft;
mod message;

pub use message::Message;

use crate::{
    controller::{
        Activity, BoardState, Context, Controls, Event, Feature, Mode, Screen, Tone, analysis,
    },
    game::Game,
    record::{Record, Seat, keys::value_of, moves::write_set_up},
    rules::Mark,
    text::t,
};
use draft::Draft;

#[derive(Default)]
pub struct SetUp {
    draft: Option<Draft>,
    /// The address that the store was last given.
    stored: String,
}

impl Feature for SetUp {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        let Event::SetUp(message) = event else { return };
        if !matches!(message, Message::Press(_)) {
            cx.gestures.shift();
        }
        match (message, &mut self.draft) {
            (Message::Press(_) | Message::SwapTurn, Some(draft)) => draft.is_touched = true,
            (Message::Use | Message::Cancel, Some(draft)) if draft.is_touched => {
                cx.settings().set_draft("")
            }
            _ => {}
        }
        match (message, &mut self.draft) {
            (Message::Open(text), _) if cx.session.mode() == Mode::Analysis => {
                let kept = text.is_none().then(|| kept_draft(cx)).flatten();
                if kept.is_some() {
                    cx.tell(t!(cx.text, "set-up-is-back"), Tone::Plain);
                }
                self.draft =
                    Some(Draft::new(cx.board.game.position(), text.as_deref().or(kept.as_deref())));
                cx.session.enter(Mode::SetUp);
            }
            (&Message::Press(cell), Some(draft)) => draft.press(cell),
            (&Message::Brush(brush), Some(draft)) => draft.brush = brush,
            (Message::SwapTurn, Some(draft)) => draft.swap_turn(),
            (Message::Clear, Some(draft)) => draft.clear(),
            (Message::Use, Some(draft)) if let Ok(position) = draft.position() => {
                cx.session.start_from(Record::new(position.into()));
                cx.send(analysis::Message::Open(Some(Vec::new())));
            }
            (Message::Cancel, Some(_)) => cx.session.enter(Mode::Analysis),
            _ => {}
        }
    }

    fn amend_board(&self, board: &mut BoardState, cx: &Context) {
        let Some(draft) = self.draft.as_ref().filter(|_| cx.session.mode() == Mode::SetUp) else {
            return;
        };
        *board = BoardState {
            loose_pieces: draft.pieces.clone(),
            path: board.path.take(),
            // An exercise's own address would lead back into it.
            address: cx.session.is_exercise().then(|| format!("game={}&study=0", draft.rules)),
            extra_keys: format!("&draft={}", write_set_up(&draft.pieces, draft.turn)),
            ..BoardState::new(
                Activity::SetUp,
                Game::new(draft.rules, draft.brush.unwrap_or(draft.turn)),
                Some(Seat::Here),
            )
        };
    }

    fn follow(&mut self, cx: &mut Context) {
        self.draft.take_if(|_| cx.session.mode() != Mode::SetUp);
        let address = if self.draft.as_ref().is_some_and(|draft| draft.is_touched) {
            cx.address()
        } else {
            String::new()
        };
        if address != self.stored && !address.is_empty() {
            cx.settings().set_draft(&address);
        }
        self.stored = address;
    }

    fn controls(&self, controls: &mut Controls, cx: &Context) {
        let (activity, text) = (cx.board.activity, cx.text);
        if matches!(activity, Activity::Browsing | Activity::Demonstration | Activity::SetUp)
            && cx.rules().has_set_ups()
        {
            controls
                .add("set-up", t!(text, "set-up"), Message::Open(None))
                .enable_if(activity == Activity::Browsing);
        }
        let Some(draft) = &self.draft else { return };
        for (id, label, brush) in [
            ("place-o", t!(text, "place-o"), Some(Mark::O)),
            ("place-x", t!(text, "place-x"), Some(Mark::X)),
            ("erase", t!(text, "erase"), None),
        ] {
            controls.add(id, label, Message::Brush(brush)).switch(draft.brush == brush);
        }
        controls.add("swap-turn", t!(text, "to-move", side = draft.turn), Message::SwapTurn);
        controls.add("clear", t!(text, "clear"), Message::Clear);
        controls
            .add("use-position", t!(text, "use-position"), Message::Use)
            .enable_if(draft.position().is_ok());
        controls.add("end-review", t!(text, "cancel"), Message::Cancel);
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        let Some(draft) = &self.draft else { return };
        (screen.status, screen.score) = (t!(cx.text, "setting-up"), String::new());
        match draft.position() {
            Ok(_) => screen.say(t!(cx.text, "set-up-help"), Tone::Plain),
            Err(cause) => screen.say(cx.text.impossible(cause), Tone::Problem),
        }
    }
}

/// The one that was left unfinished on a board like this.
fn kept_draft(cx: &Context) -> Option<String> {
    let address = cx.session.library.settings.draft();
    let value = |key| value_of(&address, key).ok().flatten();
    value("draft").filter(|_| value("game") == Some(&cx.rules().to_string())).map(String::from)
}
