use crate::components::controls::TextField;
use crate::components::drawing::{robot, sign};
use crate::hooks::{use_dispatch, use_texts};
use xo::board::Mark;
use xo::formats::sketch::Pen;
use xo::game::{Player, Seat};
use xo::i18n::text as t;
use xo::state::SessionAction;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mark: Mark,
    pub pen: Pen,
    /// With the score so far.
    pub seat: Seat,
    pub plays_computer: bool,
    /// Whether it is their turn, or they have won.
    pub is_active: bool,
    pub is_thinking: bool,
}

/// A player's mark, name and score. A person's name is typed straight into it.
#[component]
pub fn PlayerCard(&Props { mark, pen, ref seat, plays_computer, is_active, is_thinking }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let class =
        classes!("player", mark.letter(), is_active.then_some("active"), is_thinking.then_some("thinking"));
    html! {
        <div {class} role="group" aria-label={mark.letter()}>
            {sign(pen)}
            // The moves and the advice speak of X and O in either look.
            if pen != Pen::Ink(mark) {
                <p class="letter" aria-hidden="true">{mark.letter()}</p>
            }
            if let Player::Computer(level) = seat.player {
                <p class="name">{texts.say(level)}</p>
                {robot(level)}
            } else {
                <TextField
                    label={texts.say(t::NameOf { mark })}
                    placeholder={texts.say(if plays_computer { t::YOU } else { t::NAME })}
                    value={seat.name.clone()}
                    max_length={Seat::MAX_NAME}
                    ontype={dispatch.maybe(move |name| Some(SessionAction::NamePlayer(mark, name).into()))}
                />
            }
            <p class="wins">
                <span aria-hidden="true">{seat.wins}</span>
                <span class="unseen">{texts.say(t::WinsSoFar { count: seat.wins as usize })}</span>
            </p>
        </div>
    }
}
