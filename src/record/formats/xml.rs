//! Databases in XML: RenjuNet's `.rif`, and renjuoffline's.
//!
//! A `.rif` has tables of players, tournaments and rules, and its games give their ids in attributes. In
//! renjuoffline's, a game has an element for each thing that is known of it.

use std::rc::Rc;

use chrono::{DateTime, Datelike};
use fnv::FnvHashMap;
use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{
    document::{Document, Found, Notation, Wanted},
    rule_names::read_rules,
};
use crate::{
    game::Game,
    record::{
        error::{MAX_BYTES, RecordError},
        moves::move_names,
        typed::normalize,
    },
    rules::Mark,
};

/// A game whose moves have yet to be checked, which takes a twentieth of the room of a record.
pub struct DatabaseGame {
    line: usize,
    /// By SGF's names.
    info: Vec<(&'static str, Rc<str>)>,
    /// `None` where the file breaks off.
    moves: Option<Box<str>>,
}

impl DatabaseGame {
    /// Its players, its event and the like.
    pub fn info(&self) -> impl Iterator<Item = (&str, &str)> {
        self.info.iter().map(|(name, value)| (*name, &**value))
    }

    pub fn read(&self, wanted: Wanted) -> Found {
        let read = || {
            let moves = self.moves.as_deref().ok_or(RecordError::Damaged)?;
            if moves.len() > MAX_BYTES {
                return Err(RecordError::TooLong);
            }
            let named = self.info().find(|it| it.0 == "RU").unwrap_or_default().1;
            let ((rules, remark), moves) =
                (read_rules("15", named, wanted)?, normalize(moves).replace("--", "pass"));
            let moves = move_names(&moves, rules)
                .map(|name| (name, rules.read_move(name).filter(|it| it.is_regular())));
            let mut document = Document::replay(Game::new(rules, Mark::O), Notation::File, moves)?;
            document.remarks.extend(remark);
            Ok(document.with_info(&Vec::from_iter(self.info())))
        };
        Found::one(self.line, read())
    }
}

/// A link in angle brackets or in HTML is none.
pub fn is_database(text: &str) -> bool {
    let text = text.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
    ["<?xml", "<database", "<game"].iter().any(|start| text.starts_with(start))
}

pub fn games(text: &str) -> impl Iterator<Item = DatabaseGame> {
    let tables = Tables::read(text);
    Elements::new(text, &["game"]).map(move |element| DatabaseGame {
        line: element.line,
        info: match element.has("board") {
            true => renjuoffline_info(&element),
            false => tables.info(&element),
        }
        .into_iter()
        .filter(|(_, value)| !value.is_empty())
        .collect(),
        moves: element
            .is_whole
            .then(|| [element.get("board"), element.get("move")].concat().into()),
    })
}

/// The rows of a `.rif`, by their element's name and their id.
#[derive(Default)]
struct Tables(FnvHashMap<String, Vec<(&'static str, Rc<str>)>>);

impl Tables {
    fn read(text: &str) -> Self {
        // Most of the file is games, which can be passed over.
        let (before, rest) = text.split_once("<games").unwrap_or((text, ""));
        let after = rest.rsplit_once("</games>").unwrap_or_default().1;
        let rows = [before, after]
            .into_iter()
            .flat_map(|part| Elements::new(part, &["player", "tournament", "rule", "opening"]));
        let mut tables = Self::default();
        for row in rows {
            let name = row.get("name");
            let info = match row.name {
                "player" => vec![("P", format!("{name} {}", row.get("surname")).trim().into())],
                "opening" => vec![("ON", name.into())],
                "rule" => {
                    let is_gomoku = row.get("category") == "2"
                        || !row.has("category") && name.starts_with("Gomoku");
                    vec![(
                        "RU",
                        format!("{} ({name})", if is_gomoku { "Standard" } else { "Renju" }).into(),
                    )]
                }
                _ => {
                    // A game has no date of its own.
                    let year = if row.has("year") {
                        row.get("year")
                    } else {
                        row.get("start").get(..4).unwrap_or_default()
                    };
                    vec![
                        ("EV", name.into()),
                        ("DT", year.trim_start_matches('0').into()),
                        ("rule", row.get("rule").into()),
                    ]
                }
            };
            tables.0.insert(format!("{} {}", row.name, row.get("id")), info);
        }
        tables
    }

    fn value(&self, table: &str, id: &str, name: &str) -> Option<Rc<str>> {
        self.0
            .get(&format!("{table} {id}"))?
            .iter()
            .find(|it| it.0 == name)
            .map(|it| Rc::clone(&it.1))
    }

    fn info(&self, game: &Element) -> Vec<(&'static str, Rc<str>)> {
        let of = |table, key, name| self.value(table, game.get(key), name).unwrap_or_default();
        let rule = if game.has("rule") {
            game.get("rule").into()
        } else {
            of("tournament", "tournament", "rule")
        };
        let notes = ["swap", "alt", "btime", "wtime", "info"]
            .into_iter()
            .filter(|key| !game.get(key).is_empty());
        let notes = Vec::from_iter(notes.map(|key| format!("{key}: {}", game.get(key))));
        let result = match game.get("bresult") {
            "1" | "1.0" => "B+",
            "0" | "0.0" => "W+",
            "0.5" => "0",
            _ => "",
        };
        vec![
            ("PB", of("player", "black", "P")),
            ("PW", of("player", "white", "P")),
            ("EV", of("tournament", "tournament", "EV")),
            ("DT", of("tournament", "tournament", "DT")),
            ("RO", game.get("round").into()),
            ("ON", of("opening", "opening", "ON")),
            ("RU", self.value("rule", &rule, "RU").unwrap_or("Renju".into())),
            ("GC", notes.join("\n").into()),
            ("RE", result.into()),
        ]
    }
}

fn renjuoffline_info(game: &Element) -> Vec<(&'static str, Rc<str>)> {
    let start = [game.get("start_time"), game.get("creation_time")]
        .into_iter()
        .find_map(|it| it.parse().ok().filter(|&it| it > 0));
    let date = start.and_then(|seconds| DateTime::from_timestamp(seconds, 0));
    let reason = match game.get("winby") {
        "resign" => "R",
        "time" | "timeout" => "T",
        _ => "",
    };
    let result = match game.get("winner") {
        "black" => format!("B+{reason}"),
        "white" => format!("W+{reason}"),
        winner if winner == "draw" || game.get("winby") == "draw" => "0".into(),
        _ => String::new(),
    };
    let rule = game.get("rule");
    let family = if rule.contains("gomoku") { "Standard" } else { "Renju" };
    vec![
        ("PB", game.get("black").into()),
        ("PW", game.get("white").into()),
        (
            "DT",
            date.map(|it| format!("{}-{:02}-{:02}", it.year(), it.month(), it.day()))
                .unwrap_or_default()
                .into(),
        ),
        ("RU", if rule.is_empty() { family.into() } else { format!("{family} ({rule})").into() }),
        ("RE", result.into()),
    ]
}

struct Element {
    name: &'static str,
    line: usize,
    /// Its attributes, and the text of each child.
    fields: Vec<(String, String)>,
    is_whole: bool,
}

impl Element {
    fn has(&self, name: &str) -> bool {
        self.fields.iter().any(|it| it.0 == name)
    }

    fn get(&self, name: &str) -> &str {
        self.fields.iter().find(|it| it.0 == name).map_or("", |it| it.1.trim())
    }
}

/// The elements that have one of some names, at any depth. Where the text is broken, the last isn't whole.
struct Elements<'a> {
    text: &'a str,
    names: &'static [&'static str],
    /// `None` once the text has ended.
    reader: Option<Reader<&'a [u8]>>,
    open_elements: usize,
    /// A place in the text, and its line.
    counted: (usize, usize),
}

impl<'a> Elements<'a> {
    fn new(text: &'a str, names: &'static [&'static str]) -> Self {
        let mut reader = Reader::from_str(text);
        let config = reader.config_mut();
        (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);
        (config.check_end_names, config.allow_unmatched_ends) = (false, true);
        Self { text, names, reader: Some(reader), open_elements: 0, counted: (0, 1) }
    }

    fn event(&mut self) -> Option<Event<'a>> {
        let reader = self.reader.as_mut()?;
        let (event, end) = (reader.read_event(), reader.buffer_position() as usize);
        let passed = self.text.as_bytes().get(self.counted.0..end).unwrap_or_default();
        self.counted = (end, self.counted.1 + passed.iter().filter(|&&it| it == b'\n').count());
        match event {
            Ok(Event::Start(_)) => self.open_elements += 1,
            Ok(Event::End(_)) => self.open_elements = self.open_elements.saturating_sub(1),
            Ok(Event::Eof) => self.reader = None,
            Err(_) => (self.reader, self.open_elements) = (None, self.open_elements + 1),
            Ok(_) => {}
        }
        event.ok()
    }

