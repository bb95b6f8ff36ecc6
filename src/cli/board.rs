//! Draws a board as text.

use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor;

use super::locale;
use crate::{
    rules::{Cell, Mark, Position},
    text::Lang,
};

/// Each cell is this many terminal columns wide, brackets included.
const CELL_WIDTH: usize = 4;

/// Always draws in colour. Print with [`anstream::stdout`], which removes it where it is unwanted.
#[derive(Clone, Copy)]
pub struct Pen {
    /// ○ and × take two columns in some Japanese terminals and one in the rest. Where escape
    /// codes are allowed, the cursor is placed after each, which lines up either way.
    places_cursor: bool,
}

impl Pen {
    pub fn for_stdout(lang: Lang) -> Self {
        let allows_escapes = AutoStream::choice(&std::io::stdout()) != ColorChoice::Never;
        Self { places_cursor: allows_escapes && [lang, locale::language()].contains(&Lang::Ja) }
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
        let colour = if mark == Mark::O { AnsiColor::Red } else { AnsiColor::Cyan };
        let style = colour.on_default().bold();
        let piece = format!("{style}{}{style:#}", mark.symbol());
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
    use crate::{game::Game, rules::Rules};

    #[test]
    fn the_closing_bracket_is_placed_under_the_headers() {
        let game = Game::from_moves(Rules::FOUR, Mark::O, "2").unwrap();
        let board = Pen { places_cursor: true }.draw(game.position());
        assert!(
            board.lines().last().unwrap().starts_with("[  ][\x1b[1m\x1b[31m○\x1b[0m \x1b[8G][  ]")
        );
    }
}
