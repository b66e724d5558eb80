//! Keeping the keyboard's place across a render.

use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};
use yew::prelude::*;

/// The element that has the focus. The body has it when nothing else does.
fn focused() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
}

/// Whether the focus is in an element.
pub fn has_focus(element: &NodeRef) -> bool {
    element.get().is_some_and(|element| element.contains(focused().as_deref()))
}

fn focus(element: Option<Element>) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = element {
        let _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

/// For a grid or list that has one tab stop: while it has the focus, the focus follows that stop.
///
/// A render that `shifts_items` may take the focused one away, and a key can come before the
/// effect that follows it. So the group itself holds the focus meanwhile.
#[hook]
pub fn use_roving_focus(shifts_items: bool) -> NodeRef {
    let group = use_node_ref();
    let had_focus = has_focus(&group);
    if had_focus && shifts_items {
        focus(group.cast());
    }
    use_effect({
        let group = group.clone();
        move || {
            if had_focus && (has_focus(&group) || focused().is_none()) {
                focus(group.cast::<Element>().and_then(|group| group.query_selector("[tabindex='0']").ok()?));
            }
        }
    });
    group
}

/// When a render removes the focused control, moves the focus to the open dialog or else to the board.
#[hook]
pub fn use_focus_rescue() {
    let had_focus = focused().is_some();
    use_effect(move || {
        if had_focus && focused().is_none() {
            let find = |selector| document().query_selector(selector).ok()?;
            focus(find("dialog[open] button").or_else(|| find("[role=gridcell][tabindex='0']")));
        }
    });
}
