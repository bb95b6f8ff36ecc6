//! Names the tactic in a line of play, by replaying it.

use super::idea::{Idea, Kind};
use crate::rules::{Cell, Line, Mark, Position, Rules, variants::vanishing::next_to_go};

/// The tactic that ends `line`, if it ends in a win. From move `chain_from` on, the winner's moves
/// are known to be a chain of threats, which needn't all threaten to win at once.
pub fn ending(start: &Position, line: &[Cell], chain_from: Option<usize>) -> Option<Idea> {
    let winner = start.after_all(line).outcome()?.winner()?;
    let finish = finish(start, line, winner)?;
    let is_four =
        |&index: &usize| start.after_all(&line[..=index]).winning_moves(winner).next().is_some();
    let own_moves = || (0..line.len().saturating_sub(2)).rev().step_by(2);
    let at = [own_moves().take_while(is_four).last(), chain_from].into_iter().flatten().min();
    let chain: Vec<usize> =
        own_moves().rev().filter(|&index| at.is_some_and(|at| index >= at)).collect();
    // In tic-tac-toe it is the fork that is worth knowing, however it comes about.
    if chain.len() < 2 || start.rules() == Rules::TIC_TAC_TOE {
        return Some(finish);
    }
    let (at, cells) = (chain[0], chain.iter().map(|&index| line[index]).collect::<Vec<_>>());
    let after_first = start.after_all(&line[..=at]);
    // A three is one only if it ends in an open four.
    let threes = if finish.kind == Kind::DoubleThreat {
        threes_through(&after_first, cells[0]).len()
    } else {
        0
    };
    let kind = match (chain.iter().all(is_four), cells.len()) {
        (true, _) if start.rules().gravity() || start.rules().line() != 5 => Kind::ForcingLine,
        (true, 2) if threes > 0 => Kind::FourThree,
        (true, _) => Kind::Fours,
        (false, 2) if start.rules().line() == 5 && threes > 1 => Kind::DoubleThree,
        (false, _) => Kind::ThreesAndFours,
    };
    Some(Idea { kind, at, cells, playout: line[at..].into(), ..finish })
}

/// The same in a variant, where a win has no parts with names of their own.
pub fn variant_ending(start: &Position, line: &[Cell]) -> Option<Idea> {
    let winner = start.after_all(line).outcome()?.winner()?;
    let own =
        Vec::from_iter(line.iter().copied().skip(usize::from(winner != start.turn())).step_by(2));
    let going = line
        .len()
        .checked_sub(2)
        .and_then(|at| next_to_go(&start.after_all(&line[..at]), winner.other()));
    let kind = match own[..] {
        [] => return None,
        [cell] if line.len() == 1 => {
            return Some(Idea::of_threats(Kind::WinNow, winner, start, vec![cell]));
        }
        _ if own.iter().any(|cell| cell.is_below()) => Kind::Pop,
        [.., last] if going == Some(last) => Kind::VanishingMark,
        _ => Kind::ForcedWin,
    };
    Some(Idea { cells: vec![own[0]], ..Idea::of_threats(kind, winner, start, Vec::new()) })
}

/// Why the loser's last move doesn't help.
fn finish(start: &Position, line: &[Cell], winner: Mark) -> Option<Idea> {
    let idea = |kind, at: usize, cells| {
        let idea = Idea::of_threats(kind, winner, &start.after_all(&line[..at]), cells);
        Idea { at, playout: line[at..].into(), ..idea }
    };
    let (&win, before) = line.split_last()?;
    let Some((&last, before)) = before.split_last() else {
        return Some(idea(Kind::WinNow, 0, vec![win]));
    };
    let (at, position) = (before.len(), start.after_all(before));
    let (rules, threats) = (start.rules(), position.winning_moves(winner).collect::<Vec<_>>());
    let is_poisoned = |cell| position.threats(winner).any(|threat| threat == above(cell));
    Some(if threats.len() > 1 {
        let is_fork = !rules.gravity() && rules.line() < 5;
        idea(if is_fork { Kind::Fork } else { Kind::DoubleThreat }, at, threats)
    } else if threats.len() == 1 && position.blocks().next().is_none() {
        idea(Kind::ForbiddenBlock, at, threats)
    } else if rules.gravity() && threats == [last] && is_poisoned(last) {
        idea(Kind::StackedThreats, at, vec![last, above(last)])
    } else if rules.gravity() && position.legal_moves().all(is_poisoned) {
        let threats = idea(Kind::PoisonedCell, at, position.legal_moves().map(above).collect());
        Idea { cells: position.legal_moves().collect(), ..threats }
    } else {
        idea(Kind::WinNow, at + 1, vec![win])
    })
}

