use crate::components::controls::{Button, Checkbox, Icon, TextField};
use crate::components::drawing::thumbnail;
use crate::hooks::{use_dispatch, use_texts};
use crate::services::languages;
use std::rc::Rc;
use xo::formats::save::{About, GameId, Save};
use xo::formats::sketch::Look;
use xo::i18n::text as t;
use xo::state::{LibraryAction, Summary};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub save: Rc<Save>,
    pub look: Option<Look>,
    /// `None` unless games are being selected.
    pub is_selected: Option<bool>,
    pub onselect: Callback<(GameId, bool)>,
}

/// A saved game in the list.
#[component]
pub fn GameRow(Props { save, look, is_selected, onselect }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let About { id, name, updated, imported, .. } = &save.about;
    // Replaying its moves is the costly part of listing a game.
    let summary = use_memo((save.game.clone(), *look), |_| Summary::of(save, *look, false));
    let title = texts.say(Summary::title(&save.game));
    let date = languages::date(*updated, texts.language());
    let onrename = {
        let id = id.clone();
        dispatch.maybe(move |name| Some(LibraryAction::Rename(id.clone(), name).into()))
    };
    let ontoggle = {
        let id = id.clone();
        onselect.reform(move |is_selected| (id.clone(), is_selected))
    };
    html! {
        <li>
            <button class="open" onclick={dispatch.on(LibraryAction::Open(id.clone()))}>
                <span class="unseen">{format!("{} {name} ", texts.say(t::OPEN))}</span>
                {summary.as_ref().as_ref().ok().map(|summary| thumbnail(&summary.sketch))}
                <div class="facts">
                    <p class="title">{&title}</p>
                    <p>{texts.say(summary.as_ref().as_ref().map_or_else(|why| why.clone().into(), |summary| summary.result.clone()))}</p>
                    <p class="quiet">{if imported.is_some() { texts.say(t::Both { first: t::IMPORTED_TAG, second: date }) } else { date }}</p>
                </div>
            </button>
            <TextField
                label={texts.say(t::NAME)}
                placeholder={texts.say(t::ADD_NAME)}
                value={name.clone()}
                max_length={About::MAX_NAME}
                ontype={onrename}
            />
            if let Some(checked) = *is_selected {
                <Checkbox
                    label={texts.say(t::SelectGame { game: if name.is_empty() { title.as_str() } else { name } })}
                    is_label_hidden=true
                    {checked}
                    {ontoggle}
                />
            } else {
                <Button class="bare" label={texts.say(t::DELETE)} icon={Icon::Delete} onclick={dispatch.on(LibraryAction::Delete([id.clone()].into()))} />
            }
        </li>
    }
}
