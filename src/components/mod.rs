//! The page's markup. Each part shows the state and sends actions. Most are plain
//! functions, as every component type costs the download a copy of Yew's life cycle.

mod bingo;
mod board;
mod coach;
mod controls;
mod games;
mod grid;
mod help;
mod ink;
mod notices;
mod review;
mod settings;
mod share;
mod status;
mod timeline;

pub use controls::Ui;

use controls::{Button, icons};
use xo::i18n::text as t;
use xo::state::{Action, Dialog, Mode};
use yew::prelude::*;

/// The whole page. `index.html` holds its frame, to be seen until this replaces it.
pub fn page(ui: Ui) -> Html {
    let (stage, actions, coach) = if ui.state.shows_bingo() {
        (bingo::cards(ui), bingo::actions(ui), bingo::tally(ui))
    } else {
        (board::board(ui), board::actions(ui), coach::coach(ui))
    };
    html! {
        <>
            {header(ui)}
            <main>
                {status::status(ui)}
                <div class="stage">{stage}</div>
                <div class="actions">
                    {actions}
                    <button type="button" class="action opens-settings" popovertarget="settings">
                        {controls::icon(icons::SETTINGS)}<span>{ui.text(t::SETTINGS)}</span>
                    </button>
                </div>
                <div class="panel">
                    if !ui.state.shows_bingo() { {board::tools(ui)} }
                    {notices::notices(ui, ui.state.dialog.is_none())}
                    {coach}
                    {timeline::timeline(ui)}
                    {settings::settings(ui)}
                </div>
            </main>
            {dialog(ui)}
        </>
    }
}

fn header(ui: Ui) -> Html {
    let mode = |mode, label| {
        ui.button("tab", label, Action::Mode(mode)).pressed(ui.state.preferences.mode() == mode).show()
    };
    let opener =
        |dialog, label, icon| ui.button("tool", label, Action::Dialog(Some(dialog))).icon(icon).show();
    html! {
        <header>
            <h1>{ink::logo()}<span class="unseen">{"XO"}</span></h1>
            <div class="tabs">{mode(Mode::Board, t::IN_A_ROW)}{mode(Mode::Bingo, t::BINGO)}</div>
            {opener(Dialog::Games, t::GAMES, icons::GAMES)}
            {opener(Dialog::Share, t::SHARE, icons::SHARE)}
            {opener(Dialog::Help, t::HELP, icons::HELP)}
        </header>
    }
}

fn dialog(ui: Ui) -> Html {
    let content = ui.state.dialog.map(|dialog| {
        let (title, body) = match dialog {
            Dialog::Games => (t::GAMES, games::games(ui)),
            Dialog::Share => (t::SHARE, share::share(ui)),
            Dialog::Help => (t::HELP, help::help(ui)),
        };
        html! {
            <div class="dialog">
                <div class="heading">
                    <h2 id="dialog-title">{ui.text(title)}</h2>
                    {close(ui, Action::Dialog(None)).show()}
                </div>
                {notices::notices(ui, true)}
                {body}
            </div>
        }
    });
    let closed = ui.state.dialog.map(|_| ui.on(Action::Dialog(None)));
    html! { <dialog aria-labelledby={content.as_ref().map(|_| "dialog-title")} oncancel={closed.clone()} onclose={closed}>{content}</dialog> }
}

fn close(ui: Ui, action: Action) -> Button {
    ui.button("bare", t::CLOSE, action).icon(icons::CLOSE)
}
