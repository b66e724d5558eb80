use super::controls::{Button, Icon, Slider};
use crate::hooks::{use_interval, use_texts};
use xo::i18n::text as t;
use xo::state::{Playhead, TimelineAction};
use yew::prelude::*;

const REPLAY_STEP_MILLIS: u32 = 700;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub playhead: Playhead,
    pub onaction: Callback<TimelineAction>,
    /// A further button at the end of the row.
    #[prop_or_default]
    pub children: Html,
}

/// The buttons and the slider that step along the timeline, once there is something on it.
#[component]
pub fn Transport(Props { playhead, onaction, children }: &Props) -> Html {
    let texts = use_texts();
    let &Playhead { shown, last, is_replaying } = playhead;
    use_interval(is_replaying, REPLAY_STEP_MILLIS, onaction.reform(|()| TimelineAction::ReplayStep));
    let step = |label, icon: Icon, action, enabled: bool| {
        html! { <Button class="bare" label={texts.say(label)} {icon} {enabled} onclick={onaction.reform(move |_| action)} /> }
    };
    html! {
        <div class="transport">
            if last > 0 {
                {step(t::FIRST, Icon::First, TimelineAction::First, shown > 0)}
                {step(t::PREVIOUS, Icon::Previous, TimelineAction::Previous, shown > 0)}
                <Button
                    class="bare"
                    label={texts.say(t::REPLAY)}
                    icon={if is_replaying { Icon::Pause } else { Icon::Play }}
                    pressed={is_replaying}
                    onclick={onaction.reform(|_| TimelineAction::ToggleReplay)}
                />
                {step(t::NEXT, Icon::Next, TimelineAction::Next, shown < last)}
                {step(t::LAST, Icon::Last, TimelineAction::Last, shown < last)}
                <Slider
                    label={texts.say(t::POSITION)}
                    value={shown}
                    max={last}
                    spoken={texts.say(t::PositionOf { shown, last })}
                    onslide={onaction.reform(TimelineAction::Seek)}
                />
            }
            {children.clone()}
        </div>
    }
}
