//! How a tournament goes on by itself: a round is paired, its games start, and their results come in.

use std::{cmp::Reverse, collections::HashMap};

use super::{
    draft::Draft,
    pairing::{Field, Pair, Player},
};
use crate::live::{
    club::{
        rows::{
            ClubGame, Entrant, Fixture, Id, Member, Outcome, PairedGame, Pairing, PlayedGame,
            Stage, System, Tournament,
        },
        tables::Club,
    },
    referee::Finished,
};

/// Between a pairing's two games, unless the break between rounds is shorter.
const PAUSE_SECONDS: u16 = 5;
/// For the seed of somebody who has no rating yet.
const UNRATED: i32 = 1500;

impl Club {
    /// A tournament whose next round is to be paired now. That may take a while, so it is done apart.
    pub fn due_round(&self, now: u64) -> Option<(Id, Field)> {
        let is_due =
            |it: &&Tournament| matches!(it.stage, Stage::Waiting(Some(time)) if time <= now);
        self.all().find(is_due).map(|it| (it.id, self.field(it)))
    }

    pub(super) fn pairing(&self, at: Fixture) -> Option<&Pairing> {
        self.get_in(at.tournament, Pairing::index(at.round, at.board))
    }

    /// Those who haven't withdrawn.
    fn players_in(&self, tournament: Id) -> impl Iterator<Item = &Entrant> {
        self.group::<Entrant>(tournament).filter(|it| !it.is_withdrawn)
    }

    fn latest_round(&self, tournament: &Tournament) -> impl Iterator<Item = &Pairing> {
        self.group::<Pairing>(tournament.id).filter(|it| it.round == tournament.round)
    }

    pub(super) fn field(&self, tournament: &Tournament) -> Field {
        let Tournament { id, round, ref plan, .. } = *tournament;
        let player = |it: &Entrant| Player::new(it.member, it.seed, it.points);
        let mut players = Vec::from_iter(self.players_in(id).map(player));
        if round == 0 {
            let rating =
                |member| Some(self.get::<Member>(member)?.rating(&plan.terms.game)?.shown().points);
            players.sort_by_key(|it| (Reverse(rating(it.id).unwrap_or(UNRATED)), it.id));
            players.iter_mut().zip(0..).for_each(|(player, seed)| player.seed = seed);
        }
        let places: HashMap<_, _> =
            players.iter().enumerate().map(|(at, it)| (it.id, at)).collect();
        for pairing in self.group::<Pairing>(id) {
            let is_played =
                pairing.games.iter().any(|it| !matches!(it.outcome, Some(Outcome::Forfeited(_))));
            let sides = [
                (Some(pairing.first), pairing.second, true),
                (pairing.second, Some(pairing.first), false),
            ];
            for (own, other, starts) in sides {
                if let Some(&at) = own.and_then(|own| places.get(&own)) {
                    players[at].note(other, is_played.then_some(starts));
                }
            }
        }
        let size = if round == 0 { players.len() as u16 } else { tournament.field };
        let is_one_game = plan.terms.games_in_pairing() == 1;
        let has_absentees = self.group::<Entrant>(id).any(|it| it.is_absent);
        Field { system: plan.system, round: round + 1, size, is_one_game, has_absentees, players }
    }
}

impl Draft {
    /// Takes the pairs for a [due round](Club::due_round), unless that has changed since.
    pub fn begin_round(&mut self, id: Id, field: &Field, pairs: &[Pair]) {
        if self.club.due_round(self.now).is_none_or(|due| (due.0, &due.1) != (id, field)) {
            return;
        }
        let Some(mut tournament) = self.club.get::<Tournament>(id).cloned() else { return };
        if field.round > 1 && field.is_complete() {
            return self.end_tournament(id);
        } else if !field.can_be_paired() {
            // More may come, or come back.
            return self.set_stage(id, Stage::Waiting(None));
        }
        for player in &field.players {
            self.club.edit(id, player.id, |it: &mut Entrant| it.seed = player.seed);
        }
        let Tournament { plan, .. } = &mut tournament;
        if let (System::Swiss { rounds }, 1) = (&mut plan.system, field.round) {
            *rounds = field.rounds_to_meet_all().min(*rounds);
        }
        for (&(first, second), board) in pairs.iter().zip(0..) {
            // A round robin gives everybody the same games, so there a bye is worth nothing.
            let bye = Outcome::Forfeited((plan.system != System::RoundRobin).then_some(first));
            let game = PairedGame { room: None, outcome: second.is_none().then_some(bye) };
            let (round, games, due) =
                (field.round, vec![game; plan.terms.games_in_pairing()], self.now);
            self.club.put(Pairing { tournament: id, round, board, first, second, games, due });
        }
        self.club.put(Tournament {
            round: field.round,
            field: field.size,
            stage: Stage::Playing,
            ..tournament
        });
        self.rescore(id);
    }

