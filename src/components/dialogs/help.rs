use crate::components::controls::Modal;
use crate::hooks::use_texts;
use xo::board::Rule;
use xo::i18n::{Text, rule_help, text as t};
use xo::state::Screen;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// This screen's game is explained first.
    pub screen: Screen,
    pub notices: Html,
}

/// How to play.
#[component]
pub fn HelpDialog(Props { screen, notices }: &Props) -> Html {
    let texts = use_texts();
    let section = |title: Text, paragraphs: &[Text], more: Html| {
        html! {
            <section>
                <h3>{texts.say(title)}</h3>
                for &paragraph in paragraphs {
                    <p>{texts.say(paragraph)}</p>
                }
                {more}
            </section>
        }
    };
    let rules = html! {
        for rule in Rule::ALL {
            <p><b>{texts.say(rule)}{": "}</b>{texts.say(rule_help(rule, 5))}</p>
        }
    };
    let board = section(t::IN_A_ROW, &[t::HELP_BOARD], rules);
    let bingo = section(t::FIZZBUZZ_BINGO, &[t::HELP_BINGO, t::HELP_RACE], Html::default());
    let games = match screen {
        Screen::Board => [board, bingo],
        Screen::Bingo => [bingo, board],
    };
    html! {
        <Modal title={texts.say(t::HELP)}>
            {notices.clone()}
            {for games}
            {section(t::HELP_LEARNING_TITLE, &[t::HELP_TIMELINE, t::HELP_COACH], Html::default())}
            {section(t::HELP_CONTROLS_TITLE, &[t::HELP_ZOOM, t::HELP_KEYS], Html::default())}
            {section(t::GAMES, &[t::HELP_SAVING], Html::default())}
        </Modal>
    }
}
