//! Records that are dropped on the page or pasted into it.

use super::Dispatch;
use super::listener::{Target, use_listener};
use super::shortcuts::is_in_field;
use crate::services::files;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, FileList};
use xo::state::ImportAction;
use yew::prelude::*;

/// Imports the files in a list, and returns whether there are any.
pub fn import_files(list: Option<FileList>, dispatch: &Dispatch) -> bool {
    let (files, dispatch) = (files::listed(list), dispatch.clone());
    let has_files = !files.is_empty();
    if has_files {
        yew::platform::spawn_local(async move {
            dispatch.send(ImportAction::Files(files::read_all(files).await))
        });
    }
    has_files
}

#[hook]
pub fn use_dropped_files(dispatch: &Dispatch) {
    let ondrop = {
        let dispatch = dispatch.clone();
        move |event: Event| {
            if import_files(
                event.unchecked_ref::<DragEvent>().data_transfer().and_then(|data| data.files()),
                &dispatch,
            ) {
                event.prevent_default();
            }
        }
    };
    let onpaste = {
        let dispatch = dispatch.clone();
        move |event: Event| {
            let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
            let text = data.get_data("text").unwrap_or_default();
            if !import_files(data.files(), &dispatch) && !text.is_empty() && !is_in_field(&event) {
                dispatch.send(ImportAction::Paste(text));
            }
        }
    };
    // Without this the browser would leave the page to show the file.
    use_listener(Target::Window, "dragover", Callback::from(|event: Event| event.prevent_default()));
    use_listener(Target::Window, "drop", ondrop.into());
    use_listener(Target::Window, "paste", onpaste.into());
}
