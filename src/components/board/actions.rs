use crate::components::controls::{Button, Icon};
use crate::hooks::{use_dispatch, use_texts};
use xo::i18n::text as t;
use xo::state::{AnalysisAction, ReviewAction, SessionAction};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub can_undo: bool,
}

/// The board game's main buttons.
#[component]
pub fn BoardActions(Props { can_undo }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    html! {
        <>
            <Button class="action" label={texts.say(t::NEW_GAME)} icon={Icon::Plus} onclick={dispatch.on(SessionAction::NewGame)} />
            <Button class="action" label={texts.say(t::UNDO)} icon={Icon::Undo} enabled={*can_undo} onclick={dispatch.on(SessionAction::Undo)} />
            <Button class="action" label={texts.say(t::HINT)} icon={Icon::Hint} onclick={dispatch.on(AnalysisAction::Hint)} />
            <Button class="action" label={texts.say(t::REVIEW)} icon={Icon::Review} onclick={dispatch.on(ReviewAction::Start)} />
        </>
    }
}
