//! The review's graph.

use crate::{
    controller::screen::{Point, ReviewPanel},
    web::{dom, id::Id},
};

pub fn show(review: Option<&ReviewPanel>) {
    dom::element(Id::ReviewPanel).set_hidden(review.is_none());
    let Some(review) = review else { return };
    draw_graph(review);
    dom::set_marked_text(&dom::element(Id::Conclusion), &review.conclusion);
    dom::set_text(&dom::element(Id::Progress), &review.progress);
    dom::set_text(&dom::element(Id::GraphFirst), &review.first_number.to_string());
    dom::set_text(
        &dom::element(Id::GraphLast),
        &(review.first_number + review.points.len() - 1).to_string(),
    );
}

/// One unit across is a move, and 100 up is a win for ○.
fn draw_graph(review: &ReviewPanel) {
    let width = review.points.len() - 1;
    let [mut area, mut proven, mut estimated, mut mistakes]: [String; 4] = Default::default();
    for (from, pair) in review.points.windows(2).enumerate() {
        let &[Some(before), Some(after)] = pair else { continue };
        let (to, height) = (from + 1, |point: Point| -point.standing);
        let step = format!("{from},{} {to},{}", height(before), height(after));
        area += &format!("M{from},0 {step} {to},0z");
        *if before.is_proven && after.is_proven { &mut proven } else { &mut estimated } +=
            &format!("M{step}");
        if after.is_mistake {
            mistakes += &format!("M{to},{}h0", height(after));
        }
    }
    dom::set_attribute(&dom::element(Id::Graph), "viewBox", Some(&format!("0 -110 {width} 220")));
    for (id, path) in [
        (Id::GraphO, area.clone()),
        (Id::GraphX, area),
        (Id::GraphAxis, format!("M0,0H{width}")),
        (Id::GraphLine, proven),
        (Id::GraphGuess, estimated),
        (Id::GraphCursor, format!("M{},-110V110", review.shown - review.first)),
        (Id::GraphMistakes, mistakes),
    ] {
        dom::set_attribute(&dom::element(id), "d", Some(&path));
    }
}
