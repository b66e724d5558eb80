//! The game's link, its QR code, and its exports.

use super::Ui;
use super::tag::{group, line, list, tag};
use crate::platform::{can_send_links, link};
use xo::formats::errand::Parcel;
use xo::i18n::text as t;
use xo::state::Command;
use yew::prelude::*;

pub fn share(ui: Ui) -> Html {
    let parcel = ui.state.parcel.as_ref();
    let buttons = vec![
        ui.command("primary", t::COPY_LINK, Command::CopyLink).show(),
        ui.command("", t::SEND_LINK, Command::SendLink).show_if(can_send_links()),
    ];
    let mut files = vec![group("export", [ui.command("", t::PICTURE, Command::Picture).show()])];
    for (index, export) in parcel.iter().flat_map(|parcel| &parcel.exports).enumerate() {
        let button =
            ui.command("", export.format.clone(), Command::Export(index)).enabled(!export.text.is_empty());
        let losses: Vec<Html> = export.losses.iter().map(|loss| line("quiet", ui.say(loss))).collect();
        files.push(group("export", [button.show(), group("", losses)]));
    }
    let address =
        tag("input", "").set("readonly", "").set("aria-label", ui.text(t::LINK)).value(link(ui.state));
    let invitation = line("", ui.text(if ui.state.shows_bingo() { t::SHARE_BINGO } else { t::SHARE_BOARD }));
    let ways = [
        group("", [invitation, address.empty(), group("chips", buttons)]),
        group("code", [parcel.map(|parcel| code(ui, parcel)).unwrap_or_default()]),
    ];
    list([group("sending", ways), tag("h3", "").text(ui.text(t::SAVE_AS)), list(files)])
}

fn code(ui: Ui, Parcel { qr_side: side, qr_path, .. }: &Parcel) -> Html {
    if *side == 0 {
        return line("quiet", ui.text(t::QR_TOO_LONG));
    }
    tag("svg", "")
        .set("role", "img")
        .set("aria-label", ui.text(t::QR_CODE))
        .set("viewBox", format!("0 0 {side} {side}"))
        .holding([super::ink::path("", qr_path.clone())])
}
