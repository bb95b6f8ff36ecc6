use super::{board, buttons, dialogs, lists, moves, notes, review, teaching};
use crate::{
    Game, Outcome,
    controller::{
        current::Match,
        screen::Screen,
        state::{Announcement, State},
        study::{Mode, Study},
    },
    library::Tally,
    record::Seat,
    text::{Phrase, Status},
};

pub fn screen(state: &State) -> Screen {
    let (current, shown) = (state.desk.current(), state.desk.activity.shown());
    let tally = state.desk.library.tally(current.match_up());
    let against_computer = current.seats().own_side().is_some();
    let has_score =
        state.desk.activity.is_playing() && state.chores.has_loaded && tally != Tally::default();
    let mut lesson = teaching::lesson(state, &shown);
    Screen {
        lang: state.lang,
        address: state.desk.activity.address(),
        seats: current.seats(),
        status: state.say(status(state, &shown)),
        tally,
        score: if let Some(names) = players(current) {
            names
        } else if has_score {
            state.say(Phrase::Score { tally, against_computer })
        } else {
            String::new()
        },
        notes: notes::notes(state, &shown, std::mem::take(&mut lesson.remarks)),
        facts: state.say(Phrase::Signs(state.naming(), &lesson.signs)),
        has_unsaved_games: state.desk.library.unsaved_games() > 0,
        announcement: state.announcement.map(|last| announce(state, last)).unwrap_or_default(),
        buttons: buttons::controls(state),
        lists: lists::lists(state),
        switches: lists::switches(state),
        is_analysing: !state.desk.activity.is_playing(),
        moves: moves::moves(state),
        review: state.desk.activity.study().and_then(|study| review::panel(state, study)),
        dialog: state.dialog.as_ref().map(|open| dialogs::dialog(state, open)),
        board: board::board(state, shown, lesson),
    }
}

/// The names that came with a file.
fn players(current: &Match) -> Option<String> {
    let players = &current.source.as_ref()?.players;
    let sides = [current.game.first(), current.game.first().other()].into_iter().zip(players);
    let named: Vec<String> = sides
        .filter(|it| !it.1.is_empty())
        .map(|(side, name)| format!("{} {name}", side.symbol()))
        .collect();
    (!named.is_empty()).then(|| named.join(" – "))
}

fn status(state: &State, shown: &Game) -> Phrase<'static> {
    let (activity, seats) = (&state.desk.activity, state.desk.current().seats());
    let played = shown.moves().len() - usize::from(state.is_landing);
    let (turn, you) = (shown.mover(played), seats.own_side().filter(|_| activity.is_playing()));
    let outcome = shown.position().outcome().filter(|_| !state.is_landing);
    let status = match (outcome.map(Outcome::winner), activity.study()) {
        (Some(Some(winner)), _) => Status::Won { winner, you },
        (Some(None), _) => Status::Drawn,
        (None, Some(Study { mode: Mode::Editing(_), .. })) => return Phrase::SettingUp,
        (None, Some(_)) => return Phrase::AtMove { played, turn },
        (None, None) if you.is_none() => Status::ToPlay(turn),
        (None, None) if seats.of(turn) == Seat::Here => Status::YourTurn(turn),
        (None, None) if state.asker.lacks_engine() => Status::ToPlay(turn),
        (None, None) => Status::Thinking(turn),
    };
    Phrase::Status(shown.rules(), status)
}

fn announce(state: &State, announcement: Announcement) -> String {
    state.say(match announcement {
        Announcement::Played(mark, cell) => {
            Phrase::Played(mark, state.naming().of_move(cell), cell)
        }
        Announcement::AtMove(played) => Phrase::NowAtMove(played),
    })
}
