use crate::components::controls::Button;
use crate::components::drawing::robot;
use crate::hooks::{use_dispatch, use_scroll_into_view, use_texts};
use xo::game::Player;
use xo::i18n::{Message, text as t};
use xo::state::{Action, NextStep, ReviewAction, RulesAction, SessionAction};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub step: NextStep,
}

/// One thing to do after a game.
#[component]
pub fn NextStepCard(&Props { step }: &Props) -> Html {
    let (texts, dispatch, card) = (use_texts(), use_dispatch(), use_scroll_into_view(true));
    let play =
        |level| (t::StepPlay { level }.into(), SessionAction::ChangeOpponent(Player::Computer(level)).into());
    let (words, (label, action)): (_, (Message, Action)) = match step {
        NextStep::Stronger(level) => (t::STEP_STRONGER, play(level)),
        NextStep::Gentler(level) => (t::STEP_GENTLER, play(level)),
        NextStep::Review => (t::STEP_REVIEW, (t::SEE_WHY.into(), ReviewAction::Start.into())),
        NextStep::BiggerBoard(preset) => {
            (t::STEP_BIGGER, (t::TrySize { size: preset.size }.into(), RulesAction::Preset(preset).into()))
        }
    };
    html! {
        <div ref={card} class="next-step">
            if let NextStep::Stronger(level) | NextStep::Gentler(level) = step {
                {robot(level)}
            }
            <p>{texts.say(words)}</p>
            <Button class="primary" label={texts.say(label)} onclick={dispatch.on(action)} />
        </div>
    }
}
