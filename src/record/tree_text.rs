//! A tree as the value of a record's `tree`: items joined by `-`, each node before its children.
//!
//! `DEPTH.MOVES` is a run of nodes, from the last one at that depth. Any other item is about the
//! node before it. The last is `z`, so that a link that was cut short shows it. Text is in
//! hexadecimal, which survives the folding of case and escapes that links are read with.

use std::fmt;

use super::{
    error::{MAX_NODES, RecordError},
    moves::move_names,
    typed::excerpt,
};
use crate::{
    game::{Property, PropertyState, Tree},
    rules::{Position, Rules},
};

pub fn write_tree(f: &mut fmt::Formatter<'_>, tree: &Tree, rules: Rules) -> fmt::Result {
    f.write_str("0.")?;
    // The depth of the last node, while nothing has been written after its move.
    let mut run = Some(0);
    let mut nodes = tree.walk().peekable();
    while let Some((depth, id)) = nodes.next() {
        let node = &tree[id];
        if depth > 0 {
            if run != Some(depth - 1) {
                write!(f, "-{}.", depth - 1)?;
            }
            f.write_str(&rules.move_name(node.played))?;
        }
        run = Some(depth);
        let mut item = |text: fmt::Arguments<'_>| {
            run = None;
            write!(f, "-{text}")
        };
        if node.deletions != if depth == 0 { 0 } else { tree[tree.parent(id)].deletions } {
            item(format_args!("d{}", node.deletions))?;
        }
        if node.reorderings > 0 {
            item(format_args!("o{}", node.reorderings))?;
        }
        let is_played_on =
            nodes.peek().is_some_and(|&(next, it)| next > depth && tree[it].was_played);
        if depth > 0 && node.was_played && !is_played_on {
            item(format_args!("p"))?;
        }
        for PropertyState { fingerprint, removals, property } in node.properties.states() {
            let Some(Property { name, values }) = property else {
                item(format_args!("f{removals}.{fingerprint}"))?;
                continue;
            };
            let words: Vec<String> = [name].into_iter().chain(values).map(hex::encode).collect();
            item(format_args!("t{removals}.{}", words.join(".")))?;
        }
    }
    f.write_str("-z")
}

/// Every move is checked against the rules.
pub fn read_tree(text: &str, origin: &Position) -> Result<Tree, RecordError> {
    let (items, _) = text.rsplit_once("-z").ok_or(RecordError::CutShort("&tree=…".into()))?;
    let (mut tree, mut line) = (Tree::of(&[]), vec![(Tree::ROOT, origin.clone())]);
    for item in items.split('-') {
        let mut read = || {
            let (kind, rest) = item.split_at_checked(1)?;
            let id = line.last()?.0;
            let mut words = rest.split('.');
            match kind {
                "d" if id != Tree::ROOT => tree[id].deletions = rest.parse().ok()?,
                "o" => tree[id].reorderings = rest.parse().ok()?,
                "p" => tree.mark_played(id),
                "f" => {
                    let (removals, fingerprint) =
                        (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
                    tree[id].properties.insert(PropertyState {
                        fingerprint,
                        removals,
                        property: None,
                    });
                }
                "t" => {
                    let removals = words.next()?.parse().ok()?;
                    let mut texts =
                        words.map(|word| String::from_utf8(hex::decode(word).ok()?).ok());
                    let name = texts.next()?.filter(|name| Property::is_name(name))?;
                    let values = texts.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())?;
                    tree[id]
                        .properties
                        .insert(PropertyState::new(Property { name, values }, removals));
                }
                _ => {
                    let (depth, moves) = item.split_once('.')?;
                    line.truncate(depth.parse::<usize>().ok().filter(|&it| it < line.len())? + 1);
                    for name in move_names(moves, origin.rules()) {
                        let (parent, mut position) = line.last()?.clone();
                        let played = position.resolve(origin.rules().read_move(name)?).ok()?;
                        position.apply(played);
                        let id = tree.entry(parent, played);
                        tree[id].deletions = tree[parent].deletions;
                        line.push((id, position));
                    }
                }
            }
            Some(())
        };
        read().ok_or_else(|| RecordError::Unexpected(excerpt(item)))?;
        if tree.node_count() > MAX_NODES {
            return Err(RecordError::TooManyNodes);
        }
    }
    tree.revive_ancestors();
    Ok(tree)
}
