use super::move_button::{MoveButton, TimelineItem};
use crate::hooks::{use_centred_item, use_roving_focus, use_texts};
use std::ops::Range;
use std::rc::Rc;
use xo::i18n::text as t;
use xo::state::{Playhead, TimelineAction};
use yew::prelude::*;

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
    /// What stands under the list.
    #[prop_or_default]
    pub children: Html,
}

/// The list of moves or draws.
#[component]
pub fn Timeline(Props { class, playhead, items, onaction, children }: &Props) -> Html {
    let texts = use_texts();
    let &Playhead { shown, last, .. } = playhead;
    let list = use_roving_focus(false);
    // Bingo's last item grows when it is marked.
    use_centred_item(&list, (shown, last, items.last().map_or(0, |item| item.label.len())));
    // The same callback in every render, or no item could be skipped.
    let onseek = Callback::clone(&use_memo((), |()| onaction.reform(TimelineAction::Seek)));

    html! {
        <div class={classes!("timeline", (last == 0).then_some("empty"))}>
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
