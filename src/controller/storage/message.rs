#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    ReadSlice,
    RetrySaving,
}
