//! Keys, clicks on cells, and files, wherever in the page they happen.

use super::dom::{around, cell_of, listen, window};
use super::{Signal, Viewport, files};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, Event, HtmlInputElement, KeyboardEvent};
use xo::formats::whole_number;
use xo::state::{Action, Key, Place, Report, Seek, State};
use yew::Callback;

pub fn listen_everywhere(send: &Callback<Signal>) {
    let on = |kind, handle: fn(&Event, &Callback<Signal>)| {
        let send = send.clone();
        listen(&window(), kind, Box::new(move |event| handle(event, &send))).forget();
    };
    // Yew handles a signal in a microtask, which is still in time to prevent the default.
    for kind in ["keydown", "click", "pointerdown", "pointermove", "storage"] {
        on(kind, |event, send| send.emit(Signal::Event(event.clone())));
    }
    on("hashchange", |_, send| send.emit(Signal::Address));
    on("resize", |_, send| send.emit(Signal::Settled));
    on("xo-update-ready", |_, send| send.emit(Signal::Report(Report::UpdateReady)));
    on("dragover", |event, _| event.prevent_default());
    on("drop", |event, send| {
        if let Some(dropped) =
            event.unchecked_ref::<DragEvent>().data_transfer().and_then(|data| data.files())
            && dropped.length() > 0
        {
            event.prevent_default();
            files::read(&dropped, send);
        }
    });
    on("change", |event, send| {
        if let Some(field) = target(event).and_then(|target| around(&target, "[type=file]")) {
            let field: HtmlInputElement = field.unchecked_into();
            field.files().inspect(|chosen| files::read(chosen, send));
            // So that choosing the same file again is a change too.
            field.set_value("");
        }
    });
    on("paste", |event, send| {
        let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
        let text = data.get_data("text").unwrap_or_default();
        if let Some(pasted) = data.files().filter(|pasted| pasted.length() > 0) {
            files::read(&pasted, send);
        } else if !text.is_empty() && place(event) != Place::Field {
            send.emit(Signal::Report(Report::Import(String::new(), text.into())));
        }
    });
}

/// The action that a key or pointer event amounts to.
pub fn interpret(event: &Event, state: &State, viewport: &mut Viewport, is_rendered: bool) -> Option<Action> {
    match event.type_().as_str() {
        "keydown" => {
            let key: &KeyboardEvent = event.dyn_ref().filter(|key: &&KeyboardEvent| !key.alt_key())?;
            let (control, shift) = (key.ctrl_key() || key.meta_key(), key.shift_key());
            let place = match place(event) {
                // On a slow device a key can come before the focus has followed the one before it.
                Place::Grid(grid, _) if !is_rendered => Place::Grid(grid, state.view.focus(grid)),
                place => place,
            };
            let action = state.action_for_key(Key { name: &key.key(), control, shift, place })?;
            event.prevent_default();
            if let Action::Focus(_, cell) = action {
                viewport.reveal(cell);
            }
            Some(action)
        }
        "click" if target(event)?.tag_name() == "DIALOG" => Some(Action::Dialog(None)),
        "click" if around(&target(event)?, ".moves").is_some() => {
            let ply = whole_number(&around(&target(event)?, "button")?.get_attribute("value")?)?;
            Some(Action::Seek(Seek::To(ply as usize)))
        }
        "click" => match place(event) {
            Place::Grid(grid, cell) if state.shows_bingo() => Some(Action::Mark(grid, cell)),
            Place::Grid(_, cell) => viewport.clicked(event.unchecked_ref(), Some(cell)),
            _ => around(&target(event)?, ".viewport .sheet")
                .and_then(|_| viewport.clicked(event.unchecked_ref(), None)),
        },
        _ => {
            viewport.handle(event);
            None
        }
    }
}

pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn place(event: &Event) -> Place {
    let Some(target) = target(event) else { return Place::Elsewhere };
    let grid = || around(&target, "[data-grid]")?.get_attribute("data-grid")?.parse::<u8>().ok();
    match cell_of(&target).zip(grid()) {
        Some((cell, grid)) => Place::Grid(grid.into(), cell),
        None if around(&target, "input:not([type=checkbox], [type=file]), select, textarea").is_some() => {
            Place::Field
        }
        None => Place::Elsewhere,
    }
}
