//! The review's graph and move list.

use web_sys::HtmlElement;

use crate::{
    controller::screen::ReviewPanel,
    web::{dom, id::Id},
};

pub fn show(review: Option<&ReviewPanel>) {
    dom::element(Id::ReviewPanel).set_hidden(review.is_none());
    if let Some(review) = review {
        draw_graph(review);
        list_moves(review);
    }
}

/// One unit across is a move, and 100 up is a win for ○.
fn draw_graph(review: &ReviewPanel) {
    let moves = review.moves.len();
    let first = review.standings.iter().rposition(Option::is_none).map_or(0, |played| played + 1);
    let height = |played: usize| -review.standings[played].unwrap_or_default();
    let curve: String =
        (first..=moves).map(|played| format!(" {played},{}", height(played))).collect();
    let area = format!("M{first},0{curve} {moves},0z");
    let mistakes = (first + 1..=moves).filter(|number| review.moves[number - 1].better.is_some());

    dom::set_attribute(&dom::element(Id::Graph), "viewBox", Some(&format!("0 -110 {moves} 220")));
    for (id, path) in [
        (Id::GraphO, area.clone()),
        (Id::GraphX, area),
        (Id::GraphAxis, format!("M0,0H{moves}")),
        (Id::GraphLine, if first <= moves { format!("M{curve}") } else { String::new() }),
        (Id::GraphCursor, format!("M{},-110V110", review.shown)),
        (
            Id::GraphMistakes,
            mistakes.map(|number| format!("M{number},{}h0", height(number))).collect(),
        ),
    ] {
        dom::set_attribute(&dom::element(id), "d", Some(&path));
    }
}

fn list_moves(review: &ReviewPanel) {
    let list = dom::element(Id::MoveList);
    let items = dom::fill(&list, Id::MoveTemplate, review.moves.len());
    for ((item, reviewed), number) in items.iter().zip(&review.moves).zip(1..) {
        let [button, count, played, better, spoken] = &dom::parts(item);
        dom::set_attribute(button, "value", Some(&number.to_string()));
        dom::set_class(button, "mistake", reviewed.better.is_some());
        dom::set_text(count, &number.to_string());
        dom::set_marked_text(played, &reviewed.played);
        dom::set_text(better, reviewed.better.as_deref().unwrap_or_default());
        dom::set_text(spoken, &reviewed.sentence);
        button.set_tab_index(if number == review.shown.max(1) { 0 } else { -1 });
        if number == review.shown && !button.has_attribute("aria-current") {
            bring_into_view(&list, button);
        }
        dom::set_attribute(button, "aria-current", (number == review.shown).then_some("step"));
    }
}

fn bring_into_view(list: &HtmlElement, button: &HtmlElement) {
    list.set_scroll_left(button.offset_left() - (list.client_width() - button.offset_width()) / 2);
    list.set_scroll_top(button.offset_top() - (list.client_height() - button.offset_height()) / 2);
    if list.matches(":focus-within").unwrap_or_default() {
        dom::focus(button);
    }
}
