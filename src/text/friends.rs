//! What there is to say about playing a friend on another device, in no language.

use super::naming::{Naming, Place};
use crate::{
    Ending, Mark,
    live::{Offer, Pace},
    record::Rewrite,
};

/// Words that never vary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    // Inviting
    Invite,
    InviteTitle,
    LinkLabel,
    Code,
    InviteHelp,
    WatchHelp,
    NoServer,
    OnlyThisDevice,
    OnlyThisNetwork,
    YouPlay,
    Clock,
    CancelInvite,
    PlayByMessage,
    FriendLive,
    FriendByMessage,

    // In a room
    Friend,
    Player,
    Players,
    YourName,
    Connected,
    NotConnected,
    NotHereYet,
    Connecting,
    YourTurn,
    FriendsTurn,
    WaitingForFriend,
    Watching,
    ClocksWait,

    // When something is wrong
    Reconnecting,
    ClockMayRun,
    NotSentYet,
    StillTrying,
    FileHasNoServer,
    LiveIsOff,
    ServerBusy,
    TooManyGames,
    NoSuchRoom,
    Cancelled,
    LeftRunning,
    TooLate,
    NotUnderstood,

    // Offers
    TakeBack,
    OfferDraw,
    Resign,
    ResignNow,
    Resigning,
    Accept,
    Decline,
    Withdraw,
    Offered(Offer),
    Offering(Offer),
    Declined(Offer),

    // By message
    SendMove,
    SendGame,
    MoveAndSend,
    NowSend,
    SendTheEnd,
    LinkCopied,
    CopiedToPaste,
    NotHandedOut,
    TheirVersion,
}

#[derive(Clone, Copy, Debug)]
pub enum Together<'a> {
    /// With whether it is to move.
    Side(Mark, bool),
    Pace(Option<Pace>),
    Wins(u32),
    Ended(Ending),
    /// A result, with how it came about if the board doesn't show that.
    Because(&'a str, Ending),
    Played(Mark, Place),
    Rewritten(Naming, Rewrite),
}
