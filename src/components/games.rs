//! Saved games, import and backup.

use super::controls::{group, icons, line};
use super::{Ui, ink};
use crate::platform::date;
use xo::i18n::text as t;
use xo::state::{Action, Effect, Entry, Field};
use yew::prelude::*;

pub fn games(ui: Ui) -> Html {
    let library = &ui.state.library;
    let entries: Vec<Html> =
        library.listed().iter().enumerate().map(|(place, listed)| entry(ui, place, listed)).collect();
    let unlisted = library.entries.len() - entries.len();
    let pasted = ui.draft(Field::Paste).unwrap_or_default();
    let read = ui.button("", t::READ_TEXT, Action::Set(Field::Paste, pasted.clone()));
    html! {
        <>
            <div class="chips">
                <label class="button">{ui.text(t::IMPORT)}<input type="file" class="unseen" multiple=true /></label>
                {ui.effect("", t::BACK_UP, Effect::Backup).show_if(!entries.is_empty() || library.unreadable > 0)}
            </div>
            <div class="paste">
                <textarea
                    rows="1" aria-label={ui.text(t::PASTE)} placeholder={ui.text(t::PASTE)} spellcheck="false"
                    value={pasted.clone()} oninput={ui.on_input(Field::Paste)}
                />
                {read.show_if(!pasted.is_empty())}
            </div>
            {line("quiet", ui.text(t::IMPORT_HELP))}
            {(library.unreadable > 0).then(|| line("quiet", ui.say(&t::UNREADABLE_COUNT.with(&[&library.unreadable]))))}
            {entries.is_empty().then(|| line("nothing", ui.text(t::NO_GAMES)))}
            <ul class="entries">{entries}</ul>
            {ui.button("", t::MORE.with(&[&unlisted]), Action::ListMore).show_if(unlisted > 0)}
        </>
    }
}

fn entry(ui: Ui, place: usize, entry: &Entry) -> Html {
    let save = &entry.save;
    let when = line("quiet", date(save.updated, ui.state.words.language));
    let (thumbnail, facts) = match entry.summary() {
        Some(summary) => (
            ink::thumbnail(&summary.sketch),
            vec![line("title", ui.say(&summary.rules)), line("", ui.say(&summary.result)), when],
        ),
        None => (Html::default(), vec![line("", ui.text(t::SAVE_UNREADABLE)), when]),
    };
    let field = Field::Name(place);
    html! {
        <li key={save.id.as_str()}>
            <button type="button" class="open" onclick={ui.on(Action::Do(Box::new(Effect::Load(save.id.clone()))))}>
                <span class="unseen">{format!("{} {} ", ui.text(t::OPEN), save.name)}</span>
                {thumbnail}{group("facts", facts)}
            </button>
            <input
                aria-label={ui.text(t::NAME)} placeholder={ui.text(t::ADD_NAME)} maxlength="200"
                value={ui.draft(field).unwrap_or_else(|| save.name.clone())}
                oninput={ui.on_input(field)} onchange={ui.on_change(field)}
            />
            {ui.button("bare", t::DELETE, Action::Delete(save.id.clone())).icon(icons::DELETE).show()}
        </li>
    }
}
