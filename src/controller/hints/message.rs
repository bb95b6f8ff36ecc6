#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The first step of a hint, or the next.
    Ask,
}
