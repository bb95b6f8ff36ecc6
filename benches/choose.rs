//! Answers each line of five-in-a-row moves with the top level's move, for `five.py`.

use std::{error::Error, io};

use marubatsu::{Engine, Game, Level, Mark, Question, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let engine = Engine::new();
    for (line, seed) in io::stdin().lines().zip(0..) {
        let game = Game::from_moves(Rules::FIVE, Mark::O, &line?)?;
        let report = engine.answer(game.position(), Question::Move { level: Level::Max, seed });
        println!("{}", report.choice.ok_or("the game is over")?);
    }
    Ok(())
}
