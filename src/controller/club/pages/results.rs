//! A tournament's standings, a round's pairings, and an organiser's corrections.

use super::page::{ClubPage, back, link, name_cell, note, page, row, section, table};
use crate::{
    controller::{
        club::{message::Message, own_games::entering, words},
        screen::ClubPlace,
        widget::{Role, Widget},
    },
    live::club::{
        Command, Entrant, Id, Outcome, PairedGame, Pairing, Stage, System, Tournament, points_text,
    },
    text::t,
};

/// What a projector shows in one table before it starts another beside it.
const PROJECTED_LINES: usize = 16;

impl ClubPage<'_> {
    pub(super) fn standings(&self, tournament: &Tournament, is_projected: bool) -> Widget {
        let (text, has_begun) = (self.text, tournament.round > 0);
        let may_edit = self.is_organiser()
            && !is_projected
            && !has_begun
            && tournament.stage != Stage::Finished;
        let mut heads =
            vec![("#".into(), t!(text, "club-rank")), (t!(text, "club-name-label"), String::new())];
        let first = match tournament.plan.system {
            System::Swiss { .. } => (t!(text, "club-buchholz-short"), t!(text, "club-buchholz")),
            System::RoundRobin => (t!(text, "club-direct-short"), t!(text, "club-direct")),
        };
        let legend = t!(text, "club-tie-breaks", short = first.0, long = first.1);
        if has_begun {
            heads.extend([
                (t!(text, "club-points"), String::new()),
                first,
                ("SB".into(), "Sonneborn–Berger".into()),
                (t!(text, "club-wins"), String::new()),
            ]);
        }
        heads.extend(may_edit.then(|| (String::new(), t!(text, "club-take-out"))));
        let line = |(index, (rank, entrant)): (usize, (usize, &Entrant))| {
            let withdrawn =
                if entrant.is_withdrawn { t!(text, "club-withdrawn") } else { String::new() };
            let detail = words::joined(&[
                words::rating(self.rows, entrant.member, &tournament.plan.terms.game),
                withdrawn,
            ]);
            let mut cells = vec![
                Role::Cell.saying(if has_begun { rank } else { index + 1 }.to_string()),
                name_cell(self.name(entrant.member), detail),
            ];
            if has_begun {
                cells.push(Role::Cell.saying(points_text(entrant.points)).with_class("points"));
                cells.extend(
                    entrant
                        .tie_breaks
                        .map(|it| Role::Cell.saying(points_text(it)).with_class("tie-break")),
                );
            }
            cells.extend(may_edit.then(|| {
                Role::Cell.holding(vec![
                    self.taking_out(tournament.id, entrant.member).with_class("quiet"),
                ])
            }));
            Role::TableRow
                .holding(cells)
                .with_key(entrant.member)
                .with_class(own_class(self.me() == Some(entrant.member)))
        };
        let lines = Vec::from_iter(
            Entrant::ranked(self.rows.group(tournament.id)).into_iter().enumerate().map(line),
        );
        let legend = note(if has_begun && !is_projected { legend } else { String::new() });
        let heading = if has_begun {
            t!(text, "club-standings")
        } else {
            t!(text, "club-entrants", count = lines.len())
        };
        section(heading, vec![tables("standings", &heads, lines, is_projected), legend])
    }

    pub(super) fn round(
        &self,
        tournament: &Tournament,
        round: Option<u16>,
        is_projected: bool,
    ) -> Option<Widget> {
        let (&Tournament { id, round: latest, .. }, text) = (tournament, self.text);
        let shown = round.unwrap_or(latest).min(latest).checked_sub(1)? + 1;
        let may_correct = self.is_organiser() && !is_projected;
        let line = |pairing: &Pairing| {
            let games = pairing.games.iter().filter(|_| pairing.second.is_some());
            let results =
                games.map(|game| self.result(tournament, pairing, game, is_projected)).collect();
            let second = pairing
                .second
                .map_or(t!(text, "club-bye", points = pairing.points(pairing.first) / 4), |it| {
                    self.name(it)
                });
            let mut cells = vec![
                name_cell(self.name(pairing.first), String::new()),
                Role::Cell.holding(results).with_class("results"),
                name_cell(second, String::new()),
            ];
            if may_correct {
                let correct = link("✎".into(), ClubPlace::Board(id, pairing.round, pairing.board))
                    .with_class("quiet correct");
                let correct = correct.with_label(format!(
                    "{}: {}",
                    t!(text, "club-correct"),
                    self.name(pairing.first)
                ));
                cells.push(Role::Cell.holding(Vec::from_iter(pairing.second.map(|_| correct))));
            }
            let is_own =
                self.me().is_some_and(|me| pairing.first == me || pairing.second == Some(me));
            Role::TableRow.holding(cells).with_key(pairing.board).with_class(own_class(is_own))
        };
        let mut heads = [t!(text, "club-starts"), t!(text, "result"), t!(text, "opponent")]
            .map(|it| (it, String::new()))
            .to_vec();
        heads.extend(may_correct.then(|| (String::new(), t!(text, "club-correct"))));
        let lines =
            self.rows.group::<Pairing>(id).filter(|it| it.round == shown).map(line).collect();
        let mut body = vec![tables("pairings", &heads, lines, is_projected)];
        let played =
            self.rows.group::<Pairing>(id).filter(|it| it.round == shown && it.second.is_some());
        if played
            .flat_map(|it| &it.games)
            .any(|it| matches!(it.outcome, Some(Outcome::Forfeited(_))))
        {
            body.push(note(t!(text, "club-forfeit-key")));
        }
        if !is_projected && latest > 1 {
            let items = (1..=latest)
                .map(|round| (round.to_string(), t!(text, "club-round", round)))
                .collect();
            let go = |value: &str| {
                Message::Go(ClubPlace::Tournament(
                    id,
                    value.parse().ok().filter(|&it| it != latest),
                ))
                .into()
            };
            let rounds = self.form.choice("round", items, &shown.to_string());
            body.push(row(vec![rounds.widget_sending(t!(text, "club-other-round"), &go)]));
        }
        Some(section(t!(text, "club-round", round = shown), body).with_key("round"))
    }

    /// Where an organiser gives the results of one pairing.
    pub(super) fn board(&self, id: Id, round: u16, board: u16) -> Option<Widget> {
        let (tournament, text) =
            (self.rows.get::<Tournament>(id).filter(|_| self.is_organiser())?, self.text);
        let pairing = self.rows.get_in::<Pairing>(id, Pairing::index(round, board))?;
        let players = [pairing.first, pairing.second?];
        let game = |(index, game): (usize, &PairedGame)| {
            let wins = |member| {
                (t!(text, "club-wins-game", name = self.name(member)), Outcome::Won(member))
            };
            let outcomes = [
                wins(players[0]),
                (t!(text, "draw"), Outcome::Drawn),
                wins(players[1]),
                (t!(text, "club-no-points"), Outcome::Forfeited(None)),
            ];
            let given = game.outcome.map(|it| {
                if let Outcome::Forfeited(Some(winner)) = it { Outcome::Won(winner) } else { it }
            });
            let button = |(label, outcome): (String, Outcome)| {
                let command = Command::SetOutcome(pairing.fixture(index), outcome);
                match given {
                    None if game.room.is_some() => {
                        self.grave_action(label, t!(text, "club-stop-game-question"), command)
                    }
                    _ => self.action(label, command),
                }
                .with_class(if given == Some(outcome) {
                    "outcome primary"
                } else {
                    "outcome"
                })
            };
            let now = if game.outcome.is_none() && game.room.is_none() {
                String::new()
            } else {
                t!(text, "club-result-now", result = self.result_text(pairing, game))
            };
            section(
                t!(text, "club-game-number", number = index + 1),
                vec![note(now), row(outcomes.map(button).into())],
            )
        };
        let mut body = Vec::from_iter(pairing.games.iter().enumerate().map(game));
        body.push(note(t!(text, "club-correct-help")));
        let is_in = |member: &Id| {
            self.rows.get_in::<Entrant>(id, *member).is_some_and(|it| !it.is_withdrawn)
        };
        let leaving =
            players.into_iter().filter(|it| is_in(it) && tournament.stage != Stage::Finished);
        body.push(row(leaving
            .map(|it| self.taking_out(id, it))
            .map(|it| Widget { text: it.label.clone(), ..it })
            .collect()));
        let ways = vec![back(
            tournament.plan.name.clone(),
            ClubPlace::Tournament(id, Some(round).filter(|&it| it != tournament.round)),
        )];
        Some(
            page(
                ways,
                players.map(|it| self.name(it)).join(" – "),
                t!(text, "club-round", round),
                body,
            )
            .with_class("narrow"),
        )
    }

    fn taking_out(&self, tournament: Id, member: Id) -> Widget {
        let button =
            self.action(t!(self.text, "club-take-out"), Command::Withdraw { tournament, member });
        button
            .with_label(t!(self.text, "club-take-out-name", name = self.name(member)))
            .with_key(member)
    }

    /// It opens the game, if there is one.
    fn result(
        &self,
        tournament: &Tournament,
        pairing: &Pairing,
        game: &PairedGame,
        is_projected: bool,
    ) -> Widget {
        let words = self.result_text(pairing, game);
        match game.room.as_ref().filter(|_| !is_projected) {
            Some(room) => Widget::button(words, entering(room, &tournament.plan.terms.game))
                .with_class("watch-game"),
            None => Role::Detail.saying(words),
        }
    }

    /// As chess writes it, with + and − for a game that wasn't played.
    fn result_text(&self, pairing: &Pairing, game: &PairedGame) -> String {
        let is_first = |member| member == pairing.first;
        match game.outcome {
            None if game.room.is_some() => return t!(self.text, "club-playing"),
            None if self
                .rows
                .get::<Tournament>(pairing.tournament)
                .is_some_and(|it| it.stage == Stage::Finished) =>
            {
                ""
            }
            None => "…",
            Some(Outcome::Won(winner)) if is_first(winner) => "1–0",
            Some(Outcome::Won(_)) => "0–1",
            Some(Outcome::Drawn) => "½–½",
            Some(Outcome::Forfeited(Some(winner))) if is_first(winner) => "+ −",
            Some(Outcome::Forfeited(Some(_))) => "− +",
            Some(Outcome::Forfeited(None)) => "− −",
        }
        .into()
    }
}

fn own_class(is_own: bool) -> &'static str {
    if is_own { "own" } else { "" }
}

/// Nobody scrolls a projector, so there a long table is cut into several.
fn tables(
    class: &'static str,
    heads: &[(String, String)],
    lines: Vec<Widget>,
    is_projected: bool,
) -> Widget {
    let count = if is_projected { lines.len().div_ceil(PROJECTED_LINES).clamp(1, 4) } else { 1 };
    let parts = lines
        .chunks(lines.len().div_ceil(count).max(1))
        .map(|part| table(class, heads.into(), part.into()));
    Role::Group.holding(parts.collect()).with_class("tables")
}
