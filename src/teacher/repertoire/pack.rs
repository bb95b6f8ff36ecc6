//! All the cards, and the play of someone who knows them.

use super::{
    basics::{Bits, COLUMNS, FOUR, Situation, columns, drop_in, place, situation},
    cards::{Card, after},
    diagram::Diagram,
};
use crate::game::Game;

#[derive(Clone, Debug, Default)]
pub struct Repertoire {
    /// In the order of learning: each after the cards that its moves pass.
    cards: Vec<Card>,
    /// The cards' keys in order, each with its index.
    keys: Vec<(u64, usize)>,
}

/// The learner's move, and how they know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guidance {
    pub column: u8,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// It starts a win of at most three own moves.
    Win,
    Block,
    /// The card with this index.
    Move(usize),
    /// The card with this index, and its diagram the right way round for this game.
    Plan(usize, Diagram),
}

impl Source {
    pub fn card(self) -> Option<usize> {
        match self {
            Self::Move(card) | Self::Plan(card, _) => Some(card),
            Self::Win | Self::Block => None,
        }
    }
}

impl Repertoire {
    /// The error is the number of a line that isn't a card.
    pub fn read(text: &str) -> Result<Self, usize> {
        let lines = text.lines().map(str::trim).zip(1..);
        let lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
        let cards = lines.map(|(line, number)| Card::read(line).ok_or(number));
        let cards: Vec<Card> = cards.collect::<Result<_, usize>>()?;
        let mut keys: Vec<_> = cards.iter().map(Card::key).zip(0..).collect();
        keys.sort_unstable();
        Ok(Self { cards, keys })
    }

    /// The page downloads it apart from the program.
    #[cfg(any(not(target_arch = "wasm32"), feature = "export-package"))]
    pub const SHIPPED: &str = include_str!("four.txt");

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The card with this [name](Card::name), by whatever moves the pack now leads to it.
    pub fn find(&self, name: &str) -> Option<usize> {
        let card = Card::read(name)?;
        self.index_of(card.key()).filter(|&index| self.cards[index].is_like(&card))
    }

    fn index_of(&self, key: u64) -> Option<usize> {
        let found = self.keys.binary_search_by_key(&key, |&(key, _)| key).ok()?;
        Some(self.keys[found].1)
    }

    /// `None` unless the starter is to move, and knows how to win.
    pub fn next_move(&self, game: &Game) -> Option<Guidance> {
        let is_due = !game.position().is_over() && game.moves().len().is_multiple_of(2);
        self.follow(game).pop().filter(|_| is_due)?
    }

    /// What the starter knows at each of its turns, the next included. A plan holds only while it
    /// is followed, but a card is found by any order of moves.
    pub fn follow(&self, game: &Game) -> Vec<Option<Guidance>> {
        let Some(columns) = columns(game) else { return Vec::new() };
        let (mut bits, mut plan) = (Bits::default(), None);
        let mut turns = vec![self.guidance(bits, None)];
        for pair in columns.chunks_exact(2) {
            match turns[turns.len() - 1].filter(|guidance| guidance.column == pair[0]) {
                Some(Guidance { source: Source::Plan(card, diagram), .. }) => {
                    plan = Some((card, diagram));
                }
                Some(_) => {}
                None => plan = None,
            }
            let Some(next) = pair.iter().try_fold(bits, |bits, &it| drop_in(bits, it)) else {
                break;
            };
            bits = next;
            turns.push(self.guidance(bits, plan));
        }
        turns
    }

    fn guidance(&self, bits: Bits, plan: Option<(usize, Diagram)>) -> Option<Guidance> {
        let of = |cell, source| Some(Guidance { column: place(cell).0 as u8, source });
        let safe = match situation(bits) {
            Situation::Win(cell) => return of(cell, Source::Win),
            Situation::Block(cell) => return of(cell, Source::Block),
            Situation::Hopeless => return None,
            Situation::Choice(safe) => safe,
        };
        let (index, diagram) = match plan {
            Some(plan) => plan,
            None => {
                let index = self.index_of(bits.mirrored_key(&FOUR))?;
                let (card, is_mirrored) = (&self.cards[index], self.cards[index].bits != bits);
                let Some(diagram) = card.plan else {
                    let column =
                        if is_mirrored { COLUMNS as u8 - 1 - card.column } else { card.column };
                    return Some(Guidance { column, source: Source::Move(index) });
                };
                (index, if is_mirrored { diagram.mirrored() } else { diagram })
            }
        };
        of(diagram.pick(safe)?, Source::Plan(index, diagram))
    }

    /// The share of games against Perfect that need only cards for which `is_known` holds.
    pub fn coverage(&self, is_known: &dyn Fn(usize) -> bool) -> f64 {
        self.coverage_from(Bits::default(), is_known, &mut vec![None; self.cards.len()])
    }

    fn coverage_from(
        &self,
        bits: Bits,
        is_known: &dyn Fn(usize) -> bool,
        shares: &mut [Option<f64>],
    ) -> f64 {
        let Some(index) = self.index_of(bits.mirrored_key(&FOUR)) else {
            return f64::from(matches!(situation(bits), Situation::Win(_)));
        };
        let card = &self.cards[index];
        if let Some(share) = shares[index] {
            return share;
        } else if card.plan.is_some() || !is_known(index) {
            return f64::from(is_known(index));
        }
        let mut share = 0.0;
        for defence in &card.defences {
            let next = drop_in(card.bits, card.column).and_then(|bits| after(bits, &defence.moves));
            let next = next.map_or(0.0, |next| self.coverage_from(next, is_known, shares));
            share += next / f64::from(defence.odds);
        }
        shares[index] = Some(share);
        share
    }
}
