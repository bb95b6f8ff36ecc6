//! The board, with what screen readers say of each cell and what analysis makes of it.

use super::teaching::Teaching;
use crate::{
    Cell, Game, IllegalMove, Mark, Position, Rules, Score, Verdict,
    controller::{
        screen::{Board, Rating, Target},
        state::State,
        study::Mode,
    },
    library::Setting,
    record::Seat,
    teacher::{self, Sign},
    text::{Five, Label, Phrase},
};

pub fn board(state: &State, game: Game, Teaching { mut signs, advised, .. }: Teaching) -> Board {
    let (activity, gestures, rules) = (&state.desk.activity, &state.gestures, game.rules());
    if state.shows_threats() {
        let threats = teacher::threats(game.position())
            .into_iter()
            .map(|(cell, side)| Sign::Threat(cell, side));
        signs.extend(threats.filter(|threat| !signs.contains(threat)).collect::<Vec<_>>());
    }
    let is_stacking = rules.gravity() && matches!(activity.mode(), Some(Mode::Editing(_)));
    let row = |row| {
        (0..rules.width())
            .map(|column| target(state, game.position(), Cell::new(column, row), &signs))
            .collect()
    };
    // The demo's board has no coordinates.
    let has_names = rules != Rules::TIC_TAC_TOE;
    let columns = (0..rules.width()).filter(|_| has_names);
    let rows = (1..=rules.height()).rev().filter(|_| has_names && !rules.gravity());
    Board {
        is_playable: state.may_place(),
        has_pieces: state.desk.library.settings.is_on(Setting::Pieces),
        is_thinking: matches!(activity.seat_to_move(), Some(Seat::Computer(_)))
            && state.advice.coach.objection().is_none()
            && !state.asker.lacks_engine(),
        pointed: gestures.aim.or(gestures.hover).filter(|_| state.may_place() && !is_stacking),
        is_aiming: gestures.aim.is_some(),
        advised,
        parities: rules.gravity().then(|| [Label::Odd, Label::Even].map(|it| state.lang.label(it))),
        cursor: gestures.cursor(rules),
        targets: (0..if rules.gravity() { 1 } else { rules.height() }).rev().map(row).collect(),
        column_names: columns
            .map(|column| rules.move_name(Cell::new(column, 0))[..1].into())
            .collect(),
        row_names: rows.map(|row| row.to_string()).collect(),
        signs,
        game,
    }
}

fn target(state: &State, position: &Position, cell: Cell, signs: &[Sign]) -> Target {
    let (label, rules) = (contents(state, position, cell), position.rules());
    let rated = state.advice.analysis().and_then(|analysis| {
        let landing = analysis.position().aim(cell).ok()?;
        Some((analysis, analysis.moves().find(|&(cell, _)| cell == landing)?.1))
    });
    let Some((analysis, score)) = rated else {
        return Target { cell, label, rating: None };
    };

    let rank = |score: Score| {
        (
            score.verdict().map_or(0, |_| score.bounds.lower.max(score.bounds.upper.min(0))),
            score.estimate().unwrap_or_default(),
        )
    };
    let is_brief = position.rules().width() > 9 || state.gestures.has_tiny_cells(position.rules());
    let words = words(state, analysis.position(), score);
    // People who speak to their device name a button by the words that they see on it.
    let seen = if is_brief && score.verdict().is_some() {
        format!(" ({})", words.brief)
    } else {
        String::new()
    };
    let (heading, detail) =
        if is_brief { (words.brief, String::new()) } else { (words.heading, words.detail) };
    let rating = Rating {
        lift: if rules.gravity() { rules.height() } else { 0 },
        verdict: score.verdict(),
        is_estimate: score.verdict().is_none() && score.estimate().is_some(),
        is_best: analysis.is_finished()
            && analysis.moves().all(|(_, other)| rank(other) <= rank(score)),
        is_brief,
        heading,
        detail,
    };
    let has_room = rules.gravity()
        || signs
            .iter()
            .all(|sign| sign.cell() != Some(cell) || matches!(sign, Sign::Forbidden(..)));
    Target {
        cell,
        label: format!("{label}; {}{seen}", words.spoken),
        rating: has_room.then_some(rating),
    }
}

/// What a screen reader says for a cell or, with gravity, for its whole column.
fn contents(state: &State, position: &Position, cell: Cell) -> String {
    let rules = position.rules();
    let place = state.naming().of_move(cell);
    let mark_at = |cell| match state.desk.activity.mode() {
        Some(Mode::Editing(draft)) => draft.mark_at(cell),
        _ => position.mark_at(cell),
    };
    if let Err(IllegalMove::Forbidden(_, foul)) = position.aim(cell) {
        return format!("{cell}, {}", state.say(Phrase::Five(Five::Forbidden(foul))));
    } else if !rules.gravity() || mark_at(cell).is_none() {
        return state.say(Phrase::CellHolds(place, mark_at(cell)));
    }
    let pieces: Vec<Mark> = rules.ray(cell, (0, 1)).map_while(mark_at).collect();
    state.say(Phrase::ColumnHolds {
        place,
        pieces: &pieces,
        is_full: pieces.len() == usize::from(rules.height()),
    })
}

/// A move's score, in three lengths.
struct Words {
    /// Two short lines for a cell.
    heading: String,
    detail: String,
    /// For a tiny cell.
    brief: String,
    spoken: String,
}

fn words(state: &State, position: &Position, score: Score) -> Words {
    let one_line = |heading, brief, spoken| Words { heading, detail: String::new(), brief, spoken };
    let (verdict, initial) = match (score.verdict(), score.estimate()) {
        (Some(Verdict::Win), _) => (Label::Win, Label::WinInitial),
        (Some(Verdict::Loss), _) => (Label::Loss, Label::LossInitial),
        (Some(Verdict::Draw), _) => (Label::Draw, Label::DrawInitial),
        (None, Some(estimate)) => {
            let number = match (estimate / 10).clamp(-9, 9) {
                // A bare zero would look like a ○.
                0 => "±0".into(),
                tenths => format!("{}{}", if tenths > 0 { "+" } else { "−" }, tenths.abs()),
            };
            let spoken = state.say(Phrase::Estimate(&number));
            return one_line(format!("≈{number}"), number, spoken);
        }
        (None, None) => return one_line("…".into(), "…".into(), state.label(Label::NotKnownYet)),
    };
    match score.moves_to_win(position).filter(|_| score.exact().is_some()) {
        Some(count) => Words {
            heading: state.label(verdict),
            detail: state.say(Phrase::InMoves(count as usize)),
            brief: format!("{}{count}", state.label(initial)),
            spoken: state.say(Phrase::VerdictIn(verdict, count as usize)),
        },
        None => one_line(state.label(verdict), state.label(initial), state.label(verdict)),
    }
}
