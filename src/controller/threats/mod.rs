//! What is marked on any board: the threats, if they are switched on, and renju's forbidden points.

mod fouls;
mod message;

pub use message::Message;

use crate::{
    controller::{Activity, Context, Controls, Event, Feature, Screen, Tone, screen::Board},
    library::Setting,
    rules::{Cell, Mark},
    teacher::{self, Sign},
    text::t,
};

pub struct Threats;

impl Feature for Threats {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        if let Event::Threats(Message::Toggle) = event {
            cx.settings().toggle(Setting::Threats);
        }
    }

    fn controls(&self, controls: &mut Controls, cx: &Context) {
        if allows_threats(cx) && cx.board.activity != Activity::Exercise {
            controls
                .add("threats", t!(cx.text, "threats"), Message::Toggle)
                .switch(cx.is_on(Setting::Threats));
        }
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        let position = cx.board.game.position();
        if cx.board.is_looking_ahead {
            return;
        }
        fouls::show(screen, cx);
        if (cx.board.shows_threats || cx.is_on(Setting::Threats))
            && allows_threats(cx)
            && !position.is_over()
        {
            let (all, signs) = (teacher::threats(position), &mut screen.board.signs);
            let new = all.iter().map(|&(cell, side)| Sign::Threat(cell, side));
            signs.extend(Vec::from_iter(new.filter(|threat| !signs.contains(threat))));
            // Beside a lesson's own words, this would only push them off a small screen.
            if cx.board.activity != Activity::Exercise {
                screen.say(in_words(&all, cx), Tone::Aside);
            }
        }
        // Without gravity, a move's score stands in its cell, where a sign leaves it no room.
        let Board { targets, signs, .. } = &mut screen.board;
        for target in targets.iter_mut().flatten().filter(|_| !cx.rules().gravity()) {
            let covers = |sign: &Sign| {
                sign.cell() == Some(target.cell) && !matches!(sign, Sign::Forbidden(..))
            };
            target.rating.take_if(|_| signs.iter().any(covers));
        }
    }
}

fn allows_threats(cx: &Context) -> bool {
    !cx.session.is_refereed() && cx.board.activity != Activity::SetUp && cx.rules().is_known()
}

fn in_words(threats: &[(Cell, Mark)], cx: &Context) -> String {
    let of = |side| {
        let cells = Vec::from_iter(threats.iter().filter(|it| it.1 == side).map(|it| it.0));
        (!cells.is_empty()).then(|| cx.text.threats(cx.naming(), side, &cells))
    };
    let sentences = Vec::from_iter([Mark::O, Mark::X].into_iter().filter_map(of));
    if threats.is_empty() { t!(cx.text, "no-threats") } else { sentences.join(" ") }
}
