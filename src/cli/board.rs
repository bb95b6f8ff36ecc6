//! Draws a board as text.

use std::io::{self, IsTerminal};

use crate::{Cell, Mark, Position, text::Lang};

/// Each cell is this many terminal columns wide, brackets included.
const CELL_WIDTH: usize = 4;

#[derive(Clone, Copy)]
pub struct Pen {
    coloured: bool,
    /// ○ and × take two columns in some Japanese terminals and one in the rest. Where escape
    /// codes are allowed, the cursor is placed after each, which lines up either way.
    places_cursor: bool,
}

impl Pen {
    pub fn for_stdout(lang: Lang) -> Self {
        let variable = |name| std::env::var_os(name).unwrap_or_default();
        let coloured = io::stdout().is_terminal()
            && variable("NO_COLOR").is_empty()
            && variable("TERM") != "dumb";
        let locale = Lang::preferred(sys_locale::get_locales());
        Self { coloured, places_cursor: coloured && (lang == Lang::Ja || locale == Lang::Ja) }
    }

    pub fn draw(self, position: &Position) -> String {
        let rules = position.rules();
        let margin = if rules.gravity() { 0 } else { 3 };
        let mut text = " ".repeat(margin);
        for column in 0..rules.width() {
            let name = if rules.gravity() {
                char::from(b'0' + column)
            } else {
                Cell::new(column, 0).column_letter()
            };
            text += &format!("[ {name}]");
        }
        for row in (0..rules.height()).rev() {
            text += &if rules.gravity() { "\n".into() } else { format!("\n{:2} ", row + 1) };
            for column in 0..rules.width() {
                let right_edge = margin + CELL_WIDTH * usize::from(column + 1);
                text += &self.cell(position.mark_at(Cell::new(column, row)), right_edge);
            }
        }
        text
    }

    fn cell(self, mark: Option<Mark>, right_edge: usize) -> String {
        let Some(mark) = mark else { return "[  ]".into() };
        let (symbol, colour) = (mark.symbol(), if mark == Mark::O { "31" } else { "36" });
        let piece =
            if self.coloured { format!("\x1b[1;{colour}m{symbol}\x1b[0m") } else { symbol.into() };
        if self.places_cursor {
            format!("[{piece} \x1b[{right_edge}G]")
        } else {
            format!("[ {piece}]")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Rules};

    #[test]
    fn the_closing_bracket_is_placed_under_the_headers() {
        let game = Game::from_moves(Rules::FOUR, Mark::O, "2").unwrap();
        let board = Pen { coloured: true, places_cursor: true }.draw(game.position());
        assert!(board.lines().last().unwrap().starts_with("[  ][\x1b[1;31m○\x1b[0m \x1b[8G][  ]"));
    }
}
