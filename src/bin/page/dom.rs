//! Small builders for elements, and the few browser calls that several views share.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gridtrail::Named;
use icondata_core::Icon;
use icondata_lu::{LuChevronDown, LuX};
use sycamore::prelude::*;
use sycamore::web::{AsHtmlNode, HtmlNode, SetAttribute, ViewHtmlNode};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, EventTarget, HtmlDialogElement, HtmlElement, HtmlInputElement};

/// An element being built. One type for every tag keeps the download small.
pub struct El(HtmlNode);

impl AsHtmlNode for El {
    fn as_html_node(&mut self) -> &mut HtmlNode {
        &mut self.0
    }
}

impl GlobalProps for El {}

impl From<El> for View {
    fn from(element: El) -> Self {
        Self::from_node(element.0)
    }
}

/// An element from its tag and classes, such as `button.quiet.small`.
pub fn el(selector: &'static str) -> El {
    let (tag, classes) = selector.split_once('.').unwrap_or((selector, ""));
    let element = El(HtmlNode::create_element(tag.into()));
    if classes.is_empty() { element } else { element.set("class", classes.replace('.', " ")) }
}

impl El {
    /// The element itself, for what attributes cannot do.
    pub fn node<T: JsCast>(&self) -> T {
        self.0.as_web_sys().clone().unchecked_into()
    }

    pub fn child(self, view: impl Into<View>) -> Self {
        self.children(view.into())
    }

    pub fn set(self, name: &'static str, value: impl AsRef<str>) -> Self {
        _ = self.0.as_web_sys().unchecked_ref::<Element>().set_attribute(name, value.as_ref());
        self
    }

    /// Keeps an attribute at a signal's value.
    pub fn track(self, name: &'static str, value: ReadSignal<String>) -> Self {
        self.attr(name, move || value.get_clone())
    }

    /// Keeps an attribute that is there or not at a signal's value.
    pub fn toggle(self, name: &'static str, on: ReadSignal<bool>) -> Self {
        self.bool_attr(name, on)
    }

    /// Keeps a control at a signal's value. A field that is being typed in catches up when it is
    /// left, so that a late answer cannot overwrite the user.
    pub fn holding(self, value: ReadSignal<String>) -> Self {
        let control: HtmlInputElement = self.node();
        // The value that waits, for as long as the user types.
        let waiting = Rc::new(RefCell::new(None));
        let [changed, begun, ended, left] = [(); 4].map(|()| Rc::clone(&waiting));
        create_effect(move || match &mut *changed.borrow_mut() {
            Some(waiting) => *waiting = value.get_clone(),
            None => control.set_value(&value.get_clone()),
        });
        let begin = move |event: Event| {
            let is_text = matches!(&*target::<HtmlInputElement>(&event).type_(), "text" | "number");
            begun.replace(is_text.then(|| value.get_clone()));
        };
        let catch_up = move |event: Event| {
            // A field stays active when the user only turns to another window.
            let is_left = document().active_element() != Some(target(&event));
            if let Some(value) = left.borrow_mut().take_if(|_| is_left) {
                target::<HtmlInputElement>(&event).set_value(&value);
            }
        };
        let typing = self.when("focus", begin.clone()).when("input", begin);
        typing.when("change", move |_: Event| _ = ended.take()).when("blur", catch_up)
    }

    pub fn checked(self, on: ReadSignal<bool>) -> Self {
        self.set("type", "checkbox").prop("checked", move || JsValue::from(on.get()))
    }

    pub fn when<E: JsCast>(
        mut self,
        event: &'static str,
        mut handler: impl FnMut(E) + 'static,
    ) -> Self {
        self.set_event_handler(
            event,
            scoped(Box::new(move |event| handler(event.unchecked_into()))),
        );
        self
    }

    pub fn click(self, action: impl Fn() + 'static) -> Self {
        self.when("click", move |_: Event| action())
    }

    /// Handles an event of a control with the control's value.
    pub fn entered(self, event: &'static str, action: impl Fn(String) + 'static) -> Self {
        self.when(event, move |event: Event| action(target::<HtmlInputElement>(&event).value()))
    }

    /// Handles a change of a number input with its number, if it holds one.
    pub fn numbered(self, action: impl Fn(Option<f64>) + 'static) -> Self {
        self.when("change", move |event: Event| {
            action(
                Some(target::<HtmlInputElement>(&event).value_as_number()).filter(|n| !n.is_nan()),
            )
        })
    }
}

