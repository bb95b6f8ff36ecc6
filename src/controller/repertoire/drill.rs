//! One line by the cards, against a defence that steers towards those that need playing.

use super::cards::{Cards, Standing};
use crate::{
    controller::{Activity, BoardState, Context, club, exercises::name_hash},
    engine::Verdict,
    game::Game,
    library::progress::{Done, ProgressEvent},
    live::club::Miss,
    record::Seat,
    rules::{Cell, Move},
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
    /// A move that the cards don't have, and its verdict once the engine has one.
    pub miss: Option<(Cell, Option<Verdict>)>,
    /// One move, or all those of a set-up.
    reply: Vec<Move>,
    lot: u64,
}

impl Drill {
    pub fn new(game: Game, wanted: Vec<usize>, standing: &Standing, lot: u64) -> Self {
        let (looked_up, shown, recalled, miss, reply) = Default::default();
        let mut drill = Self { game, wanted, looked_up, shown, recalled, miss, reply, lot };
        drill.choose_reply(standing);
        drill
    }

    /// The card that it set out for.
    pub fn target(&self) -> Option<usize> {
        self.wanted.first().copied()
    }

    pub fn is_shown(&self, card: usize) -> bool {
        self.looked_up.is_some() || self.shown.contains(&card)
    }

    pub fn is_finished(&self, cards: &Cards) -> bool {
        self.reply.is_empty() && cards.prompt(&self.game).is_none()
    }

    /// Notes that `card` has come up, unless it has before or this drill doesn't count.
    pub fn note(&mut self, card: usize, is_recalled: bool, standing: &Standing, cx: &mut Context) {
        if self.is_shown(card) || self.recalled.contains(&card) {
            return;
        }
        if is_recalled { &mut self.recalled } else { &mut self.shown }.push(card);
        // The first cards come up in every game, which says nothing new of them until they are due.
        let (schedule, now) = (&standing.schedule, cx.session.now);
        if !is_recalled || !schedule.is_known(card) || schedule.is_due(card, now) {
            let done = Done::Card { card: standing.cards.name(card), is_recalled };
            // Events of the same second have no order.
            let time = now.max(schedule.last_seen(card) + 1);
            cx.session.library.progress.add(ProgressEvent { time, done });
            cx.session.has_saved = true;
        }
    }

    /// Takes the person's move.
    pub fn play(&mut self, cell: Cell, standing: &Standing, cx: &mut Context) {
        let cards = &standing.cards;
        let Some(prompt) = cards.prompt(&self.game) else { return };
        let is_kept = cards.accepts(&self.game, cell);
        self.miss = (!is_kept).then_some((cell, None));
        if !is_kept && cards.excuses(&self.game, cell) {
            return;
        }
        if let (Cards::Study(study), Some(card)) = (cards, prompt.card) {
            // It may be homework.
            let mut game = self.game.clone();
            let miss = (!is_kept && game.play(cell).is_ok()).then(|| Miss::new(&game, false));
            cx.send(club::Message::Practised(name_hash(&study.name(card)), miss));
        }
        if is_kept && self.game.play(cell).is_ok() {
            self.choose_reply(standing);
        }
        match prompt.card {
            Some(card) if !prompt.is_plan || !is_kept => self.note(card, is_kept, standing, cx),
            // A plan is known when it has been played to the end.
            _ => {
                if let Some(card) =
                    cards.plan(&self.game).filter(|_| self.game.position().is_over())
                {
                    self.note(card, true, standing, cx);
                }
            }
        }
    }

    pub fn take_reply(&mut self, standing: &Standing) {
        self.reply.iter().for_each(|&played| _ = self.game.play(played));
        self.choose_reply(standing);
    }

    fn choose_reply(&mut self, standing: &Standing) {
        let replies = standing.replies(&self.game, &self.wanted);
        let lot = self.lot.rotate_left(3 * self.game.position().piece_count() as u32)
            % replies.len().max(1) as u64;
        self.reply = replies.into_iter().nth(lot as usize).unwrap_or_default();
    }

    /// The defence moves only while the board `is_in_view`.
    pub fn board(&self, cards: &Cards, is_in_view: bool) -> BoardState {
        /// Known moves go by quickly.
        const REPLY_MS: u32 = 450;
        let (prompt, due_move) =
            (cards.prompt(&self.game), self.reply.first().copied().filter(|_| is_in_view));
        let board = BoardState {
            undo_target: None,
            takes_hints: prompt
                .is_some_and(|it| it.card.is_none_or(|card| !self.is_shown(card) || it.is_plan)),
            guided_move: prompt.map(|it| it.cell),
            pause: due_move.map(|_| REPLY_MS),
            due_move,
            ..BoardState::new(Activity::Exercise, self.game.clone(), prompt.map(|_| Seat::Here))
        };
        let place = match (cards, self.game.start()) {
            (Cards::Study(study), _) => {
                let (path, extra_keys) =
                    (Some(study.start.moves().into()), format!("&drill={}", study.side));
                return BoardState { path, extra_keys, ..board };
            }
            _ if self.looked_up.is_none() => "train".into(),
            (_, 0) => "-".into(),
            (_, start) => self.game.at(start).moves_text(),
        };
        BoardState { address: Some(format!("learn=four&repertoire={place}")), ..board }
    }
}
