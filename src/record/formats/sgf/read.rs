//! What an SGF tree says about a game.

use super::{
    rule_names::under_named_rules,
    set_up::starting_game,
    syntax::{Property, Token, read_point, starts_a_game, take_tree, unescape},
};
use crate::{
    Game, Mark, Record, RecordError, Rules,
    game::Impossible,
    record::{
        formats::{
            document::{Document, Found, Notation, Wanted},
            replay::{play, rules_of_size},
        },
        typed::excerpt,
    },
};

/// More than a record has room for. Past it, lines that only repeat others would cost time too.
const MOST_LINES: usize = 300;
/// A search for an order of moves is slow to fail, so a text gets only so many failures.
const MOST_FAILED_SEARCHES: usize = 20;

/// The games of a collection. Text between them is skipped.
pub struct Games<'a> {
    rest: &'a str,
    line: usize,
    wanted: Wanted,
    failed_searches: usize,
}

impl<'a> Games<'a> {
    pub fn new(text: &'a str, first_line: usize, wanted: Wanted) -> Self {
        Self { rest: text, line: first_line, wanted, failed_searches: 0 }
    }

    fn advance(&mut self, length: usize) {
        self.line += self.rest[..length].bytes().filter(|&byte| byte == b'\n').count();
        self.rest = &self.rest[length..];
    }

    fn find_start(&self) -> Option<usize> {
        let mut brackets = self.rest.match_indices('(').map(|(at, _)| at);
        brackets.find(|&at| starts_a_game(&self.rest[at..]))
    }

    /// After broken brackets, only a root's properties tell the next game from a side line.
    fn skip_to_next_root(&mut self) {
        while let Some(start) = self.find_start() {
            self.advance(start);
            let node = self.rest[1..].trim_ascii_start()[1..].trim_ascii_start();
            if ["GM[", "FF[", "CA[", "SZ[", "AP["].iter().any(|name| node.starts_with(name)) {
                return;
            }
            self.advance(1);
        }
        self.rest = "";
    }
}

impl Iterator for Games<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        self.advance(self.find_start()?);
        let (line, mut after) = (self.line, self.rest);
        let tree = take_tree(&mut after);
        self.advance(self.rest.len() - after.len());
        match tree {
            Err(RecordError::Unclosed) => self.rest = "",
            Err(_) => self.skip_to_next_root(),
            Ok(_) => {}
        }
        let may_search = self.failed_searches < MOST_FAILED_SEARCHES;
        let document = tree.and_then(|tree| read(&tree, self.wanted, may_search));
        if let Err(RecordError::SetUp(Impossible::NoOrder | Impossible::OrderNotFound)) = document {
            self.failed_searches += 1;
        }
        Some(Found { line, readings: document.map(|document| vec![document]) })
    }
}

fn read(tree: &[Token], wanted: Wanted, may_search: bool) -> Result<Document, RecordError> {
    let text_of = |name: &[u8; 2]| {
        let property = tree.iter().flat_map(Token::properties).find(|it| &it.name == name);
        property.map(|it| unescape(it.value).replace('\n', " ")).unwrap_or_default()
    };
    match text_of(b"GM").trim_ascii() {
        "" | "4" => {}
        "1" => return Err(RecordError::Go),
        other => return Err(RecordError::OtherGame(excerpt(other))),
    }
    let (size, rules_name) = (text_of(b"SZ"), text_of(b"RU"));
    let on = |board| match under_named_rules(board, &rules_name) {
        Some(rules) => (rules, None),
        None => (board, Some(excerpt(&rules_name))),
    };
    let (rules, other_rules) = match (rules_name.parse(), wanted) {
        (Ok(rules), _)
            if size.is_empty() || rules_of_size(&size, Wanted::Exactly(rules)) == Ok(rules) =>
        {
            (rules, None)
        }
        (_, Wanted::Exactly(rules)) if size.is_empty() => on(rules),
        _ if size.is_empty() => on(wanted.ruling(Rules::FIVE)),
        _ => on(rules_of_size(&size, wanted)?),
    };
    let ours = text_of(b"MB").parse::<Record>().ok();
    let black = ours.as_ref().map_or(Mark::O, |record| record.game.first());

    let has_move = |token: &Token| token.properties().iter().any(|it| it.mover(black).is_some());
    let first_move = tree.iter().position(|it| matches!(it, Token::Close) || has_move(it));
    let opening = &tree[..=first_move.unwrap_or_default()];
    let game = starting_game(opening, rules, black, may_search)?;
    let mut players = [text_of(b"PB"), text_of(b"PW")];
    if game.first() != black {
        players.swap(0, 1);
    }
    let mut document =
        Document { players, other_rules, ..Document::new(game.clone(), Notation::Sgf) };
    if let Some(ours) = ours {
        document.record = document.record.with_seats(ours.seats());
    }
    walk(tree, opening.len(), game, black, &mut document)?;
    Ok(document)
}

