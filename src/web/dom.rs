//! Short forms of the DOM calls that the page makes. The markup is ours, so a missing element
//! or a refused call is a bug, and throws.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Document, Element, EventTarget, HtmlElement, HtmlInputElement, HtmlTemplateElement,
    MessageChannel, Node, Window,
};

use super::id::{Id, Named};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn get<T: JsCast>(id: impl Named) -> T {
    element(id).unchecked_into()
}

pub fn element(id: impl Named) -> HtmlElement {
    find(&document(), id.into())
}

/// The same in the document or the shadow root that `node` is in.
pub fn beside(node: &Node, id: impl Named) -> HtmlElement {
    find(node, id.into())
}

/// Not generic, so that the download holds it once.
fn find(node: &Node, id: &str) -> HtmlElement {
    // A shadow root has this method too.
    let root: Document = node.get_root_node().unchecked_into();
    root.get_element_by_id(id).expect_throw(id).unchecked_into()
}

pub fn all(parent: &Element, selector: &str) -> Vec<HtmlElement> {
    let found = parent.query_selector_all(selector).unwrap_throw();
    (0..found.length()).filter_map(|index| found.get(index)).map(JsCast::unchecked_into).collect()
}

pub fn root() -> Element {
    document().document_element().unwrap_throw()
}

/// Appends a new element to `parent`.
pub fn add(parent: &Element, tag: &str, class: &str, text: &str) -> HtmlElement {
    let child: HtmlElement = document().create_element(tag).unwrap_throw().unchecked_into();
    set_attribute(&child, "class", (!class.is_empty()).then_some(class));
    set_text(&child, text);
    parent.append_child(&child).unwrap_throw();
    child
}

pub fn children(parent: &Element) -> Vec<HtmlElement> {
    all(parent, ":scope > *")
}

/// Gives `parent` exactly `count` children, adding copies of a template's content. Those that
/// are there stay, and with them the focus and the scroll position.
pub fn fill(parent: &Element, template: Id, count: usize) -> Vec<HtmlElement> {
    let content = beside(parent, template).unchecked_into::<HtmlTemplateElement>().content();
    for _ in parent.child_element_count() as usize..count {
        parent.append_child(&content.clone_node_with_deep(true).unwrap_throw()).unwrap_throw();
    }
    let mut children = children(parent);
    children.drain(count..).for_each(|child| child.remove());
    children
}

/// The parts of an element made from a template, in the order of the markup.
pub fn parts<const N: usize>(element: &Element) -> [HtmlElement; N] {
    all(element, "[data-part]").try_into().ok().expect_throw("a template has other parts")
}

/// Leaves equal text alone, so that a live region doesn't repeat itself.
pub fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// Leaves an equal value alone, since writing it would drop the selection.
pub fn set_value(field: impl Named, value: &str) {
    let field: HtmlInputElement = get(field);
    if field.value() != value {
        field.set_value(value);
    }
}

pub fn set_texts(texts: &[(Id, &String)]) {
    texts.iter().for_each(|&(id, text)| set_text(&element(id), text));
}

pub fn show_problems(list: Id, problems: &[String]) {
    let items = fill(&element(list), Id::ItemTemplate, problems.len());
    items.iter().zip(problems).for_each(|(item, text)| set_text(item, text));
}

/// [`set_text`], with each ○ and × drawn as on the board.
pub fn set_marked_text(element: &Element, text: &str) {
    if element.text_content().as_deref() == Some(text) {
        return;
    }
    element.set_text_content(None);
    let mut rest = text;
    for (at, symbol) in text.match_indices(['○', '⭕', '×', '❌']) {
        element.append_with_str_1(&text[text.len() - rest.len()..at]).unwrap_throw();
        add(
            element,
            "span",
            if matches!(symbol, "○" | "⭕") { "mark o" } else { "mark x" },
            symbol,
        );
        rest = &text[at + symbol.len()..];
    }
    element.append_with_str_1(rest).unwrap_throw();
}

/// `None` removes the attribute.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() != value {
        value
            .map_or_else(
                || element.remove_attribute(name),
                |value| element.set_attribute(name, value),
            )
            .unwrap_throw();
    }
}

pub fn set_class(element: &Element, class: &str, on: bool) {
    element.class_list().toggle_with_force(class, on).unwrap_throw();
}

pub fn set_variable(element: &HtmlElement, name: &str, value: u8) {
    element.style().set_property(name, &value.to_string()).unwrap_throw();
}

pub fn focus(element: &HtmlElement) {
    element.focus().unwrap_throw();
}

/// The nearest element that matches `selector`, from an event's target outwards.
pub fn target(event: &web_sys::Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The number in the `value` of the button that was clicked.
pub fn value_of_button(click: &web_sys::Event) -> Option<usize> {
    target(click, "button")?.get_attribute("value")?.parse().ok()
}

/// Listens until it is dropped. Capturing also hears events that don't bubble.
pub fn listener(
    target: &EventTarget,
    kind: &'static str,
    handle: Box<dyn FnMut(&web_sys::Event)>,
) -> EventListener {
    let options =
        EventListenerOptions { phase: gloo_events::EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, kind, options, handle)
}

pub fn swallow(event: &web_sys::Event) {
    event.prevent_default();
    event.stop_propagation();
}

/// Sharing, the clipboard and lasting storage exist only on some systems, at secure addresses.
pub fn navigator_has(name: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &name.into())
        .is_ok_and(|feature| feature.is_truthy())
}

pub fn prefers(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Milliseconds on the clock that frames use.
pub fn now() -> f64 {
    window().performance().unwrap_throw().now()
}

pub fn after(milliseconds: u32, action: impl FnOnce() + 'static) {
    let action: Box<dyn FnOnce()> = Box::new(action);
    Timeout::new(milliseconds, action).forget();
}

pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// Lets waiting events run, in the page or a worker, without the delay that timers have.
pub async fn yield_to_events() {
    let channel = MessageChannel::new().unwrap_throw();
    let arrived = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    channel.port2().post_message(&0.into()).unwrap_throw();
    drop(JsFuture::from(arrived).await);
    channel.port1().close();
}
