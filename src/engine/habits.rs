//! How each rung of the ladder sees and thinks. `docs/performance.md` has the matches that these
//! numbers were set by.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::shapes::Style;
use crate::{Level, Rules, Rung};

#[derive(Clone, Copy)]
pub struct Habits {
    /// The chance, in percent, of overlooking an unbroken row or column that is one piece short.
    pub overlooks: u32,
    /// How far a whim may outweigh what looks good at a glance.
    pub whim: i32,
    /// How often, in percent, it reads ahead at all.
    pub thinks: u32,
    /// How it reads when it does.
    pub style: Style,
    /// With this many empty cells or fewer, it works the game out to the end if it can.
    pub counts_out: usize,
}

const fn glancing(overlooks: u32, whim: i32) -> Habits {
    thinking(overlooks, whim, 0, 0)
}

const fn thinking(overlooks: u32, whim: i32, thinks: u32, depth: i32) -> Habits {
    let style = Style { depth, nodes: 30_000, noise: 30, is_expert: false };
    Habits { overlooks, whim, thinks, style, counts_out: 0 }
}

const fn expert(depth: i32, nodes: u64, noise: i32, counts_out: usize) -> Habits {
    let style = Style { depth, nodes, noise, is_expert: true };
    Habits { overlooks: 0, whim: 0, thinks: 100, style, counts_out }
}

const WITH_GRAVITY: [Habits; 11] = [
    glancing(75, 6000),
    glancing(46, 1200),
    glancing(31, 560),
    glancing(17, 310),
    thinking(8, 210, 12, 2),
    thinking(4, 150, 42, 2),
    thinking(1, 130, 82, 3),
    expert(4, 20_000, 30, 0),
    expert(5, 30_000, 20, 10),
    expert(11, 80_000, 10, 28),
    expert(13, 200_000, 10, 34),
];
const WITHOUT_GRAVITY: [Habits; 11] = [
    glancing(81, 36_000),
    glancing(68, 7500),
    glancing(54, 2500),
    glancing(39, 1050),
    glancing(25, 510),
    glancing(14, 270),
    glancing(6, 130),
    thinking(2, 60, 30, 1),
    thinking(0, 50, 80, 2),
    expert(3, 20_000, 25, 0),
    expert(10, 100_000, 10, 0),
];

/// Any more would differ from these only in name.
const TIC_TAC_TOE: [Habits; 4] =
    [glancing(70, 4000), glancing(34, 700), glancing(12, 170), thinking(2, 60, 55, 3)];

fn ladder(rules: Rules) -> &'static [Habits] {
    match rules {
        Rules::TIC_TAC_TOE => &TIC_TAC_TOE,
        _ if rules.gravity() => &WITH_GRAVITY,
        _ => &WITHOUT_GRAVITY,
    }
}

/// The rungs that differ on this board, from the bottom up.
pub fn rungs(rules: Rules) -> impl DoubleEndedIterator<Item = Rung> {
    let below_the_top = ladder(rules).len();
    Rung::all().filter(move |&it| usize::from(it.number()) <= below_the_top || it == Rung::TOP)
}

/// The rung that a named level comes nearest to scoring half against.
pub fn rung_like(level: Level, rules: Rules) -> Rung {
    let numbers = match rules {
        Rules::TIC_TAC_TOE => [2, 4, 4, 12],
        _ if rules.gravity() => [2, 6, 10, 12],
        _ => [5, 8, 9, 12],
    };
    Rung::new(numbers[level as usize]).unwrap_or(Rung::TOP)
}

impl Habits {
    /// Those for one move. A rung has good days and bad: `seed` sets a game's form, which is the
    /// share of its moves that it plays as the rung above or below.
    pub fn for_move(rung: Rung, rules: Rules, seed: u64, random: &mut impl Rng) -> Self {
        // Without gravity there are more moves to show a difference in, so form must count for more.
        let most = if rules.gravity() { 30 } else { 100 };
        let form: i32 =
            Pcg32::seed_from_u64(seed ^ u64::from(rung.number())).random_range(-most..=most);
        let step = if random.random_ratio(form.unsigned_abs(), 100) { form.signum() } else { 0 };
        Self::of(usize::from(rung.number()).saturating_add_signed(step as isize), rules)
    }

    /// The most empty cells with which it may work the game out.
    pub fn earliest_count(rung: Rung, rules: Rules) -> usize {
        Self::of(usize::from(rung.number()) + 1, rules).counts_out
    }

    pub fn may_be_expert(rung: Rung, rules: Rules) -> bool {
        Self::of(usize::from(rung.number()) + 1, rules).style.is_expert
    }

    /// A rung that the board's ladder lacks plays as the nearest.
    fn of(number: usize, rules: Rules) -> Self {
        let ladder = ladder(rules);
        ladder[number.clamp(1, ladder.len()) - 1]
    }
}
