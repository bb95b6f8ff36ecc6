//! One game in one piece of text: a link, a record or a list of moves.

use super::{
    document::{Document, Readings, Wanted},
    link, move_list,
};
use crate::{
    record::{error::RecordError, model::Record, typed::decode_link},
    rules::Rules,
};

pub fn read(text: &str, wanted: Wanted, first_column: Option<u8>) -> Readings {
    let text = decode_link(text)?;
    link::read(&text, wanted).unwrap_or_else(|| move_list::read(&text, wanted, first_column))
}

impl Record {
    /// Reads one game for a caller that can't ask which of two readings was meant. Cells are then
    /// read without gravity, as records write them.
    pub(crate) fn from_pasted(text: &str, current: Rules) -> Result<Self, RecordError> {
        let last = read(text, Wanted::Preferably(current), None)?.pop();
        last.map(|Document { record, .. }| record).ok_or(RecordError::NoGame)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_is_pasted_opens() {
        for (text, record) in [
            (
                " https://example.org/a/index.html?x=1#game=four&moves=44&first=x ",
                "game=four&moves=44&first=x",
            ),
            ("game=five&moves=H8", "game=five&moves=h8&first=o"),
            ("https://example.org/en/?pos=4453", "game=four&moves=4453&first=o"),
            ("https://example.org/?lang=en&pos=4453#top", "game=four&moves=4453&first=o"),
            ("４ ４ ５ ３", "game=four&moves=4453&first=o"),
            ("b2, a3", "game=tictactoe&moves=b2a3&first=o"),
            ("b2 h8", "game=five&moves=b2h8&first=o"),
        ] {
            assert_eq!(Record::from_pasted(text, Rules::TIC_TAC_TOE).unwrap().to_string(), record);
        }
        assert_eq!(Record::from_pasted("b2", Rules::FIVE).unwrap().game.rules(), Rules::FIVE);
        assert_eq!(
            Record::from_pasted("4444444", Rules::FIVE).unwrap_err().to_string(),
            "move 7 (4): column 4 is full"
        );
    }
}
