//! The review's graph and move list.

use web_sys::{HtmlElement, MouseEvent};

use super::{app::App, dom};
use crate::{controller::Event, teacher::Review, text::Lang};

pub fn connect(app: &'static App) {
    dom::on("move-list", "click", move |event| {
        if let Some(number) = dom::target(event, "button")
            .and_then(|button| button.get_attribute("value")?.parse().ok())
        {
            app.send(Event::Show(number));
        }
    });
    dom::listen(&dom::element("graph"), "click", move |event: &MouseEvent| {
        let graph = dom::element("graph").get_bounding_client_rect();
        let moves = app.controller.borrow().record().game.moves().len();
        let along = (f64::from(event.client_x()) - graph.left()) / graph.width();
        app.send(Event::Show((along * moves as f64).round() as usize));
    });
}

pub fn render(app: &App) {
    let controller = app.controller.borrow();
    dom::show("review-panel", controller.review().is_some());
    if let Some(review) = controller.review() {
        let shown = controller.shown().moves().len();
        draw_graph(review, shown);
        list_moves(review, shown, app.lang());
    }
}

/// One unit across is a move, and 100 up is a win for ○.
fn draw_graph(review: &Review, shown: usize) {
    let moves = review.game().moves().len();
    let first = review.next_to_assess().map_or(0, |played| played + 1);
    let height = |played| -review.standing(played).unwrap_or_default();
    let curve: String =
        (first..=moves).map(|played| format!(" {played},{}", height(played))).collect();
    let area = format!("M{first},0{curve} {moves},0z");
    let dots = review
        .mistakes()
        .map(|mistake| format!("M{},{}h0", mistake.number, height(mistake.number)));

    dom::set_attribute(&dom::element("graph"), "viewBox", Some(&format!("0 -110 {moves} 220")));
    for (id, path) in [
        ("graph-o", area.clone()),
        ("graph-x", area),
        ("graph-axis", format!("M0,0H{moves}")),
        ("graph-line", if first <= moves { format!("M{curve}") } else { String::new() }),
        ("graph-cursor", format!("M{shown},-110V110")),
        ("graph-mistakes", dots.collect()),
    ] {
        dom::set_attribute(&dom::element(id), "d", Some(&path));
    }
}

/// Updates the buttons in place, so that the focus stays on its own.
fn list_moves(review: &Review, shown: usize, lang: Lang) {
    let (game, list) = (review.game(), dom::element("move-list"));
    let rules = game.rules();
    if list.child_element_count() as usize != game.moves().len() {
        list.set_text_content(None);
        for number in (1..=game.moves().len()).map(|number| number.to_string()) {
            let button = dom::add(&dom::add(&list, "li", "", ""), "button", "", "");
            dom::set_attribute(&button, "value", Some(&number));
            for (tag, text) in [("small", number.as_str()), ("span", ""), ("b", "")] {
                dom::set_attribute(&dom::add(&button, tag, "", text), "aria-hidden", Some("true"));
            }
            dom::add(&button, "span", "spoken", "");
        }
    }
    for ((button, &cell), number) in dom::all(&list, "button").iter().zip(game.moves()).zip(1..) {
        let (mark, mistake) = (game.mover(number - 1), review.mistake(number));
        let [played, better, spoken] = &dom::all(button, ":scope > :not(small)")[..] else {
            continue;
        };
        let query = if mistake.is_some() { "?" } else { "" };
        dom::set_marked_text(
            played,
            &format!("{} {}{query}", mark.symbol(), rules.move_name(cell)),
        );
        dom::set_text(
            better,
            &mistake
                .map(|mistake| format!("→ {}", rules.move_name(mistake.better)))
                .unwrap_or_default(),
        );
        dom::set_class(button, "mistake", mistake.is_some());
        let label = mistake.map_or_else(
            || lang.listed_move(rules, number, mark, cell),
            |mistake| lang.teacher(rules).mistake(mistake),
        );
        dom::set_text(spoken, &label);
        button.set_tab_index(if number == shown.max(1) { 0 } else { -1 });
        if number == shown && !button.has_attribute("aria-current") {
            bring_into_view(&list, button);
        }
        dom::set_attribute(button, "aria-current", (number == shown).then_some("step"));
    }
}

fn bring_into_view(list: &HtmlElement, button: &HtmlElement) {
    list.set_scroll_left(button.offset_left() - (list.client_width() - button.offset_width()) / 2);
    list.set_scroll_top(button.offset_top() - (list.client_height() - button.offset_height()) / 2);
    if list.matches(":focus-within").unwrap_or_default() {
        dom::focus(button);
    }
}
