//! What SGF's colours and results mean in a record.

use crate::{
    game::{Ending, Tree},
    record::model::Record,
    rules::Mark,
};

pub fn colour(side: Mark, black: Mark) -> &'static str {
    if side == black { "B" } else { "W" }
}

impl Record {
    /// The side that the properties call Black. It is the one that moves first, unless the root's
    /// `PL`, which is the colour to move before any move, says otherwise.
    pub(crate) fn black(&self) -> Mark {
        match &*self.tree()[Tree::ROOT].properties.text("PL") {
            "B" => self.game.origin().turn(),
            "W" => self.game.origin().turn().other(),
            _ => self.game.first(),
        }
    }

    /// Those of the players that the game names, each after their mark.
    pub(crate) fn names(&self) -> String {
        let sides = [self.black(), self.black().other()].map(|side| (side, self.player_name(side)));
        let named = sides.iter().filter(|(_, name)| !name.is_empty());
        Vec::from_iter(named.map(|(side, name)| format!("{} {name}", side.symbol()))).join(" – ")
    }

    /// Empty if the game doesn't name that player.
    pub(crate) fn player_name(&self, side: Mark) -> String {
        self.tree()[Tree::ROOT].properties.text(if side == self.black() { "PB" } else { "PW" })
    }
}

/// An ending as the value of `RE`.
pub fn result(ending: Ending, black: Mark) -> String {
    let reason = match ending {
        Ending::Resignation { .. } => "R",
        Ending::Time { .. } => "T",
        Ending::Abandonment { .. } => "F",
        Ending::Aborted => return "Void".into(),
        _ => "",
    };
    ending.winner().map_or("0".into(), |winner| format!("{}+{reason}", colour(winner, black)))
}

/// Whether two values of `RE` have the same winner. A draw is `0` or `Draw`.
pub fn have_same_winner(one: &str, other: &str) -> bool {
    let winner =
        |text: &str| text.trim_ascii().get(..1).map(|it| it.to_ascii_uppercase().replace('D', "0"));
    winner(one) == winner(other)
}
