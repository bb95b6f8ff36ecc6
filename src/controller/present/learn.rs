//! The Learn page: puzzles, the ladder and the courses of one game.

use strum::VariantArray;

use super::decks;
use crate::{
    Level, Rules,
    controller::{
        event::{Choice, Event},
        learning::{Stream, Wish},
        screen::{Card, Deck, Layout},
        state::State,
    },
    engine::rung_like,
    library::progress::Training,
    teacher::{Kind, Lesson, Lessons, puzzles::Puzzles},
    text::{Label, Learning, Phrase},
};

pub fn page(state: &State) -> Vec<Deck> {
    let rules = state.learning_rules();
    let help = [state.say(Phrase::GameName(rules)), state.tell(Learning::Rules(rules))];
    let mut decks = vec![Deck {
        help: if Puzzles::GAMES.contains(&rules) { help[1].clone() } else { help.join(" · ") },
        ..Deck::new(Layout::Tiles, String::new(), decks::tiles(state, rules, Choice::Subject))
    }];
    decks.extend(puzzles(state, rules));
    let ladder = decks::ladder(state, rules);
    // They were measured only on the named boards.
    let levels = Puzzles::GAMES.contains(&rules).then(|| {
        state.tell(Learning::Levels(
            [Level::Easy, Level::Medium, Level::Hard].map(|it| rung_like(it, rules)),
        ))
    });
    decks.push(Deck {
        help: format!(
            "{} {} {}",
            ladder.help,
            state.label(Label::LadderHelp),
            levels.unwrap_or_default()
        ),
        ..ladder
    });
    decks.extend(
        state.learner.lessons(rules).map(|lessons| courses(state, lessons)).unwrap_or_default(),
    );
    decks
}

fn puzzles(state: &State, rules: Rules) -> Vec<Deck> {
    let training = Training::new(&state.desk.library.journal, rules);
    let card =
        |name, title, stream| Card::new(name, title, Event::Wish(Wish::Puzzle(rules, stream)));
    let mistakes = Card {
        detail: state.tell(Learning::OpenMistakes(training.open_mistakes().count())),
        ..card("mistakes", state.label(Label::MyMistakes), Stream::Mistakes)
    };
    if !Puzzles::GAMES.contains(&rules) {
        return vec![Deck::new(Layout::Cards, state.label(Label::Puzzles), vec![mistakes])];
    }
    let rated = Card {
        detail: state
            .tell(Learning::Standing { rating: training.rating, solved: training.solved() }),
        is_current: true,
        ..card("puzzles", state.label(Label::SolvePuzzles), Stream::Rated)
    };
    let pack = state.learner.puzzles(rules).map_or(&[][..], |pack| &pack.0);
    let themes =
        Kind::VARIANTS.iter().filter(|&&theme| pack.iter().any(|puzzle| puzzle.theme == theme));
    let mut themes: Vec<Card> = themes
        .map(|&it| card(it.into(), state.tell(Learning::Theme(it)), Stream::Theme(it)))
        .collect();
    if themes.len() == 1 {
        themes.clear();
    }
    vec![
        Deck::new(
            Layout::Cards,
            state.label(Label::Puzzles),
            vec![rated, decks::daily(state, rules), mistakes],
        ),
        Deck {
            help: state.label(Label::AboutRatings),
            ..Deck::new(Layout::Chips, String::new(), themes)
        },
    ]
}

fn courses(state: &State, Lessons(lessons): &Lessons) -> Vec<Deck> {
    let (tag, mut has_next) = (state.lang.tag(), false);
    let mut card = |lesson: &Lesson| {
        let are_done = state.desk.library.journal.steps_done(lesson);
        let (done, steps) = (are_done.iter().filter(|&&is_done| is_done).count(), are_done.len());
        let wish = Wish::Lesson(lesson.rules, lesson.name.clone(), None);
        Card {
            detail: state.tell(Learning::StepsDone { done, steps }),
            picture: lesson
                .steps
                .iter()
                .map(|step| &step.game)
                .find(|game| game.start() > 0)
                .cloned(),
            is_done: done == steps,
            is_current: done < steps && !std::mem::replace(&mut has_next, true),
            ..Card::new(&lesson.name, lesson.title.get(tag).into(), Event::Wish(wish))
        }
    };
    let course = |lessons: &[Lesson]| {
        Deck::new(
            Layout::Cards,
            lessons[0].course.get(tag).into(),
            lessons.iter().map(&mut card).collect(),
        )
    };
    lessons.chunk_by(|one, other| one.course == other.course).map(course).collect()
}
