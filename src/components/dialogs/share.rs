use crate::components::controls::{Button, Modal};
use crate::hooks::{use_dispatch, use_texts};
use crate::services::clipboard;
use xo::formats::records::QrCode;
use xo::i18n::text as t;
use xo::state::{Screen, Share, ShareAction};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub share: Share,
    pub screen: Screen,
    pub notices: Html,
}

/// The game's link, its QR code, and its files.
#[component]
pub fn ShareDialog(Props { share, screen, notices }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let invitation = match screen {
        Screen::Board => t::SHARE_BOARD,
        Screen::Bingo => t::SHARE_BINGO,
    };
    let code = match share.prepared().map(|prepared| &prepared.qr_code) {
        Some(Some(QrCode { side, path })) => html! {
            <svg role="img" aria-label={texts.say(t::QR_CODE)} viewBox={format!("0 0 {side} {side}")}><path d={path.clone()} /></svg>
        },
        Some(None) => html! { <p class="quiet">{texts.say(t::QR_TOO_LONG)}</p> },
        None => html! { <p class="quiet">{texts.say(t::QR_COMING)}</p> },
    };
    html! {
        <Modal title={texts.say(t::SHARE)}>
            {notices.clone()}
            <div class="sending">
                <div>
                    <p>{texts.say(invitation)}</p>
                    <input readonly=true aria-label={texts.say(t::LINK)} value={share.link().clone()} />
                    <div class="chips">
                        <Button class="primary" label={texts.say(t::COPY_LINK)} onclick={dispatch.on(ShareAction::CopyLink)} />
                        if clipboard::can_send() {
                            <Button label={texts.say(t::SEND_LINK)} onclick={dispatch.on(ShareAction::SendLink)} />
                        }
                        <Button label={texts.say(t::PICTURE)} onclick={dispatch.on(ShareAction::DownloadPicture)} />
                    </div>
                </div>
                <div class="code">{code}</div>
            </div>
            <details>
                <summary>{texts.say(t::EXPORT)}</summary>
                for export in share.prepared().iter().flat_map(|prepared| &prepared.exports) {
                    <div class="export">
                        <Button label={texts.say(export.format)} enabled={export.text.is_some()} onclick={dispatch.on(ShareAction::Download(export.format))} />
                        <div>
                            for &loss in &export.losses {
                                <p class="quiet">{texts.say(loss)}</p>
                            }
                        </div>
                    </div>
                }
            </details>
        </Modal>
    }
}
