//! Tells five in a row from Go, whose editors save both as `GM[1]`.

use crate::{
    record::{
        error::RecordError,
        formats::{document::Document, remark::Remark, rule_names::is_of_go},
    },
    rules::{Cell, IllegalMove, Outcome, Rules},
};

/// `text_of` gives the value of a property of the main line.
pub fn is_five_in_a_row(document: &Document, text_of: &dyn Fn(&str) -> String) -> bool {
    let game = &document.record.game;
    let (rules, position) = (game.rules(), game.position());
    let is_above_one = |text: &str| {
        let (whole, fraction) =
            text.trim_ascii().split_once('.').unwrap_or((text.trim_ascii(), ""));
        whole.parse::<u32>().is_ok_and(|whole| whole > 1 || fraction.contains('5'))
    };
    // Some programs write a win as `B+1`.
    let is_counted = text_of("RE").split_once('+').is_some_and(|(_, margin)| is_above_one(margin))
        || !(text_of("TB") + &text_of("TW")).is_empty();
    let has_capture = document.remarks.iter().any(|remark| {
        matches!(
            remark,
            Remark::IllegalMove(RecordError::Illegal { cause: IllegalMove::Taken(_), .. })
        )
    });
    let has_rules_of_go =
        is_above_one(&text_of("KM")) || is_above_one(&text_of("HA")) || is_of_go(&text_of("RU"));
    let ends_in_five = position.is_regular()
        && rules.is_five_in_a_row()
        && position.outcome().and_then(Outcome::winner).is_some();
    // Go starts in the corners, but on a small board those are close to the centre.
    let centre = Cell::new(rules.width() / 2, rules.height() / 2);
    let mut first_pieces =
        game.origin().pieces().map(|it| it.0).chain(game.placed()).take(4).peekable();
    let starts_in_centre =
        first_pieces.peek().is_some() && first_pieces.all(|cell| cell.steps_to(centre) <= 3);
    let is_like_five = rules.width() == Rules::FIVE.width() && !has_rules_of_go
        || rules.width() >= Rules::FIVE.width() && starts_in_centre;
    !is_counted && !has_capture && (ends_in_five || is_like_five)
}
