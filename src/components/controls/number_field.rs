use super::text_field::text_of;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: &'static str,
    pub label: AttrValue,
    pub value: AttrValue,
    /// Why the value is refused, if it is.
    #[prop_or_default]
    pub error: Option<AttrValue>,
    pub onapply: Callback<String>,
}

/// A number that applies on Enter or on being left, so that typing "15" does not pass through 1.
#[component]
pub fn NumberField(Props { id, label, value, error, onapply }: &Props) -> Html {
    let draft = use_state(|| None::<String>);
    let oninput = {
        let draft = draft.clone();
        move |event: InputEvent| draft.set(Some(text_of(&event)))
    };
    let onchange = {
        let draft = draft.clone();
        onapply.reform(move |event: Event| {
            draft.set(None);
            text_of(&event)
        })
    };
    let error_id = error.as_ref().map(|_| format!("{id}-error"));
    html! {
        <div class="field number">
            <label for={*id}>{label}</label>
            <input
                id={*id}
                value={(*draft).clone().map_or(value.clone(), AttrValue::from)}
                inputmode="numeric"
                autocomplete="off"
                enterkeyhint="done"
                aria-invalid={error.as_ref().map(|_| "true")}
                aria-describedby={error_id.clone()}
                {oninput}
                {onchange}
            />
            if let Some(error) = error {
                <p id={error_id} class="field-error" role="alert">{error}</p>
            }
        </div>
    }
}
