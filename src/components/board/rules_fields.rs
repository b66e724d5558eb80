use crate::components::controls::{Choices, NumberField, Select};
use crate::hooks::{use_dispatch, use_texts};
use xo::board::{Rule, Rules};
use xo::i18n::{Texts, rule_help, text as t};
use xo::state::{Refused, RulesAction, RulesForm};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub form: RulesForm,
}

/// The board's size, win length and rule.
#[component]
pub fn RulesFields(Props { rules, form }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let number = |id, label, value: u8, refused: Option<&Refused>, action: fn(String) -> RulesAction| {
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
    html! {
        <div class="fields">
            {number("size", t::BOARD_SIZE, rules.size(), form.refused_size(), RulesAction::Size)}
            {number("k", t::WIN_LENGTH, rules.k(), form.refused_win_length(), RulesAction::WinLength)}
            <Select id="rule" label={texts.say(t::RULE)} choices={rule_choices(rules.rule(), &texts, dispatch.with(RulesAction::Rule))} />
            <p class="quiet">{texts.say(rule_help(rules.rule(), rules.k()))}</p>
        </div>
    }
}

pub fn rule_choices(chosen: Rule, texts: &Texts, onchoose: Callback<Rule>) -> Choices {
    Choices::new(Rule::ALL.map(|rule| (rule, rule.name().into(), texts.say(rule))), chosen, onchoose)
}
