//! The packs of puzzles and lessons that have come.

use super::{
    attempt::{Attempt, Origin},
    message::{Exercise, PuzzleSource},
};
use crate::{
    controller::{Context, Pack},
    rules::{Mark, Position, Rules},
    teacher::{
        Lesson, Lessons, Step,
        puzzles::{Puzzle, Puzzles},
    },
};

#[derive(Default)]
pub struct Packs {
    puzzles: Vec<(Rules, Puzzles)>,
    lessons: Vec<(Rules, Lessons)>,
}

impl Packs {
    /// `None` if the text is damaged.
    pub fn read(&mut self, pack: Pack, text: &str) -> Option<()> {
        match pack {
            Pack::Puzzles(rules) => self.puzzles.push((rules, Puzzles::read(text).ok()?)),
            Pack::Lessons(rules) => self.lessons.push((rules, Lessons::read(text, rules).ok()?)),
            _ => {}
        }
        Some(())
    }

    pub fn puzzles(&self, rules: Rules) -> Option<&Puzzles> {
        self.puzzles.iter().find(|it| it.0 == rules).map(|it| &it.1)
    }

    /// `None` until their words have come too.
    pub fn lessons(&self, rules: Rules, cx: &Context) -> Option<&[Lesson]> {
        self.course(rules).filter(|_| cx.downloads.has(Pack::LessonWords(cx.text.0, rules)))
    }

    /// What follows an attempt. Nothing follows the last step of a game's last lesson.
    pub fn after(&self, attempt: &Attempt) -> Option<Exercise> {
        let rules = attempt.game.rules();
        Some(match &attempt.origin {
            Origin::Puzzle(PuzzleSource::Daily(_)) => Exercise::Puzzle(rules, PuzzleSource::Rated),
            &Origin::Puzzle(source) => Exercise::Puzzle(rules, source),
            Origin::Lesson(lesson, index) if index + 1 < lesson.steps.len() => {
                Exercise::Lesson(rules, lesson.name.clone(), Some((index + 1, String::new())))
            }
            Origin::Lesson(lesson, _) => {
                let next = self
                    .course(rules)?
                    .iter()
                    .skip_while(|other| other.name != lesson.name)
                    .nth(1)?;
                Exercise::Lesson(rules, next.name.clone(), None)
            }
        })
    }

    /// What its pack says about a puzzle.
    pub fn listed(&self, Step { game, goal, .. }: &Step) -> Option<&Puzzle> {
        let (Puzzles(pack), moves) = (self.puzzles(game.rules())?, game.moves_text());
        let is_plain = *game.origin() == Position::new(game.rules(), Mark::O);
        pack.iter().find(|it| is_plain && it.moves == moves && it.goal == *goal)
    }

    fn course(&self, rules: Rules) -> Option<&[Lesson]> {
        self.lessons.iter().find(|it| it.0 == rules).map(|it| &it.1.0[..])
    }
}