    /// Starts the games that are due, ends the rounds that are over, and brings the standings up to date.
    pub fn advance_tournaments(&mut self) {
        let playing = self.club.all::<Tournament>().filter(|it| it.stage == Stage::Playing);
        for tournament in Vec::from_iter(playing.cloned()) {
            let is_due = |it: &&Pairing| it.due <= self.now && next_game(it).is_some();
            for pairing in
                Vec::from_iter(self.club.latest_round(&tournament).filter(is_due).cloned())
            {
                self.start_next_game(pairing, &tournament);
            }
            if self.club.latest_round(&tournament).all(Pairing::is_over) {
                let stage = match self.club.field(&tournament).is_complete() {
                    true => Stage::Finished,
                    false => Stage::Waiting(self.end_of_break(tournament.plan.break_seconds)),
                };
                self.set_stage(tournament.id, stage);
                self.unscored.insert(tournament.id);
            }
        }
        std::mem::take(&mut self.unscored).into_iter().for_each(|id| self.rescore(id));
    }

    /// An organiser's word, if there is one already, stands.
    pub(super) fn take_result(&mut self, fixture: Fixture, finished: Option<&Finished>) {
        let tournament = self.club.get::<Tournament>(fixture.tournament);
        let Some((mut pairing, tournament)) = self.club.pairing(fixture).cloned().zip(tournament)
        else {
            return;
        };
        let pause = tournament.plan.break_seconds.unwrap_or(PAUSE_SECONDS).min(PAUSE_SECONDS);
        let (game, outcome) =
            (&mut pairing.games[usize::from(fixture.game)], finished.map(|it| it.outcome));
        if game.outcome.is_none()
            && let Outcome::Forfeited(winner) =
                *game.outcome.insert(outcome.unwrap_or(Outcome::Forfeited(None)))
        {
            // Whoever hasn't come would hold up every round. They can enter again.
            let absent =
                [Some(pairing.first), pairing.second].into_iter().filter(|&it| it != winner);
            for member in absent.flatten() {
                let mark = |it: &mut Entrant| {
                    (it.is_absent, it.is_withdrawn) = (it.is_absent || !it.is_withdrawn, true)
                };
                self.club.edit(fixture.tournament, member, mark);
            }
        }
        if let Some(Finished { record, .. }) = finished.filter(|it| it.has_moves) {
            self.club.put(PlayedGame { fixture, record: record.clone(), day: self.day });
        }
        self.club.put(Pairing { due: self.now + u64::from(pause) * 1000, ..pairing });
        self.unscored.insert(fixture.tournament);
    }

    fn start_next_game(&mut self, mut pairing: Pairing, tournament: &Tournament) {
        let (Some(index), Some(second)) = (next_game(&pairing), pairing.second) else { return };
        let mut players = [pairing.first, second];
        players.rotate_left(index % 2);
        let is_in = |id: &Id| {
            self.club.get_in::<Entrant>(tournament.id, *id).is_some_and(|it| !it.is_withdrawn)
        };
        let is_busy = |game: &ClubGame| {
            let tournament = game.fixture.and_then(|it| self.club.get::<Tournament>(it.tournament));
            tournament.is_some_and(|it| it.stage == Stage::Playing)
                && game.players.iter().any(|id| players.contains(id))
        };
        if !players.iter().all(is_in) {
            let outcome = Some(Outcome::Forfeited(players.into_iter().find(is_in)));
            pairing.games[index..]
                .iter_mut()
                .for_each(|game| game.outcome = game.outcome.or(outcome));
            self.club.put(pairing);
            self.unscored.insert(tournament.id);
        } else if !self.club.all().any(is_busy) {
            let fixture = Some(pairing.fixture(index));
            pairing.games[index].room =
                self.start_game(players, &tournament.plan.terms, fixture).ok();
            self.club.put(pairing);
        }
    }
}

/// The one to start, unless one is being played or all are over.
fn next_game(pairing: &Pairing) -> Option<usize> {
    let index = pairing.games.iter().position(|game| game.outcome.is_none())?;
    pairing.games[index].room.is_none().then_some(index)
}
