//! A quick look for a win by fours alone. It follows only fours that build on each other, and gives
//! up early, so it may miss one.

use super::{
    board::Board,
    cells::{Cells, Spot},
    shape::Kind,
    tactics::Urgency,
};

/// How many fours one look may try.
const MOST_TRIES: u32 = 48;

/// The first move, and how many moves of both sides the win takes. The side to move faces no four.
pub fn win_by_fours(board: &mut Board) -> Option<(Spot, i32)> {
    let fours = board.threats(board.turn()).fours;
    if fours.is_empty() || board.rules.gravity() {
        None
    } else {
        attack(board, fours, &mut { MOST_TRIES })
    }
}

fn attack(board: &mut Board, fours: Cells, tries: &mut u32) -> Option<(Spot, i32)> {
    let me = board.turn();
    for four in fours.iter() {
        // A four that leads to nothing else is tried only if its block is forbidden.
        let is_trap = || {
            board.has_fouls(1 - me)
                && board.wins_after(me, four).iter().any(|it| board.is_forbidden(1 - me, it))
        };
        if *tries == 0 || !(leads_on(board, four) || is_trap()) || board.is_forbidden(me, four) {
            continue;
        }
        *tries -= 1;
        let before = board.threats(me).fours;
        board.play(four);
        let plies = match board.urgency() {
            Urgency::Loss => Some(3),
            Urgency::Block(block) => {
                board.play(block);
                let plies = go_on(board, before, tries);
                board.undo();
                plies.map(|plies| plies + 2)
            }
            _ => None,
        };
        board.undo();
        if let Some(plies) = plies {
            return Some((four, plies));
        }
    }
    None
}

/// Whether a four also makes a three, or a blocked one whose own four would make more again.
fn leads_on(board: &Board, four: Spot) -> bool {
    let (me, kinds) = (board.turn(), board.kinds(board.turn(), four));
    let makes_more = |next, along| {
        let kinds = board.kinds(me, next);
        kinds[along] >= Kind::BlockedThree
            && (0..4).any(|it| it != along && kinds[it] >= Kind::BlockedThree)
    };
    kinds.iter().filter(|&&it| it >= Kind::Three).count() >= 2
        || (0..4).any(|along| {
            kinds[along] == Kind::BlockedThree
                && board.empty_along(four, along).any(|it| it != four && makes_more(it, along))
        })
}

fn go_on(board: &mut Board, before: Cells, tries: &mut u32) -> Option<i32> {
    let me = board.turn();
    let fours = board.threats(me).fours;
    let fours = match board.urgency() {
        Urgency::Block(block) => fours & Cells::only(block),
        Urgency::Free if !board.forks(me).is_empty() => return Some(3),
        Urgency::Free => {
            let last = board.recent(1)?.cell();
            fours.filter(|spot| !before.contains(spot) || is_in_line(spot.cell(), last))
        }
        _ => return None,
    };
    attack(board, fours, tries).map(|(_, plies)| plies)
}

fn is_in_line(one: crate::rules::Cell, other: crate::rules::Cell) -> bool {
    let (across, up) = (one.column.abs_diff(other.column), one.row.abs_diff(other.row));
    across.max(up) <= 3 && (across == 0 || up == 0 || across == up)
}
