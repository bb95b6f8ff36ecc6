//! What each rung of the ladder sees, and how it searches. `docs/performance.md` has the matches
//! that these numbers were set by.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::shapes::{FULL_EFFORT, SearchLimits};
use crate::{game::Difficulty, rules::Rules};

#[derive(Clone, Copy)]
pub struct Skill {
    /// The chance, in percent, of overlooking an unbroken row or column that is one piece short.
    pub miss_rate: u32,
    /// The most that chance adds to a move's heuristic score.
    pub noise: i32,
    /// How often, in percent, it searches at all.
    pub search_rate: u32,
    pub search: SearchLimits,
    /// With this many empty cells or fewer, it solves the position if it can.
    pub solves_within: usize,
}

const fn novice(miss_rate: u32, noise: i32) -> Skill {
    amateur(miss_rate, noise, 0, 0)
}

const fn amateur(miss_rate: u32, noise: i32, search_rate: u32, depth: i32) -> Skill {
    let search =
        SearchLimits { depth, nodes: 30_000, noise: 30, is_expert: false, effort: FULL_EFFORT };
    Skill { miss_rate, noise, search_rate, search, solves_within: 0 }
}

const fn expert(depth: i32, nodes: u64, noise: i32, solves_within: usize) -> Skill {
    let search = SearchLimits { depth, nodes, noise, is_expert: true, effort: FULL_EFFORT };
    Skill { miss_rate: 0, noise: 0, search_rate: 100, search, solves_within }
}

const WITH_GRAVITY: [Skill; 11] = [
    novice(75, 6000),
    novice(46, 1200),
    novice(31, 560),
    novice(17, 310),
    amateur(8, 210, 12, 2),
    amateur(4, 150, 42, 2),
    amateur(1, 130, 82, 3),
    expert(4, 20_000, 30, 0),
    expert(5, 30_000, 20, 10),
    expert(11, 80_000, 10, 28),
    expert(13, 200_000, 10, 34),
];

const WITHOUT_GRAVITY: [Skill; 11] = [
    novice(81, 36_000),
    novice(68, 7500),
    novice(54, 2500),
    novice(39, 1050),
    novice(25, 510),
    novice(14, 270),
    novice(6, 130),
    amateur(2, 60, 30, 1),
    amateur(0, 50, 80, 2),
    expert(3, 20_000, 25, 0),
    expert(10, 100_000, 10, 0),
];

/// Any more would differ from these only in name.
const TIC_TAC_TOE: [Skill; 4] =
    [novice(70, 4000), novice(34, 700), novice(12, 170), amateur(2, 60, 55, 3)];

/// In a variant, `miss_rate` is the chance of looking at no reply, and the search's `noise` is in thousandths of a win.
const fn searcher(miss_rate: u32, noise: i32, depth: i32, nodes: u64) -> Skill {
    let search = SearchLimits { depth, nodes, noise, is_expert: false, effort: FULL_EFFORT };
    Skill { miss_rate, noise: 0, search_rate: 100, search, solves_within: 0 }
}

const VANISHING: [Skill; 8] = [
    searcher(80, 100, 1, 30_000),
    searcher(50, 100, 1, 30_000),
    searcher(24, 100, 1, 30_000),
    searcher(18, 100, 3, 30_000),
    searcher(5, 100, 3, 30_000),
    searcher(2, 100, 5, 30_000),
    searcher(1, 100, 7, 30_000),
    searcher(0, 100, 9, 30_000),
];

const ULTIMATE: [Skill; 11] = [
    searcher(75, 850, 1, 30_000),
    searcher(50, 390, 1, 30_000),
    searcher(30, 150, 1, 30_000),
    searcher(28, 270, 2, 30_000),
    searcher(14, 150, 2, 30_000),
    searcher(4, 70, 2, 30_000),
    searcher(0, 60, 3, 30_000),
    searcher(0, 35, 4, 30_000),
    searcher(0, 25, 6, 30_000),
    searcher(0, 12, 9, 30_000),
    searcher(0, 8, 40, 100_000),
];

