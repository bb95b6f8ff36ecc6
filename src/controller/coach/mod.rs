//! Looks at the person's move before the computer answers it.

mod message;

pub use message::Message;

use crate::{
    controller::{BoardState, Context, Controls, Event, Feature, GameSession, Screen, Task, Tone},
    engine::Report,
    library::{Setting, progress::Done},
    record::Seat,
    teacher::{Cost, Mistake, Query, Review, Sign},
    text::t,
};

#[derive(Default)]
pub struct Coach {
    /// Of the last move alone.
    review: Option<Review>,
    /// The person wants to go on with that move, whatever it costs.
    is_overruled: bool,
    /// The opponent would never punish a deep mistake, so those are let through.
    is_lenient: bool,
}

impl Feature for Coach {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        let Event::Coach(message) = event else { return };
        match message {
            Message::Toggle => return cx.settings().toggle(Setting::Coach),
            Message::ChooseAgain => cx.send(Event::TakeBack),
            Message::Overrule => self.is_overruled = true,
        }
        cx.gestures.shift();
    }

    fn amend_board(&self, board: &mut BoardState, _: &Context) {
        if self.is_checking() || self.objection().is_some() {
            (board.is_held, board.due_move) = (true, None);
            board.pause.take_if(|_| !self.is_checking());
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        const HIGHEST_LENIENT_RUNG: u8 = 5;
        let game = &cx.board.game;
        let last_move = match cx.board.seat_to_move {
            Some(Seat::Computer(level))
                if !cx.session.is_opening()
                    && game.moves().len() > game.start()
                    && cx.is_on(Setting::Coach) =>
            {
                self.is_lenient = level.rung(game.rules()) <= HIGHEST_LENIENT_RUNG;
                Some(game.trimmed().starting_after(game.moves().len() - 1))
            }
            _ => None,
        };
        if last_move.as_ref() != self.review.as_ref().map(Review::game) {
            (self.review, self.is_overruled) = (last_move.as_ref().map(Review::new), false);
        }
        if let Some((review, mistake)) = self.review.as_ref().zip(self.objection()) {
            cx.session.note_hint();
            let GameSession { library, now, .. } = &mut cx.session;
            Done::mistake(review, mistake)
                .into_iter()
                .for_each(|done| library.progress.add_once(done, *now));
        }
    }

    fn tasks(&self, cx: &Context) -> Vec<Task> {
        match self.review.as_ref().and_then(|review| review.questions().next()) {
            Some((game, query)) => vec![Task::new(game, query)],
            None => cx.explanation_task(self.objection().is_some()),
        }
    }

    fn take_report(&mut self, task: &Task, report: &Report) {
        if let Some(review) = self.review.as_mut().filter(|_| task.query != Query::Explanation) {
            task.record_in(review, report);
        }
    }

    fn controls(&self, controls: &mut Controls, cx: &Context) {
        if cx.session.is_playing() && cx.current().seats().has_computer() {
            controls
                .add("coach", t!(cx.text, "coach"), Message::Toggle)
                .switch(cx.is_on(Setting::Coach));
        }
        if self.objection().is_some() {
            controls.add("again", t!(cx.text, "choose-again"), Message::ChooseAgain);
            controls.add("play-on", t!(cx.text, "play-on"), Message::Overrule);
        }
    }

    /// It leaves the better move for the person to find.
    fn show(&self, screen: &mut Screen, cx: &Context) {
        let Some(Mistake { played, mark, cost, .. }) = self.objection() else { return };
        screen.status = t!(cx.text, "think-again");
        screen.say(cx.text.objection(cx.place(played), cost), Tone::Problem);
        screen.board.signs.push(Sign::Mistake(played, mark));
        let explanation = cx.await_explanation(screen, t!(cx.text, "explaining"));
        if let Some(explanation) = explanation.filter(|it| it.score.verdict().is_some()) {
            cx.explain(screen, &explanation.briefly());
        }
    }
}

impl Coach {
    fn is_checking(&self) -> bool {
        self.review.as_ref().is_some_and(|review| review.queries().next().is_some())
    }

    /// The move that it has stopped. A guess stops nothing, and in a game that was lost anyway only
    /// a missed block does.
    fn objection(&self) -> Option<Mistake> {
        let review = self.review.as_ref().filter(|_| !self.is_overruled && !self.is_checking())?;
        review
            .mistakes()
            .filter(|&it| !self.is_lenient || review.is_within_sight(it))
            .find(|it| !matches!(it.cost, Cost::Estimated | Cost::LosesFaster { played: 2.., .. }))
    }
}
