//! Changes to a study, and taking them back. That is a change of its own, so other copies follow it.

use crate::{
    controller::GameSession,
    game::{Properties, Property, Tree},
    rules::Move,
};

#[derive(Clone)]
pub enum Edit {
    /// At the end of a path.
    Write(Vec<Move>, Vec<Rewrite>),
    /// After each path, the moves in this order.
    Reorder(Vec<(Vec<Move>, Vec<Move>)>),
    Delete(Vec<Move>),
    /// Brings back what the deletion of a path has taken.
    Restore(Vec<Move>, Tree),
}

/// All the properties of one name.
#[derive(Clone)]
pub struct Rewrite {
    name: &'static str,
    new: Vec<Property>,
    /// The values that an undo or a redo expects to find. Any others are another tab's, and stay.
    expected: Option<Vec<String>>,
}

impl Rewrite {
    fn apply(self, properties: &mut Properties) -> Self {
        let Self { name, mut new, expected } = self;
        let found = properties.values(name);
        if let Some(expected) = expected.filter(|it| *it != found) {
            let wanted = Vec::from_iter(new.into_iter().flat_map(|it| it.values));
            let added = wanted.iter().filter(|it| !expected.contains(it) && !found.contains(it));
            let kept = found.iter().filter(|it| !expected.contains(it) || wanted.contains(it));
            new = with_values(name, kept.chain(added).cloned().collect());
        }
        Self { name, new: properties.replace(name, new), expected: Some(properties.values(name)) }
    }
}

fn with_values(name: &str, values: Vec<String>) -> Vec<Property> {
    Vec::from_iter((!values.is_empty()).then(|| Property { name: name.into(), values }))
}

impl Edit {
    pub fn write(path: &[Move], changes: Vec<(&'static str, Vec<String>)>) -> Self {
        let rewrite =
            |(name, values)| Rewrite { name, new: with_values(name, values), expected: None };
        Self::Write(path.into(), changes.into_iter().map(rewrite).collect())
    }

    /// Makes a line the first at each of its forks.
    pub fn promote(path: &[Move]) -> Self {
        Self::Reorder(
            (0..path.len()).map(|count| (path[..count].into(), vec![path[count]])).collect(),
        )
    }

    /// Returns the edit that takes it back. The moves that were `played` stay.
    pub fn apply(self, tree: &mut Tree, played: &[Move]) -> Self {
        match self {
            Self::Write(path, changes) => {
                let id = tree.add(&path);
                let before = changes.into_iter().map(|it| it.apply(&mut tree[id].properties));
                Self::Write(path, before.collect())
            }
            Self::Reorder(orders) => {
                let before = Vec::from_iter(
                    orders.iter().map(|(path, _)| (path.clone(), tree.next_moves(path))),
                );
                orders.iter().for_each(|(path, order)| tree.reorder(path, order));
                Self::Reorder(before)
            }
            Self::Delete(path) => {
                let before = tree.clone();
                tree.delete(&path, played);
                Self::Restore(path, before.changes_since(tree, &[]))
            }
            Self::Restore(path, deleted) => {
                tree.restore(&deleted);
                Self::Delete(path)
            }
        }
    }
}

/// Each edit has the place that was on the board when it was made.
#[derive(Default)]
pub struct History {
    pub undos: Vec<(Edit, Vec<Move>)>,
    pub redos: Vec<(Edit, Vec<Move>)>,
}

impl History {
    pub fn make(&mut self, edit: Edit, place: &[Move], session: &mut GameSession) {
        self.note(apply(edit, session), place);
    }

    /// Writes more of the last change's text, which is then taken back with it.
    pub fn amend(&mut self, edit: Edit, session: &mut GameSession) {
        if let (Edit::Write(_, later), Some((Edit::Write(_, first), _))) =
            (apply(edit, session), self.undos.last_mut())
        {
            first.iter_mut().zip(later).for_each(|(first, later)| first.expected = later.expected);
        }
    }

    /// For a change that has been made, and that `undo` takes back.
    pub fn note(&mut self, undo: Edit, place: &[Move]) {
        self.undos.push((undo, place.into()));
        self.redos.clear();
    }

    /// Undoes or redoes one, and returns its place.
    pub fn step(&mut self, is_back: bool, session: &mut GameSession) -> Option<Vec<Move>> {
        let (from, to) = if is_back {
            (&mut self.undos, &mut self.redos)
        } else {
            (&mut self.redos, &mut self.undos)
        };
        let (edit, place) = from.pop()?;
        to.push((apply(edit, session), place.clone()));
        Some(place)
    }
}

fn apply(edit: Edit, session: &mut GameSession) -> Edit {
    let played = session.current.record.game.moves().to_vec();
    session.edit_tree(|tree| edit.apply(tree, &played))
}
