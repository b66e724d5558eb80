//! Saved games, import and backup.

use super::controls::icons;
use super::tag::{group, line, list, tag, text, when};
use super::{Ui, ink};
use crate::platform::date;
use xo::history::About;
use xo::i18n::text as t;
use xo::state::{Action, Command, Entry, Field};
use yew::prelude::*;
use yew::virtual_dom::ListenerKind;

pub fn games(ui: Ui) -> Html {
    let library = &ui.state.library;
    let entries: Vec<Html> =
        library.listed().iter().enumerate().map(|(place, listed)| entry(ui, place, listed)).collect();
    let unlisted = library.entries.len() - entries.len();
    let file = tag("input", "unseen").set("type", "file").set("multiple", "").empty();
    let files = [
        tag("label", "button").holding([text(ui.text(t::IMPORT).into()), file]),
        ui.command("", t::BACK_UP, Command::Backup).show_if(!entries.is_empty() || library.unreadable > 0),
    ];
    list([
        group("chips", files),
        paste(ui),
        line("quiet", ui.text(t::IMPORT_HELP)),
        when(library.unreadable > 0, || {
            line("quiet", ui.say(&t::UNREADABLE_COUNT.with(&[&library.unreadable])))
        }),
        if entries.is_empty() {
            line("nothing", ui.text(t::NO_GAMES))
        } else {
            tag("ul", "entries").holding(entries)
        },
        ui.button("", t::MORE.with(&[&unlisted]), Action::ListMore).show_if(unlisted > 0),
    ])
}

fn paste(ui: Ui) -> Html {
    let pasted = ui.draft(Field::Paste).unwrap_or_default();
    let area = (ui
        .typing(tag("textarea", ""), Field::Paste, String::new())
        .set("rows", "1")
        .set("spellcheck", "false"))
    .set("aria-label", ui.text(t::PASTE))
    .set("placeholder", ui.text(t::PASTE));
    let has_text = !pasted.is_empty();
    group(
        "paste",
        [
            area.empty(),
            ui.button("primary", t::READ_TEXT, Action::Set(Field::Paste, pasted)).show_if(has_text),
        ],
    )
}

fn entry(ui: Ui, place: usize, entry: &Entry) -> Html {
    let save = &entry.save;
    let changed = line("quiet", date(save.updated, ui.state.words.language));
    let (thumbnail, facts) = match entry.summary() {
        Some(summary) => (
            ink::thumbnail(&summary.sketch),
            vec![line("title", ui.say(&summary.rules)), line("", ui.say(&summary.result)), changed],
        ),
        None => (Html::default(), vec![line("", ui.text(t::SAVE_UNREADABLE)), changed]),
    };
    let spoken = tag("span", "unseen").text(format!("{} {} ", ui.text(t::OPEN), save.name));
    let open = tag("button", "open").on(ListenerKind::onclick, ui.on(Action::Open(save.id.clone())));
    let name =
        (ui.input(Field::Name(place), save.name.clone()).set("maxlength", About::MAX_NAME.to_string()))
            .set("aria-label", ui.text(t::NAME))
            .set("placeholder", ui.text(t::ADD_NAME));
    tag("li", "").key(&save.id).holding([
        open.holding([spoken, thumbnail, group("facts", facts)]),
        name.empty(),
        ui.button("bare", t::DELETE, Action::Delete(save.id.clone())).icon(icons::DELETE).show(),
    ])
}
