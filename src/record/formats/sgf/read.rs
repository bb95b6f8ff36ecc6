//! Makes a record of one SGF game: which game it is, its rules and its result.

use super::{
    go,
    nodes::Reader,
    set_up::{next_movers, origin},
    syntax::Token,
    values::{property, unescape},
};
use crate::{
    game::{Game, Tree},
    record::{
        error::RecordError,
        formats::{
            document::{Document, Wanted},
            game_info::{colour, result},
            remark::Remark,
            rule_names::{names_no_rules, read_rules},
        },
        model::Record,
        typed::excerpt,
    },
    rules::{IllegalMove, Mark, Position, Rules},
};

pub fn read(tokens: &[Token], wanted: Wanted) -> Result<Document, RecordError> {
    let kind = text_of(tokens, "GM");
    let kind = kind.trim_ascii();
    // Real files of five in a row also have the numbers of Go and of nine men's morris.
    if !matches!(kind, "" | "4" | "1" | "5") {
        return Err(RecordError::OtherGame(excerpt(kind)));
    }
    let mut document = match read_five(tokens, wanted) {
        Err(
            RecordError::Illegal { .. }
            | RecordError::NotAMove { .. }
            | RecordError::OutOfTurn { .. },
        ) if kind == "1" => {
            return Err(RecordError::Go);
        }
        document => document?,
    };
    if kind == "1" && !go::is_five_in_a_row(&document, &|name| text_of(tokens, name)) {
        return Err(RecordError::Go);
    } else if matches!(kind, "1" | "5") {
        document.remarks.insert(0, Remark::AssumedGame(kind.into(), document.record.game.rules()));
    }
    let is_garbled = tokens.iter().flat_map(Token::values).any(|it| it.is_garbled);
    document.remarks.extend(is_garbled.then_some(Remark::WrongEncoding));
    Ok(document)
}

/// The first value of a property in the main line; empty if it has none.
fn text_of(tokens: &[Token], name: &str) -> String {
    let main_line = tokens.iter().take_while(|it| !matches!(it, Token::Close));
    let value = main_line.flat_map(Token::values).find(|it| it.name == name);
    value.map(|it| unescape(name, it.text)).unwrap_or_default()
}

fn read_five(tokens: &[Token], wanted: Wanted) -> Result<Document, RecordError> {
    let (ours, named_rules) = (text_of(tokens, "MB").parse::<Record>().ok(), text_of(tokens, "RU"));
    let wanted = ours.as_ref().map_or(wanted, |ours| Wanted::Exactly(ours.game.rules()));
    let (rules, remark) = read_rules(&text_of(tokens, "SZ"), &named_rules, wanted)?;
    let under = |rules, remark: Option<Remark>| {
        let mut document = read_under(tokens, rules, ours.as_ref())?;
        document.remarks.splice(..0, remark);
        Ok(document)
    };
    let document = under(rules, remark);
    let is_assumed = names_no_rules(&named_rules) && matches!(wanted, Wanted::Preferably(_));
    if is_assumed && denies_a_win(&document) {
        let exact = under(rules.exact(), Some(Remark::AssumedRules(rules.exact())));
        if exact.is_ok() && !denies_a_win(&exact) {
            return exact;
        }
    }
    document
}

/// Whether the game goes on after a line that wins here, or has another result.
fn denies_a_win(document: &Result<Document, RecordError>) -> bool {
    let is_after_the_end = |error: &RecordError| {
        matches!(error, RecordError::Illegal { cause: IllegalMove::GameOver, .. })
    };
    document.as_ref().map_or_else(is_after_the_end, |Document { record, remarks, .. }| {
        record.early_end.is_some() && record.game.position().is_over()
            || remarks
                .iter()
                .any(|it| matches!(it, Remark::IllegalMove(error) if is_after_the_end(error)))
    })
}

/// `ours` is the record in the file's `MB`.
fn read_under(
    tokens: &[Token],
    rules: Rules,
    ours: Option<&Record>,
) -> Result<Document, RecordError> {
    let black = ours.map_or(Mark::O, |ours| ours.game.first());
    let movers = next_movers(tokens, black);
    // The start is what is set up before the first move, and before lines part.
    let has_move = |token: &Token| token.values().iter().any(|it| it.mover(black).is_some());
    let end = (1..tokens.len())
        .find(|&it| !matches!(tokens[it], Token::Node(_)) || has_move(&tokens[it]));
    let end = end.unwrap_or(0);
    let (origin, set_up_from) = match (
        ours.map(|it| it.game.origin()),
        origin(&tokens[..=end], movers[end], rules, black)?,
    ) {
        (Some(ours), _) if ours.is_opening() => {
            (Position::opened_by(rules, black, ours.opening()), 0)
        }
        (_, Some(origin)) => (origin, end + 1),
        (_, None) => (Position::new(rules, black), 0),
    };
    // A study may show anything, but a game alone that breaks the rules is more likely damaged.
    let is_study = ours.is_some() || tokens[1..].iter().any(|it| matches!(it, Token::Open));
    let mut reader = Reader::new(&origin, black, is_study);
    reader.read(tokens, &movers, set_up_from)?;

    let main_line = Game::from(origin.clone()).along(&reader.main_line.take().unwrap_or_default());
    let mut document = Document::of_main_line(main_line, reader.first_fault.take());
    let (record, given_result) = (&mut document.record, text_of(tokens, "RE"));
    record.take_result(&given_result, black);
    if let Some(ours) = ours {
        let holds = |&ending: &_| {
            !record.game.position().is_over() && result(ending, black) == given_result
        };
        record.early_end = ours.early_end.filter(holds).or(record.early_end);
        record.seats = ours.seats;
    }
    let mut root = reader.take_root();
    root.retain(|it| it.name != "PL" && !record.implies(&it.name, &it.values[0], black));
    let is_plain = root.is_empty() && !reader.has_properties() && !origin.is_set_up();
    if black != origin.starter() && !is_plain {
        root.push(property("PL", colour(origin.turn(), black)));
    }
    reader.keep(Tree::ROOT, root);
    let (tree, remarks) = reader.finish();
    document.record = document.record.with_tree(tree);
    document.remarks.extend(remarks);
    Ok(document)
}
