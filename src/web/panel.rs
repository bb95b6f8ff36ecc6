//! Everything around the board: the choices, the status, the note and the controls.

use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlOptionElement, HtmlSelectElement};

use super::{
    app::{App, Notice},
    cells, dialogs, dom,
};
use crate::{
    IllegalMove, Level, Mark, Rules,
    controller::{Event, MatchUp, Starter, Tally},
    text::Lang,
};

const NAMED_GAMES: [Rules; 3] = [Rules::TIC_TAC_TOE, Rules::FOUR, Rules::FIVE];

pub fn connect(app: &'static App) {
    translate(app.lang());
    for (id, event) in [
        ("undo", Event::Undo),
        ("redo", Event::Redo),
        ("hint", Event::Hint),
        ("review", Event::Review),
        ("rematch", Event::Rematch),
        ("try-moves", Event::TryMoves),
        ("back-to-game", Event::BackToGame),
        ("retry", Event::Retry),
        ("end-review", Event::BackToGame),
    ] {
        dom::on(id, "click", move |_| {
            app.send(event.clone());
            // The keyboard's place must not vanish with the button.
            if dom::element(id).offset_parent().is_none() {
                let in_review = app.controller.borrow().review().is_some();
                dom::focus(&if in_review { dom::element("retry") } else { cells::cursor() });
            }
        });
    }
    dom::on("new-game", "click", move |_| app.new_game(app.match_up()));
    dom::on("analysis", "click", move |_| {
        let on = !app.controller.borrow().is_analysing();
        app.change_settings(|settings| settings.analysis = on);
        app.send(Event::Analyse(on));
    });
    dom::on("language", "click", move |_| {
        let other = app.lang().pick(Lang::Ja, Lang::En);
        app.change_settings(|settings| settings.lang = Some(other));
        translate(other);
        app.render();
    });

    on_choice("game", move |value| match value.parse() {
        Ok(rules) => app.new_game(MatchUp { rules, ..app.match_up() }),
        Err(_) => {
            app.render();
            dialogs::open_custom(app);
        }
    });
    on_choice("opponent", move |value| {
        let (level, now) = (value.parse().ok(), app.match_up());
        let computer = level.map(|_| now.computer.unwrap_or(Mark::X));
        app.new_game(MatchUp { computer, level: level.unwrap_or_default(), ..now });
    });
    on_choice("starter", move |value| {
        app.change_settings(|settings| settings.starter = Starter::from_name(value));
        app.new_game(app.match_up());
    });
}

fn on_choice(id: &'static str, handle: impl Fn(&str) + 'static) {
    dom::on(id, "change", move |_| handle(&dom::get::<HtmlSelectElement>(id).value()));
}

fn translate(lang: Lang) {
    let root = dom::root();
    dom::set_attribute(&root, "lang", Some(lang.tag()));
    dom::set_attribute(
        &dom::element("language"),
        "lang",
        Some(lang.pick(Lang::Ja, Lang::En).tag()),
    );
    dom::set_attribute(&dom::element("levels"), "label", Some(lang.label("computer")));
    for element in dom::all(&root, "[data-text], [data-label]") {
        match (element.get_attribute("data-text"), element.get_attribute("data-label")) {
            (Some(key), _) => dom::set_text(&element, lang.label(&key)),
            (None, key) => {
                dom::set_attribute(&element, "aria-label", key.map(|key| lang.label(&key)))
            }
        }
    }
}

pub fn render(app: &'static App) {
    let (controller, lang, match_up) = (app.controller.borrow(), app.lang(), app.match_up());
    let shown = controller.shown();
    let (is_over, in_review) = (shown.position().is_over(), controller.review().is_some());
    let is_real = !in_review && !controller.is_trying();
    let page = dom::element("app");
    dom::set_class(&page, "thinking", controller.is_computers_turn());
    dom::set_class(&page, "playable", controller.accepts_moves() && !is_over);
    dom::set_class(&page, "reviewing", in_review);

    render_choices(app, match_up);
    dom::enable("undo", controller.undo_target().is_some());
    dom::enable("redo", controller.redo_target().is_some());
    dom::enable("hint", controller.can_hint());
    dom::set_text(
        &dom::element("undo-text"),
        lang.label(if in_review { "earlier" } else { "undo" }),
    );
    dom::set_text(&dom::element("redo-text"), lang.label(if in_review { "later" } else { "redo" }));
    dom::set_attribute(
        &dom::element("analysis"),
        "aria-checked",
        Some(&controller.is_analysing().to_string()),
    );

    let (text, class) = note(app);
    dom::set_marked_text(&dom::element("note"), &text);
    dom::set_attribute(&dom::element("note"), "class", class);

    // The result waits for the piece that brings it.
    let landing = app.board.time_to_land();
    if is_over && landing > 0 {
        return dom::after(landing, move || render(app));
    }
    let status = if in_review && !is_over {
        lang.move_of(shown.moves().len(), controller.record().game.moves().len())
    } else {
        lang.status(shown.position(), match_up.computer.filter(|_| is_real))
    };
    dom::set_marked_text(&dom::element("status"), &status);
    let tally = app.library.borrow().tally(|other| other == match_up);
    let score = if tally == Tally::default() { String::new() } else { lang.score(match_up, tally) };
    dom::set_marked_text(&dom::element("score"), &score);
    dom::show("review", is_real && is_over);
    dom::show("rematch", is_real && is_over);
    dom::show("try-moves", is_real && !is_over && controller.is_analysing());
    dom::show("back-to-game", controller.is_trying());
}

