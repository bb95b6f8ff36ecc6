//! Stepping through an explanation. Whoever asks for one shows its first step, and this shows the rest.

mod message;

pub use message::Message;

use crate::{
    controller::{BoardState, Context, Controls, Event, Feature, Screen, Tone},
    library::Setting,
    rules::Position,
    teacher::{ExplanationStep, Topic},
    text::t,
};

#[derive(Default)]
pub struct Steps {
    /// The position that is explained, and the step that the person has gone on to.
    shown: Option<(Position, usize)>,
}

impl Feature for Steps {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        match *event {
            Event::Explanation(Message::GoTo(step)) => {
                self.shown = Some((cx.board.game.position().clone(), step))
            }
            // The pieces on show aren't the game's, so a press only brings those back.
            Event::Press(..) if cx.board.is_looking_ahead => self.shown = None,
            _ => {}
        }
    }

    fn amend_board(&self, board: &mut BoardState, cx: &Context) {
        if let Some((position, index)) = &self.shown
            && position == board.game.position()
            && let Some(step) = steps(cx).get(*index)
        {
            (board.step, board.is_looking_ahead) = (*index, !step.played.is_empty());
            board.may_place &= !board.is_looking_ahead;
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        self.shown
            .take_if(|(position, _)| position != cx.board.game.position() || steps(cx).is_empty());
    }

    fn controls(&self, controls: &mut Controls, cx: &Context) {
        let (index, steps, text) = (cx.board.step, steps(cx), cx.text);
        if steps.len() < 2 {
            return;
        }
        let (back, next) = (index.saturating_sub(1), steps.get(index + 1));
        controls.add("step-back", t!(text, "step-back"), Message::GoTo(back)).enable_if(index > 0);
        let label = match next {
            Some(step) if step.topic == Topic::Natural => {
                t!(
                    text,
                    "why-not",
                    place = cx.place(*step.played.first().unwrap_or(&step.pieces[0]))
                )
            }
            _ => t!(text, "next-step"),
        };
        controls.add("step-on", label, Message::GoTo(index + 1)).enable_if(next.is_some());
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        let Some((explanation, step)) = cx.explanation().zip(steps(cx).get(cx.board.step)) else {
            return;
        };
        let needs_parity = explanation.speaks_of_parity(step) || cx.is_on(Setting::Threats);
        screen.board.parities.take_if(|_| !needs_parity);
        if cx.board.step == 0 {
            return;
        }
        let (board, position) = (&mut screen.board, cx.board.game.position());
        (board.hint, board.signs) = (None, step.signs.clone());
        if cx.board.is_looking_ahead {
            let mut game = cx.board.game.trimmed();
            step.played.iter().for_each(|&cell| _ = game.play(cell));
            // The last of those moves is no more worth marking than the others.
            let played = game.moves().len();
            board.game = game.starting_after(played);
            screen.status = t!(cx.text, "looking-ahead");
        }
        screen.say(cx.text.step(cx.naming(), position, explanation, step), Tone::Advice);
    }
}

fn steps(cx: &Context) -> &[ExplanationStep] {
    cx.explanation().filter(|_| cx.is_explaining()).map_or(&[], |it| &it.steps)
}
