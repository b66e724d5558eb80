use crate::components::controls::{Button, Icon};
use crate::components::drawing::robot;
use crate::hooks::{use_dispatch, use_texts};
use xo::advice::Level;
use xo::game::Player;
use xo::i18n::text as t;
use xo::ladder::{Ladder, PlayerResult};
use xo::state::SessionAction;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The computer's level, if it plays.
    pub chosen: Option<Level>,
    pub ladder: Ladder,
}

/// Whom to play: another person, or one of the ten levels. "Computer" picks the one that is suggested.
#[component]
pub fn OpponentPicker(&Props { chosen, ref ladder }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let suggested = ladder.suggested();
    let play = |player| dispatch.on(SessionAction::ChangeOpponent(player));
    let record = chosen.map(|level| {
        let [won, lost, drawn] = [PlayerResult::Won, PlayerResult::Lost, PlayerResult::Drawn]
            .map(|outcome| ladder.count(level, outcome));
        texts.say(t::Record { level, won, lost, drawn })
    });
    let suggestion = (chosen != Some(suggested)).then(|| texts.say(t::Suggested { level: suggested }));
    let rung = |level: Level| {
        let class = classes!(
            "rung",
            ladder.has_beaten(level).then_some("beaten"),
            (level == suggested).then_some("suggested")
        );
        let is_named = Level::NAMED.iter().any(|(named, _)| *named == level);
        html! {
            <button
                {class}
                aria-label={texts.say(level)}
                aria-pressed={(chosen == Some(level)).to_string()}
                data-number={level.number().to_string()}
                onclick={play(Player::Computer(level))}
            >
                {robot(level)}
                <span>{is_named.then(|| texts.say(level))}</span>
            </button>
        }
    };
    html! {
        <div class={classes!("opponents", chosen.is_none().then_some("people"))} role="group" aria-label={texts.say(t::CHOOSE_OPPONENT)}>
            <div class="whom">
                <Button class="chip" label={texts.say(t::TWO_PEOPLE)} icon={Icon::People} pressed={chosen.is_none()} onclick={play(Player::Here)} />
                <Button
                    class="chip"
                    label={texts.say(t::COMPUTER)}
                    icon={Icon::Robot}
                    pressed={chosen.is_some()}
                    onclick={play(Player::Computer(chosen.unwrap_or(suggested)))}
                />
            </div>
            <div class="ladder" role="group" aria-label={texts.say(t::LEVELS)}>{for Level::all().map(rung)}</div>
            <p class="quiet">{record}{" "}{suggestion}</p>
        </div>
    }
}
