//! The menu, My games, and which dialog is open.

use js_sys::{Array, Intl::DateTimeFormat, JSON};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement};

use crate::{
    controller::screen::{Choices, Dialog, Games, Menu, Row, RowButton},
    library::Tally,
    text::Lang,
    web::{
        dom,
        id::{DIALOGS, Id},
    },
};

pub fn show(dialog: Option<&Dialog>, lang: Lang) {
    let open = dialog.map(|dialog| match dialog {
        Dialog::Menu(menu) => {
            show_menu(menu);
            Id::Menu
        }
        Dialog::Games(games) => {
            show_games(games, lang);
            Id::Games
        }
        Dialog::Custom => Id::Custom,
        Dialog::Choose(choices) => {
            show_choices(choices);
            Id::Choose
        }
    });
    for (id, _) in DIALOGS {
        let element: HtmlDialogElement = dom::get(id);
        if open != Some(id) {
            element.close();
        } else if !element.open() {
            element.show_modal().unwrap_throw();
        }
    }
}

pub fn button_of_row(index: usize) -> HtmlElement {
    dom::all(&dom::children(&dom::element(Id::GameList))[index], "button").swap_remove(0)
}

fn set_texts(texts: &[(Id, &String)]) {
    texts.iter().for_each(|&(id, text)| dom::set_text(&dom::element(id), text));
}

fn show_menu(menu: &Menu) {
    let field: HtmlInputElement = dom::get(Id::ShareText);
    // Writing it again would drop the selection.
    if field.value() != menu.text_to_share {
        field.set_value(&menu.text_to_share);
    }
    set_texts(&[
        (Id::ShareWarning, &menu.share_warning),
        (Id::ShareResult, &menu.share_result),
        (Id::OpenError, &menu.open_error),
        (Id::OfflineWarning, &menu.offline_warning),
    ]);
}

fn show_choices(Choices { title, games, problems }: &Choices) {
    set_texts(&[(Id::ChooseTitle, title)]);
    let items = dom::fill(&dom::element(Id::ChoiceList), Id::ChoiceTemplate, games.len());
    for (index, (item, (name, details))) in items.iter().zip(games).enumerate() {
        let [button, heading, small_print] = &dom::parts(item);
        dom::set_attribute(button, "value", Some(&index.to_string()));
        dom::set_text(heading, name);
        dom::set_text(small_print, details);
    }
    show_problems(Id::ChoiceProblems, problems);
}

fn show_problems(list: Id, problems: &[String]) {
    let items = dom::fill(&dom::element(list), Id::ItemTemplate, problems.len());
    items.iter().zip(problems).for_each(|(item, text)| dom::set_text(item, text));
}

fn show_games(games: &Games, lang: Lang) {
    set_texts(&[
        (Id::GamesWarning, &games.warning),
        (Id::GamesResult, &games.report),
        (Id::NoGames, &games.placeholder),
        (Id::BinHeading, &games.bin_heading),
        (Id::BinHelp, &games.bin_help),
    ]);
    show_problems(Id::ImportProblems, &games.problems);

    dom::element(Id::Results).set_hidden(games.results.is_empty());
    let lines = dom::fill(&dom::element(Id::ResultRows), Id::ResultTemplate, games.results.len());
    for (line, (name, Tally { won, drawn, lost })) in lines.iter().zip(&games.results) {
        let texts = [name.clone(), won.to_string(), drawn.to_string(), lost.to_string()];
        dom::children(line).iter().zip(texts).for_each(|(cell, text)| dom::set_text(cell, &text));
    }

    dom::element(Id::Bin).set_hidden(games.bin_rows.is_empty());
    let write_date = date_writer(lang);
    for (list, rows) in [(Id::GameList, &games.rows), (Id::BinList, &games.bin_rows)] {
        let items = dom::fill(&dom::element(list), Id::GameTemplate, rows.len());
        items
            .iter()
            .zip(rows)
            .for_each(|(item, row)| show_row(item, row, &write_date(row.played_at)));
    }
}

/// A date format is slow to make, so the rows share one.
fn date_writer(lang: Lang) -> impl Fn(u64) -> String {
    let style = JSON::parse(r#"{"dateStyle": "medium", "timeStyle": "short"}"#).unwrap_throw();
    let format =
        DateTimeFormat::new(&Array::of1(&lang.tag().into()), style.unchecked_ref()).format();
    move |seconds| {
        let written = format.call1(&JsValue::NULL, &(seconds as f64 * 1000.0).into());
        written.ok().and_then(|text| text.as_string()).unwrap_or_default()
    }
}

fn show_row(item: &HtmlElement, row: &Row, date: &str) {
    let [title, progress, when, action, delete] = &dom::parts(item);

    dom::set_class(item, "deleted", row.delete.is_none());
    for (element, text) in [(title, &row.title[..]), (progress, &row.progress), (when, date)] {
        dom::set_text(element, text);
    }
    // A deleted game's second button keeps its words, and so its room, while it is hidden.
    for (button, wanted) in [(action, Some(&row.action)), (delete, row.delete.as_ref())] {
        if let Some(RowButton { label, .. }) = wanted {
            dom::set_text(button, label);
            dom::set_attribute(
                button,
                "aria-label",
                Some(&format!("{label}: {}, {}, {date}", row.title, row.progress)),
            );
        }
    }
}
