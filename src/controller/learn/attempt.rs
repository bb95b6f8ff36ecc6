//! A puzzle or a lesson's step, as it is being played. The engine judges each move.

use super::message::{Exercise, PuzzleSource};
use crate::{
    controller::{Activity, BoardState, Change, exercises::Exercises},
    game::Game,
    library::progress::Solving,
    record::{Record, Seat},
    rules::{Cell, Mark},
    teacher::{Aid, Explanation, Goal, Lesson, Ruling, Step},
};

/// In a puzzle from the person's own game, a longer win needs only its first move.
const LONGEST_PLAYED_WIN: i32 = 8;
/// A longer refutation is drawn after its first move, and waits to be stepped through.
const LONGEST_SHOWN_REFUTATION: usize = 7;

#[derive(Clone, Debug)]
pub enum Origin {
    Puzzle(PuzzleSource),
    /// The step counts from 0.
    Lesson(Lesson, usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Asking,
    Checking,
    /// The move was accepted, and this reply is about to be played.
    Answering(Cell),
    /// It wasn't. The explanation is of the position after it, and this many of its moves are still
    /// to play by themselves.
    Missed(Box<Explanation>, usize),
    Solved,
    /// A link asks for something that isn't proven to be possible.
    Unsound,
}

/// What has been read from the person's progress, and written to it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Saved {
    pub rating: Option<i32>,
    /// What the result did to the rating.
    pub change: Option<i32>,
    pub has_ending: bool,
    /// What a club has been told: how many wrong moves, that help was taken, and that it is done.
    pub told: (usize, bool, bool),
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub origin: Origin,
    pub step: Step,
    pub game: Game,
    pub phase: Phase,
    /// What was made of the person's last move.
    pub ruling: Option<Ruling>,
    /// How it counts, from the first thing that went wrong or else from the end.
    pub result: Option<Solving>,
    /// How many moves were on the board when the person chose another win than the lesson's, which
    /// its words don't fit.
    pub strayed_at: Option<usize>,
    pub saved: Saved,
    /// In a puzzle from the person's game, the move that they played. Its proof may have needed the
    /// rest of that game.
    pub refuted: Option<Cell>,
    /// Of the position that the step starts from.
    opening: Option<Explanation>,
    /// Every one that has been found, with the game that it explains, the earliest first.
    pub explanations: Vec<(Game, Explanation)>,
    /// How many moves have failed.
    pub misses: usize,
    /// A hint or the analysis board has been used.
    pub is_helped: bool,
    /// How many moves are on the board at the person's latest turn.
    turn: usize,
    /// Of the position at that turn.
    best: Option<Explanation>,
    lot: u64,
}

impl Attempt {
    pub fn new(origin: Origin, step: Step, lot: u64) -> Self {
        let (ruling, result, saved, refuted, strayed_at, opening, best) = Default::default();
        let game = step.game.clone();
        let turn = game.moves().len();
        Self {
            origin,
            step,
            game,
            phase: Phase::Asking,
            ruling,
            result,
            opening,
            explanations: Vec::new(),
            misses: 0,
            is_helped: false,
            turn,
            best,
            lot,
            saved,
            refuted,
            strayed_at,
        }
    }

    pub fn side(&self) -> Mark {
        self.step.game.position().turn()
    }

    /// A puzzle's link holds the puzzle itself, so it outlasts any change to the packs.
    pub fn address(&self) -> String {
        let game = &self.step.game;
        match &self.origin {
            Origin::Lesson(lesson, index) => {
                // A drill may be long, and a reload goes on from the person's last turn in it.
                let played = self
                    .game
                    .at(self.strayed_at.unwrap_or(self.turn))
                    .moves_text()
                    .split_off(game.moves_text().len());
                let key = if played.is_empty() { "" } else { "&played=" };
                format!(
                    "learn={}&lesson={}&step={}{key}{played}",
                    lesson.rules,
                    lesson.name,
                    index + 1
                )
            }
            Origin::Puzzle(source) => {
                let (record, goal) =
                    (Record::new(game.without_start()), <&str>::from(self.step.goal));
                match *source {
                    PuzzleSource::Theme(theme) => {
                        format!("{record}&puzzle={goal}&from={}", <&str>::from(theme))
                    }
                    PuzzleSource::Mistakes => format!("{record}&puzzle={goal}&from=mistakes"),
                    PuzzleSource::Rated | PuzzleSource::Daily(_) => {
                        format!("{record}&puzzle={goal}")
                    }
                }
            }
        }
    }

