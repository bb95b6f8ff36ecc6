//! The moves that renju forbids to the side that starts.

use super::{
    cell::{Cell, Mark},
    game_rules::DIRECTIONS,
    pieces::{Line, Pieces},
};

const FIVE: u8 = 5;

/// Why renju forbids a move to the side that started. A move that makes exactly five is never forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Foul {
    /// Six or more in a row.
    #[error("an overline")]
    Overline,
    /// A four is one piece short of five. Two can lie in one line.
    #[error("two fours")]
    TwoFours,
    /// A three counts only if a move that is itself allowed would make it an open four.
    #[error("two threes")]
    TwoThrees,
}

/// With the overline, or each four or three from its first piece to its last.
pub type FoulLines = (Foul, Vec<Line>);

pub fn foul_at(pieces: &Pieces, cell: Cell, mark: Mark) -> Option<FoulLines> {
    // Every foul takes four other pieces nearby, and most cells haven't those.
    let near = DIRECTIONS.into_iter().flat_map(|(right, up)| [(right, up), (-right, -up)]);
    let near = near.flat_map(|step| pieces.rules.ray(cell, step).skip(1).take(4));
    near.filter(|&it| pieces.at(it) == Some(mark)).nth(3)?;
    if makes_five(pieces, cell, mark) {
        return None;
    } else if let Some(run) = pieces.runs_through(cell, mark).find(|run| run.length() > FIVE) {
        return Some((Foul::Overline, vec![run]));
    }
    let after = with(pieces, cell, mark);
    let ways = DIRECTIONS.map(|step| Way { pieces: &after, cell, mark, step });
    let fours: Vec<Line> = ways.iter().flat_map(Way::fours).collect();
    if fours.len() >= 2 {
        return Some((Foul::TwoFours, fours));
    }
    let threes: Vec<Line> = ways.iter().filter_map(Way::three).collect();
    (threes.len() >= 2).then_some((Foul::TwoThrees, threes))
}

fn makes_five(pieces: &Pieces, cell: Cell, mark: Mark) -> bool {
    pieces.runs_through(cell, mark).any(|run| run.length() == FIVE)
}

fn with(pieces: &Pieces, cell: Cell, mark: Mark) -> Pieces {
    let mut after = pieces.clone();
    after.set(cell, Some(mark));
    after
}

/// One of the four lines through a piece.
#[derive(Clone, Copy)]
struct Way<'a> {
    pieces: &'a Pieces,
    cell: Cell,
    mark: Mark,
    step: (i8, i8),
}

impl Way<'_> {
    fn run(&self) -> Line {
        self.pieces.run(self.cell, self.mark, self.step)
    }

    /// For each empty cell at an end of the piece's run: the cell, and the run that it would make.
    fn extensions(&self) -> impl Iterator<Item = (Cell, Line)> {
        let (run, (right, up)) = (self.run(), self.step);
        [(run.from, (-right, -up)), (run.to, (right, up))]
            .into_iter()
            .filter_map(|(end, step)| self.pieces.rules.ray(end, step).nth(1))
            .filter(|&next| self.pieces.at(next).is_none())
            .map(|next| (next, self.pieces.run(next, self.mark, self.step)))
    }

    fn fives(&self) -> impl Iterator<Item = (Cell, Line)> {
        self.extensions().filter(|(_, run)| run.length() == FIVE)
    }

    /// An open four can be finished in two ways, and is still one four.
    fn fours(&self) -> impl Iterator<Item = Line> {
        let most = if self.run().length() == FIVE - 1 { 1 } else { 2 };
        self.fives().take(most).map(|(gap, run)| self.without(gap, run))
    }

    fn three(&self) -> Option<Line> {
        let opens = |&(next, run): &(Cell, Line)| {
            run.length() == FIVE - 1
                && Way { pieces: &with(self.pieces, next, self.mark), ..*self }.fives().count() == 2
                && !makes_five(self.pieces, next, self.mark)
                && foul_at(self.pieces, next, self.mark).is_none()
        };
        self.extensions().find(opens).map(|(gap, run)| self.without(gap, run))
    }

    /// A run with a gap at its end stops short of that.
    fn without(&self, gap: Cell, run: Line) -> Line {
        let own = self.run();
        Line {
            from: if run.from == gap { own.from } else { run.from },
            to: if run.to == gap { own.to } else { run.to },
        }
    }
}
