//! Sizes and scrolling.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ResizeObserver, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

/// Calls `onresize` whenever an element changes its size. The callback of the first render is kept.
#[hook]
pub fn use_resize(element: &NodeRef, onresize: Callback<()>) {
    use_effect_with(element.clone(), move |element| {
        let callback = Closure::<dyn Fn()>::new(move || onresize.emit(()));
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok();
        if let Some((observer, element)) = observer.as_ref().zip(element.cast::<Element>()) {
            observer.observe(&element);
        }
        move || {
            observer.iter().for_each(ResizeObserver::disconnect);
            drop(callback);
        }
    });
}

/// Scrolls an element into view whenever it becomes something that must be seen: all of it, or else its top.
#[hook]
pub fn use_scroll_into_view(must_be_seen: bool) -> NodeRef {
    let element = use_node_ref();
    use_effect_with((element.clone(), must_be_seen), |(element, must_be_seen)| {
        if let Some(element) = element.cast::<HtmlElement>().filter(|_| *must_be_seen) {
            let fits =
                element.offset_parent().is_none_or(|panel| element.offset_height() <= panel.client_height());
            let options = ScrollIntoViewOptions::new();
            options.set_block(if fits {
                ScrollLogicalPosition::Nearest
            } else {
                ScrollLogicalPosition::Start
            });
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    element
}

/// Scrolls a list, and nothing around it, to its current item whenever `place` or the list's size changes.
#[hook]
pub fn use_centred_item(list: &NodeRef, place: (usize, usize, usize)) {
    let centre = Callback::from({
        let list = list.clone();
        move |()| {
            let Some(list) = list.cast::<Element>() else { return };
            let Ok(Some(item)) = list.query_selector("[aria-current]") else { return };
            let item: HtmlElement = item.unchecked_into();
            list.set_scroll_left(item.offset_left() + (item.offset_width() - list.client_width()) / 2);
            list.set_scroll_top(item.offset_top() + (item.offset_height() - list.client_height()) / 2);
        }
    });
    use_resize(list, centre.clone());
    use_effect_with(place, move |_| centre.emit(()));
}
