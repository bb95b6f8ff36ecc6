//! Texts with a game a line. Only a numbered list of moves goes on over several.

use super::{
    comments::Comments,
    document::{Found, Notation, Readings, Wanted},
    move_list::{COMMENT, PASS, Word, words},
    pasted, playok,
    remark::Remark,
};
use crate::record::{
    error::{MAX_BYTES, RecordError},
    typed::normalize,
};

/// Takes one line at a time, so that a file of any length can be read as it arrives.
pub struct LineReader {
    wanted: Wanted,
    first_column: Option<u8>,
    /// The first line and the text of a numbered list that the next line may go on with.
    open_list: Option<(usize, String)>,
    comments: Comments,
    /// The places of the comments that have come before their game.
    early_comments: String,
    /// The line of the first list with a 0, and of the first that was read from 1 and needn't have been.
    from_zero: Option<usize>,
    doubtful: Option<usize>,
}

impl LineReader {
    /// `start` is as much of the text as is known yet. A list from 0 there casts doubt on those before it too.
    pub fn new(wanted: Wanted, first_column: Option<u8>, start: &str) -> Self {
        let fresh = |from_zero| {
            let (open_list, comments, early_comments, doubtful) = Default::default();
            Self { wanted, first_column, open_list, comments, early_comments, from_zero, doubtful }
        };
        let (mut scout, mut found) = (fresh(None), Vec::new());
        for (line, number) in start.lines().zip(1..).filter(|(line, _)| !line.contains('=')) {
            if scout.from_zero.is_none() && first_column.is_none() {
                scout.read(number, line, &mut found);
                found.clear();
            }
        }
        scout.finish(&mut found);
        fresh(scout.from_zero)
    }

    pub fn is_in_comment(&self) -> bool {
        self.comments.is_open()
    }

    /// Adds to `found` the games that this line completes.
    pub fn read(&mut self, number: usize, line: &str, found: &mut Vec<Found>) {
        let was_in_comment = self.is_in_comment();
        if let Some(readings) = playok::read_link(line, self.wanted).filter(|_| !was_in_comment) {
            self.end_list(found);
            return found.push(Found { line: number, readings });
        }
        let normalized = normalize(&self.comments.take_from(number, line));
        self.refuse_unclosed(false, found);
        let text = without_comment(&normalized);
        // A spreadsheet writes an empty row as its separators, and a lead-in may have a line to itself.
        let is_lead_in = text.ends_with(':') && words(text).is_empty();
        if is_lead_in || text.trim_matches([' ', ',', ';', '"', COMMENT]).is_empty() {
            let list = self.open_list.as_mut().map_or(&mut self.early_comments, |it| &mut it.1);
            return list.extend(text.matches(COMMENT));
        }
        let words = if text.len() > MAX_BYTES { Vec::new() } else { words(text) };
        let is_turns = !text.contains('=') && words.iter().all(is_part_of_a_turn);
        let first_number = words.iter().find_map(|word| match word {
            Word::Number(number) => Some(*number),
            Word::Moves(_) => None,
        });
        if let Some((_, list)) = &mut self.open_list
            && (was_in_comment
                || is_turns
                    && first_number
                        .map_or_else(|| ends_a_turn(list, text, &words), |number| number > 1))
        {
            // One line past the limit is enough to have the list refused.
            match list.len() <= MAX_BYTES {
                true => list.extend([" ", text]),
                false => self.comments.give_to(text, &mut []),
            }
            return;
        }
        self.end_list(found);
        self.open_list = Some((number, std::mem::take(&mut self.early_comments) + text));
        // A comment that is still open belongs to this list, which must wait for it.
        if !(is_turns && first_number.is_some() || self.is_in_comment()) {
            self.end_list(found);
        }
    }

    /// Adds the game that was waiting for more lines, if there is one.
    pub fn finish(&mut self, found: &mut Vec<Found>) {
        self.refuse_unclosed(true, found);
        self.end_list(found);
    }

    fn refuse_unclosed(&mut self, has_ended: bool, found: &mut Vec<Found>) {
        if let Some(line) = self.comments.take_unclosed(has_ended) {
            self.open_list
                .take()
                .into_iter()
                .for_each(|(_, list)| self.comments.give_to(&list, &mut []));
            found.push(Found { line, readings: Err(RecordError::UnclosedComment) });
        }
    }

    fn end_list(&mut self, found: &mut Vec<Found>) {
        if let Some((line, list)) = self.open_list.take() {
            let mut readings = self.readings(line, &list.replace(COMMENT, " "));
            self.comments.give_to(&list, readings.as_deref_mut().unwrap_or_default());
            found.push(Found { line, readings });
        }
    }

    /// A file is more likely to count all its lists one way than to mix them.
    fn readings(&mut self, line: usize, list: &str) -> Readings {
        let mut readings = pasted::read(list, self.wanted, self.first_column)?;
        let is_doubtful = readings[0].remarks.contains(&Remark::CountedFromOne);
        match (readings[0].notation, self.from_zero) {
            _ if self.first_column.is_some() || list.contains('=') => {}
            (Notation::ColumnsFromZero, None) => {
                self.from_zero = Some(line);
                self.doubtful.map_or(Ok(()), |other| Err(RecordError::MixedColumns(other)))?;
            }
            (Notation::ColumnsFromOne, None) => {
                self.doubtful = self.doubtful.or(is_doubtful.then_some(line))
            }
            (Notation::ColumnsFromOne, Some(other)) => {
                readings[0].remarks = vec![Remark::MixedColumns(other)];
                if is_doubtful {
                    readings.extend(pasted::read(list, self.wanted, Some(0)).into_iter().flatten());
                }
            }
            _ => {}
        }
        Ok(readings)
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
