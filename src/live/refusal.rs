use serde::{Deserialize, Serialize};

/// Why a request did nothing. A connection that is closed for one has its words as the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("live play is off, because the server can't use its store")]
    Off,
    #[error("the server is stopping")]
    Stopping,
    #[error("there are too many connections")]
    TooManyConnections,
    #[error("this address has too many open games")]
    TooManyGames,
    #[error("messages are coming too fast")]
    TooFast,
    #[error("the message is too large")]
    TooLarge,
    #[error("the message is not a request of this protocol")]
    Malformed,
    #[error("a connection proves its key first, within ten seconds")]
    NotProven,
    #[error("there is no such game")]
    NoSuchGame,
    #[error("the host has cancelled the invitation")]
    Cancelled,
    #[error("the record is not that of an unfinished game, or the clock has no time")]
    BadGame,
    #[error("the name is too long")]
    LongName,
    #[error("a watcher can't act")]
    NotSeated,
    #[error("it is the other side's turn")]
    NotYourTurn,
    #[error("the rules don't allow that move")]
    IllegalMove,
    #[error("that isn't possible at this point of the game")]
    TooLate,
    #[error("live play is off, because another server is using the store's file")]
    StoreInUse,
    #[error("that seat isn't free")]
    SeatTaken,
    #[error("this device has been removed from its player")]
    Removed,
    #[error("the link has been used, or has expired")]
    NoSuchLink,
    #[error("the link was made by this very player")]
    OwnLink,
    #[error("no player has that recovery code")]
    NoSuchCode,
    #[error("the player has too many devices")]
    TooManyDevices,
    #[error("this address has made too many players or links today")]
    TooManyPlayers,
    #[error("there is no such club, or the device has no place in it")]
    NoSuchClub,
    #[error("no club has that code")]
    WrongCode,
    #[error("this address has tried too many wrong codes")]
    TooManyWrongCodes,
    #[error("this address has made too many clubs today")]
    TooManyClubs,
    #[error("an organiser has removed this player from the club")]
    RemovedFromClub,
    #[error("the player has a place in the club already")]
    AlreadyMember,
    #[error("that isn't for this member to do")]
    NotAllowed,
    #[error("the club has as many members or projectors as it may")]
    ClubIsFull,
    #[error("the club has as many tournaments or pieces of homework as it may")]
    NoRoomInClub,
    #[error("the name is empty")]
    NoName,
    #[error("another member has that name")]
    NameTaken,
    #[error("a club needs an organiser")]
    LastOrganiser,
    #[error("the offer no longer stands")]
    OfferGone,
    #[error("the member has too many unfinished games")]
    TooManyUnfinished,
    #[error("the tournament has as many players as it may")]
    TournamentIsFull,
    #[error("the tournament has too few players")]
    TooFewPlayers,
    #[error("the club has changed, so that this no longer makes sense")]
    NoLongerPossible,
}
