use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    #[prop_or_default]
    pub is_label_hidden: bool,
    pub checked: bool,
    pub ontoggle: Callback<bool>,
}

#[component]
pub fn Checkbox(Props { label, is_label_hidden, checked, ontoggle }: &Props) -> Html {
    let onchange =
        ontoggle.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="check">
            <input type="checkbox" checked={*checked} {onchange} />
            <span class={is_label_hidden.then_some("unseen")}>{label}</span>
        </label>
    }
}