/// Plays through the tree. The first line to end is the game, and the others are side lines.
fn walk(
    tree: &[Token],
    opening: usize,
    mut game: Game,
    black: Mark,
    document: &mut Document,
) -> Result<(), RecordError> {
    let has_set_up = |token: &Token| token.properties().iter().any(Property::is_set_up);
    let last_set_up = tree[..opening].iter().rposition(has_set_up).unwrap_or(0);
    // For each open bracket, its place and the count of moves before it.
    let mut forks = Vec::new();
    // While this many brackets or more are open, the line can't be kept.
    let mut lost_from = usize::MAX;
    let mut lines_ended = 0;
    for (index, token) in tree.iter().enumerate() {
        match token {
            Token::Open => forks.push((index, game.moves().len())),
            Token::Node(_) if forks.len() >= lost_from => {}
            Token::Node(node) => match play_node(node, &mut game, black, index < opening) {
                Ok(()) => add_comments(node, &game, document),
                Err(error) if lines_ended == 0 => {
                    let rest =
                        tree[index + 1..].iter().take_while(|it| !matches!(it, Token::Close));
                    let is_last = !rest.flat_map(Token::properties).any(|it| {
                        it.mover(black).is_some() && read_point(it.value, game.rules()).is_some()
                    });
                    document.forgive(error, is_last)?;
                }
                Err(_) => lost_from = forks.len(),
            },
            Token::Close => {
                if !matches!(tree[index - 1], Token::Close) {
                    let record = &mut document.record;
                    if lines_ended == 0 {
                        record.game = game.trimmed();
                    } else if forks.len() < lost_from
                        && (lines_ended > MOST_LINES
                            || !record.notes.add_line(&record.game, game.moves()))
                    {
                        lost_from = 0;
                    }
                    document.lines_left_out += usize::from(forks.len() >= lost_from);
                    lines_ended += 1;
                }
                let (opened_at, played) = forks.pop().unwrap_or_default();
                while game.moves().len() > played && game.undo().is_some() {}
                if opened_at < last_set_up {
                    // What follows starts from another position than the game.
                    lost_from = 0;
                } else if forks.len() < lost_from {
                    lost_from = usize::MAX;
                }
            }
        }
    }
    let Record { game, notes, .. } = &document.record;
    document.comments.retain(|(path, _)| notes.lines().contains(game.moves(), path));
    Ok(())
}

fn play_node(
    node: &[Property],
    game: &mut Game,
    black: Mark,
    may_set_up: bool,
) -> Result<(), RecordError> {
    for property in node {
        // A pass at the end does no harm, and any other puts the next move out of turn.
        let is_pass = matches!(property.value.trim_ascii(), "" | "tt" | "resign")
            && read_point(property.value, game.rules()).is_none();
        match property.mover(black) {
            None if property.is_set_up() && !may_set_up => return Err(RecordError::LateSetUp),
            None => {}
            Some(_) if is_pass => {}
            Some(mover) if mover != game.position().turn() && !game.position().is_over() => {
                let number = game.moves().len() - game.start() + 1;
                return Err(RecordError::OutOfTurn { number });
            }
            Some(_) => play(game, property.value, read_point(property.value, game.rules()), true)?,
        }
    }
    Ok(())
}

fn add_comments(node: &[Property], game: &Game, document: &mut Document) {
    for comment in node.iter().filter(|it| matches!(&it.name, b"C " | b"GC")) {
        let text = unescape(comment.value);
        match document.comments.last_mut() {
            _ if text.is_empty() => {}
            Some((path, earlier)) if path == game.moves() => earlier.extend(["\n", &text]),
            _ => document.comments.push((game.moves().into(), text)),
        }
    }
}
