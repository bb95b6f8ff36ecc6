//! The cards that several screens share: the games as pictures, the ladder and the daily puzzle.

use super::lists::opponent_name;
use crate::{
    Game, Mark, Rules, Rung,
    controller::{
        desk::{NAMED_GAMES, named_game},
        event::{Button, Choice, Event},
        learning::{Origin, Stream, Wish},
        screen::{Card, Deck, Layout},
        section::Section,
        state::State,
    },
    library::{
        Tally,
        progress::{Done, Ladder},
    },
    record::Seat,
    teacher::Lesson,
    text::{Label, Learning, Phrase},
};

impl Card {
    pub(super) fn new(name: &str, title: String, event: Event) -> Self {
        let (detail, spoken, picture) = Default::default();
        Self {
            name: name.into(),
            title,
            detail,
            spoken,
            picture,
            is_done: false,
            is_current: false,
            event,
        }
    }
}

impl Deck {
    pub(super) fn new(layout: Layout, heading: String, cards: Vec<Card>) -> Self {
        Self { layout, heading, help: String::new(), cards }
    }
}

/// A tile for each named game. The large ones are shown by a corner of their board.
pub fn tiles(state: &State, chosen: Rules, choice: fn(Rules) -> Choice) -> Vec<Card> {
    let pictures = [("tictactoe", "b2a3c3a1"), ("4x4k4g", "23324433"), ("4x4k4", "b2c2c3a1b3")];
    let tile = |(rules, (board, moves)): (Rules, (&str, _))| Card {
        picture: board.parse().ok().and_then(|board| Game::from_moves(board, Mark::O, moves).ok()),
        is_current: rules == chosen,
        ..Card::new(
            &rules.to_string(),
            state.say(Phrase::GameName(rules)),
            Event::Choose(choice(rules)),
        )
    };
    NAMED_GAMES.into_iter().zip(pictures).map(tile).collect()
}

pub fn boards(state: &State) -> Deck {
    let named = named_game(state.rules());
    let (rules, is_own) = (named.unwrap_or(state.rules()), named.is_none());
    let own = Card {
        picture: is_own.then(|| Game::new(rules, Mark::O)),
        spoken: if is_own { state.say(Phrase::GameName(rules)) } else { String::new() },
        is_current: is_own,
        ..Card::new("custom", state.label(Label::MakeBoard), Event::Choose(Choice::MakeBoard))
    };
    Deck::new(Layout::Tiles, String::new(), [tiles(state, rules, Choice::Game), vec![own]].concat())
}

pub fn ladder(state: &State, rules: Rules) -> Deck {
    let Ladder { rungs, next } = Ladder::new(state.desk.library.games(), rules);
    let name = |rung: Rung| opponent_name(state, Seat::Computer(rung.into()), rules);
    let card = |(rung, tally, is_beaten): (Rung, Tally, bool)| {
        let Tally { won, drawn, lost } = tally;
        let number = rung.number().to_string();
        Card {
            detail: if tally == Tally::default() {
                String::new()
            } else {
                format!("{won}–{drawn}–{lost}")
            },
            spoken: state.tell(Learning::Results {
                name: &name(rung),
                tally,
                is_next: rung == next,
            }),
            is_done: is_beaten,
            is_current: rung == next,
            ..Card::new(&format!("rung-{number}"), number, Event::Climb(rules, rung))
        }
    };
    Deck {
        help: state.tell(Learning::NextOpponent(&name(next))),
        ..Deck::new(
            Layout::Rungs,
            state.label(Label::Ladder),
            rungs.into_iter().map(card).collect(),
        )
    }
}

pub fn daily(state: &State, rules: Rules) -> Card {
    let (journal, today) = (&state.desk.library.journal, state.desk.now / State::DAY);
    let is_done = journal.has(&Done::Daily(rules, today));
    let puzzle = state.learner.puzzles(rules).and_then(|pack| pack.daily(today));
    Card {
        detail: state.tell(Learning::Daily { rules, is_done, streak: journal.streak(today) }),
        picture: puzzle.and_then(|puzzle| puzzle.game(rules).ok()),
        is_done,
        ..Card::new(
            "daily",
            state.label(Label::DailyPuzzle),
            Event::Wish(Wish::Puzzle(rules, Stream::Daily(today))),
        )
    }
}

pub fn asides(state: &State) -> Vec<Deck> {
    let rules = state.rules();
    let rules_deck = Deck {
        help: state.tell(Learning::Rules(rules)),
        ..Deck::new(Layout::Cards, state.label(Label::RulesHeading), Vec::new())
    };
    match state.desk.activity.attempt().map(|attempt| &attempt.origin) {
        _ if state.page.is_some() || state.visit().is_some() || !state.chores.has_loaded => {
            Vec::new()
        }
        Some(Origin::Lesson(lesson, index)) => vec![steps(state, lesson, *index)],
        Some(Origin::Puzzle(_)) => {
            let share =
                Card::new("share", state.label(Label::SharePuzzle), Event::Click(Button::OpenMenu));
            vec![rules_deck, Deck::new(Layout::Cards, String::new(), vec![share])]
        }
        None if state.section() == Section::Play => {
            let daily = daily(state, named_game(rules).unwrap_or(Rules::FOUR));
            let lessons = Card {
                detail: state.say(Phrase::GameName(rules)),
                ..Card::new(
                    "lessons",
                    state.label(Label::Lessons),
                    Event::Choose(Choice::Subject(rules)),
                )
            };
            // Later, the moves need its room.
            let has_lessons =
                NAMED_GAMES.contains(&rules) && !state.desk.current().version.is_begun();
            let cards =
                [Card { picture: None, ..daily }].into_iter().chain(has_lessons.then_some(lessons));
            vec![
                rules_deck,
                ladder(state, rules),
                Deck::new(Layout::Cards, String::new(), cards.collect()),
            ]
        }
        None => Vec::new(),
    }
}

fn steps(state: &State, lesson: &Lesson, current: usize) -> Deck {
    let card = |(index, is_done): (usize, bool)| Card {
        is_done,
        is_current: index == current,
        spoken: if is_done { state.label(Label::Finished) } else { String::new() },
        ..Card::new(
            "step",
            (index + 1).to_string(),
            Event::Wish(Wish::Lesson(
                lesson.rules,
                lesson.name.clone(),
                Some((index, String::new())),
            )),
        )
    };
    let cards = state.desk.library.journal.steps_done(lesson).into_iter().enumerate().map(card);
    Deck::new(Layout::Rungs, state.label(Label::Steps), cards.collect())
}
