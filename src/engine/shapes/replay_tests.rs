//! Plays proofs out by the plain rules, against every legal defence.

use std::ops::RangeInclusive;

use rand::{SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

use super::{
    SearchParams, Searcher,
    board::Board,
    cells::{Cells, Spot},
    proof::{Defences, Role},
    proof_numbers::ProofNumberSearch,
    proof_tables::{ProofTables, Won},
};
use crate::{
    engine::table::Table,
    rules::{Cell, Mark, Position, Rules},
};

/// What replays have met.
#[derive(Debug, Default)]
struct Met {
    /// Defending pieces that were added outside a zone.
    idle_pieces: usize,
    forbidden_blocks: usize,
    counter_fours: usize,
}

/// The proofs only suggest the attacker's moves. Whether those win is up to the rules.
struct Replay<'a> {
    won: Won,
    /// As the proof has it, which is without a move that it has taken for a pass.
    board: Board,
    met: &'a mut Met,
}

impl Replay<'_> {
    fn wins(&mut self, position: &Position, plies: u16) -> bool {
        let Some(spot) = self.won.get(self.board.key()).and_then(|it| it.first) else {
            return false;
        };
        if plies < 3 || position.aim(spot.cell()).is_err() {
            return false;
        }
        self.board.play(spot);
        let after = position.after(spot.cell());

        self.met.forbidden_blocks +=
            after.winning_moves(position.turn()).filter(|&it| after.aim(it).is_err()).count();
        let wins =
            !after.is_over() && after.legal_moves().all(|cell| self.beats(&after, cell, plies - 2));
        self.board.undo();
        wins
    }

    fn beats(&mut self, position: &Position, defence: Cell, plies: u16) -> bool {
        let (after, attacker) = (position.after(defence), 1 - self.board.turn());
        let is_fork = |spot: Spot| {
            let forked = after.aim(spot.cell()).map(|cell| after.after(cell));
            forked.is_ok_and(|it| {
                !it.is_over() && it.legal_moves().all(|cell| wins_at_once(&it.after(cell)))
            })
        };
        if after.is_over() {
            return false;
        } else if wins_at_once(&after)
            || plies >= 3 && self.board.forks(attacker).iter().any(is_fork)
        {
            return true;
        }
        self.met.counter_fours +=
            usize::from(after.winning_moves(position.turn()).next().is_some());
        [Some(Spot::of(defence)), None].into_iter().any(|seen| {
            match seen {
                Some(spot) => self.board.play(spot),
                None => self.board.pass(),
            }
            let wins = self.wins(&after, plies);
            self.board.undo();
            wins
        })
    }
}

fn wins_at_once(position: &Position) -> bool {
    !position.is_over() && position.winning_moves(position.turn()).next().is_some()
}

/// If `nodes` find a proof that takes so many `plies`, replays it. Then does so again with one more defending piece,
/// for each cell that is outside its zone and `is_tried`.
fn replay(
    position: &Position,
    (nodes, plies): (u64, RangeInclusive<u16>),
    mut is_tried: impl FnMut(Cell) -> bool,
    met: &mut Met,
) -> Option<()> {
    let (rules, board, turn) = (position.rules(), Board::new(position), position.turn());
    let evaluator = Searcher::new(SearchParams::shipped(rules), 0).evaluator(&board);
    let won = Won::new(Table::new(nodes as usize * 1024));
    let tables = ProofTables::new(nodes as usize * 256, won.clone());
    let mut search =
        ProofNumberSearch::new(evaluator, board.clone(), Role::Attacker, tables.into());
    let proof = search.advance(&mut { nodes })?.filter(|it| plies.contains(&it.plies))?;
    let idle = board
        .moves()
        .without(Defences::starting_with(Cells::default(), &board).refute_pass(proof, &board));
    let mut replay = Replay { won, board, met };
    assert!(replay.wins(position, proof.plies), "{position:?}");
    for cell in idle.iter().map(Spot::cell).filter(|&it| is_tried(it)) {
        let pieces = Vec::from_iter(position.pieces().chain([(cell, turn.other())]));
        let Ok(fuller) = Position::set_up(rules, &pieces, Mark::O, turn) else { continue };
        assert!(replay.wins(&fuller, proof.plies), "{cell} in {position:?}");
        replay.met.idle_pieces += 1;
    }
    Some(())
}

/// The starter's pieces lie close together, so that it has fouls.
fn scattered(rules: Rules, turn: Mark, random: &mut Pcg32) -> Option<Position> {
    let own = rules.cells().filter(|&it| is_near_middle(it, 2)).choose_multiple(random, 7);
    let other = rules
        .cells()
        .filter(|it| is_near_middle(*it, 3) && !own.contains(it))
        .choose_multiple(random, 9);
    let pieces =
        own.into_iter().map(|it| (it, Mark::O)).chain(other.into_iter().map(|it| (it, Mark::X)));
    Position::set_up(rules, &Vec::from_iter(pieces), Mark::O, turn).ok()
}

fn is_near_middle(cell: Cell, steps: u8) -> bool {
    cell.steps_to(Cell::new(5, 5)) <= steps
}

fn eleven() -> Rules {
    Rules::new(11, 11, 5, false).unwrap()
}

#[test]
fn proofs_and_their_zones_hold_against_counter_fours_under_every_rule() {
    let mut random = Pcg32::seed_from_u64(1);
    for rules in [eleven(), eleven().exact(), eleven().renju().unwrap()] {
        for turn in [Mark::O, Mark::X] {
            let mut met = Met::default();
            while met.counter_fours == 0 || met.idle_pieces < 30 {
                scattered(rules, turn, &mut random)
                    .and_then(|it| replay(&it, (100, 5..=9), |it| is_near_middle(it, 2), &mut met));
            }
        }
    }
}

#[test]
fn so_do_those_that_rest_on_a_forbidden_point() {
    let (rules, mut random, mut met) =
        (eleven().renju().unwrap(), Pcg32::seed_from_u64(2), Met::default());
    while met.idle_pieces < 1500 {
        let Some(position) = scattered(rules, Mark::X, &mut random) else { continue };
        let board = Board::new(&position);
        let is_trap = |four| board.wins_after(1, four).iter().any(|it| board.is_forbidden(0, it));
        if board.forks(1).is_empty() && board.threats(1).fours.iter().any(is_trap) {
            replay(&position, (30, 3..=3), |it| is_near_middle(it, 4), &mut met);
        }
    }
    assert!(met.forbidden_blocks > 1000, "{met:?}");
}
