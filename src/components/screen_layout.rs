use super::controls::{Button, Icon};
use crate::hooks::{use_dispatch, use_texts};
use xo::i18n::text as t;
use xo::state::{Action, Dialog};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub class: Classes,
    /// The turn indicator.
    pub status: Html,
    /// The board or the cards.
    pub stage: Html,
    /// The main buttons.
    pub actions: Html,
    /// The panel: everything else.
    pub children: Html,
}

/// The four areas of a screen. `styles/layout.css` arranges them for each shape of window.
#[component]
pub fn ScreenLayout(Props { class, status, stage, actions, children }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    html! {
        <main class={class.clone()}>
            {status.clone()}
            <div class="stage">{stage.clone()}</div>
            <div class="actions">
                {actions.clone()}
                <Button
                    class="action opens-settings"
                    label={texts.say(t::SETTINGS)}
                    icon={Icon::Settings}
                    onclick={dispatch.on(Action::Dialog(Some(Dialog::Settings)))}
                />
            </div>
            <div class="panel">{children.clone()}</div>
        </main>
    }
}
