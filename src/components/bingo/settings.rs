use crate::components::controls::{Checkbox, Choices, Select};
use crate::hooks::{use_dispatch, use_texts};
use xo::bingo::{Holder, MAX_PLAYERS};
use xo::i18n::text as t;
use xo::state::BingoAction;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub holders: Vec<Holder>,
    pub is_practice: bool,
}

/// Bingo's settings: who plays, and whether it is practice.
#[component]
pub fn BingoSettings(Props { holders, is_practice }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let counts = (1..=MAX_PLAYERS).map(|count| {
        (count, count.to_string(), if count == 1 { texts.say(t::SOLO) } else { count.to_string() })
    });
    let holder_choices = |player: usize| {
        let options = [
            (Holder::Person, "person".into(), texts.say(t::PERSON)),
            (Holder::Computer, "computer".into(), texts.say(t::COMPUTER)),
        ];
        Choices::new(
            options,
            holders[player],
            dispatch.maybe(move |holder| Some(BingoAction::SetHolder(player, holder).into())),
        )
    };
    html! {
        <>
            <div class="fields">
                <Select id="players" label={texts.say(t::PLAYERS)} choices={Choices::new(counts, holders.len(), dispatch.with(BingoAction::SetPlayers))} />
                for player in (0..holders.len()).filter(|_| holders.len() > 1) {
                    <Select id={format!("seat-{}", player + 1)} label={texts.say(t::Player { number: player + 1 })} choices={holder_choices(player)} />
                }
            </div>
            <div class="checks">
                <Checkbox label={texts.say(t::PRACTICE)} checked={*is_practice} ontoggle={dispatch.with(BingoAction::SetPractice)} />
            </div>
            <p class="quiet">{texts.say(t::PRACTICE_HELP)}</p>
        </>
    }
}
