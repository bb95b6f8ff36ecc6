//! The cards beside the board, and the opponent that is suggested after a game.

use super::{
    attempt::{Attempt, Origin},
    message::{Exercise, Message, PuzzleSource},
};
use crate::{
    controller::{
        Context, Controls, Feature, Screen,
        named_games::{NAMED_GAMES, named_game},
        navigation,
        screen::{Card, CardGroup, Layout},
        share,
    },
    game::Difficulty,
    library::progress::{Done, Ladder},
    record::Seat,
    rules::Rules,
    teacher::Lesson,
    text::t,
};

/// What stands beside a game.
pub struct Suggestions;

impl Feature for Suggestions {
    fn controls(&self, controls: &mut Controls, cx: &Context) {
        if let Some(rung) = other_rung(cx) {
            let name = cx.text.opponent(Seat::Computer(rung), cx.rules());
            controls.add(
                "next-rung",
                t!(cx.text, "play-against", name),
                Message::Climb(cx.rules(), rung),
            );
        }
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        if !cx.session.is_playing()
            || cx.session.is_in_room()
            || !cx.session.has_loaded()
            || !cx.rules().is_known()
        {
            return;
        }
        let (rules, text) = (cx.rules(), cx.text);
        let mut cards = vec![daily(named_game(rules).unwrap_or(Rules::FOUR), cx)];
        // Later, the moves need its room.
        if NAMED_GAMES.contains(&rules) && !cx.current().record.is_begun() {
            let lessons =
                Card::new("lessons", t!(text, "lessons"), navigation::Message::Learn(rules).into());
            cards.push(Card { detail: text.game_name(rules), ..lessons });
        }
        // Until then the rules stand under the turn.
        screen.asides.extend(screen.rules.is_empty().then(|| how_to_play(cx)));
        screen.asides.push(CardGroup::new(Layout::Cards, String::new(), cards));
    }
}

pub fn exercise_card(name: &str, title: String, exercise: Exercise) -> Card {
    Card::new(name, title, Message::Start(exercise).into())
}

/// The rung that the ladder suggests after a game against the computer, if that is another opponent.
fn other_rung(cx: &Context) -> Option<Difficulty> {
    let record = &cx.current().record;
    let (_, level) = record.computer().filter(|_| cx.has_result() && !record.is_guest)?;
    let ladder = Ladder::new(cx.session.library.games(), cx.rules());
    // After a game that doesn't count, the suggestion would follow from some other game.
    (ladder.last_game.is_some() && ladder.last_game == record.id && ladder.next != level)
        .then_some(ladder.next)
}

pub fn daily(rules: Rules, cx: &Context) -> Card {
    let (progress, today, text) = (&cx.session.library.progress, cx.today(), cx.text);
    let (is_done, streak) = (progress.has(&Done::Daily(rules, today)), progress.streak(today));
    let task = match rules {
        _ if is_done => t!(text, "daily-done"),
        Rules::FOUR => t!(text, "daily-four"),
        Rules::FIVE => t!(text, "daily-five"),
        Rules::TIC_TAC_TOE => t!(text, "daily-tictactoe"),
        _ => t!(text, "daily-of", game = text.game_name(rules)),
    };
    Card {
        detail: if streak > 1 { t!(text, "daily-streak", today = task, streak) } else { task },
        is_done,
        ..exercise_card(
            "daily",
            t!(text, "daily-puzzle"),
            Exercise::Puzzle(rules, PuzzleSource::Daily(today)),
        )
    }
}

pub fn asides(attempt: &Attempt, cx: &Context) -> Vec<CardGroup> {
    let share = Card::new("share", t!(cx.text, "share-puzzle"), share::Message::Open.into());
    match &attempt.origin {
        Origin::Lesson(lesson, index) => vec![steps(lesson, *index, cx)],
        Origin::Puzzle(_) => {
            vec![how_to_play(cx), CardGroup::new(Layout::Cards, String::new(), vec![share])]
        }
    }
}

fn how_to_play(cx: &Context) -> CardGroup {
    let group = CardGroup::new(Layout::Cards, t!(cx.text, "rules-heading"), Vec::new());
    CardGroup { help: cx.text.how_to_play(cx.rules()), ..group }
}

fn steps(lesson: &Lesson, current: usize, cx: &Context) -> CardGroup {
    let card = |(index, is_done): (usize, bool)| {
        let step =
            Exercise::Lesson(lesson.rules, lesson.name.clone(), Some((index, String::new())));
        let spoken = if is_done { t!(cx.text, "finished") } else { String::new() };
        Card {
            is_done,
            is_current: index == current,
            spoken,
            ..exercise_card("step", (index + 1).to_string(), step)
        }
    };
    let cards = cx.session.library.progress.steps_done(lesson).into_iter().enumerate().map(card);
    CardGroup::new(Layout::Steps, t!(cx.text, "steps"), cards.collect())
}
