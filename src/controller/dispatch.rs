//! Takes each event to what it does, and then brings everything else into line.

use std::{mem::discriminant, rc::Rc};

use super::{
    actions::{
        board, buttons, engine, keys, learning, live, menu, my_games, opening, room, sections,
        setup, study, timers,
    },
    desk::{Desk, Opening},
    effect::{Effect, Focus},
    event::Event,
    game_list::Report,
    notice::Notice,
    present,
    screen::Screen,
    section::Destination,
    state::State,
    surroundings::Surroundings,
};
use crate::{
    library::{Library, Setting, Store},
    text::Label,
};

pub struct Controller {
    pub(super) state: State,
    has_asked_to_keep_store: bool,
}

impl Controller {
    /// Nothing is asked of the front until [`Event::Started`]. Times are milliseconds since 1970.
    pub fn new(
        store: Rc<dyn Store>,
        surroundings: Surroundings,
        opening: Opening,
        now: u64,
    ) -> Self {
        let destination =
            if let Opening::Link(link) = &opening { Destination::of(link) } else { None };
        let names_game = matches!(destination, None | Some(Destination::MyGames));
        let opening = if names_game { opening } else { Opening::Link(String::new()) };
        let desk =
            Desk::new(Library::new(store, now / 1000), opening, surroundings.seed, now / 1000);
        let mut state = State::new(desk, surroundings);
        destination.into_iter().for_each(|destination| sections::go(&mut state, destination));
        Self { state, has_asked_to_keep_store: false }
    }

    pub fn screen(&self) -> Screen {
        present::screen(&self.state)
    }

    pub fn handle(&mut self, event: Event, now: u64) -> Vec<Effect> {
        let state = &mut self.state;
        (state.now, state.desk.now) = (now, now / 1000);
        let layout = |state: &State| {
            (
                state.section(),
                state.desk.activity.mode().map(discriminant),
                state.dialog.as_ref().map(discriminant),
                state.page.is_some(),
                state.may_take_side(),
            )
        };
        let (before, layout_before) = (state.desk.activity.shown(), layout(state));
        // Back knows of links already, and what arrives later only finishes something that it knows of.
        let is_own_move = !matches!(
            event,
            Event::Link(_)
                | Event::Revisit(_)
                | Event::Answer { .. }
                | Event::Elapsed(_)
                | Event::PackRead(..)
                | Event::Socket(..)
                | Event::Started
        );
        if take(state, event) {
            state.effects.insert(0, Effect::Draw);
        }
        engine::play_due_reply(state);
        room::follow(state);
        learning::follow(state);
        study::follow(state);
        if layout(state) != layout_before {
            state.gestures.shift(now);
        }
        if is_own_move && state.section() != layout_before.0 {
            state.effects.insert(0, Effect::KeepPlace);
        }
        // The keyboard's place must not vanish with a page.
        if layout_before.3
            && state.page.is_none()
            && !matches!(state.effects.last(), Some(Effect::Focus(_)))
        {
            state.effects.push(Effect::Focus(Focus::Status));
        }
        let is_analysing = state.desk.activity.study().is_some();
        if is_analysing != layout_before.1.is_some() {
            let is_analysing = is_analysing && !state.desk.activity.is_exercise();
            state.desk.library.settings.switch(Setting::Analysis, is_analysing);
        }
        board::follow(state, &before);

        let State { desk, advice, asker, chores, effects, learner, .. } = state;
        advice.follow(&desk.activity, asker.is_visible);
        asker.ask(advice.wanted(&desk.activity, learner, asker), now, effects);
        chores.schedule(&desk.library, effects);
        if desk.has_saved && !std::mem::replace(&mut self.has_asked_to_keep_store, true) {
            effects.push(Effect::KeepStore);
        }
        std::mem::take(effects)
    }
}

