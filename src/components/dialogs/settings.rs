use crate::components::controls::{Checkbox, Choices, Modal, Select};
use crate::hooks::{use_dispatch, use_texts};
use xo::formats::preferences::Theme;
use xo::i18n::{Language, text as t};
use xo::state::SettingsAction;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub language: Language,
    pub theme: Theme,
    pub has_sound: bool,
    /// The settings of the screen's own game.
    pub children: Html,
}

/// The settings: the screen's own, and then those of the whole page.
#[component]
pub fn Settings(&Props { language, theme, has_sound, ref children }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let languages = Language::ALL.map(|language| (language, language.tag().into(), language.name().into()));
    let themes = [
        (Theme::System, "system", t::THEME_SYSTEM),
        (Theme::Light, "light", t::THEME_LIGHT),
        (Theme::Dark, "dark", t::THEME_DARK),
    ]
    .map(|(theme, name, label)| (theme, name.into(), texts.say(label)));
    html! {
        <Modal class="settings" title={texts.say(t::SETTINGS)}>
            {children.clone()}
            <div class="fields appearance">
                <Select id="language" label={texts.say(t::LANGUAGE)} choices={Choices::new(languages, language, dispatch.with(SettingsAction::Language))} />
                <Select id="theme" label={texts.say(t::THEME)} choices={Choices::new(themes, theme, dispatch.with(SettingsAction::Theme))} />
                <Checkbox label={texts.say(t::SOUND)} checked={has_sound} ontoggle={dispatch.with(SettingsAction::Sound)} />
            </div>
        </Modal>
    }
}
