#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    SendMove,
    /// Go on from a link that rewrites the game.
    AcceptRewrite,
}
