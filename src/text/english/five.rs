//! The rules and tools of five in a row.

use crate::{
    Rules,
    text::five::{Actor, Five},
};

pub fn say(phrase: Five) -> String {
    match phrase {
        Five::Variant(rules, has_swap2) => {
            format!("{}{}", rule_name(rules), if has_swap2 { ", swap2" } else { "" })
        }

        Five::Forbidden(foul) => format!("forbidden: {foul}"),
        Five::ForbiddenBlock(side, cell) => {
            format!("The only block, {cell}, is forbidden to {}.", side.symbol())
        }
        Five::NoMoveLeft(side) => {
            format!("Every empty point is forbidden to {}, so the game is drawn.", side.symbol())
        }
        Five::FinalFoul(cell, foul) => format!(
            "That game ended on {cell}, which is forbidden since it makes {foul}. It is shown up to that move."
        ),

        Five::Placing(Actor::You, mark) => format!("Place {}", mark.symbol()),
        Five::Placing(actor, mark) => format!("{} places {}", name(actor), mark.symbol()),
        Five::Choosing(Actor::You) => "Choose your side".into(),
        Five::Choosing(actor) => format!("{} chooses", name(actor)),
        Five::FirstThree => {
            "Place three pieces, and keep it even: the other player then chooses a side.".into()
        }
        Five::TwoMore => {
            "Place two more, and keep it even: the other player then chooses a side.".into()
        }
        Five::MovesNext(side, may_place) => format!(
            "{} moves next.{}",
            side.symbol(),
            if may_place {
                " Take a side, or place two more and let the other player choose."
            } else {
                ""
            }
        ),
        Five::Take(side) => format!("Play {}", side.symbol()),
        Five::Chosen(actor, side) => {
            let verb = if matches!(actor, Actor::You) { "play" } else { "plays" };
            format!("The sides are chosen. {} {verb} {}.", name(actor), side.symbol())
        }

        Five::Chances { side, depth, is_searching } => format!(
            "Winning chances for {} · depth {depth}{}",
            side.symbol(),
            if is_searching { "…" } else { "" }
        ),
    }
}

pub fn rule_name(rules: Rules) -> &'static str {
    if rules.is_renju() {
        "Renju"
    } else if rules.is_exact() {
        "Exactly five"
    } else {
        "Freestyle"
    }
}

fn name(actor: Actor) -> &'static str {
    match actor {
        Actor::You => "You",
        Actor::Computer => "The computer",
        Actor::Friend => "Your friend",
        Actor::FirstPlayer => "Player 1",
        Actor::SecondPlayer => "Player 2",
    }
}
