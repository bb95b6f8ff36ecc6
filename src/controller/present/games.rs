//! My games.

use super::{friends, lists::opponent_name};
use crate::{
    Ending, Record,
    controller::{
        event::Event,
        game_list::{GameList, Report, latest},
        screen::{Games, Row, RowButton},
        state::State,
    },
    library::{DAYS_KEPT, Entry, Imported, MAX_FILE_MEGABYTES, Tally},
    record::{Friend, MatchUp, Seat},
    text::{Label, Phrase, Together, Word},
};

pub fn games(state: &State, list: &GameList) -> Games {
    let (library, has_loaded) = (&state.desk.library, state.chores.has_loaded);
    let rows = |games: Vec<(&Entry, bool)>| -> Vec<Row> {
        games.into_iter().map(|(entry, is_deleted)| row(state, entry, is_deleted)).collect()
    };
    let listed = rows(latest(list.games(library), if has_loaded { list.rows } else { 0 }));
    let bin_rows = rows(latest(list.deleted_earlier(library), usize::MAX));
    let (report, problems) = report(state, list.report.as_ref());
    Games {
        warning: warning(state),
        report,
        problems,
        results: if has_loaded { results(state, list) } else { Vec::new() },
        placeholder: match (has_loaded, listed.is_empty()) {
            (false, _) => state.label(Label::Loading),
            (true, true) if library.games().next().is_some() => state.label(Label::NoSuchGames),
            (true, true) => state.label(Label::NoGames),
            (true, false) => String::new(),
        },
        rows: listed,
        bin_heading: state.say(Phrase::RecentlyDeleted(bin_rows.len())),
        bin_help: state.say(Phrase::DeletedAreKept { days: DAYS_KEPT }),
        bin_rows,
    }
}

fn warning(state: &State) -> String {
    let library = &state.desk.library;
    let (unsaved, damaged) = (library.unsaved_games(), library.damaged().count());
    let warnings = [
        (!library.is_saved()).then(|| state.label(Label::NotSaving)),
        (unsaved > 0).then(|| state.say(Phrase::UnsavedGames(unsaved))),
        library.has_newer_data().then(|| state.label(Label::NewerData)),
        (damaged > 0).then(|| state.say(Phrase::Damaged(damaged))),
    ];
    warnings.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn report(state: &State, report: Option<&Report>) -> (String, Vec<String>) {
    let summary = match report {
        _ if state.chores.is_importing() => state.label(Label::Importing),
        None => String::new(),
        Some(Report::TooBig) => state.say(Phrase::TooBig { megabytes: MAX_FILE_MEGABYTES }),
        Some(Report::Unreadable) => state.label(Label::Unreadable),
        Some(Report::NotShared) => state.label(Label::ShareExportFailed),
        Some(Report::Imported(counts)) if counts.is_not_text => state.label(Label::NotText),
        Some(Report::Imported(counts)) => {
            let problems = counts
                .bad_lines
                .iter()
                .map(|(number, cause)| state.say(Phrase::BadLine(*number, cause)));
            // Games that had no room are saved as soon as there is some.
            let unsaved = counts.unsaved.min(state.desk.library.unsaved_games());
            let added = counts.added + counts.unsaved - unsaved;
            let counts = Imported { added, unsaved, ..counts.clone() };
            return (state.say(Phrase::Imported(&counts)), problems.collect());
        }
    };
    (summary, Vec::new())
}

/// A deleted game's line stays while its row does, so that the list below keeps its place.
fn results(state: &State, list: &GameList) -> Vec<(String, Tally)> {
    let mut tallies: Vec<(MatchUp, Tally)> = Vec::new();
    for (entry @ Entry { match_up, .. }, is_deleted) in list.all(&state.desk.library) {
        let (Some(ending), Seat::Computer(_)) = (entry.own_result(), match_up.seats.opponent())
        else {
            continue;
        };
        let order = |match_up: &MatchUp| (match_up.rules, match_up.seats.opponent());
        let index = tallies
            .binary_search_by_key(&order(match_up), |(other, _)| order(other))
            .unwrap_or_else(|index| {
                tallies.insert(index, (*match_up, Tally::default()));
                index
            });
        if !is_deleted {
            tallies[index].1.add(ending, match_up.seats.me());
        }
    }
    tallies.into_iter().map(|(match_up, tally)| (title(state, match_up), tally)).collect()
}

fn title(state: &State, MatchUp { rules, seats, .. }: MatchUp) -> String {
    format!(
        "{} · {}",
        state.say(Phrase::GameName(rules)),
        opponent_name(state, seats.opponent(), rules)
    )
}

fn row(state: &State, entry: &Entry, is_deleted: bool) -> Row {
    let result = match (
        entry.ending.map(Ending::winner),
        entry.match_up.seats.own_side().filter(|_| !entry.is_guest),
    ) {
        (None, _) if entry.is_my_turn => friends::say(state, Word::YourTurn),
        (None, _) if entry.match_up.seats.friend() == Some(Friend::ByMessage) => {
            friends::say(state, Word::FriendsTurn)
        }
        (None, _) => state.label(Label::Unfinished),
        (Some(None), _) => state.label(Label::Drawn),
        (Some(Some(winner)), Some(me)) if winner == me && entry.has_hints => {
            state.label(Label::WonWithHints)
        }
        (Some(Some(winner)), Some(me)) => {
            state.label(if winner == me { Label::Won } else { Label::Lost })
        }
        (Some(Some(winner)), None) => state.say(Phrase::WonBy(winner)),
    };
    let button = |label, event: fn(Box<Entry>) -> Event| RowButton {
        label: state.lang.label(label),
        event: event(entry.clone().into()),
    };
    let Record { game, notes, .. } = entry.record();
    let result = match entry.ending {
        Some(ending) => friends::together(state, Together::Because(&result, ending)),
        None => result,
    };
    Row {
        title: match notes.friend_name.as_str() {
            "" => title(state, entry.match_up),
            name => format!("{} · {name}", state.say(Phrase::GameName(game.rules()))),
        },
        picture: game,
        is_awaited: entry.is_my_turn && !is_deleted,
        progress: format!("{result} · {}", state.say(Phrase::MoveCount(entry.moves))),
        played_at: entry.time,
        action: match entry.ending {
            _ if is_deleted => button(Label::Restore, Event::Restore),
            Some(_) => button(Label::Review, Event::OpenSaved),
            None => button(Label::Resume, Event::OpenSaved),
        },
        delete: (!is_deleted).then(|| button(Label::Delete, Event::Delete)),
    }
}
