#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Show the step with this number, from 0.
    GoTo(usize),
}
