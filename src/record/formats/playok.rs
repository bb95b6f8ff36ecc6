//! PlayOK's games: tags such as `[Black "ann"]` and then numbered moves, as text or in a link.
//!
//! In swap2, `white` or `black` is the colour that the chooser takes, and `--` only fills a place in
//! the list. The tags and the result name the seats as they were before that choice.

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};

use super::{
    comments::Comments,
    document::{Document, Found, Notation, Readings, Wanted},
    game_info::{read_result, result},
    move_list::{self, COMMENT, PASS, RESULTS},
    replay::rules_of_size,
};
use crate::{
    game::{Ending, Game},
    record::{
        error::{MAX_BYTES, RecordError},
        moves::move_names,
        typed::{excerpt, is_invisible, normalize},
    },
    rules::{Mark, Move, Opening, Position, Rules},
};

const FILLER: &str = "--";

fn choice(word: &str) -> Option<Move> {
    [("black", Mark::O), ("white", Mark::X)]
        .iter()
        .find(|it| it.0 == word)
        .map(|it| Move::TakeSide(it.1))
}

fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")?;
    name.bytes().all(|it| it.is_ascii_alphabetic()).then_some((name, value))
}

fn has_choice(moves: &str) -> bool {
    moves.split(' ').any(|word| choice(word).is_some())
}

pub fn starts_a_game(line: &str) -> bool {
    let line = line.trim_ascii();
    // The choice comes after three pieces or five, and a word elsewhere is somebody's comment.
    tag(line).is_some()
        || line.starts_with("1. ")
            && line.split(' ').skip(5).take(5).any(|word| choice(word).is_some())
            && !line.contains(['{', '#'])
}

/// Tags start a game, and so does a first move that follows other moves.
pub fn games(text: &str, first_line: usize, wanted: Wanted) -> impl Iterator<Item = Found> {
    let trimmed = text.lines().map(|line| line.trim_start_matches(is_invisible).trim_ascii());
    let mut lines = trimmed.zip(first_line..).filter(|(line, _)| !line.is_empty()).peekable();
    std::iter::from_fn(move || {
        let line = lines.peek()?.1;
        let tags =
            Vec::from_iter(std::iter::from_fn(|| tag(lines.next_if(|it| tag(it.0).is_some())?.0)));
        let mut moves = String::new();
        while let Some((more, _)) = lines
            .next_if(|it| tag(it.0).is_none() && (moves.is_empty() || !it.0.starts_with("1. ")))
        {
            moves.extend([more, " "]);
        }
        Some(Found { line, readings: read(&tags, &moves, wanted) })
    })
}

fn read(tags: &[(&str, &str)], moves: &str, wanted: Wanted) -> Readings {
    if moves.len() > MAX_BYTES {
        return Err(RecordError::TooLong);
    }
    let value = |name: &str| {
        tags.iter().find(|it| it.0 == name && !matches!(it.1, "?" | "-")).map_or("", |it| it.1)
    };
    let mut comments = Comments::default();
    let commented = normalize(&comments.take_from(0, moves));
    if comments.is_open() {
        return Err(RecordError::UnclosedComment);
    }
    let moves = commented.replace(COMMENT, " ");
    let last = moves.split_ascii_whitespace().next_back().filter(|it| RESULTS.contains(it));
    let size = match value("GameType") {
        "" => "15",
        kind => kind.split_once(',').ok_or_else(|| RecordError::Unexpected(excerpt(kind)))?.1,
    };
    // Other sites use such tags too, for any game.
    let mut documents =
        match value("GameType").is_empty() && !has_choice(&moves) && !moves.contains(FILLER) {
            true => move_list::read(&moves, wanted, None)?,
            false => vec![replay(&moves, rules(size, wanted)?)?],
        };
    // To place a comment, a choice counts as one move and a filler as none.
    comments.give_to(
        &commented.replace(FILLER, " ").replace("white", PASS).replace("black", PASS),
        &mut documents,
    );
    let with_tags = |document: Document| {
        let first_seat = document.record.game.position().across_swap(Mark::O);
        let [black, white] =
            if first_seat == Mark::O { ["Black", "White"] } else { ["White", "Black"] };
        let rating = |seat| [value(&format!("{seat}Elo")), value(&format!("{seat}Rank"))].concat();
        let ending: Option<Ending> = read_result(last.unwrap_or(value("Result")), first_seat);
        document.with_info(&[
            ("PB", value(black)),
            ("PW", value(white)),
            ("BR", &rating(black)),
            ("WR", &rating(white)),
            ("EV", value("Event")),
            ("PC", value("Site")),
            ("RO", value("Round")),
            ("DT", &value("Date").replace('.', "-")),
            ("TM", value("TimeControl")),
            ("RE", &ending.map(|it| result(it, Mark::O)).unwrap_or_default()),
        ])
    };
    Ok(documents.into_iter().map(with_tags).collect())
}

/// Six in a row don't win there.
fn rules(size: &str, wanted: Wanted) -> Result<Rules, RecordError> {
    rules_of_size(
        size,
        if matches!(wanted, Wanted::Exactly(_)) {
            wanted
        } else {
            Wanted::Preferably(Rules::FIVE_EXACT)
        },
    )
}

fn replay(moves: &str, rules: Rules) -> Result<Document, RecordError> {
    let opening = if has_choice(moves) { Opening::Swap2 } else { Opening::Free };
    // Without its numbers, which also shows whether any are missing.
    let moves = move_list::without_numbers(&moves.replace(FILLER, "~"))?;
    let names = moves.split_ascii_whitespace().filter(|&word| word != "~");
    let moves = names
        .map(|name| (name, choice(name).or(rules.read_move(name).filter(|it| it.is_regular()))));
    Document::replay(Position::opened_by(rules, Mark::O, opening).into(), Notation::File, moves)
}

/// `line` is as it was written, since base64 has capitals. `None` if it has no such link.
pub fn read_link(line: &str, wanted: Wanted) -> Option<Readings> {
    let (_, rest) = line.split_once("?g=gm").or(line.split_once("&g=gm"))?;
    let rest = percent_encoding::percent_decode_str(rest).decode_utf8_lossy();
    let word = |text: &str| -> String {
        text.chars().take_while(|&it| it.is_ascii_alphanumeric() || "+/-_".contains(it)).collect()
    };
    Some(match rest.split_at_checked(1) {
        // A form writes a plus as a space.
        Some(("+" | " ", cells)) => rules("15", wanted).and_then(|rules| {
            let cells = word(cells).to_ascii_lowercase();
            let moves = move_names(&cells, rules)
                .map(|name| (name, rules.read_cell(name).map(Move::Place)));
            Ok(vec![Document::replay(Game::new(rules, Mark::O), Notation::File, moves)?])
        }),
        Some((".", code)) => {
            let bytes = STANDARD_NO_PAD.decode(word(code).replace('-', "+").replace('_', "/"));
            let text = String::from_utf8_lossy(&bytes.unwrap_or_default()).replace('\r', "\n");
            let found = games(&text, 1, wanted).next();
            found.map_or_else(|| Err(RecordError::CutShort(excerpt(code))), |it| it.readings)
        }
        _ => Err(RecordError::PlayOkNumber),
    })
}
