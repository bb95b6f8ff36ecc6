//! Who plays whom in a round: the perfect matching of least cost.

use std::{cmp::Reverse, convert::Infallible};

use rustworkx_core::{max_weight_matching::max_weight_matching, petgraph::graph::UnGraph};

use crate::live::club::rows::{FEWEST_ENTRANTS, Id, System};

/// In a Swiss of up to so many, a round is checked for whether it leaves a way to pair the later ones.
const MOST_FOR_LOOKING_AHEAD: usize = 24;

/// Who starts, and the other unless it is a bye.
pub type Pair = (Id, Option<Id>);

/// The same by places in the ranking, the better first. The bye has the place after the last.
type Places = (usize, usize);

/// The faults of a pair, the gravest first. No number of lesser ones outweighs a graver one.
type Cost = [u32; 6];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: Id,
    pub seed: u16,
    pub points: u32,
    /// `None` is a bye.
    opponents: Vec<Option<Id>>,
    /// Whether they started, for each pairing that was played.
    starts: Vec<bool>,
}

/// All that a round's pairs depend on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub system: System,
    pub round: u16,
    /// How many played the first round.
    pub size: u16,
    /// A pairing is one game, so it matters more who starts.
    pub is_one_game: bool,
    /// Somebody has been withdrawn for not turning up, and may be back.
    pub has_absentees: bool,
    pub players: Vec<Player>,
}

impl Player {
    pub fn new(id: Id, seed: u16, points: u32) -> Self {
        Self { id, seed, points, opponents: Vec::new(), starts: Vec::new() }
    }

    pub fn note(&mut self, opponent: Option<Id>, starts: Option<bool>) {
        self.opponents.push(opponent);
        self.starts.extend(starts.filter(|_| opponent.is_some()));
    }

    fn meetings(&self, opponent: Option<Id>) -> u32 {
        self.opponents.iter().filter(|&&it| it == opponent).count() as u32
    }

    /// How much they are owed the start, or below zero the other side. From 3 on, the wrong one would be their third
    /// in a row, or three more than of the other.
    fn claim_to_start(&self) -> i32 {
        let sign = |&started: &bool| if started { -1 } else { 1 };
        let balance: i32 = self.starts.iter().map(sign).sum();
        match self.starts[..] {
            _ if balance.abs() > 1 => balance * 2,
            [.., before, last] if before == last => 3 * sign(&last),
            _ if balance != 0 => balance * 2,
            _ => self.starts.last().map_or(0, sign),
        }
    }
}

impl Field {
    pub fn rounds_to_meet_all(&self) -> u16 {
        self.size.next_multiple_of(2) - 1
    }

    pub fn is_complete(&self) -> bool {
        match self.system {
            System::Swiss { rounds } => self.round > rounds,
            System::RoundRobin => {
                !self.has_new_pair()
                    && (self.round > self.rounds_to_meet_all() || !self.has_absentees)
            }
        }
    }

    pub fn can_be_paired(&self) -> bool {
        match self.system {
            _ if self.round == 1 => self.players.len() >= FEWEST_ENTRANTS,
            System::Swiss { .. } => self.players.len() >= 2,
            System::RoundRobin => self.has_new_pair(),
        }
    }

    /// The leaders' first, and byes last.
    pub fn pairs(&self) -> Vec<Pair> {
        let mut ranked = self.clone();
        ranked.players.sort_by_key(|it| (Reverse(it.points), it.seed));
        let mut places = match self.system {
            System::Swiss { rounds } => ranked.swiss(rounds),
            System::RoundRobin => ranked.round_robin(),
        };
        let is_paired = |at: &usize| places.iter().any(|pair| pair.0 == *at || pair.1 == *at);
        let count = self.players.len();
        places.extend(Vec::from_iter((0..count).filter(|at| !is_paired(at)).map(|at| (at, count))));
        places.sort_by_key(|&(one, other)| (other == count, one));
        places
            .into_iter()
            .enumerate()
            .map(|(board, pair)| ranked.with_starter(pair, board))
            .collect()
    }

    fn swiss(&self, rounds: u16) -> Vec<Places> {
        let (count, cost) = (self.players.len().next_multiple_of(2), |pair| self.swiss_cost(pair));
        let best = cheapest(count, |pair| Some(cost(pair)));
        let rounds_left = rounds.saturating_sub(self.round);
        // While each has met fewer than half, there is always a way (Dirac's theorem).
        if count > MOST_FOR_LOOKING_AHEAD || usize::from(rounds) * 2 <= count {
            return best;
        }
        let without =
            |&unwanted: &Places| cheapest(count, |pair| (pair != unwanted).then(|| cost(pair)));
        let mut candidates = [best.clone()].into_iter().chain(best.iter().rev().map(without));
        candidates.find(|pairs| self.can_go_on(pairs, rounds_left)).unwrap_or(best)
    }

