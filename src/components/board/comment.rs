use crate::components::controls::Button;
use crate::hooks::use_texts;
use std::rc::Rc;
use xo::game::{Cursor, Game};
use xo::i18n::text as t;
use yew::prelude::*;

/// How much of a comment is shown at first, in bytes. A browser takes seconds to lay out megabytes.
const FIRST_BYTES: usize = 4_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Rc<Game>,
    pub cursor: Rc<Cursor>,
}

/// The comment on the position shown.
#[component]
pub fn Comment(Props { game, cursor }: &Props) -> Html {
    let (texts, bytes_shown) = (use_texts(), use_state(|| FIRST_BYTES));
    let comment = game.notes(cursor).map_or("", |notes| &notes.comment);
    let shown = &comment[..comment.floor_char_boundary(*bytes_shown)];
    html! {
        <div class="comment">
            <p>{shown}</p>
            if shown.len() < comment.len() {
                <Button class="small" label={texts.say(t::READ_ON)} onclick={move |_| bytes_shown.set(bytes_shown.saturating_mul(4))} />
            }
        </div>
    }
}
