use super::Icon;
use xo::i18n::{Texts, text as t};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Its name. With the class `bare`, only the icon is seen.
    pub label: AttrValue,
    #[prop_or_default]
    pub class: &'static str,
    #[prop_or_default]
    pub icon: Option<Icon>,
    #[prop_or(true)]
    pub enabled: bool,
    /// For a button that is a switch or one of a set.
    #[prop_or_default]
    pub pressed: Option<bool>,
    pub onclick: Callback<MouseEvent>,
}

/// A button. One that cannot act is `aria-disabled` and not `disabled`, so that it keeps the focus.
#[component]
pub fn Button(Props { label, class, icon, enabled, pressed, onclick }: &Props) -> Html {
    html! {
        <button
            class={*class}
            title={icon.map(|_| label.clone())}
            aria-pressed={pressed.map(|pressed| if pressed { "true" } else { "false" })}
            aria-disabled={(!enabled).then_some("true")}
            onclick={enabled.then(|| onclick.clone())}
        >
            {icon.map(Icon::view)}
            <span>{label}</span>
        </button>
    }
}

/// The cross that puts something away.
pub fn close_button(texts: &Texts, onclick: Callback<MouseEvent>) -> Html {
    html! { <Button class="bare" label={texts.say(t::CLOSE)} icon={Icon::Close} {onclick} /> }
}
