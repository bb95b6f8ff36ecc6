//! Between the search's values, which count moves from a position, and scores, which count back from the last possible move.

use super::{board::MOST_ESTIMATE, search::WIN};
use crate::{
    engine::{bounds::Bounds, score::Score},
    rules::Position,
};

/// From the moves of both sides to the end: odd for a win, even for a loss, and 0 for a draw.
pub fn value_of_distance(distance: u8) -> i32 {
    match i32::from(distance) {
        0 => 0,
        distance if distance % 2 == 1 => WIN - distance,
        distance => distance - WIN,
    }
}

/// For a value that is proven. A win that would come after the last possible move is a draw.
pub fn score_of(value: i32, position: &Position) -> i32 {
    let distance = WIN - value.abs();
    value.signum() * ((position.moves_left() as i32 + 2 - distance) / 2).max(0)
}

/// The lowest value that has this score.
pub fn least_value(score: i32, position: &Position) -> i32 {
    let left = position.moves_left() as i32;
    if score > 0 { WIN - (left + 2 - 2 * score) } else { left + 2 * score + 1 - WIN }
}

/// For the value of a search that estimates. It leaves out no move, so a win or a loss that it sees is proven, though there may be a quicker one.
pub fn estimated_score(value: i32, position: &Position) -> Score {
    let widest = Bounds::widest(position);
    match score_of(value, position) {
        _ if value.abs() <= MOST_ESTIMATE => Score::estimated(widest, 99 * value / MOST_ESTIMATE),
        0 => Score::estimated(widest, 0),
        lower @ 1.. => Bounds { lower, ..widest }.into(),
        upper => Bounds { upper, ..widest }.into(),
    }
}
