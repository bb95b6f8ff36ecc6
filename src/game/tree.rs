//! Every line of a game: those played, those taken back and those analysed.
//!
//! A node is known by its *path*, the moves that lead there, so two copies merge by union. What can
//! be edited carries a count of edits, and the higher count wins. No clock is asked.

use std::ops::{Index, IndexMut};

use super::properties::Properties;
use crate::rules::Move;

/// A node of one copy of a tree. A parent's is less than its children's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

#[derive(Clone, Debug)]
pub struct Node {
    /// The move that leads here. The root's means nothing.
    pub played: Move,
    parent: NodeId,
    /// The main line first.
    children: Vec<NodeId>,
    /// How often the children were put in another order.
    pub reorderings: u32,
    /// Counts deletions and returns, so it is odd while the node is deleted. A deleted node stays,
    /// or an older copy would bring it back.
    pub deletions: u32,
    /// The game itself has been here, and not only its analysis.
    pub was_played: bool,
    pub properties: Properties,
}

impl Node {
    fn new(played: Move, parent: NodeId) -> Self {
        let (children, properties) = Default::default();
        Self {
            played,
            parent,
            children,
            reorderings: 0,
            deletions: 0,
            was_played: false,
            properties,
        }
    }

    pub fn is_deleted(&self) -> bool {
        self.deletions % 2 == 1
    }

    fn revive(&mut self) {
        self.deletions = self.deletions.wrapping_add(self.deletions % 2);
    }

    fn state(&self) -> impl PartialEq + '_ {
        (self.played, self.reorderings, self.deletions, self.was_played, &self.properties)
    }
}

#[derive(Clone, Debug)]
pub struct Tree(Vec<Node>);

impl Tree {
    pub const ROOT: NodeId = NodeId(0);

    /// The tree of a game that has had only these moves.
    pub fn of(played: &[Move]) -> Self {
        let mut tree = Self(vec![Node::new(Move::Pass, Self::ROOT)]);
        tree.play(played);
        tree
    }

    /// The root and the deleted nodes count too.
    pub fn node_count(&self) -> usize {
        self.0.len()
    }

    /// Whether more than `count` moves are in it, not counting those that are deleted.
    pub fn has_more_than(&self, count: usize) -> bool {
        self.0[1..].iter().filter(|node| !node.is_deleted()).nth(count).is_some()
    }

    /// In all lines that aren't deleted.
    pub fn move_count(&self) -> usize {
        self.0[1..].iter().filter(|node| !node.is_deleted() && node.played.takes_a_turn()).count()
    }

    /// Whether anything is written on a node that isn't deleted.
    pub fn has_properties(&self) -> bool {
        self.0.iter().any(|node| !node.is_deleted() && node.properties.iter().next().is_some())
    }

