//! A study as cards for one side: that side plays its main move, and the other plays any of its lines.

use std::hash::Hasher;

use fnv::{FnvHashMap, FnvHasher};

use crate::{
    game::{Game, NodeId, Tree},
    record::Record,
    rules::{Cell, Mark, Move, Symmetry},
};

pub const WRONG: &str = "wrong";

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

    /// What a move is that the card doesn't have: a `side-line`, a `mirror` image of the card's, or `wrong`.
    pub fn kind_of_miss(&self, game: &Game, cell: Cell) -> &'static str {
        let (position, rules) = (game.position(), game.rules());
        let mirrors = |symmetry: Symmetry| {
            self.next(game).is_some_and(|(_, own)| symmetry.apply(own, rules) == cell)
                && position
                    .pieces()
                    .all(|(it, mark)| position.mark_at(symmetry.apply(it, rules)) == Some(mark))
                && position.history().all(|it| symmetry.apply(it, rules) == it)
        };
        match self.record.tree().find(&[game.moves(), &[cell.into()]].concat()) {
            Some(_) => "side-line",
            None if Symmetry::all(rules).any(mirrors) => "mirror",
            None => WRONG,
        }
    }

    /// Where it isn't the person's move, the step that leads to the first of the `wanted` cards that can still be
    /// reached, or else all of them.
    pub fn replies(&self, game: &Game, wanted: &[usize]) -> Vec<Vec<Move>> {
        let tree = self.record.tree();
        let Some(here) = tree.find(game.moves()).filter(|id| !self.by_node.contains_key(id)) else {
            return Vec::new();
        };
        let steps = steps(tree, here, game.position().turn() == self.side);
        let towards =
            |&card: &usize| tree.ancestry(self.cards[card].node).find(|id| steps.contains(id));
        let chosen = wanted.iter().find_map(towards).map_or_else(|| steps.clone(), |id| vec![id]);
        chosen.into_iter().map(|id| tree.path(id).split_off(game.moves().len())).collect()
    }
}

/// The ways on from a node. On the side's own turn, that is its main move, or else the set-ups and passes that the page
/// makes for it.
fn steps(tree: &Tree, id: NodeId, is_own_turn: bool) -> Vec<NodeId> {
    let mut steps = tree.steps(id);
    steps.retain(|&it| !matches!(tree[it].played, Move::Illegal(..)));
    match steps.first().map(|&it| tree[it].played) {
        Some(first) if is_own_turn && first.cell().is_some() => steps.truncate(1),
        _ if is_own_turn => steps.retain(|&it| tree[it].played.cell().is_none()),
        _ => {}
    }
    steps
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
        for step in steps(tree, node, turn == side).into_iter().rev() {
            let played = tree[step].played;
            cards.extend(played.cell().filter(|_| turn == side).map(|cell| Card {
                node,
                cell,
                hash,
            }));
            let moves = tree.ancestry(step).take_while(|&id| id != node);
            let hash =
                moves.fold(hash, |hash, id| extended(hash, &rules.move_name(tree[id].played)));
            stack.push((step, played.turn_after(turn), hash));
        }
    }
    cards
}
