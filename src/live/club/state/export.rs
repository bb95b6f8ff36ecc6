//! A tournament as files.

use std::collections::HashMap;

use chrono::NaiveDate;

use crate::{
    game::{Ending, Tree},
    live::club::{
        messages::Format,
        rows::{
            Entrant, Id, Member, Outcome, Pairing, PlayedGame, System, Tournament, points_text,
        },
        tables::Club,
    },
    record::Record,
    rules::Mark,
};

impl Club {
    pub fn export(&self, id: Id, format: Format) -> Option<String> {
        let tournament = self.get::<Tournament>(id)?;
        match format {
            Format::Csv => self.standings_csv(tournament),
            Format::Sgf => {
                Some(self.group(id).filter_map(|game| self.game_sgf(tournament, game)).collect())
            }
        }
    }

    /// A line for each player, with their opponent and their points in each round.
    fn standings_csv(&self, tournament: &Tournament) -> Option<String> {
        // Without this mark, Excel takes the file for the system's own encoding.
        // Names are quoted, since in some languages a spreadsheet splits at semicolons too.
        let mut file = csv::WriterBuilder::new()
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer("\u{feff}".as_bytes().to_vec());
        let first = if tournament.plan.system == System::RoundRobin {
            "Direct encounter"
        } else {
            "Buchholz"
        };
        let heads =
            ["Rank", "Name", "Rating", "Provisional", "Points", first, "Sonneborn-Berger", "Wins"];
        let rounds = (1..=tournament.round)
            .flat_map(|it| [format!("Opponent {it}"), format!("Points {it}")]);
        file.write_record(heads.map(String::from).into_iter().chain(rounds)).ok()?;
        let mut played = HashMap::new();
        for pairing in self.group::<Pairing>(tournament.id) {
            for (own, other) in
                [(Some(pairing.first), pairing.second), (pairing.second, Some(pairing.first))]
            {
                let Some(own) = own else { continue };
                let opponent = other.map_or("(bye)".into(), |other| as_text(self.name_of(other)));
                played.insert((own, pairing.round), [opponent, points_text(pairing.points(own))]);
            }
        }
        for (rank, entrant) in Entrant::ranked(self.standings(tournament).iter()) {
            let member = self.get::<Member>(entrant.member);
            let rating =
                member.and_then(|it| Some(it.rating(&tournament.plan.terms.game)?.shown()));
            let start = [
                rank.to_string(),
                as_text(self.name_of(entrant.member)),
                rating.map(|it| it.points.to_string()).unwrap_or_default(),
                rating.map_or("", |it| if it.is_provisional { "yes" } else { "no" }).into(),
                points_text(entrant.points),
            ];
            let rounds = (1..=tournament.round)
                .flat_map(|round| played.remove(&(entrant.member, round)).unwrap_or_default());
            file.write_record(
                start.into_iter().chain(entrant.tie_breaks.map(points_text)).chain(rounds),
            )
            .ok()?;
        }
        String::from_utf8(file.into_inner().ok()?).ok()
    }

    /// With the result that the standings have.
    fn game_sgf(&self, tournament: &Tournament, game: &PlayedGame) -> Option<String> {
        let (pairing, index) = (self.pairing(game.fixture)?, usize::from(game.fixture.game));
        let (mut record, mut players) =
            (game.record.parse::<Record>().ok()?, [pairing.first, pairing.second?]);
        players.rotate_left((index + record.game.position().across_swap(Mark::O) as usize) % 2);
        let on_board = record.ending().map(|it| {
            it.winner().map_or(Outcome::Drawn, |side| Outcome::Won(players[side as usize]))
        });
        let colour = |member| if member == players[0] { "B" } else { "W" };
        let result = match pairing.games[index].outcome? {
            outcome if Some(outcome) == on_board && record.ending() != Some(Ending::Aborted) => {
                String::new()
            }
            Outcome::Won(winner) => format!("{}+", colour(winner)),
            Outcome::Drawn => "0".into(),
            Outcome::Forfeited(Some(winner)) => format!("{}+F", colour(winner)),
            Outcome::Forfeited(None) => "Void".into(),
        };
        if !result.is_empty() {
            record.take_result(&result, Mark::O);
        }
        let info = [
            ("PB", self.name_of(players[0]).into()),
            ("PW", self.name_of(players[1]).into()),
            ("EV", tournament.plan.name.clone()),
            ("RO", format!("{}.{}", game.fixture.round, index + 1)),
            ("DT", NaiveDate::from_epoch_days(game.day as i32)?.to_string()),
            ("RE", result),
        ];
        for (name, value) in info.into_iter().filter(|it| !it.1.is_empty()) {
            record.edit_tree(|tree| tree[Tree::ROOT].properties.set(name, vec![value]));
        }
        Some(record.to_sgf())
    }
}

/// A spreadsheet takes for a formula, a number or a date whatever doesn't start with a letter.
fn as_text(name: &str) -> String {
    let is_plain = name.chars().next().is_none_or(char::is_alphabetic);
    format!("{}{name}", if is_plain { "" } else { "'" })
}
