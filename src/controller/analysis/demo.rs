//! An explanation played out on the board, against its own defence or the person's.

use crate::{
    controller::{Activity, BoardState},
    game::Game,
    record::Seat,
    rules::{Cell, Mark, Position},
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
        self.followed().map(|(from, explanation)| (from.position(), explanation))
    }

    fn followed(&self) -> Option<&(Game, Explanation)> {
        let holds = |(from, explanation): &&(Game, Explanation)| {
            self.game.moves().starts_with(from.moves()) && {
                let since = self.game.placed_after(from.moves().len());
                explanation.demonstration().starts_with(&since)
                    || self.plan(explanation, &since).is_some()
            }
        };
        self.explanations.iter().rfind(holds)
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

    /// It plays on by itself only while it `is_in_view`.
    pub fn board(&self, is_in_view: bool) -> BoardState {
        let (mut game, next) = (self.game.clone(), self.next_move());
        let is_own_turn = game.position().turn() == self.side;
        if next.is_some_and(|cell| game.play(cell).is_ok()) {
            game.undo();
        }
        let mut board = BoardState {
            undo_target: (self.start()..game.moves().len())
                .rfind(|&played| game.mover(played) != self.side),
            ..BoardState::new(Activity::Demonstration, game, (!is_own_turn).then_some(Seat::Here))
        };
        board.play_by_itself(next.filter(|_| is_in_view && (self.is_running || is_own_turn)));
        board
    }

    fn next_move(&self) -> Option<Cell> {
        let (position, (from, explanation)) = (self.game.position(), self.followed()?);
        let since = &self.game.placed_after(from.moves().len())[..];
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
