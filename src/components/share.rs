//! The game's link, its QR code, and its exports.

use super::Ui;
use super::controls::{group, line};
use crate::platform::{can_send_links, link};
use xo::formats::errand::Parcel;
use xo::i18n::text as t;
use xo::state::Effect;
use yew::prelude::*;

pub fn share(ui: Ui) -> Html {
    let parcel = ui.state.parcel.as_ref();
    let buttons = vec![
        ui.effect("primary", t::COPY_LINK, Effect::CopyLink).show(),
        ui.effect("", t::SEND_LINK, Effect::SendLink).show_if(can_send_links()),
    ];
    let mut files = vec![group("export", vec![ui.effect("", t::PICTURE, Effect::Picture).show()])];
    for (index, export) in parcel.iter().flat_map(|parcel| &parcel.exports).enumerate() {
        let button =
            ui.effect("", export.format.clone(), Effect::Export(index)).enabled(!export.text.is_empty());
        let losses = export.losses.iter().map(|loss| line("quiet", ui.say(loss))).collect();
        files.push(group("export", vec![button.show(), group("", losses)]));
    }
    html! {
        <>
            <div class="link">
                <div>
                    {line("", ui.text(if ui.state.shows_bingo() { t::SHARE_BINGO } else { t::SHARE_BOARD }))}
                    <input readonly=true aria-label={ui.text(t::LINK)} value={link(ui.state)} />
                    {group("chips", buttons)}
                </div>
                {group("code", parcel.map(|parcel| code(ui, parcel)).into_iter().collect())}
            </div>
            <h3>{ui.text(t::SAVE_AS)}</h3>
            {files}
        </>
    }
}

fn code(ui: Ui, Parcel { qr_side: side, qr_path, .. }: &Parcel) -> Html {
    if *side == 0 {
        return line("quiet", ui.text(t::QR_TOO_LONG));
    }
    html! {
        <svg role="img" aria-label={ui.text(t::QR_CODE)} viewBox={format!("0 0 {side} {side}")}>
            {super::ink::path("modules", qr_path.clone())}
        </svg>
    }
}
