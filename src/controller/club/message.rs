use std::rc::Rc;

use crate::{
    controller::screen::ClubPlace,
    live::club::{ClubRequest, Command, Entry, Id, Miss},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Show the club that was last in use, or else the ways into one.
    Open,
    /// A link with these keys, to a part of a club or with a code.
    FollowLink(String),
    /// A part of the club with this id.
    Visit(String, ClubPlace),
    /// The same in the club that is in use.
    Go(ClubPlace),
    /// The person is playing in a room of this club.
    Use(String),
    Create,
    /// The one that has been typed.
    UseCode,
    Enter(Entry),
    Join,
    Send(Rc<ClubRequest>),
    /// The same after a yes.
    Confirm(Rc<Question>),
    Cancel,
    /// Carry out the form that is on show.
    Submit,
    /// Give a link to be copied, or with `true` to be shared.
    HandOut(String, bool),
    /// Go on with this homework.
    Practise(Id),
    /// The exercise with this hash has been done, or missed.
    Practised(u64, Option<Miss>),
    /// Put a member's mistake on the analysis board.
    Examine(Miss),
}

#[derive(Debug, PartialEq)]
pub struct Question {
    pub words: String,
    /// What its button says.
    pub yes: String,
    pub command: Command,
}

impl From<ClubRequest> for Message {
    fn from(request: ClubRequest) -> Self {
        Self::Send(request.into())
    }
}
