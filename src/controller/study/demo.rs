//! An explanation played out on the board, against its own defence or the person's.

use crate::{
    Cell, Game, Mark, Position,
    teacher::{Explanation, Plan},
};

#[derive(Clone, Debug)]
pub struct Demo {
    pub game: Game,
    /// The side that the explanation plays. The person may play the other.
    pub side: Mark,
    /// Both sides move by themselves.
    pub is_running: bool,
    /// It was started from a hint, and ends back in the game.
    pub is_from_play: bool,
    /// Each with the game that it explains. A defence that leaves one before its plan stands gets another.
    explanations: Vec<(Game, Explanation)>,
}

impl Demo {
    /// `None` if there is nothing to play out.
    pub fn new(game: &Game, explanation: &Explanation, is_from_play: bool) -> Option<Self> {
        let planner =
            explanation.idea.as_ref().filter(|idea| idea.plan.is_some()).map(|idea| idea.side);
        let side = explanation
            .winner(game.position())
            .or(planner)
            .filter(|_| explanation.line.len() > 1)?;
        let (game, explanations) = (game.trimmed(), vec![(game.trimmed(), explanation.clone())]);
        Some(Self { game, side, is_running: true, is_from_play, explanations })
    }

    /// How many moves were on the board when it began.
    pub fn start(&self) -> usize {
        self.explanations[0].0.moves().len()
    }

    /// The explanation that the board is following, and the position that it began in.
    pub fn explanation(&self) -> Option<(&Position, &Explanation)> {
        let holds = |(from, explanation): &&(Game, Explanation)| {
            self.game.moves().strip_prefix(from.moves()).is_some_and(|since| {
                explanation.demonstration().starts_with(since)
                    || self.plan(explanation, since).is_some()
            })
        };
        self.explanations.iter().rfind(holds).map(|(from, it)| (from.position(), it))
    }

    pub fn needs_explanation(&self) -> bool {
        self.game.position().turn() == self.side
            && !self.game.position().is_over()
            && self.next_move().is_none()
    }

    /// Takes one for the position on the board.
    pub fn take_explanation(&mut self, explanation: &Explanation) {
        self.explanations.push((self.game.clone(), explanation.clone()));
    }

    /// The move that comes by itself after a moment.
    pub fn due_move(&self) -> Option<Cell> {
        self.next_move().filter(|_| self.is_running || self.game.position().turn() == self.side)
    }

    pub fn shown(&self) -> Game {
        let mut game = self.game.clone();
        if self.next_move().is_some_and(|cell| game.play(cell).is_ok()) {
            game.undo();
        }
        game
    }

    fn next_move(&self) -> Option<Cell> {
        let (position, (from, explanation)) = (self.game.position(), self.explanation()?);
        let since = &self.game.moves()[from.played()..];
        match explanation.demonstration().strip_prefix(since) {
            Some(rest) => rest.first().copied(),
            None if position.turn() != self.side || position.is_over() => None,
            None => self.plan(explanation, since)?.reply(position),
        }
    }

    fn plan<'a>(&self, explanation: &'a Explanation, since: &[Cell]) -> Option<&'a Plan> {
        let idea = explanation.idea.as_ref().filter(|idea| idea.side == self.side)?;
        idea.plan.as_ref().filter(|_| since.starts_with(&explanation.line[..idea.at]))
    }
}
