use crate::{
    live::{Action, Terms},
    record::GameId,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// In a game that is under way, this only shows its link again.
    Invite,
    /// Follow a room's link, which has these keys, and may have My games stand before the board.
    Enter {
        room: GameId,
        keys: String,
        has_games: bool,
    },
    CopyLink,
    ShareLink,
    SetTerms(Terms),
    /// Play by message, in place of an invitation.
    SwitchToLinks,
    Act(Action),
    Resign,
    /// Go on with a game that was about to be resigned.
    PlayOn,
    /// Something is due at this time.
    Alarm(u64),
}
