//! The menu: settings, sharing the game, and saving it as a file.

mod message;
mod snippet;

pub use message::Message;

use strum::VariantArray;

use crate::{
    controller::{
        Activity, Context, Controls, Effect, Event, Feature, Modal, Screen,
        event::ShareResult,
        screen::{Dialog, Item, List, Menu},
    },
    library::{Colours, Setting},
    live::NetworkScope,
    record::Record,
    rules::Mark,
    text::t,
};

#[derive(Default)]
pub struct MenuDialog;

impl Feature for MenuDialog {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Menu(message) => take(message, cx),
            Event::Shared(result) if cx.dialog.is_some() => {
                cx.share_result = match result {
                    ShareResult::Copied => t!(cx.text, "copied"),
                    ShareResult::NotCopied => t!(cx.text, "copy-by-hand"),
                    ShareResult::NotShared => t!(cx.text, "share-failed"),
                }
            }
            _ => {}
        }
    }

    fn shows_on_pages(&self) -> bool {
        true
    }

    fn controls(&self, controls: &mut Controls, cx: &Context) {
        let text = cx.text;
        if cx.dialog != Some(Modal::Menu) {
            return;
        }
        let label = if cx.environment.site.is_some() {
            t!(text, "copy-link")
        } else {
            t!(text, "copy-record")
        };
        controls.add("copy", label, Message::Copy);
        if cx.environment.can_share {
            controls.add("share", t!(text, "share"), Message::Share);
        }
        for (id, setting) in [("sound", Setting::Sound), ("shortcuts", Setting::Shortcuts)] {
            controls.add(id, String::new(), Message::Toggle(setting)).switch(cx.is_on(setting));
        }
        if cx.page.is_none() {
            controls.add("copy-snippet", t!(text, "copy-snippet"), Message::CopySnippet);
            controls.add("save-sgf", t!(text, "sgf"), Message::SaveSgf);
            controls.add("save-picture", t!(text, "picture"), Message::SavePicture);
            if record_to_save(cx).to_psq().is_ok() {
                controls.add("save-psq", t!(text, "psq"), Message::SavePsq);
            }
            if !cx.text_to_share().1 {
                controls.add("share-as-file", t!(text, "share-as-file"), Message::SaveSgf);
            }
        }
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        let (Some(Modal::Menu), text) = (cx.dialog, cx.text) else { return };
        let (text_to_share, is_whole) = cx.text_to_share();
        let who_cannot = match cx.environment.scope() {
            None => Some(t!(text, "file-has-no-address")),
            Some(NetworkScope::ThisDevice) => Some(t!(text, "only-this-device")),
            Some(NetworkScope::ThisNetwork) => Some(t!(text, "only-this-network")),
            Some(NetworkScope::Anyone) => None,
        };
        let warnings =
            (!is_whole).then(|| t!(text, "link-has-one-line")).into_iter().chain(who_cannot);
        screen.dialog = Some(Dialog::Menu(Menu {
            text_to_share,
            share_warning: Vec::from_iter(warnings).join(" "),
            snippet: if cx.page.is_none() { snippet::snippet(cx) } else { String::new() },
            snippet_label: if cx.environment.site.is_some() {
                t!(text, "embed")
            } else {
                t!(text, "embed-from-file")
            },
            share_result: cx.share_result.clone(),
            open_error: String::new(),
            offline_warning: String::new(),
        }));

        let names =
            [t!(text, "system-colours"), t!(text, "light-colours"), t!(text, "dark-colours")];
        let colours = Colours::VARIANTS
            .iter()
            .zip(names)
            .map(|(&it, name)| Item::new(it.into(), name, Message::Colours(it).into()));
        let pieces = vec![
            Item::new("marks", t!(text, "marks"), Message::Pieces(false).into()),
            Item::new("pieces", t!(text, "discs-and-stones"), Message::Pieces(true).into()),
        ];
        screen.lists.extend([
            List::new("colours", colours.collect(), Message::Colours(screen.colours).into()),
            List::new("pieces", pieces, Message::Pieces(cx.is_on(Setting::Pieces)).into()),
        ]);
    }
}

fn take(message: &Message, cx: &mut Context) {
    match *message {
        Message::Open => cx.open_dialog(Modal::Menu),
        Message::Copy | Message::Share => {
            cx.hand_out(cx.text_to_share().0, *message == Message::Share)
        }
        Message::CopySnippet => cx.effects.push(Effect::Copy(snippet::snippet(cx))),
        Message::SaveSgf => cx
            .effects
            .push(Effect::SaveFile { name: "marubatsu.sgf", text: record_to_save(cx).to_sgf() }),
        Message::SavePsq => cx.effects.extend(
            record_to_save(cx)
                .to_psq()
                .map(|text| Effect::SaveFile { name: "marubatsu.psq", text }),
        ),
        Message::SavePicture => cx.effects.push(Effect::SavePicture),
        Message::Toggle(setting) => {
            cx.settings().toggle(setting);
            // A sample, which also opens the audio device while a gesture allows it.
            if setting == Setting::Sound && cx.is_on(setting) {
                cx.effects.push(Effect::Sound { mark: Mark::O, outcome: None });
            }
        }
        Message::Colours(colours) => cx.settings().set_colours(colours),
        Message::Pieces(is_on) => cx.settings().switch(Setting::Pieces, is_on),
    }
}

fn record_to_save(cx: &Context) -> Record {
    if cx.board.activity == Activity::Exercise {
        Record::new(cx.board.game.clone())
    } else {
        cx.current().record.clone()
    }
}
