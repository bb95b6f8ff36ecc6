//! The repertoire, played as the manual words it, on a board that shares no code with the program.

use std::collections::{HashMap, HashSet};

use rand::seq::IteratorRandom;

use crate::{
    command::run,
    support::{json_lines, random},
};

/// A bit for each cell, at six times its column plus its row.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Board {
    mover: u64,
    other: u64,
    heights: [u8; 7],
}

/// For each cell, the other three cells of each line through it.
static LINES: std::sync::LazyLock<Vec<Vec<u64>>> = std::sync::LazyLock::new(|| {
    let mut lines = vec![Vec::new(); 42];
    for (start, (right, up)) in
        (0..42).flat_map(|it| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|way| (it, way)))
    {
        let cells = [0, 1, 2, 3].map(|step| (start / 6 + right * step, start % 6 + up * step));
        if cells.iter().all(|(column, row)| (0..7).contains(column) && (0..6).contains(row)) {
            let cells = cells.map(|(column, row): (i32, i32)| (6 * column + row) as usize);
            let line: u64 = cells.iter().map(|cell| 1 << cell).sum();
            cells.iter().for_each(|&cell| lines[cell].push(line ^ 1 << cell));
        }
    }
    lines
});

impl Board {
    fn of(columns: impl Iterator<Item = usize>) -> Self {
        columns.fold(Self::default(), Self::after)
    }

    fn moves(self) -> impl Iterator<Item = usize> {
        (0..7).filter(move |&column| self.heights[column] < 6)
    }

    fn cell(self, column: usize) -> usize {
        6 * column + usize::from(self.heights[column])
    }

    fn after(self, column: usize) -> Self {
        let mut heights = self.heights;
        heights[column] += 1;
        Self { mover: self.other, other: self.mover | 1 << self.cell(column), heights }
    }

    fn completes(self, pieces: u64) -> Option<usize> {
        self.moves().find(|&column| LINES[self.cell(column)].iter().any(|rest| rest & !pieces == 0))
    }

    fn wins_within(self, moves: u32) -> bool {
        let forces = |next: Self| {
            next.completes(next.mover).is_none()
                && next.moves().next().is_some()
                && next
                    .completes(next.other)
                    .is_none_or(|block| next.after(block).wins_within(moves - 1))
                && next.moves().all(|reply| next.after(reply).wins_within(moves - 1))
        };
        self.completes(self.mover).is_some()
            || moves > 1 && self.moves().any(|it| forces(self.after(it)))
    }
}

#[derive(Clone, Copy)]
enum Card {
    Move(usize),
    /// A number for each cell, or 0.
    Plan([u8; 42]),
}

/// Each card, and its mirror image, with its place in the order of learning.
fn cards() -> HashMap<Board, (usize, Card)> {
    let mut cards = HashMap::new();
    for (number, card) in json_lines("repertoire --json", "").iter().enumerate() {
        let text = |key: &str| card[key].as_str().unwrap().as_bytes();
        for turn in [|column| 6 - column, |column: usize| column] {
            let column = |digit: &u8| turn(usize::from(digit - b'1'));
            let number_in = |cell: usize| {
                text("diagram")[8 * (5 - cell % 6) + turn(cell / 6)].saturating_sub(b'0')
            };
            let play = match card["kind"].as_str().unwrap() {
                "move" => Card::Move(column(&text("play")[0])),
                _ => Card::Plan(std::array::from_fn(number_in)),
            };
            let earlier = cards.insert(Board::of(text("moves").iter().map(column)), (number, play));
            assert!(earlier.is_none_or(|it| it.0 == number), "{card} is there twice");
        }
    }
    cards
}

/// The move in a position with no win in sight, and the plan that holds from then on.
fn answer(
    board: Board,
    plan: Option<[u8; 42]>,
    cards: &HashMap<Board, (usize, Card)>,
) -> (usize, Option<[u8; 42]>) {
    if let Some(block) = board.completes(board.other) {
        return (block, plan);
    }
    let plan = match plan.map(Card::Plan).unwrap_or_else(|| cards[&board].1) {
        Card::Move(column) => return (column, None),
        Card::Plan(plan) => plan,
    };
    let safe = Vec::from_iter(
        board.moves().filter(|&it| board.after(it).completes(board.other).is_none()),
    );
    let showing =
        |number| Vec::from_iter(safe.iter().copied().filter(|&it| plan[board.cell(it)] == number));
    let choices = [safe.clone()].into_iter().chain((1..=9).map(showing));
    (choices.into_iter().find(|it| it.len() == 1).expect("the plan has a move")[0], Some(plan))
}

