//! Reads the side lines of links, storage and exports up to format 2 into a tree.

use super::path::read_path;
use crate::game::{Game, Tree};

/// `value` gives the value of a key. What can't be read is left out, as it always was.
pub fn read_old_lines<'a>(value: impl Fn(&'static str) -> &'a str, game: &Game) -> Tree {
    let items =
        |key| value(key).trim_end_matches(|it: char| !it.is_ascii_alphanumeric()).split('-');
    let mut tree = Tree::of(&[]);
    // `g` is the place of the game among the lines. Without it, the game comes first.
    if items("lines").all(|item| item != "g") {
        tree.play(game.moves());
    }
    for item in items("lines") {
        if item == "g" {
            tree.play(game.moves());
        } else if let Some(line) = read_path(game, item) {
            tree.add(line.moves());
        }
    }
    // Each line that was taken back is written against the one after it.
    let mut later = Some(game.clone()).filter(|_| !value("id").is_empty());
    for item in items("undone").rev() {
        later = later.and_then(|later| read_path(&later, item));
        later.iter().for_each(|line| tree.play(line.moves()));
    }
    for item in items("cut") {
        let (path, count) = item.split_once('_').unwrap_or((item, "1"));
        let Some((line, count)) = read_path(game, path).zip(count.parse::<u8>().ok()) else {
            continue;
        };
        let end = line.moves().iter().fold(Tree::ROOT, |parent, &played| {
            let known = tree.node_count();
            let id = tree.entry(parent, played);
            tree[id].deletions |= u32::from(tree.node_count() > known);
            id
        });
        if tree[end].deletions % 2 == u32::from(count % 2) {
            tree[end].deletions = count.into();
        }
    }
    let edits = items("edits").next().and_then(|it| it.parse().ok()).unwrap_or(0);
    for (_, id) in tree.walk().collect::<Vec<_>>() {
        tree[id].reorderings = if tree.children(id).nth(1).is_some() { edits } else { 0 };
    }
    tree
}