    fn read(&mut self, name: &'static str, start: &BytesStart) -> Element {
        let mut element =
            Element { name, line: self.counted.1, fields: Vec::new(), is_whole: false };
        for attribute in start.attributes().with_checks(false).flatten() {
            element.fields.push((attribute.key.0.into(), unescaped(&attribute.value)));
        }
        let depth = self.open_elements;
        while let Some(event) = self.event() {
            let text = match event {
                Event::Start(child) => {
                    element.fields.push((child.name().0.into(), String::new()));
                    continue;
                }
                Event::End(_) if self.open_elements < depth => {
                    return Element { is_whole: true, ..element };
                }
                _ if self.open_elements == depth => continue,
                Event::Text(text) => text.to_string(),
                Event::CData(text) => text.to_string(),
                Event::GeneralRef(name) => unescaped(&format!("&{};", &*name)),
                _ => continue,
            };
            element.fields.last_mut().into_iter().for_each(|field| field.1 += &text);
        }
        self.open_elements = 0;
        element
    }
}

impl Iterator for Elements<'_> {
    type Item = Element;

    fn next(&mut self) -> Option<Element> {
        while let Some(event) = self.event() {
            if let Event::Start(start) = event
                && let Some(name) = self.names.iter().find(|&&name| name == start.name().0)
            {
                return Some(self.read(name, &start));
            }
        }
        let broken =
            Element { name: "", line: self.counted.1, fields: Vec::new(), is_whole: false };
        (std::mem::take(&mut self.open_elements) > 0).then_some(broken)
    }
}

/// What XML has no name for, such as `&copy;`, stays as it is.
fn unescaped(text: &str) -> String {
    unescape(text).map_or_else(|_| text.into(), Into::into)
}
