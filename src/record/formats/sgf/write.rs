//! Writes a record as SGF.

use super::{
    game_info::{colour, have_same_winner, result},
    read::is_structure,
    rule_names::{read_rules, rules_name},
    syntax::point,
    values::{combined, property, write_property},
};
use crate::{
    game::{Game, NodeId, Property, Tree},
    record::{formats::document::Wanted, model::Record},
    rules::{Mark, Move, Rules},
};

enum Pending {
    Text(&'static str),
    /// With the side that made its move, and the count of moves up to it if they are all the game's.
    Node(NodeId, Mark, Option<usize>),
}

impl Record {
    /// The game is the main line.
    pub(crate) fn to_sgf(&self) -> String {
        let (game, tree, black) = (&self.game, self.tree(), self.black());
        let mut given =
            Vec::from_iter((0..=game.start()).filter_map(|it| tree.find(&game.moves()[..it])));
        // A set-up has no room for lines that part within it, so then its pieces stay moves.
        if given.iter().rev().skip(1).any(|&id| tree.children(id).count() > 1) {
            given.truncate(1);
        }
        let (start, mut sgf) = (given.len() - 1, String::from("(;"));
        let position = game.position_after(start);
        let mut root = self
            .root_properties(combined(given.iter().flat_map(|&id| written_on(tree, id)).collect()));
        for (name, side) in [("AB", black), ("AW", black.other())] {
            let cells = position.pieces().filter(|it| it.1 == side);
            root.push(Property {
                name: name.into(),
                values: cells.map(|it| point(it.0, game.rules())).collect(),
            });
        }
        if position.piece_count() > 0 || position.turn() != black {
            root.push(property("PL", colour(position.turn(), black)));
        }
        root.iter().filter(|it| !it.values.is_empty()).for_each(|it| write_property(&mut sgf, it));

        let mut stack = vec![Pending::Text(")\n")];
        self.push_children(&mut stack, given[start], position.turn(), Some(start));
        while let Some(pending) = stack.pop() {
            match pending {
                Pending::Text(text) => sgf.push_str(text),
                Pending::Node(id, mover, count) => {
                    sgf.push(';');
                    let (played, mut turn) = (tree[id].played, mover);
                    if !matches!(played, Move::TakeSide(_)) {
                        let point = played.cell().map(|cell| point(cell, game.rules()));
                        sgf.extend([colour(mover, black), "[", &point.unwrap_or_default(), "]"]);
                        turn = mover.other();
                    }
                    combined(written_on(tree, id).collect())
                        .iter()
                        .for_each(|it| write_property(&mut sgf, it));
                    self.push_children(&mut stack, id, turn, count);
                }
            }
        }
        sgf
    }

    fn push_children(
        &self,
        stack: &mut Vec<Pending>,
        id: NodeId,
        turn: Mark,
        count: Option<usize>,
    ) {
        let (tree, next) = (self.tree(), count.map(|count| self.game.moves().get(count)));
        let mut children = Vec::from_iter(tree.children(id));
        let main = children.iter().position(|&child| next == Some(Some(&tree[child].played)));
        main.inspect(|&index| children[..=index].rotate_right(1));
        // An empty node ends the main line where the game ends, before what was tried from there.
        let goes_past_the_game = next == Some(None) && !children.is_empty();
        let (open, close) =
            if goes_past_the_game || children.len() > 1 { ("\n(", ")") } else { ("", "") };
        for (index, &child) in children.iter().enumerate().rev() {
            let count = count.filter(|_| index == 0 && main.is_some()).map(|count| count + 1);
            stack.extend([
                Pending::Text(close),
                Pending::Node(child, turn, count),
                Pending::Text(open),
            ]);
        }
        stack.extend(goes_past_the_game.then_some(Pending::Text("\n(;)")));
    }

    /// What the record itself knows, and then what is `written` on the root.
    fn root_properties(&self, mut written: Vec<Property>) -> Vec<Property> {
        let (rules, black) = (self.game.rules(), self.black());
        let size = match (rules.width(), rules.height()) {
            (width, height) if width == height => width.to_string(),
            (width, height) => format!("{width}:{height}"),
        };
        written.retain(|it| it.name != "PL");
        let mut take = |name| {
            written.extract_if(.., |it| it.name == name).next().and_then(|mut it| it.values.pop())
        };
        let (named_rules, given_result) =
            (take("RU").unwrap_or_else(|| rules_name(rules)), take("RE"));
        let read_back = read_rules(&size, &named_rules, Wanted::Preferably(Rules::FOUR)).ok();
        // Under rules that we don't have, the file knows better who won.
        let are_known = read_back.is_some_and(|it| it.1);
        match (given_result, self.ending().map(|ending| result(ending, black))) {
            (Some(given), Some(own)) if are_known && !have_same_winner(&given, &own) => {
                written.extend([property("RE", own), property("GC", format!("RE[{given}]"))]);
            }
            (given, own) => written.extend(given.or(own).map(|it| property("RE", it))),
        }
        // SGF has no word for ○ and ×, or for the computer, so a property of our own has them.
        let mut ours = Self { early_end: self.early_end, ..Self::new(Game::new(rules, black)) };
        if self.seats().has_computer() {
            ours = ours.with_seats(self.seats());
        }
        if ours != Self::new(Game::new(read_back.map_or(Rules::FIVE, |it| it.0), Mark::O)) {
            written.insert(0, property("MB", ours.to_string()));
        }
        let header =
            [("GM", "4"), ("FF", "4"), ("CA", "UTF-8"), ("SZ", &size), ("RU", &named_rules)];
        header
            .map(|(name, value)| property(name, value))
            .into_iter()
            .chain(combined(written))
            .collect()
    }
}

/// A record may come from anywhere, so what would pass for a move or a set-up is left out.
fn written_on(tree: &Tree, id: NodeId) -> impl Iterator<Item = Property> {
    let properties = tree[id].properties.iter();
    properties.filter(|it| !it.values.iter().any(|value| is_structure(&it.name, value))).cloned()
}
