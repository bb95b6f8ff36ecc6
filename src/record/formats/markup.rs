//! A node's letters and shapes, as SGF's properties have them.

use strum::VariantArray;

use super::sgf::{point, read_points};
use crate::{
    game::{Markup, Properties, Symbol},
    rules::{Cell, Rules},
};

const LABEL: &str = "LB";

fn name_of(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Triangle => "TR",
        Symbol::Square => "SQ",
        Symbol::Circle => "CR",
        Symbol::Cross => "MA",
    }
}

/// Each property that draws in a cell, with its symbol. The one with none has the labels.
fn kinds() -> impl Iterator<Item = (&'static str, Option<Symbol>)> {
    Symbol::VARIANTS.iter().map(|&it| (name_of(it), Some(it))).chain([(LABEL, None)])
}

/// Whether the analysis board shows a property of this name.
pub fn is_annotation(name: &str) -> bool {
    matches!(name, "C" | "N") || kinds().any(|it| it.0 == name)
}

/// What is drawn in each cell. Of two things in one cell, that is the label or else the last.
pub fn read(properties: &Properties, rules: Rules) -> Vec<(Cell, Markup)> {
    let mut drawn = vec![None; rules.cell_count()];
    for (name, symbol) in kinds() {
        for value in properties.values(name) {
            let (points, markup) = match symbol {
                Some(symbol) => (&*value, Markup::Symbol(symbol)),
                None => {
                    let (point, text) = value.split_once(':').unwrap_or((&value, ""));
                    (point, Markup::Label(text.replace("\\:", ":").replace("\\\\", "\\")))
                }
            };
            for cell in read_points(points, rules).into_iter().flatten() {
                drawn[rules.index(cell)] = Some(markup.clone());
            }
        }
    }
    rules.cells().zip(drawn).filter_map(|(cell, markup)| Some((cell, markup?))).collect()
}

/// The properties that must change for `cell` to have just `markup`, each with its new values.
pub fn changes(
    properties: &Properties,
    cell: Cell,
    markup: Option<&Markup>,
    rules: Rules,
) -> Vec<(&'static str, Vec<String>)> {
    let change = |(name, symbol): (&'static str, Option<Symbol>)| {
        let (before, mut values) = (properties.values(name), Vec::new());
        for value in &before {
            let points =
                if symbol.is_some() { value } else { value.split(':').next().unwrap_or_default() };
            let cells = Vec::from_iter(read_points(points, rules).into_iter().flatten());
            match cells.contains(&cell) {
                true => values
                    .extend(cells.iter().filter(|&&it| it != cell).map(|&it| point(it, rules))),
                false => values.push(value.clone()),
            }
        }
        values.extend(match markup {
            Some(Markup::Label(text)) if symbol.is_none() => Some(label(cell, text, rules)),
            Some(&Markup::Symbol(wanted)) if symbol == Some(wanted) => Some(point(cell, rules)),
            _ => None,
        });
        (values != before).then_some((name, values))
    };
    kinds().filter_map(change).collect()
}

/// As a value of `LB`.
pub(super) fn label(cell: Cell, text: &str, rules: Rules) -> String {
    format!("{}:{}", point(cell, rules), text.replace('\\', "\\\\").replace(':', "\\:"))
}
