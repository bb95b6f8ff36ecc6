//! What is written on a node: its comment and marks and, at the root, the game's information.

use std::hash::Hasher;

use crate::rules::sorted;

/// Named as in SGF, such as `C` for a comment or `PB` for Black's name, so that those we don't know
/// are kept like any other.
///
/// A file may have nodes with no move, which the tree can't. Their properties stand on a neighbour, with
/// an offset: `C+1` is the comment of the first such node after it, and `C-2` of the second before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property {
    pub name: String,
    pub values: Vec<String>,
}

impl Property {
    /// Letters and digits with a capital among them, and perhaps an offset.
    pub fn is_name(name: &str) -> bool {
        let (base, offset) = split_offset(name);
        base.bytes().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit())
            && base.bytes().any(|it| it.is_ascii_uppercase())
            && (offset != 0 || base == name)
    }

    /// Its name in a file.
    pub fn base_name(&self) -> &str {
        split_offset(&self.name).0
    }

    pub fn offset(&self) -> i32 {
        split_offset(&self.name).1
    }
}

fn split_offset(name: &str) -> (&str, i32) {
    let (base, offset) = name.split_at(name.find(['+', '-']).unwrap_or(name.len()));
    (base, offset.parse().unwrap_or(0))
}

/// What one copy of a node knows of a property with these very values. An edit removes one and adds
/// another, so texts that were edited apart are both kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PropertyState {
    pub fingerprint: u64,
    /// Counts removals and returns, so it is odd while the property is removed.
    pub removals: u32,
    /// `None` once it is removed, or where a link leaves it out.
    pub property: Option<Property>,
}

impl PropertyState {
    pub fn new(property: Property, removals: u32) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        for text in [&property.name].into_iter().chain(&property.values) {
            hasher.write(text.as_bytes());
            hasher.write_u8(0xff);
        }
        Self { fingerprint: hasher.finish(), removals, property: Some(property) }
    }
}

/// Sorted by fingerprint, so that equal sets are equal lists.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties(Vec<PropertyState>);

impl Properties {
    pub fn iter(&self) -> impl Iterator<Item = &Property> {
        self.0.iter().filter_map(|state| state.property.as_ref())
    }

    pub fn states(&self) -> &[PropertyState] {
        &self.0
    }

    /// All values of this name, whatever their offset, in a file's order.
    pub fn values(&self, name: &str) -> Vec<String> {
        let named = self.iter().enumerate().filter(|(_, it)| it.base_name() == name);
        let named = sorted(named.map(|(index, it)| (it.offset(), index, &it.values)));
        named.into_iter().flat_map(|(.., values)| values).cloned().collect()
    }

    /// The values of just this name, a paragraph each.
    pub fn text(&self, name: &str) -> String {
        let values = self.iter().filter(|it| it.name == name).flat_map(|it| &it.values);
        values.map(String::as_str).collect::<Vec<_>>().join("\n\n")
    }

    /// Replaces whatever has this name, at any offset. With no `values`, that removes it.
    pub fn set(&mut self, name: &str, values: Vec<String>) {
        let new = (!values.is_empty()).then(|| Property { name: name.into(), values });
        self.replace(name, new.into_iter().collect());
    }

    /// Puts `new` in place of those with this name at any offset, and returns them.
    pub fn replace(&mut self, name: &str, new: Vec<Property>) -> Vec<Property> {
        let mut old = Vec::new();
        for state in &mut self.0 {
            if let Some(property) = state.property.take_if(|it| it.base_name() == name) {
                state.removals |= 1;
                old.push(property);
            }
        }
        for property in new {
            let mut state = PropertyState::new(property, 0);
            let known = self.search(&state).map_or(0, |index| self.0[index].removals);
            state.removals = known.saturating_add(known % 2);
            self.insert(state);
        }
        old
    }

    /// Takes in what another copy knows of one property.
    pub fn insert(&mut self, other: PropertyState) {
        let index = self.search(&other).unwrap_or_else(|index| {
            self.0.insert(index, PropertyState { property: None, ..other });
            index
        });
        let state = &mut self.0[index];
        state.removals = state.removals.max(other.removals);
        let is_present = state.removals.is_multiple_of(2);
        state.property = state.property.take().or(other.property).filter(|_| is_present);
    }

    /// Whether something is written here that `other` has never had.
    pub fn adds_to(&self, other: &Self) -> bool {
        self.0.iter().any(|state| state.property.is_some() && other.search(state).is_err())
    }

    /// The same history, with none of its text.
    pub fn withheld(&self) -> Self {
        Self(self.0.iter().map(|state| PropertyState { property: None, ..*state }).collect())
    }

    /// What is written here, with no trace of what was.
    pub fn without_removals(&self) -> Self {
        Self(self.0.iter().filter(|state| state.property.is_some()).cloned().collect())
    }

    fn search(&self, state: &PropertyState) -> Result<usize, usize> {
        self.0.binary_search_by_key(&state.fingerprint, |it| it.fingerprint)
    }
}
