//! Times the connect-four-ai crate on positions from standard input, one a line.
//! With `all` it uses its book and scores every column; otherwise it has no book.

use std::{hint::black_box, io, time::Instant};

use connect_four_ai::{Position, Solver};

fn main() -> io::Result<()> {
    let all = std::env::args().any(|argument| argument == "all");
    let mut solver = if all { Solver::new() } else { Solver::empty() };
    // A hard position touches the whole table, so that no page fault is timed later.
    solver.solve(&Position::from_moves("444442572").expect("a legal position"));
    for line in io::stdin().lines() {
        let position = Position::from_moves(&line?).expect("a legal position");
        solver.reset();
        let start = Instant::now();
        if all {
            black_box(solver.get_all_move_scores(&position));
        } else {
            black_box(solver.solve(&position));
        }
        println!("{}", start.elapsed().as_secs_f64());
    }
    Ok(())
}