/// Signals can be reached only from inside a scope.
fn scoped(mut handler: Box<dyn FnMut(Event)>) -> impl FnMut(Event) {
    let scope = use_global_scope();
    move |event| scope.run_in(|| handler(event))
}

/// Handles an event for as long as the page lives.
pub fn listen<E: JsCast>(
    on: &EventTarget,
    event: &'static str,
    mut handler: impl FnMut(E) + 'static,
) {
    let mut handler = scoped(Box::new(move |event| handler(event.unchecked_into())));
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(on, event, options, move |event| handler(event.clone()))
        .forget();
}

/// The element whose handler is running.
pub fn target<T: JsCast>(event: &Event) -> T {
    event.current_target().expect("the event is being handled").unchecked_into()
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

pub fn focus(selector: &str) {
    find(selector).map(|element| element.unchecked_into::<HtmlElement>().focus());
}

/// Gives the focus to an element, if what had it has gone.
pub fn refocus(element: Option<Element>) {
    if document().active_element().is_none_or(|active| active.tag_name() == "BODY") {
        element.map(|element| element.unchecked_into::<HtmlElement>().focus());
    }
}

pub fn size_of(element: &Element) -> [f64; 2] {
    let bounds = element.get_bounding_client_rect();
    [bounds.width(), bounds.height()]
}

pub fn prefers(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Seconds since the page began to load.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now() / 1000.0)
}

pub fn icon(icon: Icon) -> El {
    let svg = format!(r#"<svg viewBox="0 0 24 24">{}</svg>"#, icon.data);
    el("span.icon").set("aria-hidden", "true").dangerously_set_inner_html(svg)
}

/// A button with an icon and a label. Styles may hide the label from sight.
pub fn button(selector: &'static str, picture: Icon, label: &'static str) -> El {
    el(selector).set("title", label).child(icon(picture)).child(el("span.label").child(label))
}

/// A sentence with its numbers in bold.
pub fn sentence(text: &str) -> El {
    let words = text.split_inclusive(' ').map(|word| -> View {
        if word.trim_start_matches(['(', '-']).starts_with(|first: char| first.is_ascii_digit()) {
            let (number, rest) =
                word.split_at(word.trim_end_matches([' ', '.', ',', ':', ')']).len());
            (el("b").child(number.to_owned()), rest.to_owned()).into()
        } else {
            word.to_owned().into()
        }
    });
    el("p").child(words.collect::<Vec<_>>())
}

pub fn option(value: &str, label: &str) -> View {
    el("option").set("value", value).child(label.to_owned()).into()
}

pub fn options<T: Named>() -> Vec<View> {
    T::ALL.iter().map(|choice| option(choice.id(), choice.label())).collect()
}

/// A native select, laid unseen over a face of our own, so that it is as wide as its value.
pub fn dropdown(selector: &'static str, face: impl Into<View>, select: El) -> El {
    let face = el("span.face").set("aria-hidden", "true").child(face).child(icon(LuChevronDown));
    el(selector).child(face).child(select)
}

pub fn field(label: &'static str, control: impl Into<View>) -> El {
    el("label.field").child(el("span").child(label)).child(control)
}

pub fn number_input(least: f64, most: f64, step: &str) -> El {
    let input = el("input").set("type", "number").set("required", "").set("step", step);
    input.set("min", least.to_string()).set("max", most.to_string())
}

/// A button and the popover that it opens.
pub fn menu(id: &str, opener: El, popover: El) -> View {
    (opener.set("popovertarget", id), popover.set("id", id).set("popover", "")).into()
}

pub fn close_menu() {
    find(":popover-open").map(|menu| menu.unchecked_into::<HtmlElement>().hide_popover());
}

pub fn dialog(id: &'static str, title: &'static str, body: impl Into<View>) -> El {
    let close = button("button.quiet.bare", LuX, "Close").click(close_dialog);
    let head = el("div.head").child(el("h2").child(title)).child(close);
    let dialog = el("dialog").set("id", id).set("aria-label", title).set("closedby", "any");
    dialog.child(head).child(body)
}

pub fn open_dialog(id: &str) {
    close_dialog();
    find(&format!("#{id}")).map(|dialog| dialog.unchecked_into::<HtmlDialogElement>().show_modal());
}

pub fn close_dialog() {
    if let Some(dialog) = find("dialog[open]") {
        dialog.unchecked_into::<HtmlDialogElement>().close();
    }
}
