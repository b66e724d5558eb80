use super::diagrams::{bingo_diagrams, rule_diagrams};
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

/// How to play: the rules in pictures, and the rest folded away.
#[component]
pub fn HelpDialog(Props { screen, notices }: &Props) -> Html {
    let texts = use_texts();
    let board = html! {
        <section>
            <h3>{texts.say(t::IN_A_ROW)}</h3>
            <p>{texts.say(t::HELP_BOARD)}</p>
            for rule in Rule::ALL {
                <div class="rule">
                    <p><b>{texts.say(rule)}</b>{" "}<span class="quiet">{texts.say(rule_help(rule, 5))}</span></p>
                    {rule_diagrams(rule, &texts)}
                </div>
            }
        </section>
    };
    let bingo = html! {
        <section>
            <h3>{texts.say(t::FIZZBUZZ_BINGO)}</h3>
            <p>{texts.say(t::HELP_BINGO)}</p>
            <div class="balls">{bingo_diagrams(&texts)}</div>
            <p class="quiet">{texts.say(t::HELP_RACE)}</p>
        </section>
    };
    let games = match screen {
        Screen::Board => [board, bingo],
        Screen::Bingo => [bingo, board],
    };
    let folded: [(Text, &[Text]); 3] = [
        (t::HELP_LEARNING_TITLE, &[t::HELP_TIMELINE, t::HELP_COACH]),
        (t::HELP_CONTROLS_TITLE, &[t::HELP_ZOOM, t::HELP_KEYS]),
        (t::GAMES, &[t::HELP_SAVING]),
    ];
    html! {
        <Modal title={texts.say(t::HELP)}>
            {notices.clone()}
            {for games}
            for (title, paragraphs) in folded {
                <details>
                    <summary>{texts.say(title)}</summary>
                    for &paragraph in paragraphs {
                        <p>{texts.say(paragraph)}</p>
                    }
                </details>
            }
        </Modal>
    }
}
