//! Moving between the parts of the site, by its tabs, by a link, and by Back.

use crate::{
    Game, Mark, Record,
    controller::{
        activity::Activity,
        game_list::GameList,
        learning::{Attempt, Origin, Wish},
        notice::Notice,
        section::{Destination, Page},
        state::State,
    },
    teacher::Step,
};

/// Leaves whatever stands between the person and their game, apart from the analysis board.
pub fn leave_pages(state: &mut State) {
    (state.page, state.learner.wish) = (None, None);
    if state.desk.activity.is_exercise() {
        state.desk.activity.resume_playing();
    }
}

pub fn play(state: &mut State) {
    leave_pages(state);
    state.desk.activity.resume_playing();
}

pub fn learn(state: &mut State) {
    let rules = state.learning_rules();
    play(state);
    state.page = Some(Page::Learn(rules));
}

/// An exercise that is on the board is what gets analysed, which gives its answer away.
pub fn analyse(state: &mut State) {
    let is_solving = state.page.is_none() && state.desk.activity.attempt().is_some();
    if !is_solving {
        leave_pages(state);
    }
    match state.desk.activity {
        Activity::Playing(_) => state.desk.analyse(Some(state.desk.activity.shown().moves())),
        Activity::Solving(_) => state.desk.analyse_attempt(),
        Activity::Analysing(_) => {}
    }
}

pub fn my_games(state: &mut State) {
    if !matches!(state.page, Some(Page::Games(_))) {
        leave_pages(state);
        state.page = Some(Page::Games(GameList::new(state.unseen_report.take())));
        state.friends.is_recall_due = true;
    }
}

/// `is_revisit` says that Back or Forward has come to an address that this page wrote.
pub fn follow_link(state: &mut State, fragment: &str, is_revisit: bool) {
    state.start_action();
    state.gestures.forget_contact();
    state.dialog.take_if(|_| is_revisit);
    if is_revisit && state.desk.activity.return_to_attempt(Some(fragment)) {
        return;
    }
    let destination = Destination::of(fragment);
    if matches!(destination, None | Some(Destination::MyGames)) {
        leave_pages(state);
        // The game may have gone on since, and Back doesn't take moves back.
        let is_same_game = |record: &Record| match &record.id {
            Some(_) => record.id == state.desk.current().version.id,
            None => !record.is_begun() && record.game.rules() == state.rules(),
        };
        match fragment
            .parse()
            .ok()
            .filter(|it| is_revisit && (destination.is_some() || is_same_game(it)))
        {
            Some(Record { game, id, .. }) => {
                state.desk.activity.resume_playing();
                // A game that has begun since mustn't be spoilt by the analysis of an empty board.
                if destination.is_none()
                    && (id.is_some() || !state.desk.current().version.is_begun())
                {
                    state.desk.follow_study_key(fragment, &game);
                }
            }
            None => state.desk.follow_link(fragment),
        }
    }
    destination.into_iter().for_each(|destination| go(state, destination));
}

pub fn go(state: &mut State, destination: Destination) {
    match destination {
        Destination::MyGames => my_games(state),
        Destination::Room { room, keys, has_games } => {
            play(state);
            let empty = Record::new(Game::new(state.rules(), Mark::O));
            let shown = Record::from_pasted(&keys, state.rules()).unwrap_or(empty);
            if state.desk.current().room.as_ref().is_none_or(|(entered, _)| *entered != room) {
                state.desk.enter_room(room, Some(shown.clone()));
            }
            if shown.id == state.desk.current().version.id {
                state.desk.follow_study_key(&keys, &shown.game);
            }
            if has_games {
                my_games(state);
            }
        }
        Destination::Puzzle(game, goal, stream) => {
            begin(state, Origin::Puzzle(stream), Step::new(*game, goal))
        }
        Destination::Nowhere => {
            learn(state);
            state.desk.notice = Some(Notice::NoSuchExercise);
        }
        Destination::Learn(rules) => {
            play(state);
            state.page = Some(Page::Learn(rules));
        }
        Destination::Lesson(lesson) => wish(state, lesson),
    }
}

/// The Learn page shows until the wish can be granted, which is usually at once.
pub fn wish(state: &mut State, wish: Wish) {
    state.start_action();
    let (Wish::Puzzle(rules, _) | Wish::Lesson(rules, ..)) = wish;
    (state.page, state.learner.wish) = (Some(Page::Learn(rules)), Some(wish));
}

pub fn begin(state: &mut State, origin: Origin, step: Step) {
    play(state);
    let attempt = Attempt::new(state.desk.current().clone(), origin, step, state.desk.draw_lots());
    state.desk.activity = Activity::Solving(attempt.into());
}
