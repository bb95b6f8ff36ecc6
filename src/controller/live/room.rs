//! This page's stay in a room: what the server showed last, and what it has yet to confirm.

use super::connection::Connection;
use crate::{
    live::{Action, GameVersion, Invitation, Offer, Refusal, Request, Terms, View},
    record::{GameId, Record},
    rules::{Cell, Mark},
};

/// Long enough to think better of it.
const RESIGNING_MS: u64 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    NoAnswer,
    Refused(Refusal),
}

pub struct RoomClient {
    pub connection: Connection,
    /// `None` until the server has made the room.
    pub room: Option<GameId>,
    /// For making it: a number of its own, the game, and the terms.
    pub plan: Option<(u64, String, Terms)>,
    /// With its record, and the time when it came.
    seen: Option<(View, Record, u64)>,
    /// The board doesn't have the latest of all this yet.
    pub has_news: bool,
    /// Whether the server has shown the room on this connection.
    pub is_connected: bool,
    pub problem: Option<Problem>,
    /// It is on the board, and is sent again on each new connection.
    pub unconfirmed_move: Option<(GameVersion, Cell)>,
    pub unconfirmed_terms: Option<Terms>,
    /// When Resign was pressed, and whether this connection has been told.
    pub resigning: Option<(u64, bool)>,
    /// Once the server has cancelled the invitation.
    pub goes_on_by_message: bool,
    pub invitation: Option<Invitation>,
}

impl RoomClient {
    pub fn new(room: Option<GameId>, now: u64) -> Self {
        Self {
            connection: Connection::new(now),
            room,
            plan: None,
            seen: None,
            has_news: false,
            is_connected: false,
            problem: None,
            unconfirmed_move: None,
            unconfirmed_terms: None,
            resigning: None,
            goes_on_by_message: false,
            invitation: None,
        }
    }

    pub fn view(&self) -> Option<&View> {
        self.seen.as_ref().map(|seen| &seen.0)
    }

    pub fn record(&self) -> Option<&Record> {
        self.seen.as_ref().map(|seen| &seen.1)
    }

    /// Whether the second seat is still free.
    pub fn is_waiting(&self) -> bool {
        self.view().is_some_and(|view| view.players.contains(&None))
    }

    /// The host's, for as long as they can be changed.
    pub fn terms(&self) -> Option<Terms> {
        let view = self.view().filter(|_| self.is_waiting())?;
        self.unconfirmed_terms.or(Some(Terms { side: view.you?, time_control: view.time_control }))
    }

    /// The offer that stands, and whether it is this player's own.
    pub fn offer(&self) -> Option<(Offer, bool)> {
        let View { offer, you, .. } = self.view()?;
        offer.zip(*you).map(|((side, offer), you)| (offer, side == you))
    }

    pub fn may_offer(&self, offer: Offer) -> bool {
        self.is_connected
            && (offer != Offer::TakeBack || self.unconfirmed_move.is_none())
            && self.view().is_some_and(|view| view.may_offer.contains(&offer))
    }

    /// With no connection, nobody here can know whether a clock runs.
    pub fn running(&self) -> Option<Mark> {
        self.view().filter(|_| self.is_connected)?.running
    }

    pub fn milliseconds_left(&self, side: Mark, now: u64) -> u64 {
        let Some((view, _, seen_at)) = &self.seen else { return 0 };
        let left =
            view.players[side as usize].as_ref().map(|player| player.milliseconds_left.into());
        let left: u64 = left
            .or(view.time_control.map(|time_control| u64::from(time_control.seconds) * 1000))
            .unwrap_or(0);
        left.saturating_sub(if self.running() == Some(side) {
            now.saturating_sub(*seen_at)
        } else {
            0
        })
    }

    /// Does nothing without a connection.
    pub fn act(&mut self, action: Action, now: u64) {
        if let Some(game_version) =
            self.view().filter(|_| self.is_connected).map(|view| view.game_version)
        {
            self.connection.send(&Request::Act(game_version, action), now);
        }
    }

    pub fn play(&mut self, cell: Cell, now: u64) {
        self.unconfirmed_move = self.view().map(|view| (view.game_version, cell));
        self.resigning.take_if(|(_, is_sent)| !*is_sent);
        self.act(Action::Move(cell), now);
    }

    /// Sends a resignation that has waited long enough or, with `at_once`, any.
    pub fn resign_if_due(&mut self, at_once: bool, now: u64) {
        if let Some((since, false)) = self.resigning
            && self.is_connected
            && (at_once || now.abs_diff(since) >= RESIGNING_MS)
        {
            self.resigning = Some((since, true));
            self.act(Action::Resign, now);
        }
    }

    pub fn take_view(&mut self, view: View, record: Record, now: u64) {
        self.unconfirmed_move
            .take_if(|(game_version, _)| *game_version != view.game_version || record.is_over());
        self.unconfirmed_terms
            .take_if(|it| (Some(it.side), it.time_control) == (view.you, view.time_control));
        if record.is_over() || self.record().is_some_and(|last| last.id != record.id) {
            self.resigning = None;
        }
        self.room = GameId::read(&view.room);
        (self.seen, self.has_news, self.problem) = (Some((view, record, now)), true, None);
        self.connection.note_answer(now);
        if !std::mem::replace(&mut self.is_connected, true)
            && let Some((_, cell)) = self.unconfirmed_move
        {
            self.act(Action::Move(cell), now);
        }
    }

    pub fn note_loss(&mut self, now: u64, lot: u64) {
        let left = [Mark::O, Mark::X].map(|side| self.milliseconds_left(side, now));
        for (player, left) in self.seen.iter_mut().flat_map(|seen| &mut seen.0.players).zip(left) {
            player.iter_mut().for_each(|player| player.milliseconds_left = left as u32);
        }
        (self.is_connected, self.unconfirmed_terms, self.goes_on_by_message) = (false, None, false);
        self.resigning.iter_mut().for_each(|(_, is_sent)| *is_sent = false);
        self.problem.get_or_insert(Problem::NoAnswer);
        self.connection.note_loss(now, lot);
    }

    /// Until there is something to do, or a clock has another second to show.
    pub fn time_to_next(&self, now: u64) -> u64 {
        let tick = self.running().map(|side| (self.milliseconds_left(side, now) + 999) % 1000 + 1);
        let resigning = self.resigning.filter(|&(_, is_sent)| !is_sent && self.is_connected);
        let resigning =
            resigning.map(|(since, _)| RESIGNING_MS.saturating_sub(now.abs_diff(since)));
        tick.into_iter().chain(resigning).fold(self.connection.time_to_next(now), u64::min)
    }
}
