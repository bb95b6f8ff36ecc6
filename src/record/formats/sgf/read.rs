//! Makes a record of one SGF game.

use super::{
    game_info::{colour, result},
    rule_names::{read_rules, rules_name},
    set_up::origin,
    syntax::{Token, Value, read_point},
    values::{combined, is_game_info, property, unescape},
};
use crate::{
    game::{Game, NodeId, Property, PropertyState, Tree},
    record::{
        error::{MAX_NODES, RecordError},
        formats::{
            document::{Document, Notation, Wanted},
            replay::{as_final_foul, legal_move},
        },
        model::Record,
        typed::excerpt,
    },
    rules::{Cell, Foul, Mark, Move, Position},
};

/// Whether this says what the record itself knows, so that no node keeps it.
pub fn is_structure(name: &str, value: &str) -> bool {
    matches!(name, "B" | "W" | "AB" | "AW" | "AE" | "GM" | "FF" | "CA" | "SZ")
        || name == "MB" && value.starts_with("game=")
}

pub fn read(tokens: &[Token], wanted: Wanted) -> Result<Document, RecordError> {
    let main_line = tokens.iter().take_while(|it| !matches!(it, Token::Close));
    let text_of = |name: &str| {
        let value = main_line.clone().flat_map(Token::values).find(|it| it.name == name);
        value.map(|it| unescape(name, it.text)).unwrap_or_default()
    };
    match text_of("GM").trim_ascii() {
        "" | "4" => {}
        "1" => return Err(RecordError::Go),
        other => return Err(RecordError::OtherGame(excerpt(other))),
    }
    let (ours, named_rules) = (text_of("MB").parse::<Record>().ok(), text_of("RU"));
    let wanted = ours.as_ref().map_or(wanted, |ours| Wanted::Exactly(ours.game.rules()));
    let (rules, are_known) = read_rules(&text_of("SZ"), &named_rules, wanted)?;
    let black = ours.as_ref().map_or(Mark::O, |ours| ours.game.first());

    let has_no_move = |token: &&Token| token.values().iter().all(|it| it.mover(black).is_none());
    let first_move = main_line.clone().take_while(has_no_move).count();
    let origin = origin(&tokens[..=first_move], rules, black)?;
    let mut reader = Reader::new(&origin, black);
    reader.read(tokens, first_move)?;

    let mut record =
        Record::new(Game::from(origin.clone()).along(&reader.game.take().unwrap_or_default()));
    if let Some(ours) = ours {
        let holds = |&ending: &_| !record.is_over() && result(ending, black) == text_of("RE");
        record.early_end = ours.early_end.filter(holds);
        record = record.with_seats(ours.seats());
    }
    // What would be written anyway isn't kept, so that a plain game has no tree.
    let known = [
        Some(property("RU", rules_name(rules))),
        record.ending().map(|it| property("RE", result(it, black))),
    ];
    let mut root = combined(std::mem::take(&mut reader.line[0].properties));
    root.retain(|it| it.name != "PL" && !known.iter().flatten().any(|known| known == it));
    let is_plain = root.is_empty() && reader.properties.is_empty() && !origin.is_set_up();
    if black != origin.starter() && !is_plain {
        root.push(property("PL", colour(origin.turn(), black)));
    }
    reader.keep(Tree::ROOT, root);
    // In this order, each is inserted at the end of its node's list.
    reader.properties.sort_by_key(|(_, state)| state.fingerprint);
    reader.properties.into_iter().for_each(|(id, state)| reader.tree[id].properties.insert(state));
    Ok(Document {
        record: record.with_tree(reader.tree),
        notation: Notation::Sgf,
        lines_left_out: reader.lines_left_out,
        other_rules: (!are_known).then(|| excerpt(&named_rules)),
        final_foul: reader.final_foul,
    })
}

/// A node of the line that is being read.
struct OpenNode {
    id: NodeId,
    position: Position,
    properties: Vec<Property>,
}

struct Reader {
    black: Mark,
    tree: Tree,
    line: Vec<OpenNode>,
    /// Of the nodes that have left `line`.
    properties: Vec<(NodeId, PropertyState)>,
    /// The first line to end. The others are side lines.
    game: Option<Vec<Move>>,
    lines_left_out: usize,
    final_foul: Option<(Cell, Foul)>,
}

impl Reader {
    fn new(origin: &Position, black: Mark) -> Self {
        let line =
            vec![OpenNode { id: Tree::ROOT, position: origin.clone(), properties: Vec::new() }];
        let (properties, game, lines_left_out, final_foul) = Default::default();
        Self { black, tree: Tree::of(&[]), line, properties, game, lines_left_out, final_foul }
    }

