use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Open,
    /// The board that a choice gives, if it is possible.
    Draft(Option<Rules>),
    Start,
}
