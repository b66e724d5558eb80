use crate::components::controls::{Button, Icon};
use crate::hooks::{use_dispatch, use_texts};
use xo::i18n::text as t;
use xo::state::{Action, AnalysisAction, ReviewAction, SessionAction, SettingsAction};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub can_undo: bool,
    pub can_review: bool,
    pub can_hint: bool,
    pub shows_threats: bool,
    pub is_analysing: bool,
}

/// The board game's main buttons. One that has no use leaves its place empty, so that the others stay where they are.
#[component]
pub fn BoardActions(&Props { can_undo, can_review, can_hint, shows_threats, is_analysing }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let button = |label, icon: Icon, action: Action, is_shown: bool, pressed: Option<bool>| {
        let class = if is_shown { "action" } else { "action absent" };
        html! { <Button {class} label={texts.say(label)} {icon} {pressed} onclick={dispatch.on(action)} /> }
    };
    html! {
        <>
            {button(t::NEW_GAME, Icon::Plus, SessionAction::NewGame.into(), true, None)}
            <Button class="action" label={texts.say(t::UNDO)} icon={Icon::Undo} enabled={can_undo} onclick={dispatch.on(SessionAction::Undo)} />
            {button(t::REVIEW, Icon::Review, ReviewAction::Start.into(), can_review, None)}
            {button(t::HINT, Icon::Hint, AnalysisAction::Hint.into(), can_hint, None)}
            {button(t::THREATS, Icon::Threats, SettingsAction::Threats(!shows_threats).into(), true, Some(shows_threats))}
            {button(t::ANALYSIS, Icon::Analysis, AnalysisAction::Analyse(!is_analysing).into(), true, Some(is_analysing))}
        </>
    }
}
