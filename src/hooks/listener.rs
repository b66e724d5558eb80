use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use web_sys::EventTarget;
use yew::prelude::*;

/// Where to listen.
#[derive(Clone, PartialEq)]
pub enum Target {
    /// On the window, after the page's own handlers.
    Window,
    /// On the window, before them.
    WindowFirst,
    /// On an element that lasts as long as the component.
    Element(NodeRef),
}

/// Listens for what `html!` cannot: events on the window, and touches whose default may be prevented.
/// The handler is called at once, and is always that of the latest render.
#[hook]
pub fn use_listener(target: Target, kind: &'static str, handler: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(handler);
    use_effect_with(target, move |target| {
        let phase = if *target == Target::WindowFirst {
            EventListenerPhase::Capture
        } else {
            EventListenerPhase::Bubble
        };
        let target: Option<EventTarget> = match target {
            Target::Window | Target::WindowFirst => Some(gloo_utils::window().into()),
            Target::Element(element) => element.get().map(Into::into),
        };
        let listener = target.map(|target| {
            EventListener::new_with_options(
                &target,
                kind,
                EventListenerOptions { phase, passive: false },
                move |event| {
                    let handler = latest.borrow().clone();
                    handler.emit(event.clone());
                },
            )
        });
        move || drop(listener)
    });
}