    /// What follows it. Nothing follows the last step of a game's last lesson.
    pub fn sequel(&self, exercises: &Exercises) -> Option<Exercise> {
        let rules = self.game.rules();
        Some(match &self.origin {
            Origin::Puzzle(PuzzleSource::Daily(_)) => Exercise::Puzzle(rules, PuzzleSource::Rated),
            &Origin::Puzzle(source) => Exercise::Puzzle(rules, source),
            Origin::Lesson(lesson, index) if index + 1 < lesson.steps.len() => {
                Exercise::Lesson(rules, lesson.name.clone(), Some((index + 1, String::new())))
            }
            Origin::Lesson(lesson, _) => {
                let mut rest =
                    exercises.course(rules)?.iter().skip_while(|it| it.name != lesson.name);
                Exercise::Lesson(rules, rest.nth(1)?.name.clone(), None)
            }
        })
    }

    /// Goes on after the moves in its address, if those lead to a turn of the person's.
    pub fn resume(&mut self, played: &str) {
        let start = self.game.start();
        let is_a_turn = |game: &Game| {
            let own_moves = (game.moves().len() - start) / 2;
            game.position().turn() == self.side()
                && !game.position().is_over()
                && self.step.turns.is_none_or(|turns| own_moves < turns)
        };
        if let Some(game) = self.step.after(played).filter(is_a_turn) {
            (self.turn, self.game) = (game.moves().len(), game.starting_after(start));
        }
    }

    /// The game whose explanation it is waiting for.
    pub fn question(&self) -> Option<Game> {
        match (&self.phase, &self.best) {
            (Phase::Asking | Phase::Checking, _) if self.opening.is_none() => {
                Some(self.step.game.clone())
            }
            (Phase::Asking | Phase::Checking, None) => Some(self.game.at(self.turn).trimmed()),
            (Phase::Checking, Some(_)) => Some(self.game.trimmed()),
            _ => None,
        }
    }

    /// Takes the answer to [`question`](Self::question).
    pub fn take_explanation(&mut self, explanation: &Explanation) {
        self.explanations.extend(self.question().map(|game| (game, explanation.clone())));
        match (&self.best, self.game.placed_after(self.turn).first()) {
            (Some(_), Some(&cell))
                if self.turn == self.game.start() && self.refuted == Some(cell) =>
            {
                self.judge(Ruling::Wrong, explanation)
            }
            (Some(best), Some(&cell)) => {
                let before = self.game.at(self.turn);
                self.judge(
                    self.step.goal.rule(before.position(), best, cell, explanation),
                    explanation,
                )
            }
            _ if self.opening.is_some() => self.best = Some(explanation.clone()),
            _ => {
                let (goal, verdict) = (self.step.goal, explanation.score.verdict());
                if !verdict.map_or(goal != Goal::Win, |verdict| goal.is_met_by(verdict)) {
                    (self.phase, self.game) = (Phase::Unsound, self.step.game.clone());
                    // Otherwise it would stay for ever among the person's mistakes.
                    let is_own = matches!(self.origin, Origin::Puzzle(PuzzleSource::Mistakes));
                    self.result = is_own.then_some(Solving::Void);
                } else if matches!(self.origin, Origin::Puzzle(_))
                    && explanation.score.moves_to_win(self.step.game.position())
                        > Some(LONGEST_PLAYED_WIN)
                {
                    self.step.turns = Some(1);
                }
                self.opening = Some(explanation.clone());
            }
        }
    }

    pub fn take_help(&mut self) {
        self.is_helped |= self.phase != Phase::Solved;
        self.result.get_or_insert(Solving::Failed);
    }

    /// What was found without the opening book may have been unproven.
    pub fn ask_again(&mut self) {
        (self.best, self.opening) = Default::default();
        if self.phase == Phase::Unsound {
            (self.phase, self.result) = (Phase::Asking, None);
        }
    }

    fn judge(&mut self, ruling: Ruling, after: &Explanation) {
        self.ruling = Some(ruling);
        if self.strays(ruling) {
            self.strayed_at.get_or_insert(self.turn);
        }
        let own_moves = (self.game.moves().len() - self.game.start()).div_ceil(2);
        if !ruling.is_accepted() {
            self.misses += 1;
            self.result.get_or_insert(if ruling == Ruling::Wrong {
                Solving::Failed
            } else {
                Solving::Unsettled
            });
            let refutation = after.demonstration();
            let by_itself =
                if refutation.len() <= LONGEST_SHOWN_REFUTATION { refutation.len() } else { 1 };
            refutation.iter().for_each(|&cell| _ = self.game.play(cell));
            self.game = self.game.at(self.turn + 1);
            self.phase = Phase::Missed(after.clone().into(), by_itself);
        } else if let Some(reply) = self.reply(after).filter(|_| self.step.turns != Some(own_moves))
        {
            self.phase = Phase::Answering(reply);
        } else {
            self.finish();
        }
    }

