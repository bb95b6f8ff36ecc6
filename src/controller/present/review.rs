//! A review's move list and graph.

use crate::{
    Cell, Game,
    controller::{
        screen::{ReviewPanel, ReviewedMove},
        state::State,
    },
    teacher::{Mistake, Review},
    text::Phrase,
};

pub fn panel(state: &State, review: &Review, shown: &Game) -> ReviewPanel {
    let (game, rules) = (review.game(), shown.rules());
    let reviewed = |(&cell, number): (&Cell, usize)| {
        let (mark, mistake) = (game.mover(number - 1), review.mistake(number));
        let query = if mistake.is_some() { "?" } else { "" };
        ReviewedMove {
            played: format!("{} {}{query}", mark.symbol(), rules.move_name(cell)),
            better: mistake.map(|mistake| format!("→ {}", rules.move_name(mistake.better))),
            sentence: match mistake {
                Some(mistake) => explain(state, review, mistake),
                None => state.say(Phrase::ListedMove(number, mark, state.place(rules, cell))),
            },
        }
    };
    ReviewPanel {
        moves: game.moves().iter().zip(1..).map(reviewed).collect(),
        shown: shown.moves().len(),
        standings: (0..=game.moves().len()).map(|played| review.standing(played)).collect(),
        conclusion: state.say(Phrase::Conclusion(review.conclusion())),
    }
}

/// About the move on show if it is a mistake, and otherwise about the game.
pub fn comment(state: &State, review: &Review, shown: &Game) -> String {
    match review.mistake(shown.moves().len()) {
        Some(mistake) if Some(mistake) == review.deciding_mistake() => {
            state.say(Phrase::Deciding(&explain(state, review, mistake)))
        }
        Some(mistake) => explain(state, review, mistake),
        None => state.say(Phrase::Conclusion(review.conclusion())),
    }
}

fn explain(state: &State, review: &Review, mistake: Mistake) -> String {
    let [played, better] =
        [mistake.played, mistake.better].map(|cell| state.place(review.game().rules(), cell));
    state.say(Phrase::Mistake { mistake, played, better })
}
