//! The games of a file, or the readings of one game, to choose from.

use super::message::Message;
use crate::{
    controller::{
        Controls, Screen,
        screen::{Card, Choices, Dialog, Field},
        search::{folded, has_words},
    },
    game::Tree,
    library::BadLine,
    record::{
        RecordError,
        error::{MAX_DATABASE_BYTES, MAX_GAMES},
        formats::{Document, Found, Notation, Remark, Wanted, read_games, xml},
        typed::excerpt,
    },
    text::{Text, t},
};

pub const SEARCH_FIELD: &str = "choice-search";
const MOST_LISTED: usize = 300;
/// Fewer games than this need no search.
const FEW: usize = 10;
const MOST_PROBLEMS: usize = 10;
/// What a game is known and found by.
const HEADING: [&str; 5] = ["GN", "PB", "PW", "EV", "DT"];

enum Candidate {
    Read(Box<Document>),
    Listed(xml::DatabaseGame),
}

pub struct GameChoice {
    wanted: Wanted,
    /// Each with its heading, folded for the search.
    candidates: Vec<(Candidate, String)>,
    /// The games that couldn't be read, by the line that they start on.
    pub problems: Vec<(usize, RecordError)>,
    /// How many games there are. One may have several candidates, which are then ways to read it.
    games: usize,
    query: String,
    /// The indices of the candidates that match it, and the first of those as they are listed.
    matches: Vec<usize>,
    cards: Vec<Card>,
}

impl GameChoice {
    pub fn read(text: &str, wanted: Wanted, first_column: Option<u8>) -> Result<Self, RecordError> {
        let (candidates, problems, query, matches, cards) = Default::default();
        let mut choice = Self { wanted, candidates, problems, games: 0, query, matches, cards };
        if xml::is_database(text) {
            if text.len() > MAX_DATABASE_BYTES {
                return Err(RecordError::DatabaseTooLarge);
            }
            for game in xml::games(text) {
                let heading =
                    Vec::from_iter(game.info().filter(|it| HEADING.contains(&it.0)).map(|it| it.1));
                let heading = folded(&heading.join(" "));
                choice.candidates.push((Candidate::Listed(game), heading));
            }
            choice.games = choice.candidates.len();
            return Ok(choice);
        }
        for Found { line, readings } in read_games(text, wanted, first_column)? {
            choice.games += usize::from(readings.is_ok());
            match readings {
                Ok(documents) => choice.candidates.extend(documents.into_iter().map(|document| {
                    let heading = folded(&heading(&document).join(" "));
                    (Candidate::Read(document.into()), heading)
                })),
                Err(error) => choice.problems.push((line, error)),
            }
        }
        Ok(choice)
    }

    pub fn count(&self) -> usize {
        self.candidates.len()
    }

    pub fn document(&self, index: usize) -> Result<Document, RecordError> {
        match &self.candidates.get(index).ok_or(RecordError::NoGame)?.0 {
            Candidate::Read(document) => Ok(Document::clone(document)),
            Candidate::Listed(game) => {
                game.read(self.wanted).readings?.pop().ok_or(RecordError::NoGame)
            }
        }
    }

    pub fn matching(&self) -> impl Iterator<Item = Result<Document, RecordError>> {
        self.matches.iter().map(|&index| self.document(index))
    }

    pub fn search(&mut self, query: &str, text: Text) {
        let words = folded(query);
        self.query = query.into();
        self.matches = (0..self.count())
            .filter(|&index| has_words(&self.candidates[index].1, &words))
            .collect();
        self.cards =
            self.matches.iter().take(MOST_LISTED).map(|&index| self.card(index, text)).collect();
    }

    pub fn controls(&self, controls: &mut Controls, text: Text) {
        let count = self.matches.len();
        if self.games == self.count() && (2..=MAX_GAMES).contains(&count) {
            controls.add("add-all", t!(text, "add-all", count), Message::AddAll);
        }
    }

    pub fn show(&self, is_garbled: bool, screen: &mut Screen) {
        let text = screen.text;
        if self.count() > FEW {
            screen.fields.push(Field {
                id: SEARCH_FIELD,
                label: t!(text, "search-file"),
                value: self.query.clone(),
            });
        }
        let problem = |(line, error): &(usize, RecordError)| {
            text.bad_line(*line, &BadLine::Record(error.clone()))
        };
        let mut problems = Vec::from_iter(self.problems.iter().take(MOST_PROBLEMS).map(problem));
        let (unnamed, unlisted) =
            (self.problems.len() - problems.len(), self.matches.len() - self.cards.len());
        problems.extend((unnamed > 0).then(|| t!(text, "more-problems", count = unnamed)));
        problems.extend(is_garbled.then(|| text.remark(&Remark::WrongEncoding)));
        problems.extend(self.candidates.iter().find_map(|(candidate, _)| {
            match candidate {
                Candidate::Read(document) => document
                    .remarks
                    .iter()
                    .find(|it| matches!(it, Remark::MixedColumns(_)))
                    .map(|it| text.remark(it)),
                Candidate::Listed(_) => None,
            }
        }));
        screen.dialog = Some(Dialog::Choose(Choices {
            title: if self.games == 1 && self.problems.is_empty() {
                t!(text, "which-reading")
            } else {
                t!(text, "which-game")
            },
            help: match unlisted {
                0 if self.cards.is_empty() => t!(text, "no-such-games"),
                0 => String::new(),
                _ => t!(text, "unlisted", shown = self.cards.len(), count = self.matches.len()),
            },
            games: self.cards.clone(),
            problems,
        }));
    }

    fn card(&self, index: usize, text: Text) -> Card {
        let card = |title, detail| Card {
            detail,
            ..Card::new("choice", title, Message::Open(index).into())
        };
        let document = match self.document(index) {
            Ok(document) => document,
            Err(error) => return card(self.candidates[index].1.clone(), text.cannot_open(&error)),
        };
        let (record, game) = (&document.record, &document.record.game);
        let [name, black, white, event, date] = heading(&document);
        let joined = |parts: Vec<String>, between| {
            Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty())).join(between)
        };
        let title = joined(vec![name, joined(vec![black, white], " – ")], " · ");
        let (game_name, has_title) = (text.game_name(game.rules()), !title.is_empty());
        let counting = match document.notation {
            _ if self.games == self.count() => String::new(),
            Notation::ColumnsFromZero => t!(text, "counted-from", number = 0),
            Notation::ColumnsFromOne => t!(text, "counted-from", number = 1),
            _ => String::new(),
        };
        let detail = vec![
            event,
            date,
            if has_title { game_name.clone() } else { String::new() },
            t!(text, "move-count", count = game.position().played()),
            if has_title {
                record.ending().map(|it| text.ending(it)).unwrap_or_default()
            } else {
                excerpt(&game.moves_text())
            },
            counting,
        ];
        card(if has_title { title } else { game_name }, joined(detail, " · "))
    }
}

fn heading(Document { record, .. }: &Document) -> [String; HEADING.len()] {
    const LONGEST: usize = 80;
    HEADING.map(|name| {
        record.tree()[Tree::ROOT].properties.text(name).trim().chars().take(LONGEST).collect()
    })
}
