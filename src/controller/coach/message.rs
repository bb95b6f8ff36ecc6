#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Toggle,
    /// Take back the move that the coach has stopped, or go on with it.
    ChooseAgain,
    Overrule,
}
