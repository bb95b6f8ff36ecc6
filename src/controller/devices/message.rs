use crate::live::Secret;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The dialog of the player's devices.
    Open,
    MakeLink,
    /// `None` if the link is cut short.
    OpenLink(Option<Secret>),
    ConfirmLink,
    CancelLink,
    /// The link, or a new recovery code.
    Copy,
    /// Something that has to be confirmed.
    Ask(Question),
    Answer(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    MakeRecovery,
    /// With its id and its name.
    Remove(String, String),
    SignOut,
    Delete,
}
