//! What each event does.

use std::{mem::discriminant, rc::Rc};

use super::{
    advice::Advice,
    asking::{Asker, Book},
    chores::Chores,
    desk::{Desk, NAMED_GAMES, Notice, Opening},
    dialog::{self, Dialog, GameList, PAGE, Report},
    effect::{Effect, Focus},
    event::{Button, Choice, Device, Event, Key, KeyPlace, Switch, Timer},
    gestures::Gestures,
    keyboard::{self, Browsed, Browsing, Meaning},
    present,
    screen::Screen,
    state::{Announcement, State},
    surroundings::Surroundings,
};
use crate::{
    Cell, Game, Mark, Record, Rules,
    library::{Library, MAX_FILE_MEGABYTES, Setting, Store},
    record::Seat,
    text::{Label, Lang},
};

pub struct Controller {
    state: State,
    /// Milliseconds since 1970, at the event in hand.
    now: u64,
    effects: Vec<Effect>,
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
        let desk =
            Desk::new(Library::new(store, now / 1000), opening, surroundings.seed, now / 1000);
        let mut advice = Advice::default();
        advice.is_analysing = desk.library.settings.is_on(Setting::Analysis);
        let state = State {
            lang: chosen_lang(&desk, &surroundings),
            asker: Asker::new(surroundings.has_book),
            surroundings,
            desk,
            advice,
            chores: Chores::default(),
            gestures: Gestures::default(),
            browsing: Browsing::default(),
            dialog: None,
            unseen_report: None,
            announcement: None,
            is_landing: false,
            are_files_altered: false,
        };
        Self { state, now, effects: Vec::new(), has_asked_to_keep_store: false }
    }

    pub fn screen(&self) -> Screen {
        present::screen(&self.state)
    }

    pub fn handle(&mut self, event: Event, now: u64) -> Vec<Effect> {
        (self.now, self.state.desk.now) = (now, now / 1000);
        let layout = |state: &State| {
            (state.dialog.as_ref().map(discriminant), state.desk.activity.study().map(discriminant))
        };
        let (before, layout_before) = (self.state.desk.activity.shown(), layout(&self.state));
        if self.take(event) {
            self.effects.insert(0, Effect::Draw);
        }
        if let Some(cell) = self.state.asker.take_due_reply() {
            self.play(cell);
        }
        if layout(&self.state) != layout_before {
            self.state.gestures.shift(now);
        }
        self.follow_board(&before);

        let State { desk, advice, asker, chores, .. } = &mut self.state;
        advice.follow(&desk.activity);
        asker.ask(advice.wanted(&desk.activity), now, &mut self.effects);
        chores.schedule(&desk.library, &mut self.effects);
        if desk.has_saved && !std::mem::replace(&mut self.has_asked_to_keep_store, true) {
            self.effects.push(Effect::KeepStore);
        }
        std::mem::take(&mut self.effects)
    }

    /// Returns whether the screen may have changed.
    fn take(&mut self, event: Event) -> bool {
        let state = &mut self.state;
        match event {
            Event::Click(button) => self.click(button),
            Event::Press(cell, device) => self.press(cell, device),
            Event::TakeBack => self.step(self.state.desk.activity.undo_target()),
            Event::Show(played) => {
                let target = state
                    .desk
                    .activity
                    .review()
                    .map(|review| played.min(review.game().moves().len()));
                self.step(target);
            }
            Event::Choose(choice @ Choice::Draft(_)) => self.choose(choice),
            Event::Choose(choice) => state
                .browsing
                .filter(choice, self.now)
                .into_iter()
                .for_each(|choice| self.choose(choice)),
            Event::LeaveList => {
                state.browsing.choice.take().into_iter().for_each(|choice| self.choose(choice))
            }
            Event::Switch(switch, on) => self.switch(switch, on),
            Event::Key(key) => {
                state.gestures.forget_contact();
                return self.key(&key);
            }
            Event::Link(fragment) => {
                self.act();
                self.state.desk.follow_link(&fragment);
                self.state.gestures.forget_contact();
            }
            Event::Paste(text) => self.paste(&text),
            Event::CloseDialog => state.dialog = None,
            Event::OpenSaved(key) => self.open_saved(&key),
            Event::Delete(key) => self.delete(&key),
            Event::Restore(key) => {
                state.desk.library.restore(&key);
                state.desk.notice.take_if(|notice| *notice == Notice::WasDeleted);
                state.gestures.shift(self.now);
                self.effects.push(Effect::Focus(Focus::Row(key)));
            }
            Event::FileChosen { bytes } if bytes > (MAX_FILE_MEGABYTES as u64) << 20 => {
                self.report(Report::TooBig)
            }
            Event::FileChosen { .. } => {
                state.chores.expect_file();
                self.effects.push(Effect::ReadFile);
            }

            Event::Contact(contact) => {
                self.effects
                    .extend(state.gestures.is_echo(contact, self.now).then_some(Effect::Consume));
                return false;
            }
            Event::Hover(cell) => {
                return std::mem::replace(&mut state.gestures.hover, cell) != cell;
            }
            Event::Focused(cell) => {
                (state.gestures.cursor, state.gestures.hover) = (Some(cell), Some(cell))
            }

            Event::Started => {}
            Event::Elapsed(timer) => return self.elapse(timer),
            Event::Landed => state.is_landing = false,
            Event::Answer { id, report } => {
                let Some((job, game)) = state.asker.take_answer(id, &report) else { return false };
                state.advice.take(job, &game, report, &mut state.desk.activity);
            }
            Event::WorkerFailed => state.asker.replace_worker(&mut self.effects),
            Event::BookLoaded(true) if state.asker.book() == Book::Ready => {}
            Event::BookLoaded(is_loaded) => {
                if state.asker.take_book(is_loaded) {
                    state.advice.start_afresh(&mut state.desk.activity);
                }
            }
            Event::FileRead(text) => {
                let is_read = text.is_some();
                state.chores.take_file(text);
                if !is_read {
                    self.report(Report::Unreadable);
                }
            }
            Event::Copied(true) => self.report_sharing(Some(Label::Copied)),
            Event::Copied(false) => self.report_sharing(Some(Label::CopyByHand)),
            Event::ShareFailed if matches!(state.dialog, Some(Dialog::Games(_))) => {
                self.report(Report::NotShared)
            }
            Event::ShareFailed => self.report_sharing(Some(Label::ShareFailed)),
            Event::StoreChanged(key) => {
                state.desk.library.mark_changed(key);
                return false;
            }
            Event::Resized(width) => state.gestures.board_width = width,
            Event::Visible(is_visible) => {
                state.asker.is_visible = is_visible;
                // A hidden page may never run again, and one that returns may have missed changes.
                state.desk.library.retry();
                state.desk.catch_up();
            }
            Event::FilesAltered => {
                state.are_files_altered = true;
                state.desk.notice.get_or_insert(Notice::FilesAltered);
            }
        }
        true
    }

    /// Clears what lasts only until the player's next action.
    fn act(&mut self) {
        let state = &mut self.state;
        (state.desk.notice, state.gestures.aim, state.announcement) = (None, None, None);
        state.browsing.choice = None;
    }

    fn click(&mut self, button: Button) {
        if !present::is_offered(&self.state, button) {
            return;
        }
        self.act();
        let state = &mut self.state;
        let (desk, effects) = (&mut state.desk, &mut self.effects);
        match button {
            Button::Language => {
                state.lang = state.lang.next();
                desk.library.settings.set(Setting::Lang, state.lang.tag());
            }
            Button::OpenGames => {
                state.dialog = Some(Dialog::Games(GameList::new(state.unseen_report.take())))
            }
            Button::OpenMenu => {
                state.dialog = Some(Dialog::Menu { share_result: None, open_error: None })
            }
            Button::NewGame => desk.new_game(),
            Button::Rematch => desk.rematch(),
            Button::Undo if desk.activity.undo_target().is_none() => desk.bring_back(),
            Button::Undo => self.step(self.state.desk.activity.undo_target()),
            Button::Redo => self.step(self.state.desk.activity.redo_target()),
            Button::Hint => state.advice.ask_for_hint(desk.activity.shown().position()),
            Button::Analysis => {
                state.advice.is_analysing ^= true;
                desk.library.settings.switch(Setting::Analysis, state.advice.is_analysing);
                if !state.advice.is_analysing && desk.activity.is_trying() {
                    desk.activity.resume_playing();
                }
            }
            Button::Review => desk.activity.start_review(),
            Button::TryMoves => desk.activity.try_moves(),
            Button::BackToGame | Button::EndReview => desk.activity.resume_playing(),
            Button::Retry => desk.retry(),
            Button::ReloadBook => state.asker.load_book(effects),
            Button::Copy | Button::Share => {
                effects.push(match (button, &state.surroundings.site) {
                    (Button::Copy, _) => Effect::Copy,
                    (_, Some(_)) => Effect::ShareLink,
                    (_, None) => Effect::ShareText,
                }(state.text_to_share()));
                state.gestures.shift(self.now);
                self.report_sharing(None);
            }
            Button::Export | Button::ShareExport => {
                let can = &state.surroundings;
                let shares =
                    button == Button::ShareExport || !can.can_download && can.can_share_files;
                state.chores.export(if shares { Effect::ShareFile } else { Effect::Download });
                state.gestures.shift(self.now);
            }
            Button::Import => effects.push(Effect::PickFile),
            Button::MoreGames => {
                if let Some(Dialog::Games(list)) = &mut state.dialog {
                    list.rows += PAGE;
                    let rows = dialog::latest(list.games(&desk.library), list.rows);
                    let first_new = rows.get(list.rows - PAGE).map(|(entry, _)| entry.text.clone());
                    effects.extend(first_new.map(|key| Effect::Focus(Focus::Row(key))));
                    state.gestures.shift(self.now);
                }
            }
            Button::PlayCustom => {
                if let Some(Dialog::Custom(rules)) = state.dialog.take() {
                    desk.change_game(rules);
                }
            }
        }
        // The keyboard's place must not vanish with the button.
        if self.state.dialog.is_none() && !present::is_shown(&self.state, button) {
            let in_review = self.state.desk.activity.review().is_some();
            self.effects.push(Effect::Focus(if in_review {
                Focus::Button(Button::Retry)
            } else {
                Focus::Board
            }));
        }
    }

    fn choose(&mut self, choice: Choice) {
        self.act();
        let State { desk, dialog, .. } = &mut self.state;
        let (match_up, starter) = (desk.current().match_up(), desk.current().starter());
        match choice {
            Choice::Game(rules) if rules != match_up.rules => desk.change_game(rules),
            Choice::Opponent(seat) if seat != match_up.seats.opponent() => {
                desk.change_opponent(seat)
            }
            Choice::Starter(chosen) if chosen != starter => desk.change_starter(chosen),
            Choice::MakeBoard => {
                let last_own =
                    desk.library.settings.board().filter(|_| NAMED_GAMES.contains(&match_up.rules));
                *dialog = Some(Dialog::Custom(last_own.unwrap_or(match_up.rules)));
            }
            Choice::Draft(rules) => {
                if let (Some(Dialog::Custom(draft)), Some(rules)) = (dialog, rules) {
                    *draft = rules;
                }
            }
            Choice::Game(_) | Choice::Opponent(_) | Choice::Starter(_) => {}
        }
    }

    fn switch(&mut self, switch: Switch, on: bool) {
        let State { desk, dialog, .. } = &mut self.state;
        match (switch, dialog) {
            (Switch::Sound, _) => {
                desk.library.settings.switch(Setting::Sound, on);
                // A sample, which also opens the audio device while a gesture allows it.
                self.effects.extend(on.then_some(Effect::Sound { mark: Mark::O, outcome: None }));
            }
            (Switch::Shortcuts, _) => desk.library.settings.switch(Setting::Shortcuts, on),
            (Switch::CustomGravity, Some(Dialog::Custom(draft))) => {
                *draft =
                    Rules::new(draft.width(), draft.height(), draft.line(), on).unwrap_or(*draft);
            }
            (Switch::CustomGravity, _) => {}
        }
    }

    fn key(&mut self, key: &Key) -> bool {
        let state = &mut self.state;
        if state.dialog.is_some() {
            return false;
        } else if key.place == KeyPlace::List {
            let Some(browsed) = state.browsing.key(key, self.now) else { return false };
            if let Browsed::Chosen(choice) = browsed {
                self.choose(choice);
            }
        } else {
            let context = keyboard::Context {
                rules: state.rules(),
                cursor: state.gestures.cursor(state.rules()),
                is_reviewing: state.desk.activity.review().is_some(),
                has_shortcuts: state.desk.library.settings.is_on(Setting::Shortcuts),
            };
            match keyboard::meaning(key, &context) {
                None => return false,
                // A key that is held stops at the start of this game.
                Some(Meaning::Click(Button::Undo)) if key.repeat => {
                    self.step(self.state.desk.activity.undo_target())
                }
                Some(Meaning::Click(button)) => self.click(button),
                Some(meaning @ (Meaning::GoTo(cell) | Meaning::Play(cell))) => {
                    state.gestures.cursor = Some(cell);
                    self.effects.push(Effect::Focus(Focus::Board));
                    if matches!(meaning, Meaning::Play(_)) {
                        self.press(cell, Device::Other);
                    }
                }
            }
        }
        self.effects.push(Effect::Consume);
        true
    }

    fn press(&mut self, cell: Cell, device: Device) {
        let state = &mut self.state;
        // The press was aimed at the board that the waiting choice is about to replace.
        if let Some(choice) = state.browsing.choice.take() {
            return self.choose(choice);
        } else if state.dialog.is_some() || state.desk.activity.seat_to_move() != Some(Seat::Here) {
            return;
        }
        state.desk.notice = None;
        if state.gestures.plays(state.desk.activity.shown().position(), cell, device, self.now) {
            self.play(cell);
        }
    }

    fn play(&mut self, cell: Cell) {
        let State { desk, announcement, .. } = &mut self.state;
        match desk.activity.after(cell) {
            Ok((game, cell)) => {
                let (mark, outcome) =
                    (game.position().turn().other(), game.position().outcome().cloned());
                desk.set_board(game);
                *announcement = Some(Announcement::Played(mark, cell));
                self.effects.push(Effect::Moved { cell, mark });
                if desk.library.settings.is_on(Setting::Sound) {
                    self.effects.push(Effect::Sound { mark, outcome });
                }
            }
            Err(cause) => {
                desk.notice = Some(Notice::Refused(cause));
                self.effects.push(Effect::Refused(cause));
            }
        }
    }

    fn step(&mut self, target: Option<usize>) {
        let Some(played) = target else { return };
        self.act();
        self.state.desk.step_to(played);
        self.state.announcement =
            Some(Announcement::AtMove(self.state.desk.activity.shown().moves().len()));
    }

    /// Keeps what belongs to the board in step with it, however it has changed.
    fn follow_board(&mut self, before: &Game) {
        let state = &mut self.state;
        let shown = state.desk.activity.shown();
        if shown.position() == before.position() {
            return;
        }
        state.gestures.aim = None;
        if shown.rules() != before.rules() {
            (state.gestures.hover, state.gestures.cursor) = (None, None);
        }
        let is_one_more =
            shown.moves().split_last().is_some_and(|(_, earlier)| earlier == before.moves());
        state.is_landing = is_one_more && shown.rules().gravity() && shown.position().is_over();
        self.effects.extend(state.is_landing.then_some(Effect::AwaitLanding));
    }

    fn paste(&mut self, text: &str) {
        match Record::from_pasted(text, self.state.rules()) {
            Ok(record) => {
                self.act();
                self.state.dialog = None;
                self.state.desk.open(record);
            }
            Err(error) => {
                if let Some(Dialog::Menu { open_error, .. }) = &mut self.state.dialog {
                    *open_error = Some(error);
                }
            }
        }
    }

    fn open_saved(&mut self, key: &str) {
        let Ok(record) = key.parse() else { return };
        self.act();
        self.state.dialog = None;
        self.state.desk.open(record);
        self.state.desk.activity.start_review();
    }

    fn delete(&mut self, key: &str) {
        self.act();
        let State { desk, dialog: Some(Dialog::Games(list)), gestures, .. } = &mut self.state
        else {
            return;
        };
        if let Some(entry) = key.parse().ok().and_then(|record| desk.delete(&record)) {
            list.deleted_here.push(entry.text.clone());
            gestures.shift(self.now);
            self.effects.push(Effect::Focus(Focus::Row(entry.text)));
        }
    }

    fn elapse(&mut self, timer: Timer) -> bool {
        let State { desk, asker, chores, .. } = &mut self.state;
        match timer {
            Timer::Reply(id) => asker.end_wait(id),
            Timer::Book(attempt) => asker.give_up_on_book(attempt),
            Timer::Watchdog => {
                asker.look_at_worker(self.now, &mut self.effects);
                return false;
            }
            Timer::RetrySaving => {
                let unsaved = |library: &Library| (library.unsaved_games(), library.is_saved());
                let before = unsaved(&desk.library);
                chores.retry_saving(&mut desk.library);
                desk.catch_up();
                return unsaved(&desk.library) != before;
            }
            Timer::Chores => {
                let counts = chores.work(&mut desk.library, desk.now);
                if counts.is_none() && chores.is_busy(&desk.library) {
                    return false;
                }
                desk.has_saved |= counts.as_ref().is_some_and(|counts| counts.added > 0);
                desk.catch_up();
                self.state.lang = chosen_lang(&self.state.desk, &self.state.surroundings);
                counts.into_iter().for_each(|counts| self.report(Report::Imported(counts)));
            }
        }
        true
    }

    fn report(&mut self, report: Report) {
        match &mut self.state.dialog {
            Some(Dialog::Games(list)) => list.report = Some(report),
            _ => self.state.unseen_report = Some(report),
        }
    }

    fn report_sharing(&mut self, result: Option<Label>) {
        if let Some(Dialog::Menu { share_result, .. }) = &mut self.state.dialog {
            *share_result = result;
        }
    }
}

fn chosen_lang(desk: &Desk, surroundings: &Surroundings) -> Lang {
    Lang::from_tag(&desk.library.settings.lang()).unwrap_or(surroundings.lang)
}
