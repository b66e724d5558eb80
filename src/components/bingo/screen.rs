use super::card::BingoCard;
use super::settings::BingoSettings;
use super::status::BingoStatus;
use crate::components::controls::{Button, Icon};
use crate::components::dialogs::Settings;
use crate::components::move_button::TimelineItem;
use crate::components::screen_layout::ScreenLayout;
use crate::components::timeline::{Timeline, listed};
use crate::components::transport::Transport;
use crate::hooks::{use_dispatch, use_shortcuts, use_texts};
use std::rc::Rc;
use xo::bingo::{Card, Holder};
use xo::formats::preferences::Preferences;
use xo::i18n::{Language, text as t};
use xo::input::Shortcut;
use xo::state::{BingoAction, BingoSession, Dialog};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: BingoSession,
    pub preferences: Preferences,
    pub language: Language,
    pub dialog: Option<Dialog>,
    pub is_celebrating: bool,
    pub notices: Html,
}

/// FizzBuzz Bingo.
#[component]
pub fn BingoScreen(
    &Props { ref session, preferences, language, dialog, is_celebrating, ref notices }: &Props,
) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let (bingo, playhead) = (session.game(), session.playhead());
    use_shortcuts(dialog.is_none(), {
        let dispatch = dispatch.clone();
        Callback::from(move |shortcut| {
            match shortcut {
                Shortcut::NextNumber => dispatch.send(BingoAction::Draw),
                Shortcut::Timeline(action) => dispatch.send(BingoAction::Timeline(action)),
                Shortcut::Undo | Shortcut::Redo | Shortcut::Camera(_) => return false,
            }
            true
        })
    });

    let holders = bingo.holders();
    let arrangement =
        match (holders.len(), holders.iter().filter(|&&holder| holder == Holder::Person).count()) {
            (1, _) => "solo",
            (_, 1) => "one-person",
            (2, _) => "pair",
            _ => "many",
        };
    let stage = html! {
        <div class={classes!("cards", arrangement)}>
            for player in 0..holders.len() {
                <BingoCard session={session.clone()} {player} />
            }
        </div>
    };
    let action = |class: &'static str, label, icon: Icon, action: BingoAction, enabled: bool| {
        html! { <Button {class} label={texts.say(label)} {icon} {enabled} onclick={dispatch.on(action)} /> }
    };
    let actions = html! {
        <>
            {action("action", t::NEW_CARD, Icon::Plus, BingoAction::NewCard, true)}
            {action("action", t::HINT, Icon::Hint, BingoAction::Hint, true)}
            // Skipping to a choice would answer practice's question.
            if !bingo.is_practice() {
                {action("action", t::DRAW_ON, Icon::Skip, BingoAction::SkipToChoice, session.can_draw())}
            }
            {action("action primary", t::NEXT_NUMBER, Icon::Next, BingoAction::Draw, session.can_draw())}
        </>
    };
    let status = html! { <BingoStatus session={session.clone()} /> };
    let dock = html! { <Transport {playhead} onaction={dispatch.with(BingoAction::Timeline)} /> };
    let settings = html! { <BingoSettings {holders} is_practice={bingo.is_practice()} /> };
    html! {
        <ScreenLayout class="bingo" {status} {stage} {is_celebrating} {actions} {dock}>
            {notices.clone()}
            <div class="tally">
                <p class="figure">{texts.say(t::Draws { number: playhead.shown })}</p>
                if let Some(number) = preferences.bingo_best {
                    <p class="figure">{texts.say(t::Best { number })}</p>
                }
                <p class="quiet">{texts.say(t::Seed { seed: bingo.seed() })}</p>
            </div>
            <Timeline class="draws" {playhead} items={draws(session)} onaction={dispatch.with(BingoAction::Timeline)} />
            if dialog == Some(Dialog::Settings) {
                <Settings {language} theme={preferences.theme} has_sound={preferences.sound}>{settings}</Settings>
            } else {
                <div class="front-door">{settings}</div>
            }
        </ScreenLayout>
    }
}

fn draws(session: &BingoSession) -> Rc<[TimelineItem]> {
    let bingo = session.game();
    let cards: Vec<Card> = (0..bingo.players().len()).map(|player| session.visible_card(player)).collect();
    let item = |index: usize| {
        let (number, ply) = (bingo.draws()[index], index + 1);
        let marked = cards.iter().find_map(|card| card.mark_of(ply));
        let call = if bingo.is_practice() { "" } else { number.call() };
        let cell = marked.filter(|_| cards.len() == 1).map(|cell| format!(" {cell}")).unwrap_or_default();
        TimelineItem {
            ply,
            label: format!("{ply}) {} {call}{cell}", number.0).into(),
            class: if marked.is_some() { "used" } else { "passed" },
            has_alternatives: false,
            remark: None,
        }
    };
    listed(session.playhead()).map(item).collect()
}
