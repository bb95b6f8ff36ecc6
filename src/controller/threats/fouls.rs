//! Renju's forbidden points, and why they are forbidden.

use crate::{
    controller::{Activity, Context, HintStep, Notice, Screen, Tone},
    rules::{IllegalMove, Outcome},
    teacher::Sign,
    text::t,
};

pub fn show(screen: &mut Screen, cx: &Context) {
    let (position, signs) = (cx.board.game.position(), &mut screen.board.signs);
    let starter = position.starter();
    let is_stuck = position.outcome() == Some(&Outcome::Draw)
        && position.has_no_move()
        && position.piece_count() < position.rules().cell_count();
    let record = &cx.current().record;
    if let Some((cell, foul)) = record.losing_foul().filter(|_| position == record.game.position())
    {
        let lines = position.foul_at(cell).into_iter().flat_map(|it| it.1);
        signs.extend(
            lines
                .map(|line| Sign::Line(line, starter))
                .chain([Sign::Mistake(cell, starter), Sign::Piece(cell, starter)]),
        );
        // A file's notice has said so already.
        if !matches!(cx.session.notice, Some(Notice::About(at, _)) if at == cell) {
            screen.say(cx.text.refused(IllegalMove::Forbidden(cell, foul)), Tone::Plain);
        }
        return;
    } else if position.is_over() && !is_stuck || cx.board.hides_fouls {
        return;
    }
    for (cell, _) in position.fouls() {
        if !signs.iter().any(|it| matches!(*it, Sign::Ghost(at, ..) if at == cell)) {
            // One point has room for one sign.
            signs.retain(|it| !matches!(*it, Sign::Threat(at, _) if at == cell));
            signs.push(Sign::Forbidden(cell, starter));
        }
    }
    let questioned = match cx.session.notice {
        Some(Notice::About(cell, _)) => Some(cell),
        _ => cx.gestures.hover.filter(|_| position.turn() == starter),
    };
    if let Some((_, lines)) = questioned.and_then(|cell| position.foul_at(cell)) {
        signs.extend(lines.into_iter().map(|line| Sign::Line(line, starter)));
    }

    let mut threats = position.winning_moves(starter.other());
    let is_helpless =
        || position.turn() == starter && position.winning_moves(starter).next().is_none();
    // A hint says so itself only in its last step.
    let is_explained =
        cx.board.hint.map_or(cx.board.activity != Activity::Game, |step| step == HintStep::Why);
    match (threats.next(), threats.next()) {
        _ if is_stuck => screen.say(t!(cx.text, "no-move-left", side = starter), Tone::Plain),
        (Some(cell), None)
            if !is_explained && position.foul_at(cell).is_some() && is_helpless() =>
        {
            screen.say(t!(cx.text, "forbidden-block", side = starter, cell), Tone::Plain)
        }
        _ => {}
    }
}