/// Returns whether the screen may have changed.
fn take(state: &mut State, event: Event) -> bool {
    match event {
        Event::Click(button) => buttons::click(state, button),
        Event::Press(cell, device) => board::press(state, cell, device),
        Event::TakeBack => board::take_back(state),
        Event::StepTo(played) => board::step(state, Some(played)),
        Event::Show(played) => study::show_move(state, played),
        Event::GoTo(path) => study::go_to(state, &path),
        Event::TryLine(path, played) => study::try_line(state, &path, played),
        Event::Choose(choice) => setup::pick(state, choice),
        Event::LeaveList => state.browsing.choice = None,
        Event::Switch(switch, on) => setup::switch(state, switch, on),
        Event::Key(key) => return keys::key(state, &key),
        Event::Link(fragment) => sections::follow_link(state, &fragment, false),
        Event::Revisit(fragment) => sections::follow_link(state, &fragment, true),
        Event::Wish(wish) => sections::wish(state, wish),
        Event::Climb(rules, rung) => learning::climb(state, rules, rung),
        Event::Paste(text) => opening::paste(state, Some(&text)),
        Event::Unreadable => opening::paste(state, None),
        Event::OpenChoice(index) => opening::choose(state, index),
        Event::CloseDialog => state.dialog = None,
        Event::Rename(name) => live::rename(state, &name),
        Event::Socket(socket, event) => room::take(state, socket, event),
        Event::Online => {
            state.friends.visit.iter_mut().for_each(|visit| visit.line.hurry(state.now))
        }
        Event::OpenSaved(game) => my_games::open(state, &game),
        Event::Delete(game) => my_games::delete(state, &game),
        Event::Restore(game) => my_games::restore(state, &game),
        Event::FileChosen { bytes } => my_games::choose_file(state, bytes),

        Event::Contact(contact) => {
            state
                .effects
                .extend(state.gestures.is_echo(contact, state.now).then_some(Effect::Consume));
            return false;
        }
        Event::Hover(cell) => {
            return std::mem::replace(&mut state.gestures.hover, cell) != cell;
        }
        Event::Focused(cell) => {
            (state.gestures.cursor, state.gestures.hover) = (Some(cell), Some(cell))
        }

        Event::Started => {}
        Event::Elapsed(timer) => return timers::elapse(state, timer),
        Event::Landed => state.is_landing = false,
        Event::Answer { id, finding } => {
            let Some(task) = state.asker.take_answer(id, &finding.report) else { return false };
            state.advice.take(task, *finding, &mut state.desk.activity, &mut state.learner);
        }
        Event::WorkerFailed(worker) => state.asker.replace_worker(worker, &mut state.effects),
        Event::Loaded(pack, is_loaded) => engine::end_download(state, pack, is_loaded),
        Event::PackRead(pack, text) => {
            let is_whole = state.learner.take_pack(pack, &text).is_some();
            engine::end_download(state, pack, is_whole)
        }
        Event::BookDamaged(rules) => state.asker.reject_book(rules),
        Event::FileRead(text) => my_games::take_file(state, text),
        Event::Copied(true) => menu::report_sharing(state, Some(Label::Copied)),
        Event::Copied(false) => menu::report_sharing(state, Some(Label::CopyByHand)),
        Event::ShareFailed if state.dialog.is_none() && state.page.is_some() => {
            my_games::report(state, Report::NotShared)
        }
        Event::ShareFailed => menu::report_sharing(state, Some(Label::ShareFailed)),
        Event::StoreChanged(key) => {
            state.desk.library.mark_changed(key);
            return false;
        }
        Event::Resized(width) => state.gestures.board_width = width,
        Event::Visible(is_visible) => {
            state.asker.is_visible = is_visible;
            if is_visible {
                take(state, Event::Online);
            }
            // A hidden page may never run again, and one that returns may have missed changes.
            state.desk.library.retry();
            state.desk.catch_up();
        }
        Event::Leaving => {
            state.desk.library.retry();
            state.friends.visit.iter_mut().for_each(|visit| visit.resign_if_due(true, state.now));
        }
        Event::FilesAltered => {
            state.are_files_altered = true;
            state.desk.notice.get_or_insert(Notice::FilesAltered);
        }
    }
    true
}