const POP_OUT: [Skill; 11] = [
    searcher(90, 600, 1, 30_000),
    searcher(70, 300, 1, 30_000),
    searcher(52, 150, 1, 30_000),
    searcher(34, 85, 1, 30_000),
    searcher(24, 80, 2, 30_000),
    searcher(11, 60, 2, 30_000),
    searcher(7, 57, 3, 30_000),
    searcher(3, 50, 4, 30_000),
    searcher(1, 42, 5, 30_000),
    searcher(0, 25, 6, 30_000),
    searcher(0, 17, 8, 30_000),
];

/// The rungs below the top.
fn ladder(rules: Rules) -> &'static [Skill] {
    match rules {
        Rules::TIC_TAC_TOE => &TIC_TAC_TOE,
        Rules::VANISHING => &VANISHING,
        Rules::ULTIMATE => &ULTIMATE,
        Rules::POP_OUT => &POP_OUT,
        _ if rules.gravity() => &WITH_GRAVITY,
        _ => &WITHOUT_GRAVITY,
    }
}

/// The rungs that differ on this board, from the bottom up.
pub fn rungs(rules: Rules) -> impl DoubleEndedIterator<Item = u8> {
    (1..=ladder(rules).len() as u8).chain([Difficulty::TOP])
}

/// The longest forced win, in its own moves, that `level` can be expected to find.
pub fn foresight(level: Difficulty, rules: Rules) -> i32 {
    // Even one that doesn't search is drawn to a double threat.
    (Skill::at_best(level, rules).search.depth / 2 + 1).max(2)
}

impl Skill {
    /// Its search takes under a second in a browser.
    pub const MAX: Self = expert(60, 250_000, 4, usize::MAX);

    /// It takes longer while its move keeps changing. In self-play that is as strong as [`Self::MAX`], for a fifth less work.
    const MAX_IN_FIVE: Self = {
        let mut skill = expert(60, 300_000, 4, usize::MAX);
        skill.search.effort = |_, steady| match steady {
            6.. => 25,
            2.. => 45,
            _ => 100,
        };
        skill
    };

    /// Their nodes cost less.
    const MAX_IN_VARIANTS: Self = expert(82, 600_000, 4, usize::MAX);

    /// That for one move. A rung has good days and bad: `seed` sets a game's form, which is the
    /// share of its moves that it plays as the rung above or below.
    pub fn for_move(level: Difficulty, rules: Rules, seed: u64, random: &mut impl Rng) -> Self {
        // Without gravity there are more moves to show a difference in, so form must count for more.
        let most = if rules.gravity() || rules.variant().is_some() { 30 } else { 100 };
        Self::near(level, rules, |rung| {
            let form: i32 = Pcg32::seed_from_u64(seed ^ u64::from(rung)).random_range(-most..=most);
            if random.random_ratio(form.unsigned_abs(), 100) { form.signum() } else { 0 }
        })
    }

    /// The most that `level` may have for a move.
    pub fn at_best(level: Difficulty, rules: Rules) -> Self {
        Self::near(level, rules, |_| 1)
    }

    /// The top rung has no bad days, and no other reaches it. One that the board lacks plays as the nearest.
    fn near(level: Difficulty, rules: Rules, step: impl FnOnce(u8) -> i32) -> Self {
        let ladder = ladder(rules);
        match level.rung(rules) {
            Difficulty::TOP if rules.variant().is_some() => Self::MAX_IN_VARIANTS,
            Difficulty::TOP if super::policy::is_learned(rules) => Self::MAX_IN_FIVE,
            Difficulty::TOP => Self::MAX,
            rung => ladder[((i32::from(rung) + step(rung)) as usize).clamp(1, ladder.len()) - 1],
        }
    }
}
