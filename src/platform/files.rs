//! Files in and out, the clipboard and the share sheet.

use super::dom::{document, settle, window};
use super::{Signal, tell};
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Blob, FileList, HtmlAnchorElement, ShareData, Url};
use xo::formats::errand::{Delivery, MAX_FILE_BYTES, MAX_FILE_MEGABYTES};
use xo::i18n::text as t;
use xo::state::{Notice, Report, State};
use yew::Callback;

/// Hands each file to the reducer. One past the limit is refused unread.
pub fn read(files: &FileList, send: &Callback<Signal>) {
    send.emit(Signal::Report(Report::FilesChosen));
    let refuse =
        |send: &Callback<Signal>, why| send.emit(Signal::Report(Report::Delivered(Delivery::Refused(why))));
    for file in (0..files.length()).filter_map(|index| files.get(index)) {
        if file.size() > MAX_FILE_BYTES as f64 {
            refuse(send, t::IN_FILE.around(&[&file.name()], t::FILE_TOO_LARGE.with(&[&MAX_FILE_MEGABYTES])));
            continue;
        }
        let (name, send) = (file.name(), send.clone());
        settle(
            file.array_buffer(),
            Box::new(move |buffer| match buffer {
                Some(buffer) => {
                    send.emit(Signal::Report(Report::Import(name, Uint8Array::new(&buffer).to_vec())))
                }
                None => refuse(&send, t::FILE_UNREADABLE.with(&[&name])),
            }),
        );
    }
}

/// A file name for the game on the page. The browser replaces what a file system would refuse.
pub fn name(state: &State, extension: &str) -> String {
    let about = if state.shows_bingo() { &state.bingo.about } else { &state.game.about };
    if about.name.is_empty() {
        format!("xo-{}.{extension}", about.id)
    } else {
        format!("{}.{extension}", about.name)
    }
}

pub fn save_text(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()));
    if let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        save_url(name, &url);
    }
}

pub fn save_url(name: &str, url: &str) {
    if let Ok(anchor) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) {
        anchor.set_href(url);
        anchor.set_download(name);
        anchor.click();
    }
}

pub fn copy(link: &str, send: Callback<Signal>) {
    let report = move |copied: bool| {
        tell(
            &send,
            if copied { Notice::news(t::COPIED.into()) } else { Notice::error(t::NOT_COPIED.into()) },
        );
    };
    let navigator = window().navigator();
    // A site served without HTTPS has no clipboard.
    if Reflect::has(&navigator, &"clipboard".into()).unwrap_or(false) {
        settle(navigator.clipboard().write_text(link), Box::new(move |done| report(done.is_some())));
    } else {
        report(false);
    }
}

pub fn send_link(link: &str) {
    let data = ShareData::new();
    data.set_url(link);
    // Closing the sheet rejects the promise, which is no failure.
    settle(window().navigator().share_with_data(&data), Box::new(drop));
}
