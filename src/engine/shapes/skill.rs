//! How a mind judges and prunes under one rule.

use std::sync::Arc;

use super::{
    board::Board, judge::Judge, margins::Margins, network::Network, shape_table::Shapes,
    weights::Weights,
};
use crate::Rules;

#[derive(Clone)]
pub struct Skill {
    network: Option<Arc<Network>>,
    pub margins: Margins,
}

impl Skill {
    /// With no weights, it goes by rules of thumb.
    pub fn new(weights: Option<&Weights>, rules: Rules) -> Self {
        let network = weights.map(|it| Network::new(it, &Shapes::of(rules)).into());
        Self {
            network,
            margins: if rules.gravity() { Margins::FULL_WIDTH } else { Margins::TUNED },
        }
    }

    /// For five in a row, with the weights that come with the program, laid out once for each rule.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn shipped(rules: Rules) -> Self {
        use std::sync::OnceLock;
        static MADE: [OnceLock<Skill>; 3] = [const { OnceLock::new() }; 3];
        debug_assert!(rules.is_five_in_a_row());
        let made = &MADE[usize::from(rules.is_exact()) + 2 * usize::from(rules.is_renju())];
        made.get_or_init(|| Self::new(Some(Weights::shipped()), rules)).clone()
    }

    pub fn is_learned(&self) -> bool {
        self.network.is_some()
    }

    pub(super) fn judge(&self, board: &Board) -> Judge {
        Judge::new(self.network.clone(), board)
    }
}