    /// Every node with its depth, deleted ones too, each before its children and the main line first.
    pub fn walk(&self) -> impl Iterator<Item = (usize, NodeId)> + '_ {
        let mut stack = vec![(0, Self::ROOT)];
        std::iter::from_fn(move || {
            let (depth, id) = stack.pop()?;
            stack.extend(self[id].children.iter().rev().map(|&child| (depth + 1, child)));
            Some((depth, id))
        })
    }

    pub fn parent(&self, id: NodeId) -> NodeId {
        self[id].parent
    }

    /// Those that aren't deleted, the main one first.
    pub fn children(&self, id: NodeId) -> impl DoubleEndedIterator<Item = NodeId> + '_ {
        self[id].children.iter().copied().filter(|&child| !self[child].is_deleted())
    }

    /// The nodes one step on, the main one first. The whole of a set-up is one step.
    pub fn steps(&self, id: NodeId) -> Vec<NodeId> {
        let (mut stack, mut steps) = (Vec::from_iter(self.children(id).rev()), Vec::new());
        while let Some(next) = stack.pop() {
            match self[next].played.is_whole() {
                true => steps.push(next),
                false => stack.extend(self.children(next).rev()),
            }
        }
        steps
    }

    /// The moves that lead to a node.
    pub fn path(&self, id: NodeId) -> Vec<Move> {
        let mut path = Vec::from_iter(self.ancestry(id).map(|id| self[id].played));
        path.reverse();
        path
    }

    /// The node and those before it, short of the root.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(id), |&id| Some(self[id].parent))
            .take_while(|&id| id != Self::ROOT)
    }

    fn child(&self, id: NodeId, played: Move) -> Option<NodeId> {
        self[id].children.iter().copied().find(|&child| self[child].played == played)
    }

    fn descend(&self, path: &[Move]) -> Option<NodeId> {
        path.iter().try_fold(Self::ROOT, |id, &played| self.child(id, played))
    }

    /// The node at the end of `path`, unless it is deleted.
    pub fn find(&self, path: &[Move]) -> Option<NodeId> {
        self.descend(path).filter(|&id| !self[id].is_deleted())
    }

    /// Whether the game itself has had these moves.
    pub fn has_played(&self, path: &[Move]) -> bool {
        self.descend(path).is_some_and(|id| self[id].was_played)
    }

    /// Whether it has had every line that `other` has had.
    pub fn has_played_all(&self, other: &Self) -> bool {
        let is_had = |own: Option<NodeId>| own.is_some_and(|id| self[id].was_played);
        other.0.iter().zip(self.counterparts(other)).all(|(it, own)| !it.was_played || is_had(own))
    }

    /// `path`, and then each time the first move that `suits`.
    pub fn line_through(&self, path: &[Move], suits: fn(&Node) -> bool) -> Vec<Move> {
        let next = |&id: &NodeId| self.children(id).find(|&child| suits(&self[child]));
        let rest = std::iter::successors(self.find(path), next).skip(1);
        path.iter().copied().chain(rest.map(|id| self[id].played)).collect()
    }

    /// The child with this move, deleted or not. If there is none, it is made.
    pub fn entry(&mut self, parent: NodeId, played: Move) -> NodeId {
        self.child(parent, played).unwrap_or_else(|| {
            let id = NodeId(self.0.len());
            self.0.push(Node::new(played, parent));
            self[parent].children.push(id);
            id
        })
    }

    /// Adds a line, or brings it back, and returns its last node.
    pub fn add(&mut self, path: &[Move]) -> NodeId {
        path.iter().fold(Self::ROOT, |parent, &played| {
            let id = self.entry(parent, played);
            self[id].revive();
            id
        })
    }

    /// Notes that the game itself has reached this node.
    pub fn mark_played(&mut self, mut id: NodeId) {
        while !std::mem::replace(&mut self[id].was_played, true) {
            id = self[id].parent;
        }
    }

    /// Adds a line that the game itself has taken.
    pub fn play(&mut self, path: &[Move]) {
        let end = self.add(path);
        self.mark_played(end);
    }

    /// Makes each move of `path`, from the one with index `from` on, the first among its siblings.
    pub fn promote(&mut self, path: &[Move], from: usize) {
        let mut id = self.add(path);
        for _ in from..path.len() {
            let parent = self[id].parent;
            let Node { children, reorderings, .. } = &mut self[parent];
            if let Some(index @ 1..) = children.iter().position(|&child| child == id) {
                children[..=index].rotate_right(1);
                *reorderings = reorderings.saturating_add(1);
            }
            id = parent;
        }
    }

    /// The moves after `path`, in their order.
    pub fn next_moves(&self, path: &[Move]) -> Vec<Move> {
        self.find(path).iter().flat_map(|&id| self.children(id)).map(|id| self[id].played).collect()
    }

    /// Puts these moves after `path` in this order, before any others.
    pub fn reorder(&mut self, path: &[Move], order: &[Move]) {
        if self.next_moves(path).starts_with(order) {
            return;
        }
        for &played in order.iter().rev() {
            let line = [path, &[played]].concat();
            if self.find(&line).is_some() {
                self.promote(&line, path.len());
            }
        }
    }

    /// Deletes the last step of `path` and all that follows it, but for the moves of `kept`.
    pub fn delete(&mut self, mut path: &[Move], kept: &[Move]) {
        // The pieces of a set-up go too, unless another set-up begins with them.
        while let [before @ .., _] = path
            && before.last().is_some_and(|played| !played.is_whole())
            && self.next_moves(before).len() == 1
        {
            path = before;
        }
        let mut stack =
            Vec::from_iter(self.find(path).map(|id| (id, path.len(), kept.starts_with(path))));
        while let Some((id, depth, is_kept)) = stack.pop() {
            self[id].deletions |= u32::from(!is_kept);
            let goes_on = |child: NodeId| is_kept && kept.get(depth) == Some(&self[child].played);
            stack.extend(self.children(id).map(|child| (child, depth + 1, goes_on(child))));
        }
    }

    /// Whether a line that went on from `path` has been deleted.
    pub fn has_deletions_after(&self, path: &[Move]) -> bool {
        self.find(path).is_some_and(|id| self.children(id).count() < self[id].children.len())
    }

    /// Brings back every such line, whole.
    pub fn undelete_after(&mut self, path: &[Move]) {
        let mut stack = Vec::from_iter(self.find(path));
        while let Some(id) = stack.pop() {
            self[id].revive();
            stack.extend(self[id].children.iter().filter(|&&child| self[child].is_deleted()));
        }
    }

    /// Takes in another copy, and brings back whatever of it was deleted here.
    pub fn restore(&mut self, other: &Self) {
        for (id, node) in self.merge(other).into_iter().zip(&other.0) {
            if !node.is_deleted() {
                self[id].revive();
            }
        }
    }

    /// Takes in another copy, and returns the node here for each of its nodes. A deletion holds only
    /// for what the copy that made it knew of.
    pub fn merge(&mut self, other: &Self) -> Vec<NodeId> {
        let mut ids = vec![Self::ROOT; other.0.len()];
        for (index, theirs) in other.0.iter().enumerate() {
            let (id, their_order) = (ids[index], other.order(NodeId(index)));
            let takes_their_order = their_order > self.order(id);
            for child in &theirs.children {
                ids[child.0] = self.entry(id, other[*child].played);
            }
            let own = &mut self[id];
            if takes_their_order {
                let mut order: Vec<NodeId> = theirs.children.iter().map(|it| ids[it.0]).collect();
                own.children.retain(|child| !order.contains(child));
                order.append(&mut own.children);
                (own.children, own.reorderings) = (order, theirs.reorderings);
            }
            let outlives = |live: &Node, gone: &Node| {
                !live.is_deleted() && gone.is_deleted() && live.properties.adds_to(&gone.properties)
            };
            let is_written_on = outlives(own, theirs) || outlives(theirs, own);
            own.deletions = own.deletions.max(theirs.deletions);
            own.was_played |= theirs.was_played;
            theirs.properties.states().iter().for_each(|it| own.properties.insert(it.clone()));
            if is_written_on {
                own.revive();
            }
        }
        self.revive_ancestors();
        ids
    }

    /// The children's order, as a key by which the later of two orders is the greater.
    fn order(&self, id: NodeId) -> (u32, usize, Vec<Move>) {
        let Node { reorderings, children, .. } = &self[id];
        (*reorderings, children.len(), children.iter().map(|&child| self[child].played).collect())
    }

    /// Brings back the moves that lead to any node that isn't deleted.
    pub fn revive_ancestors(&mut self) {
        self[Self::ROOT].revive();
        for id in (0..self.0.len()).rev().map(NodeId) {
            if !self[id].is_deleted() {
                let parent = self[id].parent;
                self[parent].revive();
            }
        }
    }

    /// The part of this tree that leads to the nodes for which `pick` gives properties, with only
    /// those. Merging it into the whole changes nothing.
    pub fn extract(&self, pick: impl Fn(NodeId) -> Option<Properties>) -> Self {
        let mut picked: Vec<_> = (0..self.0.len()).map(NodeId).map(pick).collect();
        for (index, node) in self.0.iter().enumerate().rev() {
            if picked[index].is_some() {
                picked[node.parent.0].get_or_insert_default();
            }
        }
        let (mut part, mut ids) = (Self::of(&[]), vec![Self::ROOT; self.0.len()]);
        for (depth, id) in self.walk() {
            let Some(properties) = picked[id.0].take() else { continue };
            let node = &self[id];
            if depth > 0 {
                ids[id.0] = part.entry(ids[node.parent.0], node.played);
            }
            let (parent, children) = (ids[node.parent.0], Vec::new());
            part[ids[id.0]] = Node { parent, children, properties, ..*node };
        }
        part
    }

    /// A part that makes `older` into this tree when it is merged in. It has `played` too.
    pub fn changes_since(&self, older: &Self, played: &[Move]) -> Self {
        let (before, played) = (older.counterparts(self), self.find(played));
        let is_changed = |id: NodeId| {
            let is_same =
                |old| older[old].state() == self[id].state() && older.order(old) == self.order(id);
            !before[id.0].is_some_and(is_same)
        };
        let changed: Vec<bool> = (0..self.0.len()).map(NodeId).map(is_changed).collect();
        self.extract(|id| match changed[id.0] {
            true => Some(self[id].properties.clone()),
            // An order needs all the siblings.
            false => (changed[self[id].parent.0] || played == Some(id)).then(Properties::default),
        })
    }

    /// The node here for each node of `other`.
    fn counterparts(&self, other: &Self) -> Vec<Option<NodeId>> {
        let mut ids = vec![Some(Self::ROOT)];
        for node in &other.0[1..] {
            ids.push(ids[node.parent.0].and_then(|parent| self.child(parent, node.played)));
        }
        ids
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.0[id.0]
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.0[id.0]
    }
}

/// Copies are equal in whatever order their nodes were added.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        let are_equal =
            |((depth, own), (their_depth, theirs)): ((usize, NodeId), (usize, NodeId))| {
                depth == their_depth && self[own].state() == other[theirs].state()
            };
        self.0.len() == other.0.len() && self.walk().zip(other.walk()).all(are_equal)
    }
}

impl Eq for Tree {}
