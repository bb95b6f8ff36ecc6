//! What a study says and draws at one of its nodes, wherever it is shown.

use super::screen::{Screen, Tone};
use crate::{
    game::{Game, Markup, NodeId, Symbol, Tree},
    record::{Record, formats::markup},
    rules::{Cell, Move},
    text::{Text, t},
};

/// The node's name and its comment.
pub fn say_comment(record: &Record, game: &Game, screen: &mut Screen) {
    if let Some(id) = record.tree().find(game.moves()) {
        let texts = ["N", "C"].map(|name| record.tree()[id].properties.values(name)).concat();
        screen.say(texts.join("\n\n").trim().into(), Tone::Comment);
    }
}

/// The node's letters and shapes and, in a tree with side lines, its next moves. `with_transpositions` adds those of the
/// same position elsewhere in the tree.
pub fn draw(record: &Record, game: &Game, with_transpositions: bool, screen: &mut Screen) {
    let (tree, rules, side) = (record.tree(), game.rules(), game.position().turn());
    let Some(id) = tree.find(game.moves()) else { return };
    let (mut marks, mut moves) =
        (markup::read(&tree[id].properties, rules), Vec::<(Cell, Markup)>::new());
    if record.has_side_lines() {
        moves.extend(
            next_cells(tree, id)
                .map(|cell| (cell, Markup::NextMove { side, is_transposed: false })),
        );
        let others = with_transpositions.then(|| tree.occurrences(game.origin(), game.position()));
        for (other, symmetry) in others.into_iter().flatten().filter(|it| it.0 != id) {
            let their_marks = markup::read(&tree[other].properties, rules);
            for theirs in next_cells(tree, other) {
                let cell = symmetry.apply(theirs, rules);
                if moves.iter().all(|it| it.0 != cell) {
                    moves.push((cell, Markup::NextMove { side, is_transposed: true }));
                    let label = their_marks
                        .iter()
                        .find(|it| it.0 == theirs && marks.iter().all(|own| own.0 != cell));
                    marks.extend(label.map(|it| (cell, it.1.clone())));
                }
            }
        }
    }
    let (text, board) = (screen.text, &mut screen.board);
    board.markup = [moves, marks].concat();
    for (cell, markup) in &board.markup {
        let is_there = |it: &Cell| it == cell || rules.gravity() && it.column == cell.column;
        for target in board.targets.iter_mut().flatten().filter(|it| is_there(&it.cell)) {
            target.label += &format!("; {}", spoken(markup, text));
        }
    }
}

pub fn next_cells(tree: &Tree, id: NodeId) -> impl Iterator<Item = Cell> + '_ {
    tree.children(id).filter_map(|child| {
        if let Move::Place(cell) = tree[child].played { Some(cell) } else { None }
    })
}

pub fn spoken(markup: &Markup, text: Text) -> String {
    match markup {
        Markup::Label(label) => label.clone(),
        Markup::Symbol(Symbol::Triangle) => t!(text, "triangle"),
        Markup::Symbol(Symbol::Square) => t!(text, "square-mark"),
        Markup::Symbol(Symbol::Circle) => t!(text, "circle-mark"),
        Markup::Symbol(Symbol::Cross) => t!(text, "cross-mark"),
        &Markup::NextMove { is_transposed, .. } => t!(text, "next-in-study", is_transposed),
    }
}
