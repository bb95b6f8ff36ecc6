//! Draws a board as text.

use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor;

use super::locale;
use crate::{
    rules::{
        Cell, Mark, Position, Rules,
        variants::ultimate::{board_of, winner_of},
    },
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
        // Ultimate's small boards stand apart.
        let gaps_before = |at: u8| if rules == Rules::ULTIMATE { usize::from(at / 3) } else { 0 };
        let gap_at = |at: u8| gaps_before(at) - gaps_before(at.saturating_sub(1));
        let mut text = " ".repeat(margin);
        for column in 0..rules.width() {
            let name = if rules.gravity() {
                char::from(b'0' + column)
            } else {
                Cell::new(column, 0).column_letter()
            };
            text += &format!("{}[ {name}]", " ".repeat(gap_at(column)));
        }
        for row in (0..rules.height()).rev() {
            text += &if rules.gravity() { "\n".into() } else { format!("\n{:2} ", row + 1) };
            for column in 0..rules.width() {
                let right_edge =
                    margin + CELL_WIDTH * usize::from(column + 1) + gaps_before(column);
                text += &" ".repeat(gap_at(column));
                text += &self.cell(position, Cell::new(column, row), right_edge);
            }
            text += &"\n".repeat(gap_at(row));
        }
        text
    }

    fn cell(self, position: &Position, cell: Cell, right_edge: usize) -> String {
        let is_ultimate = position.rules() == Rules::ULTIMATE;
        // A board that is won is filled with its winner's mark, and a dot shows where a move may go.
        let winner = is_ultimate.then(|| winner_of(position, board_of(cell))).flatten();
        let Some(mark) = winner.map(|it| it.0).or(position.mark_at(cell)) else {
            return if is_ultimate && position.aim(cell).is_ok() { "[ .]" } else { "[  ]" }.into();
        };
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
    use crate::game::Game;

    #[test]
    fn the_closing_bracket_is_placed_under_the_headers() {
        let game = Game::from_moves(Rules::FOUR, Mark::O, "2").unwrap();
        let board = Pen { places_cursor: true }.draw(game.position());
        assert!(
            board.lines().last().unwrap().starts_with("[  ][\x1b[1m\x1b[31m○\x1b[0m \x1b[8G][  ]")
        );
    }
}
