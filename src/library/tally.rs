use crate::{game::Ending, rules::Mark};

/// Finished games, seen from one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Tally {
    pub fn add(&mut self, ending: Ending, me: Mark) {
        match ending.winner() {
            Some(winner) if winner == me => self.won += 1,
            Some(_) => self.lost += 1,
            None => self.drawn += 1,
        }
    }
}
