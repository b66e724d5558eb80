use super::controls::{Button, Icon, Slider};
use super::move_button::{MoveButton, TimelineItem};
use crate::hooks::{use_centred_item, use_interval, use_roving_focus, use_texts};
use std::ops::Range;
use std::rc::Rc;
use xo::i18n::text as t;
use xo::state::{Playhead, TimelineAction};
use yew::prelude::*;

const REPLAY_STEP_MILLIS: u32 = 700;
/// A game up to this long, which is a full 20×20 board, has every move in the page.
const LIST_WHOLE: usize = 400;
/// A longer one has this many on either side of the move shown.
const NEARBY: usize = 40;

/// The moves that are to be listed, counted from 0.
pub fn listed(Playhead { shown, last, .. }: Playhead) -> Range<usize> {
    if last <= LIST_WHOLE { 0..last } else { shown.saturating_sub(NEARBY)..last.min(shown + NEARBY) }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub class: Classes,
    pub playhead: Playhead,
    /// The moves that [`listed`] names.
    pub items: Rc<[TimelineItem]>,
    pub onaction: Callback<TimelineAction>,
    /// A further button beside those for stepping.
    #[prop_or_default]
    pub tool: Html,
    /// What stands under the list.
    pub children: Html,
}

/// The list of moves or draws, and the ways through it.
#[component]
pub fn Timeline(Props { class, playhead, items, onaction, tool, children }: &Props) -> Html {
    let texts = use_texts();
    let &Playhead { shown, last, is_replaying } = playhead;
    let list = use_roving_focus(false);
    use_centred_item(&list, (shown, last));
    use_interval(is_replaying, REPLAY_STEP_MILLIS, onaction.reform(|()| TimelineAction::ReplayStep));
    // The same callback in every render, or no item could be skipped.
    let onseek = Callback::clone(&use_memo((), |()| onaction.reform(TimelineAction::Seek)));

    let step = |label, icon: Icon, action, enabled: bool| {
        html! { <Button class="bare" label={texts.say(label)} {icon} {enabled} onclick={onaction.reform(move |_| action)} /> }
    };
    html! {
        <div class="timeline">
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
                        onslide={&onseek}
                    />
                }
                {tool.clone()}
            </div>
            <ol ref={list} class={classes!("moves", class.clone())} role="list" aria-label={texts.say(t::MOVES)}>
                for item in items.iter() {
                    <MoveButton
                        key={item.ply}
                        item={item.clone()}
                        is_current={item.ply == shown}
                        is_tab_stop={item.ply == shown.max(1)}
                        onseek={&onseek}
                    />
                }
            </ol>
            {children.clone()}
        </div>
    }
}
