use crate::components::controls::{Button, Icon};
use crate::hooks::{use_dispatch, use_texts};
use xo::i18n::text as t;
use xo::state::{Fork, SessionAction};
use yew::prelude::*;

/// How many variations are listed on either side of the one in view.
const NEARBY: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fork: Fork,
    pub shows_played_line: bool,
}

/// The other lines at the nearest fork, and what can be done with the line in view.
#[component]
pub fn Variations(Props { fork, shows_played_line }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let Fork { ply, moves, chosen } = fork;
    let place = moves.iter().position(|&play| Some(play) == *chosen).unwrap_or(0);
    html! {
        <div class="variations">
            <div class="choices">
            <p class="quiet">{texts.say(t::Variations { number: ply + 1 })}</p>
            for &play in moves.iter().skip(place.saturating_sub(NEARBY)).take(2 * NEARBY + 1) {
                <button
                    class="chip"
                    aria-label={texts.say(t::Variation { play })}
                    aria-pressed={(Some(play) == *chosen).to_string()}
                    onclick={dispatch.on(SessionAction::ShowVariation(*ply, play))}
                >
                    {play.to_string()}
                </button>
            }
            </div>
            if !shows_played_line {
                <Button class="bare" label={texts.say(t::DELETE_VARIATION)} icon={Icon::Delete} onclick={dispatch.on(SessionAction::DeleteVariation)} />
                <Button class="bare" label={texts.say(t::BACK_TO_THE_GAME)} icon={Icon::Close} onclick={dispatch.on(SessionAction::BackToGame)} />
            }
        </div>
    }
}
