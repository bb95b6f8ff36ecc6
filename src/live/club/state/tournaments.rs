//! What organisers and players do about a tournament.

use super::draft::{Draft, clean_title, require};
use crate::live::{
    club::rows::{
        ClubGame, Entrant, Fixture, Id, MOST_ENTRANTS, MOST_TOURNAMENTS, Outcome, Pairing,
        PlayedGame, Stage, System, Tournament, TournamentPlan,
    },
    refusal::Refusal,
};

const MOST_SWISS_ROUNDS: u16 = 30;
/// Past this many in all, a club gets no new tournament.
const MOST_PAIRINGS: usize = 35_000;

impl Draft {
    pub(super) fn add_tournament(&mut self, id: Id, plan: &TournamentPlan) -> Result<(), Refusal> {
        if self.club.get::<Tournament>(id).is_some() {
            return Ok(());
        }
        let has_rounds = !matches!(plan.system, System::Swiss { rounds } if !(1..=MOST_SWISS_ROUNDS).contains(&rounds));
        require(plan.terms.rules().is_some() && has_rounds, Refusal::BadGame)?;
        let has_room = self.club.all::<Tournament>().count() < MOST_TOURNAMENTS
            && self.club.all::<Pairing>().count() < MOST_PAIRINGS;
        require(has_room, Refusal::NoRoomInClub)?;
        let (plan, number) =
            (TournamentPlan { name: clean_title(&plan.name)?, ..plan.clone() }, self.next_number());
        self.club.put(Tournament {
            id,
            number,
            plan,
            round: 0,
            field: 0,
            stage: Stage::Waiting(None),
        });
        Ok(())
    }

    /// After the start too, with no points for the rounds that were missed.
    pub(super) fn enter(&mut self, tournament: Id, member: Id) -> Result<(), Refusal> {
        self.unfinished(tournament)?;
        self.club.active(member)?;
        if !self.club.edit(tournament, member, |it: &mut Entrant| {
            (it.is_withdrawn, it.is_absent) = (false, false)
        }) {
            let seed = self.club.group::<Entrant>(tournament).count();
            require(seed < MOST_ENTRANTS, Refusal::TournamentIsFull)?;
            let (seed, (is_withdrawn, is_absent, points, tie_breaks)) =
                (seed as u16, Default::default());
            self.club.put(Entrant {
                tournament,
                member,
                seed,
                is_withdrawn,
                is_absent,
                points,
                tie_breaks,
            });
        }
        Ok(())
    }

    pub(super) fn enter_present(&mut self, tournament: Id) -> Result<(), Refusal> {
        let here = Vec::from_iter(self.club.left_out(tournament));
        here.into_iter().try_for_each(|id| self.enter(tournament, id))
    }

    /// A game that has started is played out. One that hasn't is forfeited when it falls due.
    pub(super) fn withdraw(&mut self, tournament: Id, member: Id) {
        match self.unfinished(tournament).map(|it| it.round) {
            Ok(0) => self
                .club
                .remove_if(|it: &Entrant| (it.tournament, it.member) == (tournament, member)),
            Ok(_) => {
                _ = self.club.edit(tournament, member, |it: &mut Entrant| {
                    (it.is_withdrawn, it.is_absent) = (true, false)
                })
            }
            Err(_) => {}
        }
    }

    pub(super) fn start_round(&mut self, id: Id, round: u16) -> Result<(), Refusal> {
        let Tournament { round: last, stage, .. } = *self.unfinished(id)?;
        if round > last {
            require(round == last + 1 && stage != Stage::Playing, Refusal::NoLongerPossible)?;
            require(self.club.field(self.unfinished(id)?).can_be_paired(), Refusal::TooFewPlayers)?;
            self.set_stage(id, Stage::Waiting(Some(self.now)));
        }
        Ok(())
    }

    pub(super) fn set_break(&mut self, id: Id, seconds: Option<u16>) {
        let start = self.end_of_break(seconds);
        self.club.edit(0, id, |it: &mut Tournament| {
            if it.plan.break_seconds != seconds
                && it.round > 0
                && let Stage::Waiting(time) = &mut it.stage
            {
                *time = start;
            }
            it.plan.break_seconds = seconds;
        });
    }

    /// An organiser's word on a game, which stops it if it is being played. Ratings go by the board alone.
    pub(super) fn correct(&mut self, fixture: Fixture, outcome: Outcome) -> Result<(), Refusal> {
        let mut pairing = self.club.pairing(fixture).cloned().ok_or(Refusal::NoLongerPossible)?;
        let second = pairing.second.ok_or(Refusal::NoLongerPossible)?;
        if let Outcome::Won(winner) | Outcome::Forfeited(Some(winner)) = outcome {
            require([pairing.first, second].contains(&winner), Refusal::NoLongerPossible)?;
        }
        let game = pairing.games.get_mut(usize::from(fixture.game));
        game.ok_or(Refusal::NoLongerPossible)?.outcome = Some(outcome);
        self.club.put(pairing);
        let game = self.club.all::<ClubGame>().find(|it| it.fixture == Some(fixture)).cloned();
        if let Some(game) = game {
            self.club.put(ClubGame { is_called_off: true, ..game });
        }
        self.rescore(fixture.tournament);
        Ok(())
    }

    /// Games that are being played still count.
    pub(super) fn end_tournament(&mut self, id: Id) {
        self.set_stage(id, Stage::Finished);
        self.rescore(id);
    }

    pub(super) fn delete_tournament(&mut self, id: Id) {
        self.club.remove_if(|it: &Tournament| it.id == id);
        self.club.remove_if(|it: &Entrant| it.tournament == id);
        self.club.remove_if(|it: &Pairing| it.tournament == id);
        self.club.remove_if(|it: &PlayedGame| it.fixture.tournament == id);
        let own = self
            .club
            .all::<ClubGame>()
            .filter(|it| it.fixture.is_some_and(|it| it.tournament == id));
        for game in Vec::from_iter(own.cloned()) {
            self.club.put(ClubGame { fixture: None, is_called_off: true, ..game });
        }
    }

    pub(super) fn set_stage(&mut self, id: Id, stage: Stage) {
        self.club.edit(0, id, |it: &mut Tournament| it.stage = stage);
    }

    pub(super) fn end_of_break(&self, seconds: Option<u16>) -> Option<u64> {
        seconds.map(|seconds| self.now + u64::from(seconds) * 1000)
    }

    fn unfinished(&self, id: Id) -> Result<&Tournament, Refusal> {
        let tournament = self.club.get::<Tournament>(id);
        tournament.filter(|it| it.stage != Stage::Finished).ok_or(Refusal::NoLongerPossible)
    }
}
