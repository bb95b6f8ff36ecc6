//! What a game has been through besides its moves. It tells a move that was taken back from one
//! that was played on another device.

use super::moves::move_names;
use crate::{Cell, Game, Rules, game::shared_moves};

/// Leaves room for the board's longest game within the limit on a record.
fn most_bytes(rules: Rules) -> usize {
    if rules.cell_count() > Rules::FIVE.cell_count() { 1400 } else { 2000 }
}

/// Moves from the empty board as records write them: with gravity, each has row 0.
pub type Moves = Vec<Cell>;

pub fn moves_of(game: &Game) -> Moves {
    let written =
        |&cell: &Cell| if game.rules().gravity() { Cell { row: 0, ..cell } } else { cell };
    game.moves().iter().map(written).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// How often moves were taken back or the opponent was changed.
    pub revision: u32,
    /// Every line that was taken back, the latest last. None is the start of another.
    pub undone: Vec<Moves>,
}

impl History {
    /// Adds `lines` to those taken back, and forgets any that `current` has gone through again.
    pub fn remember(&mut self, lines: impl IntoIterator<Item = Moves>, current: &Moves) {
        for line in lines.into_iter().filter(|line| !current.starts_with(line)) {
            let longer = self.undone.iter().rposition(|other| other.starts_with(&line));
            let line = longer.map_or(line, |index| self.undone.remove(index));
            self.undone.retain(|other| !line.starts_with(other));
            self.undone.push(line);
        }
        self.undone.retain(|line| !current.starts_with(line));
    }

    pub fn fits(&self, game: &Game) -> bool {
        self.write_undone(game).len() <= most_bytes(game.rules())
    }

    /// Each line is the count of moves that it shares with the line after it, a dot, and the rest:
    /// beside the game `4452`, the line `4453` is `3.3`.
    pub fn write_undone(&self, game: &Game) -> String {
        let current = moves_of(game);
        let following = self.undone.iter().skip(1).chain([&current]);
        let write = |(line, next): (&Moves, &Moves)| {
            let shared = shared_moves(line, next);
            let rest = line[shared..].iter().map(|&cell| game.rules().move_name(cell));
            format!("{shared}.{}", rest.collect::<String>())
        };
        self.undone.iter().zip(following).map(write).collect::<Vec<_>>().join("-")
    }

    /// What can't be read is left out, because the game is whole without it.
    pub fn read(revision: &str, undone: &str, game: &Game) -> Self {
        let [revision, undone] = [revision, undone]
            .map(|text| text.trim_end_matches(|last: char| !last.is_ascii_alphanumeric()));
        let mut history = Self { revision: revision.parse().unwrap_or(0), undone: Vec::new() };
        if (1..=most_bytes(game.rules())).contains(&undone.len()) {
            let current = moves_of(game);
            history
                .remember(read_lines(undone, game.rules(), &current).unwrap_or_default(), &current);
        }
        // In another order than the link's, the lines may take more room.
        if !history.fits(game) {
            history.undone.clear();
        }
        history
    }
}

fn read_lines(text: &str, rules: Rules, current: &Moves) -> Option<Vec<Moves>> {
    let mut lines: Vec<Moves> = Vec::new();
    for part in text.rsplit('-') {
        let (shared, rest) = part.split_once('.')?;
        let mut line = lines.last().unwrap_or(current).get(..shared.parse().ok()?)?.to_vec();
        for name in move_names(rest, rules) {
            line.push(rules.read_move(name)?);
        }
        lines.push(line);
    }
    lines.reverse();
    Some(lines)
}
