//! What a move does in a variant. Each fact is checked by playing moves under the rules.

use super::{
    fact::{Fact, Purpose},
    signs::Sign,
};
use crate::rules::{
    Cell, Mark, Outcome, Position, Rules,
    variants::{
        ultimate::{board_line, board_of, cell_of, is_open, required_board},
        vanishing::next_to_go,
    },
};

/// A purpose, the cell that it names if that isn't the move's own, and its signs.
type Found = (Purpose, Option<Cell>, Vec<Sign>);

pub fn facts(before: &Position, played: Cell) -> Vec<Fact> {
    let (after, side) = (before.after(played), before.turn());
    let mut found = Vec::from_iter(played.is_below().then(|| (Purpose::Pops, None, Vec::new())));
    match after.outcome() {
        Some(Outcome::Win { mark, lines }) if *mark == side => found.push((
            Purpose::Wins,
            None,
            lines.iter().map(|&it| Sign::Line(it, side)).collect(),
        )),
        Some(Outcome::Win { .. }) => {}
        Some(Outcome::Draw) => found.push((Purpose::Draws, None, Vec::new())),
        None => {
            found.extend(threats(before, &after));
            match before.rules() {
                Rules::ULTIMATE => found.extend(small_boards(before, &after, played)),
                Rules::VANISHING => found.extend(foresight(before, &after)),
                _ => {}
            }
        }
    }
    let fact =
        |(purpose, cell, signs): Found| Fact::new(purpose, side, played, cell.as_slice(), signs);
    found.into_iter().map(fact).collect()
}

/// Whether the side to move has won by the last move, or can win with its next.
pub fn has_win_in_hand(position: &Position) -> bool {
    position.outcome().and_then(Outcome::winner) == Some(position.turn())
        || position.winning_moves(position.turn()).next().is_some()
}

/// Whether every move of the side to move loses at once.
pub fn is_helpless(position: &Position) -> bool {
    !position.is_over() && position.legal_moves().all(|cell| has_win_in_hand(&position.after(cell)))
}

fn threat_signs(position: &Position, cell: Cell, side: Mark) -> impl Iterator<Item = Sign> + '_ {
    position
        .lines_through(cell, side)
        .map(move |line| Sign::Line(line, side))
        .chain([Sign::Threat(cell, side)])
}

fn threats(before: &Position, after: &Position) -> Option<Found> {
    let (side, other) = (before.turn(), after.turn());
    if has_win_in_hand(after) {
        return None;
    }
    let own = Vec::from_iter(after.winning_moves(side));
    let own_signs = || own.iter().flat_map(|&cell| threat_signs(after, cell, side)).collect();
    if is_helpless(after) {
        let replied = after.after(after.legal_moves().next()?);
        let going = next_to_go(after, other)
            .filter(|&cell| replied.winning_moves(side).any(|it| it == cell));
        return Some(match going {
            Some(cell) => (
                Purpose::UsesVanishing,
                going,
                replied.lines_through(cell, side).map(|it| Sign::Line(it, side)).collect(),
            ),
            None => (Purpose::Unstoppable, None, own_signs()),
        });
    }
    // In ultimate, a move that leaves another such cell works by where it sends to.
    let is_gone = before.rules() != Rules::ULTIMATE || after.threats(other).next().is_none();
    let averted = before.winning_moves(other).next().filter(|_| is_gone);
    if let Some(cell) = averted {
        let lines = before.lines_through(cell, other).map(|line| Sign::Stopped(line, other));
        return Some((Purpose::Averts, averted, lines.collect()));
    }
    let is_new = |cell: &Cell| before.winning_moves(side).all(|it| it != *cell);
    let threat = own.iter().copied().find(is_new)?;
    Some((Purpose::Threatens, Some(threat), own_signs()))
}

/// Whether the side to move can win at once, or leave the other side helpless.
fn wins_in_two(position: &Position) -> bool {
    has_win_in_hand(position)
        || position.legal_moves().any(|cell| is_helpless(&position.after(cell)))
}

/// Vanishing has so few moves that a quiet one can be told by what it leaves for the next two.
fn foresight(before: &Position, after: &Position) -> Option<Found> {
    if wins_in_two(after) {
        None
    } else if after.legal_moves().all(|reply| wins_in_two(&after.after(reply))) {
        Some((Purpose::Prepares, None, Vec::new()))
    } else {
        let worse = before.legal_moves().find(|&cell| wins_in_two(&before.after(cell)))?;
        Some((Purpose::Avoids, Some(worse), Vec::new()))
    }
}

fn small_boards(before: &Position, after: &Position, played: Cell) -> impl Iterator<Item = Found> {
    let (side, other, board) = (before.turn(), after.turn(), board_of(played));
    let empty_in = |board| {
        (0..9).map(move |place| cell_of(board, place)).filter(|&it| after.mark_at(it).is_none())
    };
    let begun = empty_in(board)
        .filter(|&cell| is_open(after, board) && board_line(before, cell, side).is_none())
        .find_map(|cell| {
            Some((
                Purpose::ThreatensBoard,
                Some(cell),
                vec![Sign::Line(board_line(after, cell, side)?, side)],
            ))
        });
    let kept_out = after.threats(other).next().filter(|_| !has_win_in_hand(after));
    let is_safe = required_board(after)
        .is_some_and(|next| empty_in(next).all(|it| board_line(after, it, other).is_none()));
    [
        board_line(before, played, side)
            .map(|line| (Purpose::WinsBoard, None, vec![Sign::Line(line, side)])),
        kept_out
            .map(|cell| (Purpose::KeepsOut, kept_out, threat_signs(after, cell, other).collect())),
        board_line(before, played, other)
            .map(|line| (Purpose::SavesBoard, None, vec![Sign::Stopped(line, other)])),
        begun,
        is_safe.then(|| (Purpose::SendsSafely, None, Vec::new())),
    ]
    .into_iter()
    .flatten()
}