    fn read(&mut self, tokens: &[Token], first_move: usize) -> Result<(), RecordError> {
        let has_set_up = |token: &Token| token.values().iter().any(Value::is_set_up);
        let last_set_up = tokens[..=first_move].iter().rposition(has_set_up).unwrap_or(0);
        // For each open bracket, its place and the length of the line before it.
        let mut forks = Vec::new();
        // While this many brackets or more are open, the line can't be kept.
        let mut lost_from = usize::MAX;
        // What a side line says before its first move is about that move.
        let mut waiting = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            match token {
                Token::Open => forks.push((index, self.line.len())),
                Token::Node(_) if forks.len() >= lost_from => {}
                Token::Node(values) => {
                    match self.play(values, index <= first_move) {
                        Ok(()) => {}
                        Err(error @ RecordError::TooManyNodes) => return Err(error),
                        Err(error) if self.game.is_none() => {
                            let is_last = !self.has_moves(&tokens[index + 1..]);
                            self.final_foul = Some(as_final_foul(error, is_last)?);
                        }
                        Err(_) => {
                            lost_from = forks.len();
                            waiting.clear();
                            continue;
                        }
                    }
                    waiting.extend(properties_of(values));
                    if self.game.is_none() {
                        self.line[0]
                            .properties
                            .extend(waiting.extract_if(.., |it| is_game_info(&it.name)));
                    }
                    if self.game.is_none() || forks.last().is_some_and(|it| it.1 < self.line.len())
                    {
                        self.last().properties.append(&mut waiting);
                    }
                }
                Token::Close => {
                    self.last().properties.append(&mut waiting);
                    let ends_a_line = !matches!(tokens[index - 1], Token::Close);
                    self.lines_left_out += usize::from(ends_a_line && forks.len() >= lost_from);
                    self.game.get_or_insert_with(|| {
                        self.line[1..].iter().map(|it| self.tree[it.id].played).collect()
                    });
                    let (opened_at, length) = forks.pop().unwrap_or_default();
                    for node in self.line.split_off(length) {
                        self.keep(node.id, combined(node.properties));
                    }
                    if opened_at < last_set_up {
                        // What follows starts from another position than the game.
                        lost_from = 0;
                    } else if forks.len() < lost_from {
                        lost_from = usize::MAX;
                    }
                }
            }
        }
        Ok(())
    }

    fn last(&mut self) -> &mut OpenNode {
        self.line.last_mut().expect("the root stays")
    }

    fn keep(&mut self, id: NodeId, properties: Vec<Property>) {
        self.properties.extend(properties.into_iter().map(|it| (id, PropertyState::new(it, 0))));
    }

    /// Whether a piece is placed before the line ends.
    fn has_moves(&self, tokens: &[Token]) -> bool {
        let rules = self.line[0].position.rules();
        let line = tokens.iter().take_while(|it| !matches!(it, Token::Close));
        line.flat_map(Token::values)
            .any(|it| it.mover(self.black).is_some() && read_point(it.text, rules).is_some())
    }

    fn play(&mut self, values: &[Value], may_set_up: bool) -> Result<(), RecordError> {
        if !may_set_up && values.iter().any(Value::is_set_up) {
            return Err(RecordError::LateSetUp);
        }
        for value in values {
            let Some(mover) = value.mover(self.black) else { continue };
            let (parent, mut position) = (self.last().id, self.last().position.clone());
            let may_pass = mover == position.turn() && position.resolve(Move::Pass).is_ok();
            let played = match (read_point(value.text, position.rules()), value.text.trim_ascii()) {
                (None, "" | "tt") if may_pass => Some(Move::Pass),
                // At the end these do no harm, and elsewhere they put the next move out of turn.
                (None, "" | "tt" | "resign") => continue,
                _ if mover != position.turn() && !position.is_over() => {
                    return Err(RecordError::OutOfTurn { number: position.played() + 1 });
                }
                (cell, _) => cell.map(Move::Place),
            };
            let played = legal_move(&position, value.text, played, true)?;
            position.apply(played);
            let id = self.tree.entry(parent, played);
            self.line.push(OpenNode { id, position, properties: Vec::new() });
        }
        if self.tree.node_count() > MAX_NODES { Err(RecordError::TooManyNodes) } else { Ok(()) }
    }
}

fn properties_of(values: &[Value]) -> impl Iterator<Item = Property> {
    values.chunk_by(|one, other| one.name == other.name).filter_map(|group| {
        let name = &*group[0].name;
        let texts = group.iter().filter(|it| !is_structure(name, it.text));
        let values: Vec<String> = texts.map(|it| unescape(name, it.text)).collect();
        match name.bytes().all(|it| it.is_ascii_uppercase()) {
            true => (!values.is_empty()).then(|| Property { name: name.into(), values }),
            // The standard allows no digit in a name, so other programs might refuse it.
            false => Some(property("C", format!("{name}[{}]", values.join("][")))),
        }
    })
}
