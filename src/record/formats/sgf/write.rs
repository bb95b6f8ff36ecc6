//! Writes a game as SGF. Black is the side that moves first.

use super::{
    rule_names::rules_name,
    syntax::{write_point, write_property},
};
use crate::{Cell, Ending, Game, Mark, Record, record::formats::document::Document};

impl Document {
    pub fn to_sgf(&self) -> String {
        let (game, rules) = (&self.record.game, self.record.game.rules());
        let mut sgf = format!("(;GM[4]FF[4]CA[UTF-8]SZ[{}", rules.width());
        if rules.height() != rules.width() {
            sgf += &format!(":{}", rules.height());
        }
        sgf.push(']');
        let rules_name = match &self.other_rules {
            Some(name) if rules.is_five_in_a_row() => name.clone(),
            _ => rules_name(rules),
        };
        // SGF has no word for ○ and ×, or for the computer, so a property of our own has them.
        let seats = self.record.seats();
        let empty = Record::new(Game::new(rules, game.first()));
        let empty = if seats.has_computer() { empty.with_seats(seats) } else { empty };
        let is_plain = game.first() == Mark::O && empty.computer.is_none();
        let ours = if is_plain { String::new() } else { empty.to_string() };
        let result = self.record.ending().map_or(String::new(), |ending| {
            let reason = match ending {
                Ending::Resignation { .. } => "R",
                Ending::Time { .. } => "T",
                _ => "",
            };
            let colour = |winner| colour(usize::from(winner != game.first()));
            ending.winner().map_or("0".into(), |winner| format!("{}+{reason}", colour(winner)))
        });
        let [black, white] = &self.players;
        for (name, text) in
            [("RU", &*rules_name), ("MB", &ours), ("PB", black), ("PW", white), ("RE", &result)]
        {
            if !text.is_empty() {
                write_property(&mut sgf, name, text);
            }
        }
        let set_up = &game.moves()[..game.start()];
        for (side, name) in ["AB", "AW"].into_iter().enumerate() {
            for (index, &cell) in set_up.iter().skip(side).step_by(2).enumerate() {
                write_point(&mut sgf, if index == 0 { name } else { "" }, cell, rules);
            }
        }
        if !set_up.is_empty() {
            write_property(&mut sgf, "PL", colour(set_up.len()));
        }
        self.write_tree(&mut sgf, &mut set_up.to_vec());
        sgf + ")\n"
    }

    /// The comment on `path`, and all that follows it. It goes as deep as a game is long.
    fn write_tree(&self, sgf: &mut String, path: &mut Vec<Cell>) {
        let game = &self.record.game;
        let mut comment = String::new();
        for (_, text) in self.comments.iter().filter(|(place, _)| place == path) {
            comment.extend([if comment.is_empty() { "" } else { "\n" }, text]);
        }
        if !comment.is_empty() {
            write_property(sgf, "C", &comment);
        }
        let mut moves = self.record.notes.lines().next_moves(game.moves(), path);
        let played = game.moves().strip_prefix(&path[..]).map(<[Cell]>::first);
        if let Some(index) = moves.iter().position(|cell| Some(Some(cell)) == played) {
            moves[..=index].rotate_right(1);
        }
        // An empty node ends the main line where the game ends, before what was tried from there.
        let goes_past_the_game = played == Some(None) && !moves.is_empty();
        if goes_past_the_game {
            sgf.push_str("\n(;)");
        }
        let (open, close) =
            if goes_past_the_game || moves.len() > 1 { ("\n(;", ")") } else { (";", "") };
        for cell in moves {
            sgf.push_str(open);
            write_point(sgf, colour(path.len()), cell, game.rules());
            path.push(cell);
            self.write_tree(sgf, path);
            path.pop();
            sgf.push_str(close);
        }
    }
}

fn colour(played: usize) -> &'static str {
    if played.is_multiple_of(2) { "B" } else { "W" }
}
