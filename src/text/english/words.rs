//! The parts that many sentences share.

use crate::{Mark, text::naming::Place};

pub fn place(place: Place) -> String {
    const SQUARES: [&str; 9] = [
        "top left",
        "top middle",
        "top right",
        "middle left",
        "centre",
        "middle right",
        "bottom left",
        "bottom middle",
        "bottom right",
    ];
    match place {
        Place::Column(number) => format!("column {number}"),
        Place::Spot(column, row) => format!("column {column}, row {row}"),
        Place::Cell(cell) => cell.to_string(),
        Place::Square(index) => format!("the {}", SQUARES[index]),
    }
}

pub fn moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

/// Screen readers say “white circle” and “times” for the symbols.
pub fn spoken(mark: Mark) -> &'static str {
    if mark == Mark::O { "O" } else { "X" }
}

pub fn brief(at: Place) -> String {
    place(at).trim_start_matches("column ").trim_start_matches("the ").into()
}
