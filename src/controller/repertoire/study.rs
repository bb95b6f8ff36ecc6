//! A study as cards for one side: that side plays its main move, and the other plays any of its lines.

use std::hash::Hasher;

use fnv::{FnvHashMap, FnvHasher};

use crate::{
    controller::markup::next_cells,
    game::{Game, NodeId},
    record::Record,
    rules::{Cell, Mark, Move},
};

/// A position in which the side has a move.
struct Card {
    node: NodeId,
    cell: Cell,
    /// Of the moves that lead there, so that it is the same in any study that has them.
    hash: u64,
}

pub struct StudyCards {
    pub record: Record,
    pub side: Mark,
    /// Where each line begins.
    pub start: Game,
    /// The main line's first.
    cards: Vec<Card>,
    by_node: FnvHashMap<NodeId, usize>,
    by_hash: FnvHashMap<u64, usize>,
}

impl StudyCards {
    /// Those from the end of `path` on, or else from the start of the game. `None` if the side has no move at all.
    pub fn new(record: &Record, side: Mark, path: &[Move]) -> Option<Self> {
        let from = |path: &[Move]| {
            let start = record.game.along(path);
            let start = start.clone().starting_after(start.moves().len());
            let cards = cards(record, side, &start);
            let by_node =
                cards.iter().enumerate().map(|(index, card)| (card.node, index)).collect();
            let by_hash =
                cards.iter().enumerate().map(|(index, card)| (card.hash, index)).collect();
            (!cards.is_empty()).then(|| Self {
                record: record.clone(),
                side,
                start,
                cards,
                by_node,
                by_hash,
            })
        };
        from(path).or_else(|| from(&[]))
    }

    pub fn count(&self) -> usize {
        self.cards.len()
    }

    /// With its move, so that what was learned no longer counts once the study plays another.
    pub fn name(&self, card: usize) -> String {
        let Card { hash, cell, .. } = self.cards[card];
        format!("study-{hash} {cell}")
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        let hash = name.strip_prefix("study-")?.split(' ').next()?.parse().ok()?;
        self.by_hash.get(&hash).copied().filter(|&card| self.name(card) == name)
    }

    /// The card for a game's position, and its move.
    pub fn next(&self, game: &Game) -> Option<(usize, Cell)> {
        let card = *self.by_node.get(&self.record.tree().find(game.moves())?)?;
        Some((card, self.cards[card].cell))
    }

    pub fn has_move(&self, game: &Game, cell: Cell) -> bool {
        self.record.tree().find(&[game.moves(), &[cell.into()]].concat()).is_some()
    }

    /// The other side's moves that lead to the first of the `wanted` cards that can still be reached, or else all of them.
    pub fn defences(&self, game: &Game, wanted: &[usize]) -> Vec<Cell> {
        let tree = self.record.tree();
        let Some(here) = tree.find(game.moves()).filter(|_| game.position().turn() != self.side)
        else {
            return Vec::new();
        };
        let towards = |&card: &usize| {
            tree.ancestry(self.cards[card].node).find(|&id| tree.parent(id) == here)
        };
        match wanted.iter().find_map(towards).and_then(|id| tree[id].played.cell()) {
            Some(cell) => vec![cell],
            None => next_cells(tree, here).collect(),
        }
    }
}

fn cards(record: &Record, side: Mark, start: &Game) -> Vec<Card> {
    let (tree, rules) = (record.tree(), start.rules());
    let extended = |hash: u64, text: &str| {
        let mut hasher = FnvHasher::with_key(hash);
        hasher.write(text.as_bytes());
        hasher.finish()
    };
    let origin =
        format!("{rules} {} {}", start.set_up_text().unwrap_or_default(), start.moves_text());
    let first =
        tree.find(start.moves()).map(|id| (id, start.position().turn(), extended(1, &origin)));
    let (mut cards, mut stack) = (Vec::new(), Vec::from_iter(first));
    while let Some((node, turn, hash)) = stack.pop() {
        let mut steps =
            Vec::from_iter(tree.children(node).filter_map(|child| match tree[child].played {
                Move::Place(cell) => Some((child, cell)),
                _ => None,
            }));
        if turn == side {
            steps.truncate(1);
            cards.extend(steps.first().map(|&(_, cell)| Card { node, cell, hash }));
        }
        stack.extend(
            steps
                .into_iter()
                .rev()
                .map(|(child, cell)| (child, turn.other(), extended(hash, &rules.move_name(cell)))),
        );
    }
    cards
}
