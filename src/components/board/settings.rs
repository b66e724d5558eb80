use crate::components::controls::{Button, Checkbox, Choices, Select};
use crate::hooks::{use_dispatch, use_texts};
use xo::advice::Level;
use xo::board::Mark;
use xo::formats::preferences::Preferences;
use xo::formats::sketch::Look;
use xo::game::Player;
use xo::i18n::text as t;
use xo::state::{SessionAction, SettingsAction};
use yew::prelude::*;

/// Master's times for a move: milliseconds, and the same in seconds.
const THINKING_TIMES: [(u32, &str); 6] =
    [(250, "¼"), (500, "½"), (1000, "1"), (3000, "3"), (10_000, "10"), (30_000, "30")];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub first: Mark,
    pub computer: Option<(Mark, Level)>,
    pub has_score: bool,
    pub preferences: Preferences,
}

/// The board game's settings: who plays, who starts, and how the board looks.
#[component]
pub fn BoardSettings(&Props { first, computer, has_score, preferences }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let levels = Level::all().map(|level| (Player::Computer(level), level.link_name(), texts.say(level)));
    let opponents = [(Player::Here, "human".into(), texts.say(t::HUMAN))].into_iter().chain(levels);
    let opponent = computer.map_or(Player::Here, |(_, level)| Player::Computer(level));

    // Each is the mark that starts, and whether the computer has it.
    let mut starters = Vec::new();
    for mark in Mark::ALL {
        let label = if computer.is_some() { texts.say(t::YouStart { mark }) } else { mark.letter().into() };
        starters.push(((mark, false), mark.letter().into(), label));
    }
    for mark in Mark::ALL.into_iter().filter(|_| computer.is_some()) {
        starters.push((
            (mark, true),
            format!("computer-{}", mark.letter()),
            texts.say(t::ComputerStarts { mark }),
        ));
    }
    let starter = (first, computer.is_some_and(|(mark, _)| mark == first));
    let onstarter = dispatch.with(|(first, is_computer)| SessionAction::ChooseStarter { first, is_computer });

    let times = THINKING_TIMES
        .map(|(millis, seconds)| (millis, millis.to_string(), texts.say(t::Seconds { seconds })));
    let looks = [
        (None, "automatic", t::LOOK_AUTOMATIC),
        (Some(Look::Paper), "paper", t::LOOK_PAPER),
        (Some(Look::Stones), "stones", t::LOOK_STONES),
    ]
    .map(|(look, name, label)| (look, name.into(), texts.say(label)));
    html! {
        <>
            <div class="fields">
                <Select id="opponent" label={texts.say(t::OPPONENT)} choices={Choices::new(opponents, opponent, dispatch.with(SessionAction::ChangeOpponent))} />
                <Select id="first" label={texts.say(t::FIRST_MOVE)} choices={Choices::new(starters, starter, onstarter)} />
            </div>
            <div class="fields">
                <Select id="look" label={texts.say(t::LOOK)} choices={Choices::new(looks, preferences.look, dispatch.with(SettingsAction::Look))} />
                if opponent == Player::Computer(Level::MASTER) {
                    <Select
                        id="time"
                        label={texts.say(t::THINKING_TIME)}
                        choices={Choices::new(times, preferences.thinking_millis, dispatch.with(SettingsAction::ThinkingTime))}
                    />
                }
            </div>
            <div class="checks">
                <Checkbox label={texts.say(t::MOVE_NUMBERS)} checked={preferences.move_numbers} ontoggle={dispatch.with(SettingsAction::MoveNumbers)} />
                if has_score {
                    <Button class="link" label={texts.say(t::RESET_SCORE)} onclick={dispatch.on(SessionAction::ResetScore)} />
                }
            </div>
        </>
    }
}
