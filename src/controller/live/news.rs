//! Telling a person who is looking elsewhere what their friend has done.

use crate::{
    live::{Offer, View},
    record::{ERASED_NAME, Record},
    text::{Text, t},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Joined,
    Moved,
    Offered,
    Rematch,
    Ended,
}

impl News {
    /// What leads from the game as it was known, and the last view if there was one, to this view.
    pub fn of(
        known: Option<&Record>,
        last: Option<&View>,
        view: &View,
        record: &Record,
    ) -> Option<Self> {
        let you = view.you?;
        let is_offered = |view: &View| view.offer.is_some_and(|(side, _)| side != you);
        let is_waiting = |view: &View| view.players.contains(&None);
        match known {
            None if view.game_version.round > 0 && !record.is_over() => Some(Self::Rematch),
            _ if is_offered(view) && !last.is_some_and(is_offered) => Some(Self::Offered),
            Some(known) if record.is_over() && !known.is_over() => Some(Self::Ended),
            Some(known) if record.is_own_turn() && record.game != known.game => Some(Self::Moved),
            _ => (last.is_some_and(is_waiting) && !is_waiting(view)).then_some(Self::Joined),
        }
    }

    /// `None` once it is no longer true.
    pub fn words(self, view: &View, record: &Record, text: Text) -> Option<String> {
        let name = match &*record.friend_name {
            "" | ERASED_NAME => t!(text, "your-friend"),
            name => name.into(),
        };
        let game = text.game_name(record.game.rules());
        Some(match (self, view.offer) {
            (Self::Joined, _) if !view.players.contains(&None) => {
                t!(text, "news-joined", name, game)
            }
            (Self::Moved, _) if record.is_own_turn() => t!(text, "news-moved", name, game),
            (Self::Offered, Some((_, Offer::Rematch))) => t!(text, "news-offered-rematch", name),
            (Self::Offered, Some(_)) => t!(text, "news-offered", name, game),
            (Self::Rematch, _) if !record.is_over() => t!(text, "news-rematch", name),
            (Self::Ended, _) => {
                t!(text, "news-ended", game, ending = text.ending(record.ending()?))
            }
            _ => return None,
        })
    }
}
