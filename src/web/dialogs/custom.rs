//! Making a board of one's own. A choice that the rules would refuse can't be picked.

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlOptionElement, HtmlSelectElement};

use crate::{
    Rules,
    controller::MatchUp,
    web::{app::App, dom},
};

const NUMBERS: [&str; 3] = ["custom-width", "custom-height", "custom-line"];

fn gravity() -> HtmlInputElement {
    dom::get("custom-gravity")
}

fn chosen_numbers() -> [u8; 3] {
    NUMBERS.map(|id| dom::get::<HtmlSelectElement>(id).value().parse().unwrap_or_default())
}

fn rules([width, height, line]: [u8; 3], gravity: bool) -> Option<Rules> {
    Rules::new(width, height, line, gravity).ok()
}

pub fn connect(app: &'static App) {
    for (id, range) in NUMBERS.into_iter().zip([Rules::SIDES, Rules::SIDES, Rules::LINES]) {
        range.for_each(|number| {
            drop(dom::add(&dom::element(id), "option", "", &number.to_string()))
        });
    }
    dom::on("custom-form", "change", |_| disable_impossible_choices());
    dom::on("custom-form", "submit", move |event| {
        event.prevent_default();
        if let Some(rules) = rules(chosen_numbers(), gravity().checked()) {
            super::close("custom");
            app.new_game(MatchUp { rules, ..app.match_up() });
        }
    });
}

pub fn open(app: &App) {
    let rules = app.match_up().rules;
    for (id, number) in NUMBERS.into_iter().zip([rules.width(), rules.height(), rules.line()]) {
        dom::get::<HtmlSelectElement>(id).set_value(&number.to_string());
    }
    gravity().set_checked(rules.gravity());
    disable_impossible_choices();
    super::open("custom");
}

fn disable_impossible_choices() {
    let (chosen, falls) = (chosen_numbers(), gravity().checked());
    for (index, id) in NUMBERS.into_iter().enumerate() {
        for option in dom::all(&dom::element(id), "option")
            .into_iter()
            .map(JsCast::unchecked_into::<HtmlOptionElement>)
        {
            let mut numbers = chosen;
            numbers[index] = option.value().parse().unwrap_or_default();
            option.set_disabled(rules(numbers, falls).is_none());
        }
    }
    gravity().set_disabled(rules(chosen, true).is_none());
}