/// Plays on against every defence, and notes the cards that were needed.
fn wins(
    board: Board,
    plan: Option<[u8; 42]>,
    cards: &HashMap<Board, (usize, Card)>,
    tried: &mut HashSet<Board>,
    needed: &mut HashSet<usize>,
) {
    if !tried.insert(board) || board.wins_within(3) {
        return;
    }
    let (column, next_plan) = answer(board, plan, cards);
    let is_card = plan.is_none() && board.completes(board.other).is_none();
    if is_card && !needed.insert(cards[&board].0) {
        return;
    }
    // A position that one plan has won says nothing of another.
    let (next, fresh) = (board.after(column), &mut HashSet::new());
    let tried = if plan.is_none() && next_plan.is_some() { fresh } else { tried };
    assert!(next.completes(next.mover).is_none(), "the defender wins");
    for reply in next.moves() {
        assert!(next.after(reply).moves().next().is_some(), "it is a draw");
        wins(next.after(reply), next_plan, cards, tried, needed);
    }
}

#[test]
fn the_cards_beat_every_defence_and_each_is_needed() {
    let (cards, mut needed) = (cards(), HashSet::new());
    wins(Board::default(), None, &cards, &mut HashSet::new(), &mut needed);
    assert_eq!(needed.len(), run("repertoire", b"").stdout.lines().count());
    assert!(needed.len() <= 10_000);
}

#[test]
fn each_card_comes_after_those_that_its_moves_pass() {
    let cards = cards();
    for (number, card) in json_lines("repertoire --json", "").iter().enumerate() {
        let moves = Vec::from_iter(
            card["moves"].as_str().unwrap().bytes().map(|it| usize::from(it - b'1')),
        );
        for played in (0..moves.len()).step_by(2) {
            let board = Board::of(moves[..played].iter().copied());
            assert_eq!(answer(board, None, &cards), (moves[played], None), "{card}");
            assert!(cards.get(&board).is_none_or(|it| it.0 < number), "{card}");
        }
    }
}

#[test]
fn follow_plays_by_the_cards_until_a_win_is_in_sight() {
    let (cards, mut random, mut expected) = (cards(), random(22), String::new());
    for _ in 0..300 {
        let (mut board, mut plan, mut moves) = (Board::default(), None, String::new());
        while !board.wins_within(3) {
            let column;
            (column, plan) = answer(board, plan, &cards);
            expected +=
                &format!("{} {}\n", if moves.is_empty() { "-" } else { &moves }, column + 1);
            let next = board.after(column);
            let reply = next.completes(next.other).or(next.moves().choose(&mut random)).unwrap();
            (board, moves) = (next.after(reply), format!("{moves}{}{}", column + 1, reply + 1));
        }
    }
    let asked =
        String::from_iter(expected.lines().map(|line| format!("{}\n", &line[..line.len() - 2])));
    assert_eq!(run("repertoire --follow", asked.as_bytes()).stdout, expected);
}

#[test]
fn follow_has_no_move_off_the_repertoire_and_goes_on_past_a_bad_line() {
    let output = run("repertoire --follow", b"11\n4\n48\n4455\n4141414\n");
    assert_eq!(output.stdout, "11 ?\n4 ?\n4455 3\n4141414 ?\n");
    assert!(!output.succeeded && output.stderr.starts_with("line 3: "), "{}", output.stderr);
}

#[test]
fn a_damaged_pack_or_checkpoint_is_named_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let (pack, checkpoint) =
        (folder.path().join("cards.txt"), folder.path().join("cards.txt.checkpoint"));
    std::fs::write(&pack, "- 4\n44 9\n").unwrap();
    let generate = format!("repertoire --generate --minutes 0 {}", pack.display());
    assert!(run(&generate, b"").stderr.contains("line 2 of"));
    std::fs::write(&checkpoint, [0xff; 3]).unwrap();
    assert!(run(&generate, b"").stderr.contains("can't use the checkpoint"));
    assert_eq!(std::fs::read(&checkpoint).unwrap(), [0xff; 3]);
    assert_eq!(std::fs::read_to_string(&pack).unwrap(), "- 4\n44 9\n");
}
