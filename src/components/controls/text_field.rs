use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub placeholder: AttrValue,
    pub value: AttrValue,
    #[prop_or_default]
    pub max_length: Option<usize>,
    /// Hears every keystroke, so that nothing typed is lost however the field is left.
    pub ontype: Callback<String>,
}

/// A line of text. While it has the focus it shows what was typed, even if `value` is a tidied form of that.
#[component]
pub fn TextField(Props { label, placeholder, value, max_length, ontype }: &Props) -> Html {
    let draft = use_state(|| None::<String>);
    let oninput = {
        let draft = draft.clone();
        ontype.reform(move |event: InputEvent| {
            draft.set(Some(text_of(&event)));
            text_of(&event)
        })
    };
    html! {
        <input
            aria-label={label}
            {placeholder}
            value={(*draft).clone().map_or(value.clone(), AttrValue::from)}
            maxlength={max_length.map(|length| length.to_string())}
            autocomplete="off"
            enterkeyhint="done"
            {oninput}
            onblur={move |_| draft.set(None)}
        />
    }
}

/// What the field behind an event holds.
pub fn text_of(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