    fn strays(&self, ruling: Ruling) -> bool {
        let (Origin::Lesson(..), Goal::Win, true) =
            (&self.origin, self.step.goal, ruling.is_accepted())
        else {
            return false;
        };
        let played = self.game.placed_after(self.game.start());
        // A plan needn't be the quickest win.
        let follows_plan = self.step.aid == Aid::Idea
            && self.opening.iter().flat_map(|it| &it.idea).any(|idea| idea.plan.is_some());
        match self.step.line.get(..played.len()) {
            Some(line) => line != played,
            None => matches!(ruling, Ruling::Slower { .. }) && !follows_plan,
        }
    }

    /// Goes back to before a move that failed or, failing that, to where the lesson was left.
    pub fn take_back(&mut self) {
        if let Some(turn) = self.strayed_at.take_if(|_| !matches!(self.phase, Phase::Missed(..))) {
            (self.turn, self.best) = (turn, None);
        }
        (self.phase, self.ruling, self.game) =
            (Phase::Asking, None, self.game.at(self.turn).trimmed());
    }

    fn reply(&self, after: &Explanation) -> Option<Cell> {
        let lot = self.lot.rotate_left(3 * self.turn as u32) as usize;
        let varied = after.best.get(lot % after.best.len().max(1)).filter(|_| self.step.varies);
        self.next_of_line().or(varied.or(after.line.first()).copied())
    }

    fn finish(&mut self) {
        self.phase = Phase::Solved;
        self.result.get_or_insert(Solving::Solved);
    }

    /// A step that teaches a line is done only when that line was played.
    pub fn has_kept_to_line(&self) -> bool {
        let played = self.game.placed_after(self.game.start());
        self.step.goal != Goal::Win || played.iter().zip(&self.step.line).all(|(a, b)| a == b)
    }

    pub fn next_of_line(&self) -> Option<Cell> {
        self.step
            .line
            .strip_prefix(&self.game.placed_after(self.game.start())[..])?
            .first()
            .copied()
    }

    /// The move to show a person who is being led along a line, or who has left it.
    pub fn guidance(&self) -> Option<Cell> {
        let best = || self.best.as_ref()?.line.first().copied();
        self.next_of_line().or_else(best).filter(|_| self.phase == Phase::Asking)
    }

    /// Moves come by themselves only while it `is_in_view`.
    pub fn board(&self, is_in_view: bool) -> BoardState {
        let (is_asking, played) = (self.phase == Phase::Asking, self.game.moves().len());
        let (earliest, due) = match self.phase {
            Phase::Solved => (self.game.start(), None),
            Phase::Missed(_, by_itself) => (
                self.turn,
                self.game.undone().first().and_then(|it| it.cell()).filter(|_| by_itself > 0),
            ),
            Phase::Answering(cell) => (played, Some(cell)),
            _ => (played, None),
        };
        let mut board = BoardState {
            undo_target: (earliest..played).next_back(),
            takes_hints: is_asking,
            guided_move: self.next_of_line(),
            shows_threats: self.step.aid == Aid::Threats,
            exercise: Some((self.step.game.clone(), self.step.goal)),
            is_solved: self.phase == Phase::Solved,
            address: Some(self.address()),
            ..BoardState::new(
                Activity::Exercise,
                self.game.clone(),
                is_asking.then_some(Seat::Here),
            )
        };
        board.play_by_itself(due.filter(|_| is_in_view));
        board
    }

    /// Takes a move by either side, or a step through moves that are there.
    pub fn set_board(&mut self, game: Game, change: Change) {
        self.game = game;
        let played = self.game.moves().len();
        match &mut self.phase {
            Phase::Asking => self.phase = Phase::Checking,
            Phase::Answering(_) if self.game.position().is_over() => self.finish(),
            Phase::Answering(_) => {
                (self.phase, self.turn, self.best) = (Phase::Asking, played, None)
            }
            Phase::Missed(..) if played == self.turn => self.take_back(),
            Phase::Missed(_, by_itself) if change == Change::Automatic => *by_itself -= 1,
            // The person is stepping, so nothing more plays by itself.
            Phase::Missed(_, by_itself) => *by_itself = 0,
            Phase::Checking | Phase::Solved | Phase::Unsound => {}
        }
    }

    /// How many moves are on the board at the person's latest turn.
    pub fn turn(&self) -> usize {
        self.turn
    }
}
