//! Requests and reports as plain numbers, to pass between the page and its worker.

use super::{Question, Report, Score, bounds::Bounds};
use crate::{Cell, Game, Level, Mark, Position, Rules};

const NONE: i32 = i32::MIN;
const PLAIN_QUESTIONS: [Question; 6] = [
    Question::Verdict,
    Question::Score,
    Question::MoveVerdicts,
    Question::MoveScores,
    Question::Analysis,
    Question::Advice,
];

fn pack(cell: Cell) -> i32 {
    i32::from_le_bytes([cell.column, cell.row, 0, 0])
}

fn unpack(word: i32) -> Cell {
    let [column, row, ..] = word.to_le_bytes();
    Cell::new(column, row)
}

pub fn write_request(game: &Game, question: Question) -> Vec<i32> {
    let rules = game.rules();
    let board = [rules.width(), rules.height(), rules.line(), rules.gravity().into()];
    let (kind, seed) = match question {
        Question::Move { level, seed } => (PLAIN_QUESTIONS.len() + level as usize, seed),
        plain => (PLAIN_QUESTIONS.iter().take_while(|&&other| other != plain).count(), 0),
    };
    let mut words = vec![i32::from_le_bytes(board), kind as i32, seed as i32, (seed >> 32) as i32];
    words.extend(game.moves().iter().copied().map(pack));
    words
}

/// ○ always starts in the result, which changes no answer.
pub fn read_request(words: &[i32]) -> Option<(Position, Question)> {
    let (&[board, kind, low, high], moves) = words.split_first_chunk()?;
    let [width, height, line, gravity] = board.to_le_bytes();
    let mut position = Position::new(Rules::new(width, height, line, gravity != 0).ok()?, Mark::O);
    moves.iter().try_for_each(|&word| position.play(unpack(word))).ok()?;
    let seed = u64::from(low as u32) | u64::from(high as u32) << 32;
    let moves = Level::ALL.map(|level| Question::Move { level, seed });
    Some((position, PLAIN_QUESTIONS.into_iter().chain(moves).nth(kind as usize)?))
}

pub fn write_report(report: &Report) -> Vec<i32> {
    let row = |cell: i32, score: Score| {
        [cell, score.bounds.lower, score.bounds.upper, score.estimate.unwrap_or(NONE)]
    };
    let mut words = vec![report.finished.into()];
    words.extend(row(report.choice.map_or(NONE, pack), report.score));
    words.extend(report.moves.iter().flat_map(|&(cell, score)| row(pack(cell), score)));
    words
}

pub fn read_report(words: &[i32]) -> Option<Report> {
    let (&finished, rows) = words.split_first()?;
    let some = |word: i32| (word != NONE).then_some(word);
    let mut rows = rows.as_chunks().0.iter().map(|&[cell, lower, upper, estimate]| {
        (cell, Score { bounds: Bounds { lower, upper }, estimate: some(estimate) })
    });
    let (choice, score) = rows.next()?;
    let moves = rows.map(|(cell, score)| (unpack(cell), score)).collect();
    Some(Report { score, moves, choice: some(choice).map(unpack), finished: finished != 0 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Engine;

    #[test]
    fn requests_and_reports_arrive_unchanged() {
        let game = Game::from_moves(Rules::TIC_TAC_TOE, Mark::O, "b2a3").unwrap();
        let moves = Level::ALL.map(|level| Question::Move { level, seed: u64::MAX - 5 });
        for question in PLAIN_QUESTIONS.into_iter().chain(moves) {
            let request = read_request(&write_request(&game, question));
            assert_eq!(request, Some((game.position().clone(), question)));
            let report = Engine::new().answer(game.position(), question);
            assert_eq!(read_report(&write_report(&report)), Some(report));
        }
    }
}
