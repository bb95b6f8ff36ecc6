//! What a trainer needs: which moves keep to the repertoire, and defences that lead to a card.

use super::{
    basics::{Bits, FOUR, Situation, place, safe_moves, situation},
    cards::{Card, after},
    pack::{Guidance, Repertoire, Source},
};
use crate::{
    engine::gravity::bits::each_cell,
    game::Game,
    rules::{Cell, Position},
    teacher::Sign,
};

impl Guidance {
    /// Whether `cell` does what it asks in `position`. So does a mirror image, and any win in sight.
    pub fn accepts(self, position: &Position, cell: Cell) -> bool {
        let bits = Bits::new(&FOUR, position);
        let next = bits.after(FOUR.bit(cell));
        cell.column == self.column
            || match self.source {
                Source::Win => {
                    let is_won = |reply| matches!(situation(next.after(reply)), Situation::Win(_));
                    bits.wins(&FOUR) & FOUR.bit(cell) != 0
                        || next.wins(&FOUR) == 0 && each_cell(safe_moves(next)).all(is_won)
                }
                Source::Move(_) => {
                    FOUR.mirror(bits.key()) == bits.key()
                        && usize::from(cell.column + self.column) == FOUR.width - 1
                }
                Source::Block | Source::Plan(..) => false,
            }
    }

    /// A plan's numbers, and the cells that it leaves out for lying under a threat.
    pub fn signs(self, position: &Position) -> Vec<Sign> {
        let Source::Plan(_, diagram) = self.source else { return Vec::new() };
        let bits = Bits::new(&FOUR, position);
        let threats = position.threats(position.starter().other()).filter(|it| it.row > 0);
        let poisoned = FOUR.playable(bits.taken) & threats.map(|it| FOUR.bit(it) >> 1).sum::<u64>();
        let sign = |cell| match diagram.number(cell) {
            _ if cell & poisoned != 0 => Some(Sign::Poison(FOUR.cell(cell), position.starter())),
            0 => None,
            number => Some(Sign::Number(FOUR.cell(cell), number)),
        };
        each_cell(bits.empty(&FOUR)).filter_map(sign).collect()
    }
}

impl Card {
    /// The defender's columns that go on along this card's moves or their mirror image, the former first.
    pub fn defences_towards(&self, position: &Position) -> Vec<u8> {
        let (bits, played) = (Bits::new(&FOUR, position), position.piece_count());
        let Some(next) = self.moves.get(..=played).and_then(|it| after(Bits::default(), it)) else {
            return Vec::new();
        };
        let leads_to =
            |key| each_cell(FOUR.playable(bits.taken)).find(|&it| bits.after(it).key() == key);
        let cells = [next.key(), FOUR.mirror(next.key())].into_iter().filter_map(leads_to);
        cells.map(|cell| place(cell).0 as u8).collect()
    }
}

/// The defender's columns that leave no win in sight or, failing that, hold out at all.
pub fn stubborn_defences(position: &Position) -> Vec<u8> {
    let bits = Bits::new(&FOUR, position);
    let (playable, safe) = (FOUR.playable(bits.taken), safe_moves(bits));
    let lasting =
        each_cell(safe).filter(|&it| !matches!(situation(bits.after(it)), Situation::Win(_)));
    let choices = [lasting.sum(), safe, playable & FOUR.completions(bits.theirs()), playable];
    each_cell(choices.into_iter().find(|&it| it != 0).unwrap_or(0))
        .map(|it| place(it).0 as u8)
        .collect()
}

impl Repertoire {
    /// How many moves had been played when the starter first left the repertoire, and what it had there.
    pub fn departure(&self, game: &Game) -> Option<(usize, Guidance)> {
        let turns = self.follow(game).into_iter().zip(game.placed().enumerate().step_by(2));
        let mut turns =
            turns.map_while(|(guidance, (played, cell))| Some((played, guidance?, cell)));
        let (played, guidance, _) = turns.find(|&(played, guidance, cell)| {
            !guidance.accepts(game.at(played).position(), cell)
        })?;
        Some((played, guidance))
    }
}
