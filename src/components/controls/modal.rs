use super::close_button;
use crate::hooks::{use_dispatch, use_modal, use_texts};
use xo::state::Action;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub class: &'static str,
    pub title: AttrValue,
    pub children: Html,
}

/// A dialog over the dimmed page. Its cross, Escape, and a tap on the page behind all close it.
#[component]
pub fn Modal(Props { class, title, children }: &Props) -> Html {
    let (texts, dispatch, dialog) = (use_texts(), use_dispatch(), use_modal());
    // The content fills the element, so an event on the element itself is on its backdrop.
    let is_on_dialog = {
        let dialog = dialog.clone();
        move |event: &Event| event.target() == dialog.get().map(Into::into)
    };
    // Dragging a selection out of the dialog also ends in a click on the backdrop.
    let was_pressed_outside = use_mut_ref(|| false);
    let onpointerdown = {
        let (was_pressed_outside, is_on_dialog) = (was_pressed_outside.clone(), is_on_dialog.clone());
        move |event: PointerEvent| _ = was_pressed_outside.replace(is_on_dialog(&event))
    };
    let onclick = {
        let is_on_dialog = is_on_dialog.clone();
        dispatch.maybe(move |event: MouseEvent| {
            (was_pressed_outside.take() && is_on_dialog(&event)).then_some(Action::Dialog(None))
        })
    };
    // A file picker that is cancelled sends this event too.
    let oncancel = dispatch.maybe(move |event: Event| is_on_dialog(&event).then_some(Action::Dialog(None)));
    html! {
        <dialog ref={dialog} class={*class} aria-labelledby="dialog-title" {onpointerdown} {onclick} onclose={&oncancel} {oncancel}>
            <div class="dialog">
                <div class="heading">
                    <h2 id="dialog-title">{title}</h2>
                    {close_button(&texts, dispatch.on(Action::Dialog(None)))}
                </div>
                {children.clone()}
            </div>
        </dialog>
    }
}
