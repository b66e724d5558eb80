use super::controls::{Choices, Modal, Select};
use crate::hooks::{use_dispatch, use_media_query, use_texts};
use xo::formats::preferences::Theme;
use xo::i18n::{Language, text as t};
use xo::state::SettingsAction;
use yew::prelude::*;

/// Where the settings fit beside the board. `styles/layout.css` has the same query.
const HAS_ROOM: &str = "(min-aspect-ratio: 6 / 5) and (min-width: 56rem) and (min-height: 36rem)";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Whether the player has asked for them.
    pub is_open: bool,
    pub language: Language,
    pub theme: Theme,
    /// The settings of the screen's own game.
    pub children: Html,
}

/// The settings: always beside the board on a desktop, and in a sheet when asked for on a phone.
#[component]
pub fn Settings(Props { is_open, language, theme, children }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let has_room = use_media_query(HAS_ROOM);
    let languages = Language::ALL.map(|language| (language, language.tag().into(), language.name().into()));
    let themes = [
        (Theme::System, "system", t::THEME_SYSTEM),
        (Theme::Light, "light", t::THEME_LIGHT),
        (Theme::Dark, "dark", t::THEME_DARK),
    ]
    .map(|(theme, name, label)| (theme, name.into(), texts.say(label)));
    let fields = html! {
        <div>
            <div class="choices">{children.clone()}</div>
            <div class="fields appearance">
                <Select
                    id="language"
                    label={texts.say(t::LANGUAGE)}
                    choices={Choices::new(languages, *language, dispatch.with(SettingsAction::Language))}
                />
                <Select
                    id="theme"
                    label={texts.say(t::THEME)}
                    choices={Choices::new(themes, *theme, dispatch.with(SettingsAction::Theme))}
                />
            </div>
        </div>
    };
    html! {
        if *is_open {
            <Modal class="sheet-of-settings" title={texts.say(t::SETTINGS)}>{fields}</Modal>
        } else if has_room {
            <section class="settings" aria-label={texts.say(t::SETTINGS)}>{fields}</section>
        }
    }
}
