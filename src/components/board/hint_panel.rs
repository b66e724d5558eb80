use crate::hooks::{use_scroll_into_view, use_texts};
use std::rc::Rc;
use xo::advice::Hint;
use xo::board::Mark;
use xo::i18n::{hint_reason, text as t};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hint: Option<Rc<Hint>>,
    pub is_coming: bool,
    /// Who is to move.
    pub mark: Mark,
    /// Whether that is the computer's mark.
    pub is_for_computer: bool,
}

/// The hint and its reason. The live region is there even when empty, so that screen readers hear the hint.
#[component]
pub fn HintPanel(&Props { ref hint, is_coming, mark, is_for_computer }: &Props) -> Html {
    let texts = use_texts();
    let words = match hint.as_ref().map(|hint| (hint.cell, hint_reason(hint.reason, mark))) {
        Some((cell, reason)) if is_for_computer => Some(texts.say(t::HintForComputer { cell, reason, mark })),
        Some((cell, reason)) => Some(texts.say(t::HintIs { cell, reason })),
        None => is_coming.then(|| texts.say(t::HINT_COMING)),
    };
    let region = use_scroll_into_view(words.is_some());
    html! {
        <div ref={region} class="coach" aria-live="polite">
            if let Some(words) = words {
                <p class="advice hint">{words}</p>
            }
        </div>
    }
}
