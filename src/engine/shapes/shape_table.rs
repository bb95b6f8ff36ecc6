//! The table of one rule set, which gives a cell's shapes from the cells on either side of it.

use std::sync::{Arc, Mutex, PoisonError};

use super::shape::{CENTRE, Kind, LineRule, MOST_REACH, Segment, Shape};
use crate::rules::{Mark, Position, Rules};

/// 0 for the side that started, 1 for the other.
pub type Side = usize;

pub fn side_of(position: &Position, mark: Mark) -> Side {
    usize::from(mark != position.starter())
}

/// The numbers of a cell's shapes along one line, for each side.
pub type Pair = [u8; 2];

/// A line of the board, with two bits a cell: one for each side that could have a line through it.
/// So an empty cell is `11`, a piece is `01` or `10`, and off the board is `00`. The line's first
/// cell comes after [`MOST_REACH`] of those.
pub type Line = u64;

/// What counts towards a win at once. A cell's threat level is the sum of its four lines'.
pub const FOUR: u8 = 1;
pub const FORK: u8 = 2 * FOUR;
pub const FIVE: u8 = 16;

/// The numbers below this are those of the shapes that are less than a two.
pub const QUIET: usize = 16;

const HALF_BITS: u32 = 7;
const HALVES: usize = 1 << HALF_BITS;
const VIEWS: usize = 1 << (2 * MOST_REACH);

/// A shape is found in two steps. What a side sees in one direction, up to the first cell that it
/// can't use, is a *half*: its own pieces as bits, under a leading 1. Two halves give the shape.
pub struct Shapes {
    line_rules: [LineRule; 2],
    reach: u32,
    /// Looking back along a line, and forwards.
    halves: [[Pair; VIEWS]; 2],
    numbers: [[u8; HALVES * HALVES]; 2],
    continuations: [[u16; HALVES * HALVES]; 2],
    /// By side and number.
    pub all: [Vec<Shape>; 2],
    pub kinds: [[Kind; 256]; 2],
    pub threat_levels: [[u8; 256]; 2],
}

impl Shapes {
    /// Each table is made once.
    pub fn of(rules: Rules) -> Arc<Self> {
        static MADE: Mutex<Vec<Arc<Shapes>>> = Mutex::new(Vec::new());
        let line_rules = [true, false].map(|has_started| LineRule {
            length: rules.line().into(),
            is_exact: rules.is_exact_for(has_started),
            has_fouls: rules.is_renju() && has_started,
        });
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        made.iter().find(|shapes| shapes.line_rules == line_rules).cloned().unwrap_or_else(|| {
            let shapes = Arc::new(Self::new(line_rules));
            made.push(Arc::clone(&shapes));
            shapes
        })
    }

    fn new(line_rules: [LineRule; 2]) -> Self {
        let reach = line_rules[0].reach().max(line_rules[1].reach()) as u32;
        let mut table = Self {
            line_rules,
            reach,
            halves: [[[0; 2]; VIEWS]; 2],
            numbers: [[0; _]; 2],
            continuations: [[0; _]; 2],
            all: [(); 2].map(|()| vec![Shape::default(); QUIET]),
            kinds: [[Kind::Dead; 256]; 2],
            threat_levels: [[0; 256]; 2],
        };
        for view in 0..1 << (2 * reach) {
            let cells = (0..reach).map(|cell| view >> (2 * cell) & 3);
            table.halves[0][view] = [0, 1].map(|side| half(cells.clone().rev(), side));
            table.halves[1][view] = [0, 1].map(|side| half(cells.clone(), side));
        }
        for side in 0..2 {
            for back in 1..2 << reach {
                (1..2 << reach).for_each(|forwards| table.fill(side, back, forwards));
            }
        }
        table
    }

    fn fill(&mut self, side: Side, back: u16, forwards: u16) {
        let spread = |back: u16, forwards: u16| {
            back.reverse_bits() >> (16 - MOST_REACH) | CENTRE | forwards << (MOST_REACH + 1)
        };
        let room = |half: u16| (1 << half.ilog2()) - 1;
        let room_both = spread(room(back), room(forwards));
        let own = spread(back & room(back), forwards & room(forwards));
        let (shape, continuations) = self.line_rules[side].read(Segment { room: room_both, own });
        let all = &mut self.all[side];
        let number = all.iter().position(|&known| known == shape).unwrap_or_else(|| {
            let free = all[1..QUIET].iter().position(|&it| it == Shape::default()).map(|it| it + 1);
            let number = free.filter(|_| shape.kind < Kind::Two).unwrap_or(all.len());
            all.resize(all.len().max(number + 1), shape);
            all[number] = shape;
            number
        });
        let entry = usize::from(back << HALF_BITS | forwards);
        self.numbers[side][entry] = number.try_into().expect("no rule has 256 shapes");
        self.continuations[side][entry] = continuations;
        self.kinds[side][number] = shape.kind;
        self.threat_levels[side][number] = match shape.kind {
            Kind::Five => FIVE,
            Kind::OpenFour | Kind::SplitFours => FORK,
            Kind::Four => FOUR,
            _ => 0,
        };
    }

    /// Every shape of one side with every shape of the other, the starter's changing slowest.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> + use<> {
        let [first, second] = self.all.each_ref().map(|all| 0..all.len() as u8);
        first.flat_map(move |first| second.clone().map(move |second| [first, second]))
    }

    pub fn line_rule(&self, side: Side) -> LineRule {
        self.line_rules[side]
    }

    /// How many cells away a piece can change a shape.
    pub fn reach(&self) -> u32 {
        self.reach
    }

    /// The shapes of the cell at `place` in `line`.
    #[inline(always)]
    pub fn pair(&self, line: Line, place: u32) -> Pair {
        let entries = self.entries(line, place);
        [self.numbers[0][entries[0]], self.numbers[1][entries[1]]]
    }

    /// The steps from that cell to its shape's [continuations](LineRule::read).
    pub fn continuations(
        &self,
        line: Line,
        place: u32,
        side: Side,
    ) -> impl Iterator<Item = i16> + use<> {
        let mut bits = self.continuations[side][self.entries(line, place)[side]];
        std::iter::from_fn(move || {
            let step = (bits != 0).then(|| bits.trailing_zeros() as i16 - MOST_REACH as i16);
            bits &= bits.wrapping_sub(1);
            step
        })
    }

    #[inline(always)]
    fn entries(&self, line: Line, place: u32) -> [usize; 2] {
        let around = line >> (2 * (place + MOST_REACH as u32 - self.reach));
        let mask = ((1 << (2 * self.reach)) - 1) % VIEWS;
        let back = self.halves[0][around as usize & mask];
        let forwards = self.halves[1][(around >> (2 * self.reach + 2)) as usize & mask];
        let entry = |side: Side| {
            (usize::from(back[side]) << HALF_BITS | usize::from(forwards[side])) % (HALVES * HALVES)
        };
        [entry(0), entry(1)]
    }
}

/// `cells` are a line's, from the nearest.
fn half(cells: impl DoubleEndedIterator<Item = usize>, side: Side) -> u8 {
    let is_closed = |cell: usize| cell >> side & 1 == 0;
    cells.rfold(1, |far, cell| if is_closed(cell) { 1 } else { far << 1 | u8::from(cell != 3) })
}
