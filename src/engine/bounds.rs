//! Closing in on a score by asking "is it at least this?".

use crate::rules::{Cell, Outcome, Position};

/// The range that a score is proven to lie in, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

/// A search's answer to "is the score at least this?".
#[derive(Clone, Copy)]
pub struct Reached {
    /// A lower bound that reaches the target, or else an upper bound under it.
    pub bound: i32,
    /// A move that secures a lower bound, if the search met one.
    pub by: Option<Cell>,
}

impl Bounds {
    /// From losing to the opponent's next move to winning with one's own; exact once it is over.
    pub fn widest(position: &Position) -> Self {
        let left = position.moves_left() as i32;
        match position.outcome() {
            // A file's line may go on after the end, and a pop can make the other side's line. Either counts as won with the next move.
            Some(Outcome::Win { mark, .. }) if *mark == position.turn() => {
                Self::exactly(((left + 1) / 2).max(1))
            }
            Some(Outcome::Win { .. }) => Self::exactly(-((left + 2) / 2)),
            Some(Outcome::Draw) => Self::exactly(0),
            None => Self { lower: -(left / 2), upper: (left + 1) / 2 },
        }
    }

    /// Nobody wins with fewer pieces than a line has. The game must not be over.
    pub fn by_counting(position: &Position) -> Self {
        let (line, me) = (usize::from(position.rules().line()), position.turn());
        let pieces = |side| position.pieces().filter(|&(_, mark)| mark == side).count();
        let delay = |side| (line - 1).saturating_sub(pieces(side)) as i32;
        let Self { lower, upper } = Self::widest(position);
        Self { lower: (lower + delay(me.other())).min(0), upper: (upper - delay(me)).max(0) }
    }

    /// The same range, seen by the other side.
    pub fn flipped(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }

    pub fn exactly(score: i32) -> Self {
        Self { lower: score, upper: score }
    }

    pub fn is_exact(self) -> bool {
        self.lower == self.upper
    }

    /// Takes in a search's answer: a lower bound if it reaches `target`, else an upper bound.
    pub fn learn(&mut self, target: i32, answer: i32) {
        if answer >= target {
            self.lower = self.lower.max(answer);
        } else {
            self.upper = self.upper.min(answer);
        }
    }

    /// The target to try next where a game can go on and on, so that only a search for the quickest win or loss is sure to end.
    pub fn nearest_target(self) -> i32 {
        if self.upper >= -self.lower { self.upper } else { self.lower + 1 }
    }

    /// The target to try next with `left` empty cells. A search for a quick win or loss is shallow
    /// and costs almost nothing, so those come first, then the sign, then the distance.
    pub fn next_target(self, left: i32) -> i32 {
        const QUICK_MOVES: i32 = 6;
        const STEP: i32 = 3;
        let Self { lower, upper } = self;
        let quick = (left / 2 - QUICK_MOVES).max(1);
        if upper > quick && upper >= -lower {
            (upper + 1 - STEP).max(quick).max(lower + 1)
        } else if -lower > quick {
            (lower + STEP).min(1 - quick).min(upper)
        } else if lower >= 0 {
            lower + 1
        } else if upper <= 0 {
            upper
        } else {
            // Ask first whether the side that can't follow up wins: that is cheapest to refute.
            (left + 1) % 2
        }
    }
}
