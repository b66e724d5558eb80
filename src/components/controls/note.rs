use super::close_button;
use crate::hooks::{use_scroll_into_view, use_texts};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub is_error: bool,
    /// A button for what can be done about it.
    #[prop_or_default]
    pub action: Html,
    /// Without this, it cannot be put away.
    #[prop_or_default]
    pub onclose: Option<Callback<MouseEvent>>,
    pub children: Html,
}

/// A slip of paper with a message on it.
#[component]
pub fn Note(Props { is_error, action, onclose, children }: &Props) -> Html {
    let texts = use_texts();
    let note = use_scroll_into_view(*is_error);
    html! {
        <div ref={note} class={classes!("note", is_error.then_some("error"))}>
            <div role={is_error.then_some("alert")}>{children.clone()}</div>
            {action.clone()}
            {onclose.clone().map(|onclose| close_button(&texts, onclose))}
        </div>
    }
}
