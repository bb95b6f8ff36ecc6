//! The lines of an open-ended analysis, as cards that play them.

use crate::{
    Variation, Verdict,
    controller::{
        event::Event,
        screen::{Card, Deck, Layout},
        state::State,
    },
    teacher::Analysis,
    text::{Five, Label, Phrase},
};

/// Later moves are seldom right, and would fill a game's room for side lines.
const MOST_MOVES: usize = 10;

pub fn deck(state: &State, analysis: &Analysis) -> Option<Deck> {
    let (side, depth) = (analysis.position().turn(), analysis.lines().first()?.depth);
    let card = |Variation { moves, score, .. }: &Variation| {
        let (before, moves) = (analysis.game().moves(), &moves[..moves.len().min(MOST_MOVES)]);
        let chances = match score.verdict() {
            Some(Verdict::Win) => state.label(Label::Win),
            Some(Verdict::Draw) => state.label(Label::Draw),
            Some(Verdict::Loss) => state.label(Label::Loss),
            None => format!("≈{}%", (50 + score.estimate().unwrap_or_default() / 2).clamp(1, 99)),
        };
        let detail = moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        Card {
            detail,
            ..Card::new("line", chances, Event::TryLine([before, moves].concat(), before.len() + 1))
        }
    };
    Some(Deck {
        help: state.say(Phrase::Five(Five::Chances {
            side,
            depth,
            is_searching: analysis.is_deepening(),
        })),
        ..Deck::new(Layout::Lines, String::new(), analysis.lines().iter().map(card).collect())
    })
}
