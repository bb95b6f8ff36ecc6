#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    PickFile,
    /// One of the games that a text has, or may mean.
    Open(usize),
}
