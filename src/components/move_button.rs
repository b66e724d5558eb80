use yew::prelude::*;

/// A move or a draw, as the timeline lists it.
#[derive(Clone, PartialEq)]
pub struct TimelineItem {
    /// How many moves or draws there are up to and including this one.
    pub ply: usize,
    pub label: AttrValue,
    pub class: &'static str,
    /// Whether another move has been tried in its place.
    pub has_alternatives: bool,
    /// What a review says of it: a sign to see and a name to hear.
    pub remark: Option<(&'static str, AttrValue)>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub item: TimelineItem,
    pub is_current: bool,
    pub is_tab_stop: bool,
    pub onseek: Callback<usize>,
}

/// One item of the timeline. It is a component so that Yew skips those that have not changed.
#[component]
pub fn MoveButton(Props { item, is_current, is_tab_stop, onseek }: &Props) -> Html {
    let ply = item.ply;
    html! {
        <li>
            <button
                class={classes!(item.class, item.has_alternatives.then_some("fork"))}
                title={item.remark.as_ref().map(|(_, name)| name.clone())}
                aria-current={is_current.then_some("step")}
                tabindex={if *is_tab_stop { "0" } else { "-1" }}
                onclick={onseek.reform(move |_| ply)}
            >
                {&item.label}
                if let Some((sign, _)) = item.remark {
                    <span class="remark" aria-hidden="true" data-label={sign} />
                }
            </button>
        </li>
    }
}
