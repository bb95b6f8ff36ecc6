use crate::{
    record::{
        formats::{Document, Wanted, read_games},
        model::Record,
    },
    rules::Rules,
};

pub const ANY: Wanted = Wanted::Preferably(Rules::FOUR);

/// Each game as `four 4453` or as its error, with ` or ` between readings and ` | ` between games.
pub fn read_for(text: &str, wanted: Wanted) -> String {
    let describe = |document: &Document| {
        let game = &document.record.game;
        format!("{} {}", game.rules(), game.moves_text())
    };
    let found = match read_games(text, wanted, None) {
        Ok(found) => found,
        Err(error) => return error.to_string(),
    };
    let games = found.iter().map(|found| match &found.readings {
        Ok(readings) => readings.iter().map(describe).collect::<Vec<_>>().join(" or "),
        Err(error) => format!("line {}: {error}", found.line),
    });
    games.collect::<Vec<_>>().join(" | ")
}

pub fn assert_reads(cases: &[(&str, &str)]) {
    for (text, games) in cases {
        assert_eq!(read_for(text, ANY), *games, "{text}");
    }
}

pub fn only(text: &str) -> Document {
    let found = read_games(text, ANY, None).unwrap();
    let [found] = &found[..] else { panic!("{text} has several games") };
    let Ok([document]) = found.readings.as_deref() else { panic!("{text}: {:?}", found.readings) };
    document.clone()
}

/// The SGF that we write for a text, after its record has been text too.
pub fn through_record(text: &str) -> String {
    only(text).record.to_string().parse::<Record>().unwrap().to_sgf()
}
