//! Looks at the person's move before the computer answers it.

mod message;

pub use message::Message;

use crate::{
    controller::{
        BoardState, Context, Controls, Event, Feature, GameSession, Screen, Task, Tone,
        deferred::if_loaded,
    },
    engine::{Report, foresight},
    game::Difficulty,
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
    opponent: Difficulty,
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
        let game = &cx.board.game;
        let last_move = match cx.board.seat_to_move {
            Some(Seat::Computer(level))
                if !cx.session.is_opening()
                    && game.moves().len() > game.start()
                    && cx.is_on(Setting::Coach) =>
            {
                self.opponent = level;
                Some(game.trimmed().starting_after(game.moves().len() - 1))
            }
            _ => None,
        };
        if last_move.as_ref() != self.review.as_ref().map(Review::game) {
            (self.review, self.is_overruled) = (last_move.as_ref().map(Review::new), false);
        }
        if let Some((review, mistake)) = self.review.as_ref().zip(self.objection()) {
            cx.session.note_hint();
            let GameSession { library, now, current, .. } = &mut cx.session;
            let entry = library.games().find(|it| Some(&it.id) == current.record.id.as_ref());
            let made = entry.map_or(*now, |entry| entry.time);
            if let Some(done) = Done::mistake(review.game(), mistake) {
                library.progress.add_mistake(done, made, *now);
            }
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
        screen.board.signs.push(Sign::Mistake(played, mark));
        if_loaded(cx.has_features(), || {
            screen.say(cx.text.objection(cx.place(played), cost), Tone::Problem);
            let explanation = cx.await_explanation(screen, t!(cx.text, "explaining"));
            if let Some(explanation) = explanation.filter(|it| it.score.verdict().is_some()) {
                cx.explain(screen, explanation);
            }
        })
    }
}

impl Coach {
    fn is_checking(&self) -> bool {
        self.review.as_ref().is_some_and(|review| review.queries().next().is_some())
    }

    /// The move that it has stopped: one that this opponent would punish. A guess stops nothing.
    fn objection(&self) -> Option<Mistake> {
        const HIGHEST_LENIENT_RUNG: u8 = 5;
        let review = self.review.as_ref().filter(|_| !self.is_overruled && !self.is_checking())?;
        let rules = review.game().rules();
        review.mistakes().find(|&mistake| match mistake.cost {
            Cost::Estimated => false,
            Cost::LosesFaster { played, .. } => played <= foresight(self.opponent, rules),
            _ => {
                self.opponent.rung(rules) > HIGHEST_LENIENT_RUNG || review.is_within_sight(mistake)
            }
        })
    }
}
