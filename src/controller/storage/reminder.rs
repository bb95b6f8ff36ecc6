//! Safari clears a site's storage after a week without a visit, so a player whose work is nowhere else
//! is offered an export, once a week.

use crate::{
    controller::{Context, Controls, Event, Feature, Screen, Tone, my_games},
    library::{Linkage, Setting},
    text::t,
};

const WEEK: u64 = 7 * 24 * 3600;

#[derive(Default)]
pub struct ExportReminder {
    was_pause: bool,
    is_shown: bool,
}

impl Feature for ExportReminder {
    fn update(&mut self, event: &Event, _: &mut Context) {
        self.is_shown &= !matches!(event, Event::MyGames(my_games::Message::Export { .. }));
    }

    fn follow(&mut self, cx: &mut Context) {
        // Something has just been finished, so there is work to lose and nothing to interrupt.
        let is_pause = cx.has_result() && !cx.current().is_unsaved || cx.board.is_solved;
        self.is_shown &= is_pause;
        if !std::mem::replace(&mut self.was_pause, is_pause) && is_pause && is_at_risk(cx) {
            let (last, now) =
                (cx.settings().text(Setting::Exported).parse().unwrap_or(0), cx.session.now);
            self.is_shown = now.abs_diff(last) >= WEEK;
            if self.is_shown {
                cx.settings().set(Setting::Exported, &now.to_string());
            }
        }
    }

    fn controls(&self, controls: &mut Controls, cx: &Context) {
        if self.is_shown {
            let export = my_games::Message::Export { wants_to_share: false };
            controls.add("export-now", t!(cx.text, "export"), export);
        }
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        if self.is_shown {
            screen.say(t!(cx.text, "safari-clears"), Tone::Plain);
        }
    }
}

/// Every browser on iOS is Safari underneath. An app on the home screen, which can't download, is spared.
fn is_at_risk(cx: &Context) -> bool {
    let (environment, agent) = (&cx.environment, &cx.environment.user_agent);
    let is_safari = agent.contains("Safari/") && !agent.contains("Chrome/");
    let is_linked = cx.session.library.settings.linkage() == Linkage::Linked;
    is_safari && environment.site.is_some() && environment.can_download && !is_linked
}
