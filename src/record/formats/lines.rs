//! Texts with a game a line. Only a numbered list of moves goes on over several.

use super::{
    document::{Found, Wanted},
    move_list::{PASS, Word, words},
    pasted,
};
use crate::record::{error::MAX_BYTES, typed::normalize};

/// Takes one line at a time, so that a file of any length can be read as it arrives.
pub struct LineReader {
    wanted: Wanted,
    /// The first line and the text of a numbered list that the next line may go on with.
    open_list: Option<(usize, String)>,
}

impl LineReader {
    pub fn new(wanted: Wanted) -> Self {
        Self { wanted, open_list: None }
    }

    /// Adds to `found` the games that this line completes.
    pub fn read(&mut self, number: usize, line: &str, found: &mut Vec<Found>) {
        let normalized = normalize(line);
        let text = without_comment(&normalized);
        // A spreadsheet writes an empty row as its separators.
        if text.trim_matches([' ', ',', ';', '"']).is_empty() {
            return;
        }
        let words = if text.len() > MAX_BYTES { Vec::new() } else { words(text) };
        let is_turns = !text.contains('=') && words.iter().all(is_part_of_a_turn);
        let first_number = words.iter().find_map(|word| match word {
            Word::Number(number) => Some(*number),
            Word::Moves(_) => None,
        });
        if let Some((_, list)) = &mut self.open_list
            && is_turns
            && first_number.map_or_else(|| ends_a_turn(list, text, &words), |number| number > 1)
        {
            // One line past the limit is enough to have the list refused.
            if list.len() <= MAX_BYTES {
                list.extend([" ", text]);
            }
            return;
        }
        self.finish(found);
        if is_turns && first_number.is_some() {
            self.open_list = Some((number, text.into()));
        } else {
            found.push(Found { line: number, readings: pasted::read(text, self.wanted) });
        }
    }

    /// Adds the game that was waiting for more lines, if there is one.
    pub fn finish(&mut self, found: &mut Vec<Found>) {
        if let Some((line, list)) = self.open_list.take() {
            found.push(Found { line, readings: pasted::read(&list, self.wanted) });
        }
    }
}

/// A comment starts a line or follows a space. `#game=four` is the end of a link instead, and `#2`
/// before a link is part of a sentence.
fn without_comment(line: &str) -> &str {
    let (line, link) = (line.trim_ascii(), line.trim_ascii().find("#game="));
    let starts_comment = |&at: &usize| {
        let word = || line[at..].split(' ').next().unwrap_or_default();
        (at == 0 || line[..at].ends_with(' ') && (word() == "#" || link < Some(at)))
            && !word().contains("game=")
            && !word().starts_with("#/")
    };
    let start = line.match_indices('#').map(|(at, _)| at).find(starts_comment);
    line[..start.unwrap_or(line.len())].trim_ascii_end()
}

/// A longer word is a whole game, as in a numbered list of games.
fn is_part_of_a_turn(word: &Word) -> bool {
    let Word::Moves(moves) = word else { return true };
    let letters = moves.bytes().filter(u8::is_ascii_alphabetic).count();
    moves.len() <= 2 || *moves == PASS || (1..=2).contains(&letters)
}

/// Whether a line has just the moves that the list's last number lacks, and perhaps the next number.
fn ends_a_turn(list: &str, text: &str, line: &[Word]) -> bool {
    if line.len() > 3 || list.len() > MAX_BYTES {
        return false;
    }
    let ends_in_number = line.len() > 1 && text.ends_with('.');
    let line = &line[..line.len() - usize::from(ends_in_number)];
    let lacks = match list.rsplit_once(['.', ')']).map(|(_, turn)| words(turn).len()) {
        Some(played @ 0..=1) => 2 - played,
        _ => 0,
    };
    (1..=lacks).contains(&line.len()) && line.iter().all(Word::is_one_move)
}
