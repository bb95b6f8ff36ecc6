//! The analysis board.

use super::board;
use crate::{
    Cell, Mark,
    controller::{
        effect::Effect,
        event::{Button, Timer},
        state::{Announcement, State},
        study::{Demo, Draft, Mode, Quiz},
    },
};

/// Long enough to see each move of a demonstration fall, and to read the board.
const BEAT_MS: u32 = 900;

pub fn click(state: &mut State, button: Button) {
    // Most of these put another button in their place.
    state.gestures.shift(state.now);
    let State { desk, advice, .. } = state;
    let (shown, is_from_play) = (desk.activity.shown(), desk.activity.is_playing());
    if button == Button::ShowMe {
        desk.analyse(Some(shown.moves()));
    }
    let Some(study) = desk.activity.study_mut() else { return };
    let path = study.path().to_vec();
    match (button, &mut study.mode) {
        (Button::ShowMe, mode) => {
            let demo = advice
                .explanation(shown.position())
                .and_then(|it| Demo::new(&shown, it, is_from_play));
            *mode = demo.map_or(Mode::Browsing, Mode::Showing);
        }
        (Button::Defend, Mode::Showing(demo)) => {
            (demo.game, demo.is_running) = (demo.game.at(demo.start()).trimmed(), false)
        }
        (Button::EndReview, Mode::Showing(Demo { is_from_play: true, .. })) => {
            desk.activity.resume_playing()
        }
        (Button::EndReview, Mode::Browsing) => _ = desk.activity.return_to_attempt(None),
        (Button::EndReview, _) => study.go_to(&path),
        (Button::BestLines, _) => study.seeks_lines ^= true,
        (Button::StopReview, _) => study.is_review_stopped ^= true,
        (Button::Promote, _) => desk.annotate(|notes, game| notes.promote_line(game, &path)),
        (Button::DeleteLine, _) => desk.annotate(|notes, game| notes.delete_line(game, &path)),
        (Button::Learn | Button::NextMistake, mode) => {
            let done = if let Mode::Quizzing(quiz) = mode { quiz.mistake.number } else { 0 };
            let next = study.lessons().into_iter().find(|mistake| mistake.number > done);
            if let Some(mistake) = next
                && let Some((_, best)) = study.review.best(mistake.number - 1)
            {
                let played = study.game().at(mistake.number);
                study.go_to(played.moves());
                study.mode = Mode::Quizzing(Quiz::new(mistake, best));
            }
        }
        (Button::SetUp, _) => {
            study.go_to(&path);
            study.mode = Mode::Editing(Draft::new(shown.position()));
        }
        (Button::PlaceO, Mode::Editing(draft)) => draft.brush = Some(Mark::O),
        (Button::PlaceX, Mode::Editing(draft)) => draft.brush = Some(Mark::X),
        (Button::Erase, Mode::Editing(draft)) => draft.brush = None,
        (Button::SwapTurn, Mode::Editing(draft)) => draft.swap_turn(),
        (Button::Clear, Mode::Editing(draft)) => draft.clear(),
        (Button::UsePosition, Mode::Editing(draft)) => {
            if let Ok(game) = draft.game().cloned() {
                desk.start_from(game);
            }
        }
        _ => {}
    }
}

/// Goes to a move of the list or the graph. During play, only a finished game's list does that.
pub fn go_to(state: &mut State, path: &[Cell]) {
    let version = &state.desk.current().version;
    let activity = &state.desk.activity;
    let is_open = activity.study().is_some() || activity.is_playing() && version.is_over();
    if is_open && version.notes.lines().contains(version.game.moves(), path) {
        state.start_action();
        state.desk.analyse(Some(path));
        state.announcement = Some(Announcement::AtMove(path.len()));
    }
}

pub fn try_line(state: &mut State, path: &[Cell], played: usize) {
    if state.desk.activity.study().is_some_and(|study| study.is_browsing()) {
        state.start_action();
        state.gestures.shift(state.now);
        state.desk.add_line(path, played);
    }
}

pub fn show_move(state: &mut State, played: usize) {
    if let Some(game) = state.desk.activity.study().map(|study| study.game().at(played)) {
        go_to(state, game.moves());
    }
}

/// Keeps the board in step with its game, and a demonstration or an exercise moving.
pub fn follow(state: &mut State) {
    let is_covered = state.is_board_covered();
    let State { desk, advice, beat, effects, .. } = state;
    let mut due = desk.activity.attempt().and_then(|attempt| attempt.due_move());
    if let Some(study) = desk.activity.study_mut() {
        study.follow_game();
        if let Mode::Showing(demo) = &mut study.mode {
            let explanation = advice.explanation(demo.game.position());
            explanation
                .filter(|_| demo.needs_explanation())
                .into_iter()
                .for_each(|it| demo.take_explanation(it));
            due = demo.due_move();
        }
    }
    let due = due.filter(|_| !is_covered).map(|cell| (desk.activity.shown().moves().len(), cell));
    if std::mem::replace(&mut beat.due, due) != due {
        beat.count += 1;
        let timer = Timer::Beat(beat.count);
        effects.extend(due.map(|_| Effect::Wait { timer, milliseconds: BEAT_MS }));
    }
}

pub fn take_beat(state: &mut State, count: u32) {
    if let Some((_, cell)) = state.beat.due.filter(|_| state.beat.count == count) {
        board::play(state, cell);
    }
}