fn render_choices(app: &App, match_up: MatchUp) {
    let (lang, rules) = (app.lang(), match_up.rules);
    let fill = |id: &str, names: &mut dyn Iterator<Item = String>, chosen: &str| {
        let select: HtmlSelectElement = dom::get(id);
        dom::all(&select, "option:not([data-text])")
            .iter()
            .zip(names)
            .for_each(|(option, name)| dom::set_text(option, &name));
        if select.value() != chosen {
            select.set_value(chosen);
        }
    };
    // A board of the player's own has an option for as long as it is in use.
    let games = dom::element("game");
    let mut own: Option<HtmlElement> = dom::all(&games, ".own").pop();
    if NAMED_GAMES.contains(&rules) {
        own.take().inspect(|option| option.remove());
    } else {
        let option = own.unwrap_or_else(|| dom::add(&games, "option", "own", ""));
        option.unchecked_ref::<HtmlOptionElement>().set_value(&rules.to_string());
    }
    fill(
        "game",
        &mut NAMED_GAMES.into_iter().chain([rules]).map(|rules| lang.game_name(rules)),
        &rules.to_string(),
    );

    let opponent =
        if match_up.computer.is_some() { match_up.level.to_string() } else { "people".into() };
    fill(
        "opponent",
        &mut Level::ALL.into_iter().map(|level| lang.level_name(level, rules).into()),
        &opponent,
    );
    let mut starters = Starter::ALL
        .into_iter()
        .map(|starter| lang.starter_name(starter, match_up.computer.is_some()).into());
    fill("starter", &mut starters, app.starter(match_up).name());
}

/// The one most pressing thing to say under the board, and its class.
fn note(app: &App) -> (String, Option<&'static str>) {
    const PROBLEM: Option<&str> = Some("problem");
    let (controller, lang, rules) = (app.controller.borrow(), app.lang(), app.match_up().rules);
    let plain = |key| (lang.label(key).to_owned(), None);
    match app.notice.borrow().as_ref() {
        Some(Notice::BadLink(error)) => return (lang.cannot_open(error), PROBLEM),
        // The result is on show already.
        Some(Notice::Refused(IllegalMove::GameOver)) | None => {}
        Some(&Notice::Refused(cause)) => return (lang.refused(cause), PROBLEM),
    }
    if let Some(cell) = app.board.aim.get() {
        (lang.tap_again(rules, cell), None)
    } else if let Some(hint) = controller.hint() {
        (lang.teacher(rules).hint(hint), Some("advice"))
    } else if controller.awaits_hint() {
        plain("finding-hint")
    } else if let Some(review) = controller.review() {
        let teacher = lang.teacher(rules);
        let text = match review.mistake(controller.shown().moves().len()) {
            Some(mistake) if Some(mistake) == review.deciding_mistake() => {
                lang.deciding(&teacher.mistake(mistake))
            }
            Some(mistake) => teacher.mistake(mistake),
            None => teacher.conclusion(review),
        };
        (text, None)
    } else if controller.is_trying() {
        plain("trying")
    } else if rules == Rules::FOUR && app.searcher.lacks_book() {
        (lang.label("no-book").into(), PROBLEM)
    } else if !app.library.borrow().is_saving() {
        (lang.label("not-saving").into(), PROBLEM)
    } else if controller.is_analysing() && !controller.shown().position().is_over() {
        let estimates = controller
            .analysis()
            .map(|report| report.moves.iter().any(|(_, score)| score.estimate().is_some()));
        plain(if estimates.unwrap_or(!crate::Engine::solves(rules)) {
            "estimate-legend"
        } else {
            "exact-legend"
        })
    } else {
        (String::new(), None)
    }
}
