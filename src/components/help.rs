//! How to play.

use super::Ui;
use super::tag::{line, list, tag, text};
use xo::board::Rule;
use xo::i18n::{Text, rule_help, rule_name, text as t};
use yew::prelude::*;

pub fn help(ui: Ui) -> Html {
    let section = |title: Text, paragraphs: &[Text], more: Vec<Html>| {
        let paragraphs: Vec<Html> = paragraphs.iter().map(|&text| line("", ui.text(text))).collect();
        tag("section", "").holding([tag("h3", "").text(ui.text(title)), list(paragraphs), list(more)])
    };
    let rule = |&rule: &Rule| {
        let name = tag("b", "").text(format!("{}: ", ui.text(rule_name(rule))));
        tag("p", "").holding([name, text(ui.say(&rule_help(rule, 5)).into())])
    };
    let mut sections = vec![
        section(t::IN_A_ROW, &[t::HELP_BOARD], Rule::ALL.iter().map(rule).collect()),
        section(t::FIZZBUZZ_BINGO, &[t::HELP_BINGO, t::HELP_RACE], Vec::new()),
        section(t::HELP_LEARNING_TITLE, &[t::HELP_TIMELINE, t::HELP_COACH], Vec::new()),
        section(t::HELP_CONTROLS_TITLE, &[t::HELP_ZOOM, t::HELP_KEYS], Vec::new()),
        section(t::GAMES, &[t::HELP_SAVING], Vec::new()),
    ];
    if ui.state.shows_bingo() {
        sections.swap(0, 1);
    }
    list(sections)
}
