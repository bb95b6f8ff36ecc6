//! One game by the repertoire, against a defence that steers towards the cards that need playing.

use crate::{
    controller::{Activity, BoardState},
    engine::Verdict,
    game::Game,
    library::progress::Schedule,
    record::Seat,
    rules::{Cell, Mark, Rules},
    teacher::repertoire::{Guidance, Repertoire, Source, stubborn_defences},
};

pub struct Drill {
    pub game: Game,
    /// The cards to play towards, the most urgent first.
    wanted: Vec<usize>,
    /// The card that was asked for, if the game didn't begin on the empty board. Nothing then counts.
    pub looked_up: Option<usize>,
    /// The cards that have been on show in this game.
    pub shown: Vec<usize>,
    /// Those that were played without.
    pub recalled: Vec<usize>,
    /// A move that the repertoire doesn't have, and its verdict once the engine has one.
    pub miss: Option<(Cell, Option<Verdict>)>,
    reply: Option<Cell>,
    lot: u64,
}

impl Drill {
    pub fn new(wanted: Vec<usize>, lot: u64) -> Self {
        let (looked_up, shown, recalled, miss, reply) = Default::default();
        Self {
            game: Game::new(Rules::FOUR, Mark::O),
            wanted,
            looked_up,
            shown,
            recalled,
            miss,
            reply,
            lot,
        }
    }

    /// The card that it set out for.
    pub fn target(&self) -> Option<usize> {
        self.wanted.first().copied()
    }

    pub fn is_shown(&self, card: usize) -> bool {
        self.looked_up.is_some() || self.shown.contains(&card)
    }

    /// Takes the person's move, and returns whether it keeps to the repertoire.
    pub fn play(
        &mut self,
        cell: Cell,
        guidance: Guidance,
        repertoire: &Repertoire,
        schedule: &Schedule,
    ) -> bool {
        self.miss = (!guidance.accepts(self.game.position(), cell)).then_some((cell, None));
        if self.miss.is_none() && self.game.play(cell).is_ok() {
            self.reply = self.defence(repertoire, schedule);
        }
        self.miss.is_none()
    }

    pub fn take_reply(&mut self) {
        self.reply.take().into_iter().for_each(|cell| _ = self.game.play(cell));
    }

    /// The plan card that the game has been played by, if it has come to one.
    pub fn plan(&self, repertoire: &Repertoire) -> Option<usize> {
        let mut cards =
            repertoire.follow(&self.game).into_iter().filter_map(|it| it?.source.card());
        cards.next_back().filter(|&card| repertoire.cards()[card].plan.is_some())
    }

    fn defence(&self, repertoire: &Repertoire, schedule: &Schedule) -> Option<Cell> {
        let position = Some(self.game.position()).filter(|it| !it.is_over())?;
        let towards = |&card: &usize| {
            let mut columns = repertoire.cards()[card].defences_towards(position);
            // A card is learned one way round, and only then met in the mirror.
            columns.truncate(if schedule.is_known(card) { 2 } else { 1 });
            Some(columns).filter(|it| !it.is_empty())
        };
        let wanted = if self.plan(repertoire).is_some() { &[] } else { &self.wanted[..] };
        let columns =
            wanted.iter().find_map(towards).unwrap_or_else(|| stubborn_defences(position));
        let lot =
            self.lot.rotate_left(3 * position.piece_count() as u32) % columns.len().max(1) as u64;
        position.aim(Cell::new(*columns.get(lot as usize)?, 0)).ok()
    }

    /// The defence moves only while the board `is_in_view`.
    pub fn board(&self, guidance: Option<Guidance>, is_in_view: bool) -> BoardState {
        /// Known moves go by quickly.
        const REPLY_MS: u32 = 450;
        let guided_move =
            guidance.and_then(|it| self.game.position().aim(Cell::new(it.column, 0)).ok());
        let place = match self.game.start() {
            _ if self.looked_up.is_none() => "train".into(),
            0 => "-".into(),
            start => self.game.at(start).moves_text(),
        };
        BoardState {
            undo_target: None,
            takes_hints: guidance.is_some_and(|it| {
                it.source.card().is_none_or(|card| {
                    !self.is_shown(card) || matches!(it.source, Source::Plan(..))
                })
            }),
            guided_move,
            pause: self.reply.filter(|_| is_in_view).map(|_| REPLY_MS),
            due_move: self.reply.filter(|_| is_in_view).map(Into::into),
            address: Some(format!("learn=four&repertoire={place}")),
            ..BoardState::new(Activity::Exercise, self.game.clone(), guidance.map(|_| Seat::Here))
        }
    }
}
