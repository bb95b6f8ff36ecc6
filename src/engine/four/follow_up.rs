//! Zugzwang without search: what the side that just moved is sure of if it only ever follows.
//!
//! The follower cuts the empty cells into vertical pairs, and answers a move in the lower cell
//! with the upper one. It thereby claims every upper cell. Playable cells left over are even in
//! number, so it answers one of those with another, and claims none of them.
//!
//! The second player's pairs end in the even rows (Allis's claim-even). The first player moves
//! when an odd number of cells is left, so it needs a threat in an odd row: in that column its
//! pairs end in the odd rows, and the game ends at the threat, before the unpaired top cell.

use super::bits::{Bits, EVEN_ROWS, ODD_ROWS, above, first_column, fours, playable};

pub struct FollowUp {
    position: Bits,
    claimed: u64,
    /// The follower's threats among the claimed cells. Nothing is ever played above them.
    threats: u64,
    applies: bool,
}

impl FollowUp {
    /// `threats` are the follower's, who is not to move in `position`.
    #[inline(always)]
    pub fn new(position: Bits, threats: u64, follower_started: bool) -> Self {
        let buried = position.empty() & !playable(position.taken);
        let shifted = if follower_started { first_column(threats & ODD_ROWS & buried) } else { 0 };
        let claimed = (EVEN_ROWS ^ shifted) & buried;
        Self {
            position,
            claimed,
            threats: threats & claimed,
            applies: !follower_started | (shifted != 0),
        }
    }

    /// Whether no line is left to the opponent, even if it gets every cell that isn't claimed.
    #[inline(always)]
    pub fn holds(&self) -> bool {
        let left = self.position.empty() & !self.claimed & !above(self.threats);
        self.applies & (fours(self.position.mine | left) == 0)
    }

    /// The follower's least score, given that the plan [holds](Self::holds).
    #[inline(always)]
    pub fn score(&self) -> i32 {
        if self.threats == 0 {
            return i32::from(fours(self.position.theirs() | self.claimed) != 0);
        }
        // The opponent can put off the loss only until it has to play under a threat, and each
        // two cells still empty then are worth a point.
        let never_played = above(self.threats);
        (never_played.count_ones() / 2 + (self.threats & !never_played).count_ones()) as i32
    }
}
