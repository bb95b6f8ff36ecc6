use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Play,
    Learn(Rules),
    Analyse,
    MyGames,
    /// Follow a link that was pasted, and that leads to more than a game.
    Follow(String),
}
