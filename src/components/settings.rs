//! The settings panel: beside the board on a desktop, a sheet on a phone.

use super::Ui;
use super::controls::{icon, icons};
use super::tag::{group, line, tag};
use xo::advice::Level;
use xo::bingo::Seat;
use xo::board::{Mark, Rule};
use xo::i18n::{Language, Message, level_name, rule_help, rule_name, text as t};
use xo::state::{Action, Field, PRESETS};
use yew::prelude::*;

pub fn settings(ui: Ui) -> Html {
    let close = tag("button", "bare").set("popovertarget", "settings").set("popovertargetaction", "hide");
    let heading = [
        tag("h2", "").set("id", "settings-title").text(ui.text(t::SETTINGS)),
        close.holding([icon(icons::CLOSE), tag("span", "").text(ui.text(t::CLOSE))]),
    ];
    let game = if ui.state.shows_bingo() { bingo(ui) } else { board(ui) };
    tag("section", "settings")
        .set("id", "settings")
        .set("popover", "auto")
        .set("aria-labelledby", "settings-title")
        .holding([group("heading", heading), group("choices", game), appearance(ui)])
}

fn as_is(value: &'static str) -> (&'static str, Message) {
    (value, Message::Verbatim(value.into()))
}

pub fn rule_options() -> [(&'static str, Message); 5] {
    Rule::ALL.map(|rule| (rule.name(), rule_name(rule).into()))
}

fn board(ui: Ui) -> Vec<Html> {
    let (rules, preferences) = (ui.state.game.rules(), &ui.state.preferences);
    let presets = PRESETS.iter().map(|&preset| {
        ui.button("chip", preset.name, Action::Preset(preset)).pressed(preset.matches(rules)).show()
    });
    let terms = [
        ui.number("size", t::BOARD_SIZE, Field::Size, rules.size()),
        ui.number("k", t::WIN_LENGTH, Field::K, rules.k()),
        ui.select("rule", &t::RULE.into(), Field::Rule, rules.rule().name(), &rule_options()),
    ];
    let aids = [
        ui.check(t::MOVE_NUMBERS, Field::Numbers, preferences.numbers),
        ui.check(t::THREATS, Field::Threats, preferences.threats),
        ui.check(t::ANALYSIS, Field::Analysis, ui.state.coach.analysing),
    ];
    vec![
        group("presets", presets.collect::<Vec<_>>()),
        group("fields", terms),
        line("quiet", ui.say(&rule_help(rules.rule(), rules.k()))),
        group("fields", players(ui)),
        group("checks", aids),
    ]
}

fn players(ui: Ui) -> Vec<Html> {
    let game = &ui.state.game;
    let marks = Mark::ALL.map(|mark| as_is(mark.letter()));
    let mut opponents = vec![("human", t::HUMAN.into())];
    opponents.extend(Level::ALL.map(|level| (level.name(), level_name(level).into())));
    let opponent = game.computer.map_or("human", |computer| computer.level.name());
    let mut fields = vec![
        ui.select("first", &t::FIRST_MOVE.into(), Field::First, game.rules().first().letter(), &marks),
        ui.select("opponent", &t::OPPONENT.into(), Field::Opponent, opponent, &opponents),
    ];
    if let Some(computer) = game.computer {
        fields.push(ui.select(
            "side",
            &t::YOU_PLAY.into(),
            Field::Side,
            computer.mark.other().letter(),
            &marks,
        ));
        if computer.level == Level::Master {
            let times =
                [("250", "¼"), ("500", "½"), ("1000", "1"), ("3000", "3"), ("10000", "10"), ("30000", "30")];
            let times = times.map(|(millis, seconds)| (millis, t::SECONDS.with(&[&seconds])));
            let chosen = ui.state.preferences.thinking_millis.to_string();
            fields.push(ui.select("time", &t::THINKING_TIME.into(), Field::ThinkingTime, &chosen, &times));
        }
    }
    fields
}

fn bingo(ui: Ui) -> Vec<Html> {
    let seats = ui.state.bingo.seats();
    let counts = [("1", t::SOLO.into()), as_is("2"), as_is("3"), as_is("4")];
    let mut fields =
        vec![ui.select("players", &t::PLAYERS.into(), Field::Players, &seats.len().to_string(), &counts)];
    let holders = [("person", t::PERSON.into()), ("computer", t::COMPUTER.into())];
    for (player, id) in ["seat-1", "seat-2", "seat-3", "seat-4"].into_iter().enumerate() {
        if let Some(&seat) = seats.get(player).filter(|_| seats.len() > 1) {
            let chosen = holders[usize::from(seat == Seat::Computer)].0;
            fields.push(ui.select(
                id,
                &t::PLAYER.with(&[&(player + 1)]),
                Field::Seat(player),
                chosen,
                &holders,
            ));
        }
    }
    let practice = ui.check(t::PRACTICE, Field::Practice, ui.state.bingo.practice);
    vec![group("fields", fields), group("checks", [practice]), line("quiet", ui.text(t::PRACTICE_HELP))]
}

fn appearance(ui: Ui) -> Html {
    let languages = Language::ALL.map(|language| (language.tag, Message::Verbatim(language.name.into())));
    let themes =
        [("", t::THEME_SYSTEM.into()), ("light", t::THEME_LIGHT.into()), ("dark", t::THEME_DARK.into())];
    let fields = vec![
        ui.select("language", &t::LANGUAGE.into(), Field::Language, ui.state.words.language.tag, &languages),
        ui.select("theme", &t::THEME.into(), Field::Theme, &ui.state.preferences.theme, &themes),
    ];
    group("fields appearance", fields)
}
