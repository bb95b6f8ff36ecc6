use super::{board, buttons, dialogs, lists, notes, review};
use crate::{
    Game, Outcome,
    controller::{
        screen::Screen,
        state::{Announcement, State},
    },
    library::Tally,
    record::Seat,
    text::{Phrase, Status},
};

pub fn screen(state: &State) -> Screen {
    let (current, shown) = (state.desk.current(), state.desk.activity.shown());
    let tally = state.desk.library.tally(current.match_up());
    let against_computer = current.seats().own_side().is_some();
    let has_score = state.chores.has_loaded && tally != Tally::default();
    Screen {
        lang: state.lang,
        address: current.link().to_string(),
        seats: current.seats(),
        status: state.say(status(state, &shown)),
        tally,
        score: if has_score {
            state.say(Phrase::Score { tally, against_computer })
        } else {
            String::new()
        },
        notes: notes::notes(state, &shown),
        has_unsaved_games: state.desk.library.unsaved_games() > 0,
        announcement: state
            .announcement
            .map(|last| announce(state, &shown, last))
            .unwrap_or_default(),
        buttons: buttons::controls(state),
        lists: lists::lists(state),
        switches: lists::switches(state),
        review: state.desk.activity.review().map(|found| review::panel(state, found, &shown)),
        dialog: state.dialog.as_ref().map(|open| dialogs::dialog(state, open)),
        board: board::board(state, shown),
    }
}

fn status(state: &State, shown: &Game) -> Phrase<'static> {
    let (activity, seats) = (&state.desk.activity, state.desk.current().seats());
    let played = shown.moves().len() - usize::from(state.is_landing);
    let (turn, you) = (shown.mover(played), seats.own_side().filter(|_| !activity.is_trying()));
    let outcome = shown.position().outcome().filter(|_| !state.is_landing);
    let status = match (outcome.map(Outcome::winner), activity.review()) {
        (Some(Some(winner)), _) => Status::Won { winner, you },
        (Some(None), _) => Status::Drawn,
        (None, Some(review)) => {
            return Phrase::MoveOf { played, total: review.game().moves().len() };
        }
        (None, None) if you.is_none() => Status::ToPlay(turn),
        (None, None) if seats.of(turn) == Seat::Here => Status::YourTurn(turn),
        (None, None) if state.asker.lacks_engine() => Status::ToPlay(turn),
        (None, None) => Status::Thinking(turn),
    };
    Phrase::Status(shown.rules(), status)
}

fn announce(state: &State, shown: &Game, announcement: Announcement) -> String {
    state.say(match announcement {
        Announcement::Played(mark, cell) => {
            Phrase::Played(mark, state.place(shown.rules(), cell), cell)
        }
        Announcement::AtMove(played) => Phrase::NowAtMove(played),
    })
}
