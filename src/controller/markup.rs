//! What a study says and draws at one of its nodes, wherever it is shown.

use super::screen::{Screen, Tone};
use crate::{
    game::{Game, Markup, NextMove, NodeId, Symbol, Tree},
    record::{Record, formats::markup},
    rules::{Cell, Symmetry},
    text::{Text, t},
};

/// A node's name and its comment.
pub fn comment(tree: &Tree, id: NodeId) -> String {
    ["N", "C"].map(|name| tree[id].properties.values(name)).concat().join("\n\n").trim().into()
}

pub fn say_comment(record: &Record, game: &Game, screen: &mut Screen) {
    if let Some(id) = record.tree().find(game.moves()) {
        screen.say(comment(record.tree(), id), Tone::Comment);
    }
}

/// The node's letters and shapes and, in a tree with side lines, its next moves and those of the nodes that have the `same` position.
pub fn draw(record: &Record, game: &Game, same: &[(NodeId, Symmetry)], screen: &mut Screen) {
    let (tree, rules, side) = (record.tree(), game.rules(), game.position().turn());
    let Some(id) = tree.find(game.moves()) else { return };
    let (mut marks, mut moves) =
        (markup::read(&tree[id].properties, rules), Vec::<(Cell, Markup)>::new());
    if record.has_side_lines() {
        for (cell, index) in next_cells(tree, id).zip(0..) {
            let kind = if index == 0 { NextMove::Main } else { NextMove::Side };
            moves.push((cell, Markup::NextMove(side, kind)));
        }
        for &(other, symmetry) in same.iter().filter(|it| it.0 != id) {
            let their_marks = markup::read(&tree[other].properties, rules);
            for theirs in next_cells(tree, other) {
                let cell = symmetry.apply(theirs, rules);
                if moves.iter().all(|it| it.0 != cell) {
                    moves.push((cell, Markup::NextMove(side, NextMove::Transposed)));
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
        let is_there = |it: &Cell| it == cell || rules.gravity() && *it == cell.of_column();
        for target in board.targets.iter_mut().flatten().filter(|it| is_there(&it.cell)) {
            target.label += &format!("; {}", spoken(markup, text));
        }
    }
}

fn next_cells(tree: &Tree, id: NodeId) -> impl Iterator<Item = Cell> + '_ {
    tree.children(id).filter_map(|child| tree[child].played.regular_cell())
}

pub fn spoken(markup: &Markup, text: Text) -> String {
    match markup {
        Markup::Label(label) => label.clone(),
        Markup::Symbol(Symbol::Triangle) => t!(text, "triangle"),
        Markup::Symbol(Symbol::Square) => t!(text, "square-mark"),
        Markup::Symbol(Symbol::Circle) => t!(text, "circle-mark"),
        Markup::Symbol(Symbol::Cross) => t!(text, "cross-mark"),
        Markup::NextMove(_, kind) => t!(text, "next-in-study", kind = <&str>::from(kind)),
    }
}
