use super::controls::{Button, Icon};
use super::drawing::logo;
use crate::hooks::{use_dispatch, use_texts};
use xo::i18n::text as t;
use xo::state::{Action, Dialog, Screen};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: Screen,
}

/// The logo, a tab for each screen, and the buttons that open the dialogs.
#[component]
pub fn Header(Props { screen: shown }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let tabs = [(Screen::Board, t::IN_A_ROW), (Screen::Bingo, t::BINGO)];
    let dialogs = [
        (Dialog::Games, t::GAMES, Icon::Games),
        (Dialog::Share, t::SHARE, Icon::Share),
        (Dialog::Settings, t::SETTINGS, Icon::Settings),
        (Dialog::Help, t::HELP, Icon::Help),
    ];
    html! {
        <header>
            <h1>{logo()}<span class="unseen">{"XO"}</span></h1>
            <div class="tabs">
                for (screen, label) in tabs {
                    <Button class="tab" label={texts.say(label)} pressed={screen == *shown} onclick={dispatch.on(Action::Show(screen))} />
                }
            </div>
            for (dialog, label, icon) in dialogs {
                <Button class="tool" label={texts.say(label)} {icon} onclick={dispatch.on(Action::Dialog(Some(dialog)))} />
            }
        </header>
    }
}
