//! The packs of puzzles and lessons that have come, and what the person has asked for from them.

use super::attempt::{Attempt, Origin, Stream};
use crate::{
    Cell, Game, Mark, Record, Rules,
    controller::pack::Pack,
    library::progress::{Done, Start},
    teacher::{
        Cost, Goal, Lesson, Lessons, Mistake, Review,
        puzzles::{Puzzle, Puzzles},
    },
};

/// It waits for a download, for saved progress to be read, or for a game to be searched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wish {
    Puzzle(Rules, Stream),
    /// With no step, the first that hasn't been done. A step counts from 0, and comes with the moves
    /// that have been played in it.
    Lesson(Rules, String, Option<(usize, String)>),
}

#[derive(Default)]
pub struct Learner {
    pub wish: Option<Wish>,
    /// The moves of the puzzles that have been skipped in a row, the latest last.
    pub left: Vec<String>,
    /// One of the person's games, which is being searched for their mistakes.
    pub search: Option<(Record, Review)>,
    puzzles: Vec<(Rules, Puzzles)>,
    lessons: Vec<(Rules, Lessons)>,
}

impl Learner {
    /// `None` if the text is damaged.
    pub fn take_pack(&mut self, pack: Pack, text: &str) -> Option<()> {
        match pack {
            Pack::Puzzles(rules) => self.puzzles.push((rules, Puzzles::read(text).ok()?)),
            Pack::Lessons(rules) => self.lessons.push((rules, Lessons::read(text, rules).ok()?)),
            Pack::Engine | Pack::Book(_) | Pack::Weights => {}
        }
        Some(())
    }

    pub fn puzzles(&self, rules: Rules) -> Option<&Puzzles> {
        self.puzzles.iter().find(|it| it.0 == rules).map(|it| &it.1)
    }

    pub fn lessons(&self, rules: Rules) -> Option<&Lessons> {
        self.lessons.iter().find(|it| it.0 == rules).map(|it| &it.1)
    }

    /// What follows an attempt. Nothing follows the last step of a game's last lesson.
    pub fn after(&self, attempt: &Attempt) -> Option<Wish> {
        let rules = attempt.game.rules();
        Some(match &attempt.origin {
            Origin::Puzzle(Stream::Daily(_)) => Wish::Puzzle(rules, Stream::Rated),
            &Origin::Puzzle(stream) => Wish::Puzzle(rules, stream),
            Origin::Lesson(lesson, index) if index + 1 < lesson.steps.len() => {
                Wish::Lesson(rules, lesson.name.clone(), Some((index + 1, String::new())))
            }
            Origin::Lesson(lesson, _) => {
                Wish::Lesson(rules, self.lesson_after(lesson)?.name.clone(), None)
            }
        })
    }

    fn lesson_after(&self, lesson: &Lesson) -> Option<&Lesson> {
        self.lessons(lesson.rules)?.0.iter().skip_while(|other| other.name != lesson.name).nth(1)
    }

    /// What its pack says about the puzzle that starts after `game`.
    pub fn listed(&self, game: &Game, goal: Goal) -> Option<&Puzzle> {
        let (Puzzles(pack), moves) = (self.puzzles(game.rules())?, game.moves_text());
        pack.iter().find(|it| it.moves == moves && it.goal == goal && game.first() == Mark::O)
    }
}

/// The puzzle that a mistake makes, if the better move is there to be found.
pub fn own_puzzle(review: &Review, mistake: Mistake) -> Option<Done> {
    let game = review.game();
    let goal = match mistake.cost {
        _ if !review.is_within_sight(mistake) => return None,
        Cost::WinToDraw | Cost::WinToLoss => Goal::Win,
        Cost::DrawToLoss | Cost::AllowsWin => Goal::Save,
        Cost::LosesFaster { .. } | Cost::Estimated => return None,
    };
    let played =
        if game.rules().gravity() { Cell { row: 0, ..mistake.played } } else { mistake.played };
    Some(Done::Mistake { start: Start::of(&game.at(mistake.number - 1)), goal, played })
}
