use crate::components::controls::{Button, Checkbox, Choices, NumberField, Select};
use crate::hooks::{use_dispatch, use_texts};
use xo::advice::Level;
use xo::board::{Mark, Rule, Rules};
use xo::formats::preferences::Preferences;
use xo::game::Player;
use xo::i18n::{Texts, rule_help, text as t};
use xo::state::{AnalysisAction, PRESETS, Refused, RulesAction, RulesForm, SessionAction, SettingsAction};
use yew::prelude::*;

/// Master's times for a move: milliseconds, and the same in seconds.
const THINKING_TIMES: [(u32, &str); 6] =
    [(250, "¼"), (500, "½"), (1000, "1"), (3000, "3"), (10_000, "10"), (30_000, "30")];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub form: RulesForm,
    pub computer: Option<(Mark, Level)>,
    pub has_score: bool,
    pub preferences: Preferences,
    pub is_analysing: bool,
}

/// The board game's settings: its rules, its players, and the aids.
#[component]
pub fn BoardSettings(
    &Props { rules, ref form, computer, has_score, preferences, is_analysing }: &Props,
) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let number = |id, label, value: u8, refused: Option<&Refused>, action| {
        html! {
            <NumberField
                {id}
                label={texts.say(label)}
                value={refused.map_or(value.to_string(), |refused| refused.text.clone())}
                error={refused.map(|refused| AttrValue::from(texts.say(refused.why.clone())))}
                onapply={dispatch.with(action)}
            />
        }
    };
    let marks = || Mark::ALL.map(|mark| (mark, mark.letter().into(), mark.letter().into()));
    let levels = Level::all().map(|level| (Player::Computer(level), level.link_name(), texts.say(level)));
    let opponents = [(Player::Here, "human".into(), texts.say(t::HUMAN))].into_iter().chain(levels);
    let opponent = computer.map_or(Player::Here, |(_, level)| Player::Computer(level));
    let times = THINKING_TIMES
        .map(|(millis, seconds)| (millis, millis.to_string(), texts.say(t::Seconds { seconds })));
    html! {
        <>
            <div class="presets">
                for preset in PRESETS {
                    <Button class="chip" label={texts.say(preset.name)} pressed={preset.matches(rules)} onclick={dispatch.on(RulesAction::Preset(preset))} />
                }
            </div>
            <div class="fields">
                {number("size", t::BOARD_SIZE, rules.size(), form.refused_size(), RulesAction::Size as fn(_) -> _)}
                {number("k", t::WIN_LENGTH, rules.k(), form.refused_win_length(), RulesAction::WinLength)}
                <Select id="rule" label={texts.say(t::RULE)} choices={rule_choices(rules.rule(), &texts, dispatch.with(RulesAction::Rule))} />
            </div>
            <p class="quiet">{texts.say(rule_help(rules.rule(), rules.k()))}</p>
            <div class="fields">
                <Select id="first" label={texts.say(t::FIRST_MOVE)} choices={Choices::new(marks(), rules.first(), dispatch.with(RulesAction::First))} />
                <Select id="opponent" label={texts.say(t::OPPONENT)} choices={Choices::new(opponents, opponent, dispatch.with(SessionAction::ChangeOpponent))} />
                if let Some((mark, level)) = computer {
                    <Select id="side" label={texts.say(t::YOU_PLAY)} choices={Choices::new(marks(), mark.other(), dispatch.with(SessionAction::PlayAs))} />
                    if level == Level::MASTER {
                        <Select
                            id="time"
                            label={texts.say(t::THINKING_TIME)}
                            choices={Choices::new(times, preferences.thinking_millis, dispatch.with(SettingsAction::ThinkingTime))}
                        />
                    }
                }
            </div>
            <div class="checks">
                <Checkbox label={texts.say(t::MOVE_NUMBERS)} checked={preferences.move_numbers} ontoggle={dispatch.with(SettingsAction::MoveNumbers)} />
                <Checkbox label={texts.say(t::THREATS)} checked={preferences.threats} ontoggle={dispatch.with(SettingsAction::Threats)} />
                <Checkbox label={texts.say(t::ANALYSIS)} checked={is_analysing} ontoggle={dispatch.with(AnalysisAction::Analyse)} />
                if has_score {
                    <Button class="link" label={texts.say(t::RESET_SCORE)} onclick={dispatch.on(SessionAction::ResetScore)} />
                }
            </div>
        </>
    }
}

pub fn rule_choices(chosen: Rule, texts: &Texts, onchoose: Callback<Rule>) -> Choices {
    Choices::new(Rule::ALL.map(|rule| (rule, rule.name().into(), texts.say(rule))), chosen, onchoose)
}