    fn swiss_cost(&self, (at, other_at): Places) -> Cost {
        let one = &self.players[at];
        let Some(other) = self.players.get(other_at) else {
            // Somebody who has just come has come to play.
            let is_new = self.round > 1 && one.opponents.is_empty();
            return [
                one.meetings(None),
                is_new.into(),
                one.points,
                0,
                0,
                (other_at - at).pow(2) as u32,
            ];
        };
        let claims = [one, other].map(Player::claim_to_start);
        let clash =
            if claims[0] * claims[1] > 0 { claims[0].abs().min(claims[1].abs()) as u32 } else { 0 };
        // Among equals, the upper half plays the lower. Between groups, neighbours play.
        let ranks_above = |points| self.players.partition_point(|it| it.points >= points);
        let ideal = match one.points == other.points {
            true => (ranks_above(one.points) - ranks_above(one.points + 1)) / 2,
            false => 1,
        };
        [
            one.meetings(Some(other.id)),
            u32::from(self.is_one_game && clash >= 3),
            0,
            (one.points.abs_diff(other.points) / 2).pow(2),
            clash,
            (other_at - at).abs_diff(ideal).pow(2) as u32,
        ]
    }

    /// Whether these pairs repeat nothing, and a way is found to pair so many more rounds that don't.
    fn can_go_on(&self, pairs: &[Places], rounds: u16) -> bool {
        let (count, mut used) = (self.players.len().next_multiple_of(2), pairs.to_vec());
        let is_new = |pair| self.swiss_cost(pair)[0] == 0;
        for _ in 0..rounds {
            used.extend(cheapest(count, |pair| {
                (is_new(pair) && !used.contains(&pair)).then(Cost::default)
            }));
        }
        used.len() == count / 2 * usize::from(rounds + 1) && used.into_iter().all(is_new)
    }

    /// By the circle method, for as long as nobody comes or goes. Otherwise those with the most games left come first.
    fn round_robin(&self) -> Vec<Places> {
        let left = Vec::from_iter(self.players.iter().map(|it| self.still_to_meet(it)));
        let most = left.iter().copied().max().unwrap_or_default();
        cheapest(self.players.len(), |(at, other_at)| {
            let (one, other) = (&self.players[at], &self.players[other_at]);
            let slack = (2 * most - left[at] - left[other_at]) as u32;
            let is_off_circle = self.circle_starter(one.seed, other.seed).is_none();
            (one.meetings(Some(other.id)) == 0).then_some([0, 0, 0, slack, is_off_circle.into(), 0])
        })
    }

    /// If the circle method pairs these two seeds in this round, whether the first starts.
    fn circle_starter(&self, one: u16, other: u16) -> Option<bool> {
        let (hub, round) = (self.rounds_to_meet_all(), self.round - 1);
        match (one, other) {
            _ if round >= hub || one.max(other) > hub => None,
            (_, last) if last == hub => (2 * one % hub == round).then_some(round % 2 == 0),
            (last, _) if last == hub => self.circle_starter(other, one).map(|starts| !starts),
            _ => ((one + other) % hub == round)
                .then_some((one + other) % 2 == u16::from(one < other)),
        }
    }

    fn has_new_pair(&self) -> bool {
        self.players.iter().any(|it| self.still_to_meet(it) > 0)
    }

    fn still_to_meet(&self, player: &Player) -> usize {
        let is_new = |it: &&Player| it.id != player.id && !player.opponents.contains(&Some(it.id));
        self.players.iter().filter(is_new).count()
    }

    fn with_starter(&self, (at, other_at): Places, board: usize) -> Pair {
        let one = &self.players[at];
        let Some(other) = self.players.get(other_at) else { return (one.id, None) };
        let is_circle =
            self.system == System::RoundRobin && self.players.len() == usize::from(self.size);
        let by_circle = self.circle_starter(one.seed, other.seed).filter(|_| is_circle);
        let starts = by_circle.unwrap_or(match (one.claim_to_start(), other.claim_to_start()) {
            (0, 0) => board.is_multiple_of(2),
            (own, others) if own == others => own > 0,
            (own, others) => own > others,
        });
        if starts { (one.id, Some(other.id)) } else { (other.id, Some(one.id)) }
    }
}

/// As many pairs as can be made among so many places, at the least cost. A pair with no cost isn't allowed.
fn cheapest(count: usize, cost: impl Fn(Places) -> Option<Cost>) -> Vec<Places> {
    /// For each fault's sum over a round.
    const BITS: [u32; 6] = [14, 9, 16, 28, 16, 28];
    let weight = |cost: Cost| {
        let packed = cost
            .into_iter()
            .zip(BITS)
            .fold(0, |sum, (fault, bits)| (sum << bits) + i128::from(fault));
        (1 << 112) - packed
    };
    let all = (0..count).flat_map(|one| (one + 1..count).map(move |other| (one, other)));
    let edges = all.filter_map(|pair| Some((pair.0 as u32, pair.1 as u32, weight(cost(pair)?))));
    let graph = UnGraph::<(), i128>::from_edges(edges);
    let Ok(matching) =
        max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(*edge.weight()), false);
    let mut pairs =
        Vec::from_iter(matching.into_iter().map(|(one, other)| (one.min(other), one.max(other))));
    pairs.sort();
    pairs
}
