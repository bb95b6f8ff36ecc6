use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Open,
    /// One of the named games.
    Pick(Rules),
    /// The board that a choice gives, if it is possible.
    Draft(Option<Rules>),
    Start,
}