/// The open threes that the piece in `cell` is part of, one for each direction, with their empty
/// ends. One more piece in such a three would threaten to win at both.
pub fn threes_through(position: &Position, cell: Cell) -> Vec<Line> {
    let (rules, own) = (position.rules(), position.mark_at(cell));
    let has_started = own == Some(position.starter());
    // Under exact rules, a piece just beyond either end would make that five an overline.
    let is_overlong = |end: Cell, step| {
        rules.is_exact_for(has_started)
            && rules.ray(end, step).nth(1).is_some_and(|it| position.mark_at(it) == own)
    };
    let is_allowed = |&it: &Cell| !has_started || position.foul_at(it).is_none();
    // With a winning cell at one end, the three is part of a broken four.
    let wins = |end| own.is_some_and(|own| position.lines_through(end, own).next().is_some());
    let three = |&(right, up): &(i8, i8)| {
        let first = rules.ray(cell, (-right, -up)).take(rules.line().into()).last().unwrap_or(cell);
        let cells: Vec<Cell> = rules.ray(first, (right, up)).collect();
        let window = cells.windows(usize::from(rules.line()) + 1).find(|window| {
            let inner = &window[1..window.len() - 1];
            let count = |cells: &[Cell], mark| {
                cells.iter().filter(|&&it| position.mark_at(it) == mark).count()
            };
            inner.contains(&cell)
                && count(inner, own) == inner.len() - 1
                && count(window, None) == 3
                && inner.iter().all(is_allowed)
                && !wins(window[0])
                && !wins(window[window.len() - 1])
                && !is_overlong(window[0], (-right, -up))
                && !is_overlong(window[window.len() - 1], (right, up))
        })?;
        Some(Line { from: window[0], to: window[window.len() - 1] })
    };
    crate::rules::DIRECTIONS.iter().filter_map(three).collect()
}

pub fn above(cell: Cell) -> Cell {
    Cell { row: cell.row + 1, ..cell }
}

/// The block that the side to move must make, if it can't win at once.
pub fn block(position: &Position) -> Option<Idea> {
    let (me, other) = (position.turn(), position.turn().other());
    let threats: Vec<Cell> = position.winning_moves(other).collect();
    let must_block = threats.len() == 1
        && position.blocks().next().is_some()
        && position.winning_moves(me).next().is_none();
    must_block.then(|| Idea::of_threats(Kind::BlockNow, other, position, threats))
}

/// The side that has just moved can't lose, if no line is open to the other.
pub fn no_line_left(position: &Position) -> Option<Idea> {
    let side = position.turn().other();
    let is_blocked = |cells: Vec<Cell>| cells.iter().any(|&it| position.mark_at(it) == Some(side));
    let idea = || Idea::of_threats(Kind::NoLineLeft, side, position, Vec::new());
    position.rules().windows().all(is_blocked).then(idea)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;

    #[test]
    fn a_broken_four_is_not_also_an_open_three() {
        let threes = |moves| {
            let game = Game::from_moves(Rules::FIVE, Mark::O, moves).unwrap();
            threes_through(game.position(), game.placed().next_back().unwrap()).len()
        };
        assert_eq!((threes("g8a1h8a3i8"), threes("e8o1g8a1h8a3i8")), (1, 0));
    }
}
