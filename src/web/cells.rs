//! The real buttons over the canvas: one a cell or, with gravity, one a column. They give keys
//! and screen readers something to find, and they carry the analysis.

use web_sys::{Element, HtmlElement};

use super::{app::App, dom};
use crate::{Cell, Position, Rules, Score, Verdict, view::is_too_fine_for_a_finger};

fn button_rows(rules: Rules) -> u8 {
    if rules.gravity() { 1 } else { rules.height() }
}

/// In reading order, as the buttons are.
fn targets(rules: Rules) -> impl Iterator<Item = Cell> {
    (0..button_rows(rules))
        .rev()
        .flat_map(move |row| (0..rules.width()).map(move |column| Cell::new(column, row)))
}

fn buttons() -> Vec<HtmlElement> {
    dom::all(&dom::element("cells"), "button")
}

pub fn cell_of(button: &Element, rules: Rules) -> Option<Cell> {
    rules.read_move(&button.get_attribute("data-move")?)
}

/// The one button that Tab reaches.
pub fn cursor() -> HtmlElement {
    dom::all(&dom::element("cells"), "[tabindex='0']").swap_remove(0)
}

pub fn move_cursor(rules: Rules, to: Cell) {
    for (button, cell) in buttons().into_iter().zip(targets(rules)) {
        let is_cursor = rules.move_name(cell) == rules.move_name(to);
        button.set_tab_index(if is_cursor { 0 } else { -1 });
    }
}

pub fn build(rules: Rules) {
    let page = dom::element("app");
    dom::set_variable(&page, "--columns", rules.width());
    dom::set_variable(&page, "--rows", rules.height());
    dom::set_class(&page, "one-colour", rules == Rules::TIC_TAC_TOE);

    let grid = dom::emptied("cells");
    let row = dom::add(&grid, "div", "", "");
    dom::set_attribute(&row, "role", Some("row"));
    let holder = dom::add(&row, "div", "", "");
    dom::set_attribute(&holder, "role", Some("gridcell"));
    dom::add(&holder, "button", "cell", "");
    dom::repeat(&holder, rules.width());
    dom::repeat(&row, button_rows(rules));
    for (button, cell) in buttons().into_iter().zip(targets(rules)) {
        dom::set_attribute(&button, "data-move", Some(&rules.move_name(cell)));
    }
    move_cursor(rules, Cell::new(rules.width() / 2, rules.height() / 2));

    let (columns, rows) = (dom::emptied("column-names"), dom::emptied("row-names"));
    if rules == Rules::TIC_TAC_TOE {
        return;
    }
    for cell in (0..rules.width()).map(|column| Cell::new(column, 0)) {
        dom::add(&columns, "span", "", &rules.move_name(cell)[..1]);
    }
    for row in (1..=rules.height()).rev().filter(|_| !rules.gravity()) {
        dom::add(&rows, "span", "", &row.to_string());
    }
}

pub fn render(app: &App, position: &Position) {
    let (controller, lang, rules) = (app.controller.borrow(), app.lang(), position.rules());
    let scores = controller.analysis().map_or(&[][..], |report| &report.moves);
    let rank = |score: Score| {
        (
            score.verdict().map_or(0, |_| score.bounds.lower.max(score.bounds.upper.min(0))),
            score.estimate(),
        )
    };
    let best = controller
        .analysis()
        .filter(|report| report.finished)
        .and(scores.iter().map(|&(_, score)| rank(score)).max());
    let is_brief = !scores.is_empty()
        && (rules.width() > 9
            || is_too_fine_for_a_finger(rules, dom::element("board").client_width().into()));

    for (button, target) in buttons().into_iter().zip(targets(rules)) {
        let landing = position.aim(target).ok();
        let mut label = lang.contents(position, target);
        button.set_text_content(None);
        if let Some(&(cell, score)) = scores.iter().find(|&&(cell, _)| Some(cell) == landing) {
            let rating = lang.rating(position, score);
            // People who speak to their device name a button by the words that they see on it.
            let is_abbreviated = is_brief && score.verdict().is_some();
            let seen = if is_abbreviated { format!(" ({})", rating.brief) } else { String::new() };
            label = format!("{label}; {}{seen}", rating.spoken);
            let kind = match score.verdict() {
                Some(Verdict::Win) => "rating win",
                Some(Verdict::Draw) => "rating draw",
                Some(Verdict::Loss) => "rating loss",
                None if score.estimate().is_some() => "rating estimate",
                None => "rating",
            };
            let badge = dom::add(&button, "span", kind, "");
            dom::set_class(&badge, "best", Some(rank(score)) == best);
            dom::set_class(&badge, "brief", is_brief);
            dom::set_variable(&badge, "--row", cell.row - target.row);
            dom::add(&badge, "b", "", if is_brief { &rating.brief } else { &rating.heading });
            if !is_brief && !rating.detail.is_empty() {
                dom::add(&badge, "span", "", &format!(" {}", rating.detail));
            }
        }
        dom::set_attribute(&button, "aria-label", Some(&label));
    }
}
