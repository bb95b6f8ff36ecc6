//! What a piece in an empty cell would make along one line, for one side.
//!
//! The names are those of five in a row, whatever the line's length. A *five* wins, a *four*
//! threatens a five, a *fork* is two such threats at once, and a *three* threatens a fork.

/// The most cells on either side that can matter: a line of six, and one more to see that it is exact.
pub const MOST_REACH: i32 = 6;

/// A *window* is a place through the cell where a winning line could still stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shape {
    pub kind: Kind,
    /// How many windows lack two, three and four pieces, this cell's included, and how many lack more.
    pub windows: [u8; 4],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    /// It has no window.
    #[default]
    Dead,
    /// Its windows all lack five pieces or more.
    Bare,
    /// A line that is too long, for a side that may not make one.
    Overline,
    BlockedTwo,
    Two,
    BlockedThree,
    Three,
    Four,
    /// Two fours in one line, as in `○ ○·○ ○`.
    SplitFours,
    OpenFour,
    Five,
}

/// What one side's lines must be like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LineRule {
    pub length: i32,
    pub is_exact: bool,
    pub has_fouls: bool,
}

/// The cells around one, as far as the other side's pieces and the edges. A bit stands for each,
/// and bit [`MOST_REACH`] for the cell itself.
#[derive(Clone, Copy)]
pub struct Segment {
    pub room: u16,
    pub own: u16,
}

pub const CENTRE: u16 = 1 << MOST_REACH;

impl LineRule {
    pub fn reach(self) -> i32 {
        self.length - 1 + i32::from(self.is_exact)
    }

    /// The shape, and the cells that would take it further: a four's winning cells, and those that
    /// make a three into an open four.
    pub fn read(self, segment: Segment) -> (Shape, u16) {
        let segment = Segment { own: segment.own | CENTRE, ..segment };
        let mut windows = [0; 4];
        for gaps in self.gaps(segment).filter(|&gaps| gaps != 0) {
            windows[gaps.count_ones().min(4) as usize - 1] += 1;
        }
        if self.gaps(segment).any(|gaps| gaps == 0) {
            return (Shape { kind: Kind::Five, windows }, 0);
        }
        let run = (segment.own >> MOST_REACH).trailing_ones()
            + (segment.own << (16 - MOST_REACH)).leading_ones();
        if self.has_fouls && run as i32 > self.length {
            return (Shape { kind: Kind::Overline, windows: [0; 4] }, 0);
        }
        let wins = self.wins(segment);
        let after = |cell: u16| self.wins(Segment { own: segment.own | cell, ..segment });
        let empty =
            || (0..16).map(|bit| 1 << bit).filter(|cell| segment.room & !segment.own & cell != 0);
        let (kind, continuations) = match windows {
            _ if self.is_open(wins) => (Kind::OpenFour, wins),
            _ if wins.count_ones() >= 2 => (Kind::SplitFours, wins),
            [(1..), ..] => (Kind::Four, wins),
            [_, (2..), ..] if empty().any(|cell| after(cell).count_ones() >= 2) => {
                (Kind::Three, empty().filter(|&cell| self.is_open(after(cell))).sum())
            }
            [_, (1..), ..] => (Kind::BlockedThree, 0),
            [_, _, (2..), _] => (Kind::Two, 0),
            [_, _, 1, _] => (Kind::BlockedTwo, 0),
            [_, _, _, (1..)] => (Kind::Bare, 0),
            _ => (Kind::Dead, 0),
        };
        (Shape { kind, windows }, continuations)
    }

    /// The empty cells of each window.
    fn gaps(self, Segment { room, own }: Segment) -> impl Iterator<Item = u16> {
        let windows =
            (0..self.length).map(move |back| ((1 << self.length) - 1) << (MOST_REACH - back));
        let would_be_too_long =
            move |window: u16| self.is_exact && (window << 1 | window >> 1) & !window & own != 0;
        windows
            .filter(move |&window| window & room == window && !would_be_too_long(window))
            .map(move |window| window & !own)
    }

    fn wins(self, segment: Segment) -> u16 {
        self.gaps(segment).filter(|gaps| gaps.count_ones() == 1).fold(0, |all, gap| all | gap)
    }

    /// Whether two winning cells are the two ends of one run.
    fn is_open(self, wins: u16) -> bool {
        wins & wins >> self.length != 0
    }
}
