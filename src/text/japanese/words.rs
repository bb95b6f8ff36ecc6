//! The parts that many sentences share.

use crate::{Mark, text::naming::Place};

pub fn place(place: Place) -> String {
    const SQUARES: [&str; 9] =
        ["左上", "上中央", "右上", "左中央", "中央", "右中央", "左下", "下中央", "右下"];
    match place {
        Place::Column(number) => format!("{number}の列"),
        Place::Spot(column, row) => format!("{column}の列の{row}段目"),
        Place::Cell(cell) => cell.to_string(),
        Place::Square(index) => SQUARES[index].into(),
    }
}

/// Screen readers misread the symbols.
pub fn spoken(mark: Mark) -> &'static str {
    if mark == Mark::O { "まる" } else { "ばつ" }
}

pub fn brief(at: Place) -> String {
    place(at).trim_end_matches("の列").into()
}
