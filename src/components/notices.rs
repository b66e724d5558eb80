use super::controls::{Button, Note};
use crate::hooks::{use_dispatch, use_texts};
use crate::services::can_run_engine;
use xo::i18n::text as t;
use xo::state::{self, Action, LibraryAction, NoticeAction, WorkerStatus};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_shown: bool,
    pub notices: state::Notices,
    pub is_saving: bool,
    pub has_engine_failed: bool,
    pub records: WorkerStatus,
    /// While a file is imported, how many per cent are done, once that is known.
    pub importing: Option<Option<u8>>,
}

/// Messages to the player. The live region is there even when empty, so that screen readers hear what enters it.
#[component]
pub fn Notices(props: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let &Props { is_shown, is_saving, has_engine_failed, records, importing, .. } = props;
    let button = |label, action: Action| html! { <Button class="small" label={texts.say(label)} onclick={dispatch.on(action)} /> };
    let failure = |message, label, action| html! { <Note is_error=true action={button(label, action)}><p>{texts.say(message)}</p></Note> };
    let work = match records {
        WorkerStatus::Loading(bytes) => Some(texts.say(t::RecordsLoading { kilobytes: bytes / 1000 })),
        _ => importing.map(|_| texts.say(t::IMPORTING)),
    };
    html! {
        <div class="notices" aria-live="polite">
            if is_shown {
                if let Some(notice) = props.notices.latest() {
                    <Note
                        is_error={notice.is_error}
                        action={notice.offer.as_ref().map(|offer| button(offer.label(), NoticeAction::AcceptOffer.into())).unwrap_or_default()}
                        onclose={dispatch.on(NoticeAction::Dismiss)}
                    >
                        for message in &notice.messages {
                            <p>{texts.say(message.clone())}</p>
                        }
                    </Note>
                }
                if let Some(work) = work {
                    <Note>
                        <p>{&work}</p>
                        <progress aria-label={work} max="100" value={importing.flatten().map(|percent| percent.to_string())} />
                    </Note>
                }
                if records == WorkerStatus::Failed {
                    {failure(t::RECORDS_FAILED, t::RETRY, Action::Retry)}
                }
                if has_engine_failed && !can_run_engine() {
                    <Note is_error=true><p>{texts.say(t::ENGINE_UNSUPPORTED)}</p></Note>
                } else if has_engine_failed {
                    {failure(t::ENGINE_FAILED, t::RETRY, Action::Retry)}
                }
                if !is_saving {
                    {failure(t::NOT_SAVING, t::EXPORT_ALL, LibraryAction::BackUp.into())}
                } else if props.notices.is_update_ready() {
                    // Only while saving works, as an update reloads the page.
                    <Note action={button(t::UPDATE, NoticeAction::AcceptUpdate.into())} onclose={dispatch.on(NoticeAction::PostponeUpdate)}>
                        <p>{texts.say(t::UPDATE_READY)}</p>
                    </Note>
                }
            }
        </div>
    }
}
