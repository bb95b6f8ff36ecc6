use super::{
    best_lines, board, buttons, decks, dialogs, exercise, fouls, friends, games, learn, lists,
    moves, notes, review, swap2, teaching,
};
use crate::{
    Game, Outcome,
    controller::{
        current::Match,
        screen::Screen,
        section::{Page, Section},
        state::{Announcement, State},
        study::{Mode, Study},
    },
    library::Tally,
    record::Seat,
    text::{Label, Learning, Phrase, Status, Together},
};

pub fn screen(state: &State) -> Screen {
    let (current, shown) = (state.desk.current(), state.desk.activity.shown());
    let tally = state.desk.library.tally(current.match_up());
    let against_computer = current.seats().has_computer();
    let has_score = state.desk.activity.is_playing()
        && !current.is_with_friend()
        && state.chores.has_loaded
        && tally != Tally::default();
    let attempt = state.desk.activity.attempt();
    let mut teaching = teaching::teaching(state, &shown);
    attempt.into_iter().for_each(|attempt| exercise::add_teaching(state, attempt, &mut teaching));

    fouls::add_teaching(state, shown.position(), &mut teaching);
    Screen {
        lang: state.lang,
        address: state.address(),
        section: state.section(),
        colours: state.desk.library.settings.colours(),
        seats: current.seats(),
        status: match attempt {
            Some(attempt) => exercise::status(state, attempt),
            None if state.advice.coach.objection().is_some() => state.label(Label::ThinkAgain),
            None => swap2::status(state)
                .or_else(|| friends::status(state))
                .unwrap_or_else(|| state.say(status(state, &shown))),
        },
        tally,
        score: if let Some(attempt) = attempt {
            exercise::standing(state, attempt)
        } else if let Some(names) = players(current) {
            names
        } else if let Some(ending) = ending_in_review(state) {
            ending
        } else if has_score {
            state.say(Phrase::Score { tally, against_computer })
        } else {
            String::new()
        },
        players: friends::players(state),
        invitation: state.visit().and_then(|visit| visit.invitation.clone()),
        title: friends::title(state),
        rules: if state.desk.activity.is_playing()
            && !current.is_with_friend()
            && !current.version.is_begun()
        {
            state.tell(Learning::Rules(shown.rules()))
        } else {
            String::new()
        },
        notes: notes::notes(state, &shown, std::mem::take(&mut teaching.remarks)),
        facts: state.say(Phrase::Signs(state.naming(), &teaching.signs)),
        has_unsaved_games: state.desk.library.unsaved_games() > 0
            || !state.desk.library.journal.is_saved(),
        announcement: state.announcement.map(|last| announce(state, last)).unwrap_or_default(),
        buttons: buttons::controls(state, teaching.has_demo),
        lists: lists::lists(state),
        switches: lists::switches(state),
        boards: if state.section() == Section::Play && state.visit().is_none() {
            vec![decks::boards(state)]
        } else {
            Vec::new()
        },
        asides: decks::asides(state),
        lines: state
            .advice
            .analysis()
            .and_then(|it| best_lines::deck(state, it))
            .into_iter()
            .collect(),
        learn: matches!(state.page, Some(Page::Learn(_))).then(|| learn::page(state)),
        games: state.game_list().map(|list| games::games(state, list)),
        moves: moves::moves(state),
        review: state.desk.activity.study().and_then(|study| review::panel(state, study)),
        dialog: state.dialog.as_ref().map(|open| dialogs::dialog(state, open)),
        // An exercise is a moment of a game, whose last move is worth marking.
        board: board::board(
            state,
            if attempt.is_some() { shown.starting_after(0) } else { shown },
            teaching,
        ),
    }
}

/// A resignation or a loss on time doesn't show on the analysis board.
fn ending_in_review(state: &State) -> Option<String> {
    let version = &state.desk.activity.study()?.of.version;
    let ending = version.ending().filter(|_| !version.game.position().is_over())?;
    Some(friends::together(state, Together::Ended(ending)))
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
        (None, None) if state.asker.lacks_engine() || !seats.has_computer() => Status::ToPlay(turn),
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
