use super::rules_fields::rule_choices;
use crate::components::controls::{Note, NumberField, Select};
use crate::hooks::{use_dispatch, use_texts};
use xo::formats::save::Terms;
use xo::formats::{board_size, small_number};
use xo::i18n::text as t;
use xo::state::ImportAction;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub assumed: Terms,
}

/// What an imported record does not state, with a field to correct each.
#[component]
pub fn Assumptions(&Props { assumed: Terms { size, k, rule } }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let onterms = dispatch.with(ImportAction::ChangeTerms);
    let onsize = onterms.reform(|text: String| Terms { size: Some(board_size(&text)), ..Terms::default() });
    let onk = onterms.reform(|text: String| Terms { k: Some(small_number(&text)), ..Terms::default() });
    let onrule = onterms.reform(|rule| Terms { rule: Some(rule), ..Terms::default() });
    html! {
        <Note onclose={dispatch.on(ImportAction::HideAssumptions)}>
            <p>{texts.say(t::ASSUMED)}</p>
            <div class="fields">
                if let Some(size) = size {
                    <NumberField id="assumed-size" label={texts.say(t::ASSUMED_SIZE)} value={size.to_string()} onapply={onsize} />
                }
                if let Some(k) = k {
                    <NumberField id="assumed-k" label={texts.say(t::ASSUMED_K)} value={k.to_string()} onapply={onk} />
                }
                if let Some(rule) = rule {
                    <Select id="assumed-rule" label={texts.say(t::ASSUMED_RULE)} choices={rule_choices(rule, &texts, onrule)} />
                }
            </div>
        </Note>
    }
}
