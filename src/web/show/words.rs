//! Fills in the words that the markup names, which change only with the language.

use web_sys::Element;

use crate::{text::Text, web::dom};

pub fn translate(root: &Element, text: Text) {
    for element in dom::all(root, "[data-text], [data-label]") {
        let words = |source| element.get_attribute(source).map(|id| text.plain(&id));
        words("data-text").inspect(|words| dom::set_marked_text(&element, words));
        for (source, target) in [("data-label", "aria-label"), ("data-placeholder", "placeholder")]
        {
            words(source).inspect(|words| dom::set_attribute(&element, target, Some(words)));
        }
    }
}
