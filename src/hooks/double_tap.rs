use super::listener::{Target, use_listener};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlButtonElement, HtmlDialogElement};
use xo::input::Point;
use yew::prelude::*;

/// Two clicks this close together, in milliseconds and in CSS pixels, are one double tap.
const DOUBLE_TAP_MILLIS: f64 = 400.0;
const DOUBLE_TAP_PIXELS: f64 = 20.0;

/// Drops the second half of a double tap if the first half took its button away, as it would
/// land on whatever came to lie there: the next game's Delete, or the board behind a dialog.
#[hook]
pub fn use_double_tap_guard() {
    let last = use_mut_ref(|| None::<(Element, Point, f64)>);
    let guard = Callback::from(move |event: Event| {
        // A click without a count comes from the keyboard or a screen reader.
        let Some(click) = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0) else { return };
        let (point, now) = (Point::new(click.client_x(), click.client_y()), click.time_stamp());
        let lands_elsewhere = last.borrow().as_ref().is_some_and(|(pressed, before, then)| {
            now - then < DOUBLE_TAP_MILLIS
                && before.distance(point) < DOUBLE_TAP_PIXELS
                && gloo_utils::document().element_from_point(before.x as f32, before.y as f32).as_ref()
                    != Some(pressed)
        });
        if lands_elsewhere {
            event.prevent_default();
            event.stop_propagation();
        } else {
            let is_control = |target: &Element| {
                target.has_type::<HtmlButtonElement>() || target.has_type::<HtmlDialogElement>()
            };
            last.replace(event.target_dyn_into().filter(is_control).map(|pressed| (pressed, point, now)));
        }
    });
    use_listener(Target::WindowFirst, "click", guard);
}
