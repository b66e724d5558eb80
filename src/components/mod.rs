//! The page's markup. Each part shows the state and sends actions. They are plain
//! functions, as every component type costs the download a copy of Yew's life cycle;
//! those that are dear to redraw go through [`memo`].

mod bingo;
mod board;
mod coach;
mod controls;
mod games;
mod grid;
mod help;
mod ink;
mod memo;
mod notices;
mod review;
mod settings;
mod share;
mod status;
mod tag;
mod timeline;

pub use controls::Ui;

use controls::{Button, icon, icons};
use tag::{group, list, tag, when};
use xo::i18n::text as t;
use xo::state::{Action, Dialog, Mode};
use yew::prelude::*;
use yew::virtual_dom::ListenerKind;

/// The whole page. `index.html` holds its frame, to be seen until this replaces it.
pub fn page(ui: Ui) -> Html {
    let (stage, actions, coach) = if ui.state.shows_bingo() {
        (bingo::cards(ui), bingo::actions(ui), bingo::tally(ui))
    } else {
        (board::board(ui), board::actions(ui), coach::coach(ui))
    };
    let opens_settings = tag("button", "action opens-settings")
        .set("popovertarget", "settings")
        .holding([icon(icons::SETTINGS), tag("span", "").text(ui.text(t::SETTINGS))]);
    let panel = [
        when(!ui.state.shows_bingo(), || board::tools(ui)),
        notices::notices(ui, ui.state.dialog.is_none()),
        coach,
        timeline::timeline(ui),
        settings::settings(ui),
    ];
    let main = [
        status::status(ui),
        group("stage", [stage]),
        group("actions", [actions, opens_settings]),
        group("panel", panel),
    ];
    list([
        header(ui),
        tag(
            "main",
            if ui.state.coach.reviewing.is_some() && !ui.state.shows_bingo() { "reviewing" } else { "" },
        )
        .holding(main),
        dialog(ui),
    ])
}

fn header(ui: Ui) -> Html {
    let mode = |mode, label| {
        ui.button("tab", label, Action::Mode(mode)).pressed(ui.state.preferences.mode() == mode).show()
    };
    let opener =
        |dialog, label, icon| ui.button("tool", label, Action::Dialog(Some(dialog))).icon(icon).show();
    tag("header", "").holding([
        tag("h1", "").holding([ink::logo(), tag("span", "unseen").text("XO")]),
        group("tabs", [mode(Mode::Board, t::IN_A_ROW), mode(Mode::Bingo, t::BINGO)]),
        opener(Dialog::Games, t::GAMES, icons::GAMES),
        opener(Dialog::Share, t::SHARE, icons::SHARE),
        opener(Dialog::Help, t::HELP, icons::HELP),
    ])
}

fn dialog(ui: Ui) -> Html {
    let frame = tag("dialog", "");
    let (title, body) = match ui.state.dialog {
        Some(Dialog::Games) => (t::GAMES, games::games(ui)),
        Some(Dialog::Share) => (t::SHARE, share::share(ui)),
        Some(Dialog::Help) => (t::HELP, help::help(ui)),
        None => return frame.holding(Vec::new()),
    };
    let heading = [
        tag("h2", "").set("id", "dialog-title").text(ui.text(title)),
        close(ui, Action::Dialog(None)).show(),
    ];
    frame
        .set("aria-labelledby", "dialog-title")
        .on(ListenerKind::oncancel, ui.on(Action::Dialog(None)))
        .holding([group("dialog", [group("heading", heading), notices::notices(ui, true), body])])
}

fn close(ui: Ui, action: Action) -> Button {
    ui.button("bare", t::CLOSE, action).icon(icons::CLOSE)
}
