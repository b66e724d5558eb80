use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub value: usize,
    pub max: usize,
    /// The value in words.
    pub spoken: AttrValue,
    pub onslide: Callback<usize>,
}

/// A slider from 0 to `max`.
#[component]
pub fn Slider(Props { label, value, max, spoken, onslide }: &Props) -> Html {
    let oninput = onslide.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    html! {
        <input type="range" min="0" max={max.to_string()} value={value.to_string()} aria-label={label} aria-valuetext={spoken} {oninput} />
    }
}
