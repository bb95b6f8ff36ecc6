//! "My games": the results, and the list to resume, review or delete from.

use std::cell::RefCell;

use js_sys::{Array, Intl::DateTimeFormat, JSON};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, HtmlDialogElement};

use crate::{
    Level, Rules,
    controller::{Event, Tally},
    library::Entry,
    text::Lang,
    web::{app::App, dom, storage},
};

/// The list grows by this many at a time, so that thousands of games open as fast as ten.
const PAGE: usize = 30;

pub fn connect(app: &'static App) {
    let deleted: &'static RefCell<Option<Entry>> = Box::leak(Box::default());
    dom::on("open-games", "click", move |_| {
        spawn_local(async move {
            // Loading the browser's calendar data, writing the list and laying it out are each
            // slow, so they get a task each.
            drop(date_writer(app.lang()));
            dom::yield_to_events().await;
            storage::read_all(app).await;
            report("");
            render(app, PAGE);
            dom::yield_to_events().await;
            super::close("menu");
            super::open("games");
        });
    });
    dom::on("more-games", "click", move |_| {
        let shown = rows_shown();
        render(app, shown + PAGE);
        dom::all(&dom::element("game-list"), "[value='open']")
            .get(shown)
            .inspect(|button| dom::focus(button));
    });
    dom::on("game-list", "click", move |event| {
        let key = dom::target(event, "li")
            .and_then(|row| row.get_attribute("data-key"))
            .unwrap_or_default();
        match dom::target(event, "button")
            .and_then(|button| button.get_attribute("value"))
            .as_deref()
        {
            Some("open") => open_game(app, &key),
            Some(_) => drop(deleted.replace(delete(app, &key))),
            None => {}
        }
    });
    dom::on("restore", "click", move |_| {
        deleted.take().map(|entry| app.library.borrow_mut().add(entry));
        report("");
        refresh(app);
        app.render();
        dom::focus(&dom::element("export"));
    });
}

/// Says how the last action went, in place of the one before.
pub fn report(text: &str) {
    dom::set_text(&dom::element("games-result"), text);
    dom::emptied("import-problems");
    dom::show("restore", false);
}

pub fn refresh(app: &App) {
    if dom::get::<HtmlDialogElement>("games").open() {
        render(app, rows_shown().max(PAGE));
    }
}

fn rows_shown() -> usize {
    dom::element("game-list").child_element_count() as usize
}

fn open_game(app: &'static App, key: &str) {
    let record = app.library.borrow().get(key).and_then(|entry| entry.record.parse().ok());
    if let Some(record) = record {
        super::close("games");
        app.send(Event::Open(Box::new(record)));
        // Only a finished game takes this up.
        app.send(Event::Review);
    }
}

fn delete(app: &'static App, key: &str) -> Option<Entry> {
    // Left on screen, the game would only be saved again.
    if app.library.borrow().is_on_screen(key) {
        app.new_game(app.match_up());
    }
    let entry = app.library.borrow_mut().delete(key);
    report(app.lang().label("deleted"));
    refresh(app);
    app.render();
    dom::show("restore", true);
    dom::focus(&dom::element("restore"));
    entry
}

fn render(app: &App, rows: usize) {
    let (library, lang) = (app.library.borrow(), app.lang());
    let mut warnings = Vec::new();
    warnings.extend((!library.is_saving()).then(|| lang.label("not-saving").to_owned()));
    warnings.extend(library.has_newer_data().then(|| lang.label("newer-data").to_owned()));
    warnings.extend((library.damaged_count() > 0).then(|| lang.damaged(library.damaged_count())));
    dom::set_text(&dom::element("games-warning"), &warnings.join(" "));

    let games = library.newest_first();
    let played_against = games
        .iter()
        .filter(|(_, entry)| entry.match_up.computer.is_some() && entry.outcome.is_some());
    let mut tallies = std::collections::BTreeMap::<(Rules, Level), Tally>::new();
    for (_, Entry { match_up, outcome, .. }) in played_against {
        outcome.iter().for_each(|outcome| {
            tallies.entry((match_up.rules, match_up.level)).or_default().add(outcome, match_up.me())
        });
    }
    dom::show("results", !tallies.is_empty());
    let table = dom::emptied("result-rows");
    for ((rules, level), Tally { won, drawn, lost }) in tallies {
        let row = dom::add(&table, "tr", "", "");
        let name = dom::add(
            &row,
            "th",
            "",
            &format!("{} · {}", lang.game_name(rules), lang.level_name(level, rules)),
        );
        dom::set_attribute(&name, "scope", Some("row"));
        [won, drawn, lost]
            .iter()
            .for_each(|count| drop(dom::add(&row, "td", "", &count.to_string())));
    }

    let list = dom::emptied("game-list");
    let write_date = date_writer(lang);
    for (key, entry) in games.iter().take(rows) {
        add_row(&list, key, entry, &write_date(entry.time), lang);
    }
    dom::show("no-games", games.is_empty());
    dom::show("more-games", games.len() > rows);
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

fn add_row(list: &Element, key: &str, entry: &Entry, when: &str, lang: Lang) {
    let row = dom::add(list, "li", "", "");
    dom::set_attribute(&row, "data-key", Some(key));
    let (title, progress) = lang.saved_game(entry);
    let summary = dom::add(&row, "div", "", "");
    dom::add(&summary, "span", "", &title);
    dom::add(&summary, "span", "help", &progress);
    dom::add(&summary, "span", "help", when);
    for (value, class, label) in [
        ("open", "", if entry.outcome.is_some() { "review" } else { "resume" }),
        ("delete", "quiet", "delete"),
    ] {
        let button = dom::add(&row, "button", class, lang.label(label));
        dom::set_attribute(&button, "value", Some(value));
        dom::set_attribute(
            &button,
            "aria-label",
            Some(&format!("{}: {title}, {progress}, {when}", lang.label(label))),
        );
    }
}
