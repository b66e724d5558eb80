use super::game_list::GameList;
use crate::components::controls::{Button, Modal};
use crate::hooks::{import_files, use_dispatch, use_texts};
use crate::services::storage;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use xo::formats::sketch::Look;
use xo::i18n::text as t;
use xo::state::{ImportAction, Library, LibraryAction};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub library: Library,
    /// The look that the player has chosen, for the thumbnails.
    pub look: Option<Look>,
    pub notices: Html,
}

/// Saved games, import and backup.
#[component]
pub fn GamesDialog(Props { library, look, notices }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let pasted = use_state(String::new);
    let onfiles = {
        let dispatch = dispatch.clone();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            import_files(input.files(), &dispatch);
            // So that choosing the same file again is a change too.
            input.set_value("");
        }
    };
    let ontype = {
        let pasted = pasted.clone();
        move |event: InputEvent| pasted.set(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    };
    html! {
        <Modal title={texts.say(t::GAMES)}>
            {notices.clone()}
            <GameList library={library.clone()} look={*look} />
            <div class="chips files">
                <label class="button">{texts.say(t::IMPORT)}<input class="unseen" type="file" multiple=true onchange={onfiles} /></label>
                if !library.saves().is_empty() || library.unreadable() > 0 {
                    <Button label={texts.say(t::BACK_UP)} onclick={dispatch.on(LibraryAction::BackUp)} />
                }
            </div>
            <div class="paste">
                <textarea rows="1" spellcheck="false" aria-label={texts.say(t::PASTE)} placeholder={texts.say(t::PASTE)} value={(*pasted).clone()} oninput={ontype} />
                if !pasted.is_empty() {
                    <Button class="primary" label={texts.say(t::READ_TEXT)} onclick={dispatch.on(ImportAction::Paste((*pasted).clone()))} />
                }
            </div>
            <p class="quiet">{texts.say(t::IMPORT_HELP)}</p>
            if storage::is_short_lived() {
                <p class="quiet">{texts.say(t::HOME_SCREEN)}</p>
            }
            if library.unreadable() > 0 {
                <p class="quiet">{texts.say(t::UnreadableCount { count: library.unreadable() })}</p>
            }
        </Modal>
    }
}
