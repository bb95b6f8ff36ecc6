//! The ladder, puzzles, lessons and the coach.

use super::words::place;
use crate::{
    Rules, Rung,
    library::Tally,
    teacher::{Cost, Goal, Kind},
    text::learning::{Learning, signed},
};

pub fn tell(learning: Learning) -> String {
    match learning {
        Learning::Rules(rules) if rules.is_renju() => "Five in a line wins. The side that starts needs exactly five, and may not make two threes, two fours or an overline.".into(),
        Learning::Rules(rules) => {
            let line =
                ["three", "four", "five", "six"][usize::from(rules.line() - Rules::LINES.start())];
            let turn = if rules.gravity() {
                "drop a piece into a column"
            } else {
                "play on any empty spot"
            };
            let exactly = if rules.is_exact() { "exactly " } else { "" };
            let more =
                if rules == Rules::TIC_TAC_TOE || rules.is_exact() { "" } else { " or more" };
            format!(
                "Take turns to {turn}. The first with {exactly}{line}{more} in a line wins: across, up or diagonally."
            )
        }
        Learning::Rung(rung) => format!("Rung {}", rung.number()),
        Learning::PlayAgainst(name) => format!("Play {name}"),
        Learning::Levels(rungs) => {
            let [easy, medium, hard] = rungs.map(Rung::number);
            match medium == hard {
                true => format!("Easy is about rung {easy}. Medium and Hard are nearest to {hard}."),
                false => format!("Easy is about rung {easy}, Medium {medium} and Hard {hard}."),
            }
        }
        Learning::NextOpponent(name) => format!("Next opponent: {name}."),
        Learning::Results { name, tally: Tally { won, drawn, lost }, is_next } => {
            format!(
                "{name}: won {won}, drawn {drawn}, lost {lost}{}",
                if is_next { ". Suggested next" } else { "" }
            )
        }
        Learning::Objection(at, cost) => {
            let cost = match cost {
                Cost::WinToDraw => "throws away a win",
                Cost::WinToLoss => "turns a win into a loss",
                Cost::DrawToLoss => "throws away a draw",
                Cost::LosesFaster { .. } => "loses at once, and you can hold out longer",
                Cost::AllowsWin => "allows a forced win, and another move may hold",
                Cost::Estimated => "looks weak",
            };
            format!("Wait: {} {cost}.", place(at))
        }
        Learning::Standing { rating, solved } => format!("Your rating {rating} · {solved} solved"),
        Learning::Daily { rules, is_done, streak } => {
            let today = match rules {
                _ if is_done => "Done for today",
                Rules::FOUR => "Today’s four in a row",
                Rules::FIVE => "Today’s five in a row",
                _ => "Today’s tic-tac-toe",
            };
            if streak > 1 { format!("{today} · {streak} days running") } else { today.into() }
        }
        Learning::OpenMistakes(0) => "Puzzles from your own games".into(),
        Learning::OpenMistakes(count) => format!("{count} to put right"),
        Learning::Theme(theme) => name(theme).into(),
        Learning::StepsDone { done, steps } if done == steps => "Finished".into(),
        Learning::StepsDone { done: 0, steps } => {
            format!("{steps} step{}", if steps == 1 { "" } else { "s" })
        }
        Learning::StepsDone { done, steps } => format!("{done} of {steps} steps done"),
        Learning::Task(side, Goal::Win) => format!("{} to play and win", side.symbol()),
        Learning::Task(side, Goal::Save) => format!("{} to save the game", side.symbol()),
        Learning::Brief(Goal::Win, false) => "Find the win, and play it to the end.".into(),
        Learning::Brief(Goal::Win, true) => "Find a move that keeps the win.".into(),
        Learning::Brief(Goal::Save, _) => "Find a move that doesn’t lose.".into(),
        Learning::StepOf(side, number, steps) => {
            format!("Step {number} of {steps} · You are {}", side.symbol())
        }
        Learning::Rating { rating, change } => format!("Your rating {rating}{}", signed(change)),
        Learning::Slower(at, true) => format!("That wins too, but {} was quicker.", place(at)),
        Learning::Slower(at, false) => {
            format!("That wins too. The quickest win found began with {}.", place(at))
        }
        Learning::Fails { place: at, loses: true } => format!("No: {} loses.", place(at)),
        Learning::Fails { place: at, .. } => {
            format!("No: with best defence, {} only draws.", place(at))
        }
        Learning::Unsettled(at) => {
            format!(
                "No forced win was found after {}, though that doesn’t prove it wrong. Another move is proven to win.",
                place(at)
            )
        }
        Learning::InTheGame(at) => format!("In the game you played {}.", place(at)),
        Learning::LineGoesOn(at) => format!("Hint: this line goes on with {}.", place(at)),
        Learning::About { goal, theme, rating } => {
            format!(
                "{}: {theme}. Puzzle rating {rating}.",
                if goal == Goal::Win { "The idea" } else { "The danger" }
            )
        }
    }
}

fn name(theme: Kind) -> &'static str {
    match theme {
        Kind::WinNow => "Win now",
        Kind::BlockNow => "Block now",
        Kind::DoubleThreat => "Double threat",
        Kind::Fork => "Fork",
        Kind::StackedThreats => "Stacked threats",
        Kind::OddThreat => "Odd threat",
        Kind::PoisonedCell => "Poisoned cell",
        Kind::ForcingLine => "Forcing line",
        Kind::FourThree => "Four-three",
        Kind::DoubleThree => "Double three",
        Kind::Fours => "Chain of fours",
        Kind::ThreesAndFours => "Threes and fours",
        Kind::FollowUp => "Follow-up",
        Kind::Pairs => "Pairs",
        Kind::ForbiddenBlock => "Forbidden block",
        Kind::NoLineLeft => "No line left",
    }
}
