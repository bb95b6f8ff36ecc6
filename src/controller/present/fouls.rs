//! Renju's forbidden points, and why they are forbidden.

use super::teaching::Teaching;
use crate::{
    IllegalMove, Outcome, Position,
    controller::{advice::Step, notice::Notice, screen::Tone, state::State},
    teacher::Sign,
    text::{Five, Phrase},
};

pub fn add_teaching(
    state: &State,
    position: &Position,
    Teaching { signs, remarks, .. }: &mut Teaching,
) {
    let starter = position.starter();
    let is_stuck = position.outcome() == Some(&Outcome::Draw)
        && position.played() < position.rules().cell_count();
    if position.is_over() && !is_stuck {
        return;
    }
    for (cell, _) in position.fouls() {
        if !signs.iter().any(|it| matches!(*it, Sign::Ghost(at, ..) if at == cell)) {
            // One point has room for one sign.
            signs.retain(|it| !matches!(*it, Sign::Threat(at, _) if at == cell));
            signs.push(Sign::Forbidden(cell, starter));
        }
    }
    let questioned = match state.desk.notice {
        Some(Notice::Refused(IllegalMove::Forbidden(cell, _)) | Notice::FinalFoul(cell, _)) => {
            Some(cell)
        }
        _ => state.gestures.hover.filter(|_| position.turn() == starter),
    };
    if let Some((_, lines)) = questioned.and_then(|cell| position.foul_at(cell)) {
        signs.extend(lines.into_iter().map(|line| Sign::Line(line, starter)));
    }

    let mut threats = position.winning_moves(starter.other());
    let is_helpless =
        || position.turn() == starter && position.winning_moves(starter).next().is_none();
    // A hint says so itself only in its last step.
    let is_explained = !remarks.is_empty() && state.advice.step().is_none_or(|it| it == Step::Why);
    let remark = match (threats.next(), threats.next()) {
        _ if is_stuck => Five::NoMoveLeft(starter),
        (Some(cell), None)
            if !is_explained && position.foul_at(cell).is_some() && is_helpless() =>
        {
            Five::ForbiddenBlock(starter, cell)
        }
        _ => return,
    };
    remarks.push((state.say(Phrase::Five(remark)), Tone::Plain));
}
