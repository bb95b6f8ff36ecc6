//! Short forms of the DOM calls that the page makes. The markup is ours, so a missing element
//! or a refused call is a bug, and throws.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Promise;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Document, Element, EventTarget, HtmlElement, MessageChannel, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn get<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect_throw(id).unchecked_into()
}

pub fn element(id: &str) -> HtmlElement {
    get(id)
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

/// Follows `element` with copies, to make `count` in all. It is much quicker than building each.
pub fn repeat(element: &Element, count: u8) {
    for _ in 1..count {
        element
            .after_with_node_1(&element.clone_node_with_deep(true).unwrap_throw())
            .unwrap_throw();
    }
}

pub fn emptied(id: &str) -> HtmlElement {
    let element = element(id);
    element.set_text_content(None);
    element
}

/// Leaves equal text alone, so that a live region doesn't repeat itself.
pub fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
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

pub fn show(id: &str, shown: bool) {
    element(id).set_hidden(!shown);
}

/// Unlike `disabled`, this leaves the keyboard's focus where it is.
pub fn enable(id: &str, enabled: bool) {
    set_attribute(&element(id), "aria-disabled", (!enabled).then_some("true"));
}

pub fn focus(element: &HtmlElement) {
    element.focus().unwrap_throw();
}

/// The nearest element that matches `selector`, from an event's target outwards.
pub fn target(event: &web_sys::Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Listens for as long as the page is open. Capturing also hears events that don't bubble.
pub fn listen<E: JsCast>(
    target: &EventTarget,
    kind: &'static str,
    mut handle: impl FnMut(&E) + 'static,
) {
    listen_boxed(target, kind, Box::new(move |event| handle(event.unchecked_ref())));
}

/// Not generic, so that the download holds it once.
fn listen_boxed(target: &EventTarget, kind: &'static str, handle: Box<dyn FnMut(&web_sys::Event)>) {
    let options =
        EventListenerOptions { phase: gloo_events::EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, kind, options, handle).forget();
}

pub fn on(id: &str, kind: &'static str, handle: impl FnMut(&web_sys::Event) + 'static) {
    listen(&element(id), kind, handle);
}

pub fn prefers(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Milliseconds on the clock that frames use.
pub fn now() -> f64 {
    window().performance().unwrap_throw().now()
}

pub fn after(milliseconds: u32, action: impl FnOnce() + 'static) {
    let wait = sleep(milliseconds);
    spawn_local(async move {
        wait.await;
        action();
    });
}

pub fn sleep(milliseconds: u32) -> impl Future<Output = ()> {
    let timer = JsFuture::from(Promise::new(&mut |resolve, _| {
        window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds as i32)
            .unwrap_throw();
    }));
    async { drop(timer.await) }
}

/// Lets waiting events run, in the page or a worker, without the delay that timers have.
pub async fn yield_to_events() {
    let channel = MessageChannel::new().unwrap_throw();
    let arrived = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    channel.port2().post_message(&0.into()).unwrap_throw();
    drop(JsFuture::from(arrived).await);
    channel.port1().close();
}
