//! Points and tie-breaks.

use std::collections::HashMap;

use super::draft::Draft;
use crate::live::club::{
    rows::{Entrant, Id, Outcome, Pairing, Stage, System, Tournament},
    tables::Club,
};

impl Club {
    /// As they are this moment. A Swiss breaks ties by Buchholz and a round robin by the games among those who
    /// are tied, and then each by Sonneborn–Berger and by wins.
    pub(super) fn standings(&self, tournament: &Tournament) -> Vec<Entrant> {
        let sides = || {
            self.group::<Pairing>(tournament.id).flat_map(|it| {
                let second = it.second.map(|second| (it, second, Some(it.first)));
                [(it, it.first, it.second)].into_iter().chain(second)
            })
        };
        let mut points = HashMap::<Id, u32>::new();
        sides()
            .for_each(|(pairing, own, _)| *points.entry(own).or_default() += pairing.points(own));
        let mut tie_breaks = HashMap::<Id, [u32; 3]>::new();
        for (pairing, own, other) in
            sides().filter(|it| it.0.games.iter().any(|it| it.outcome.is_some()))
        {
            let [first, sonneborn_berger, wins] = tie_breaks.entry(own).or_default();
            // A bye counts as an opponent who is as good as oneself.
            let (scored, strength) = (pairing.points(own), points[&other.unwrap_or(own)]);
            *first += match tournament.plan.system {
                System::Swiss { .. } => strength,
                System::RoundRobin if strength == points[&own] => scored,
                System::RoundRobin => 0,
            };
            *sonneborn_berger += scored * strength / 4;
            *wins +=
                4 * pairing.games.iter().filter(|it| it.outcome == Some(Outcome::Won(own))).count()
                    as u32;
        }
        let scored = |entrant: &Entrant| Entrant {
            points: points.get(&entrant.member).copied().unwrap_or_default(),
            tie_breaks: tie_breaks.get(&entrant.member).copied().unwrap_or_default(),
            ..*entrant
        };
        self.group(tournament.id).map(scored).collect()
    }
}

impl Draft {
    /// One result changes the tie-breaks of many, whom everybody would have to be told of. So in mid-round
    /// only the points follow.
    pub(super) fn rescore(&mut self, id: Id) {
        let Some(tournament) = self.club.get::<Tournament>(id) else { return };
        let is_playing = tournament.stage == Stage::Playing;
        for Entrant { member, points, tie_breaks, .. } in self.club.standings(tournament) {
            self.club.edit(id, member, |it: &mut Entrant| {
                (it.points, it.tie_breaks) =
                    (points, if is_playing { it.tie_breaks } else { tie_breaks })
            });
        }
    }
}
