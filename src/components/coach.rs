//! Hints, the key to threats, and analysis, each only when asked for.

use super::Ui;
use super::review::review;
use super::tag::{group, line, tag, when};
use xo::advice::Task;
use xo::i18n::text as t;
use xo::state::{Action, Field, State};
use yew::prelude::*;

/// How many of the best moves are spelled out beside the board.
const LINES_SHOWN: usize = 3;

pub fn coach(ui: Ui) -> Html {
    let State { coach, preferences, .. } = ui.state;
    let parts = vec![
        tag("div", "").set("aria-live", "polite").holding([hint(ui)]),
        coach.reviewing.as_ref().map(|reviewing| review(ui, reviewing)).unwrap_or_default(),
        when(coach.analysing, || analysis(ui)),
        when(preferences.threats, || line("quiet", ui.text(t::THREATS_KEY))),
    ];
    let is_idle = !(coach.hint_wanted || coach.reviewing.is_some() || coach.analysing || preferences.threats);
    group(if is_idle { "coach idle" } else { "coach" }, parts)
}

fn hint(ui: Ui) -> Html {
    let coach = &ui.state.coach;
    match &coach.hint {
        Some(hint) => line("advice hint", ui.say(&t::HINT_IS.around(&[&hint.cell], hint.reason.into()))),
        None if coach.task() == Some(Task::Hint) => line("advice hint", ui.text(t::HINT_COMING)),
        None => Html::default(),
    }
}

fn analysis(ui: Ui) -> Html {
    let State { game, coach, .. } = ui.state;
    let title = match &coach.analysis {
        _ if game.position().outcome().is_some() => t::ANALYSIS_OVER.into(),
        Some(analysis) if analysis.complete => {
            t::ANALYSIS_SOLVED.with(&[&game.position().to_move().letter()])
        }
        Some(analysis) => t::ANALYSIS_DEPTH.with(&[&game.position().to_move().letter(), &analysis.depth]),
        None => t::ANALYSIS_COMING.into(),
    };
    let stop = super::close(ui, Action::Set(Field::Analysis, String::new())).show();
    let mut parts = vec![group("heading", [line("title", ui.say(&title)), stop])];
    for candidate in coach.analysis.iter().flat_map(|analysis| analysis.candidates.iter().take(LINES_SHOWN)) {
        let replies: Vec<String> = candidate.continuation.iter().take(10).map(ToString::to_string).collect();
        let verdict = format!("{}: {}", candidate.cell, ui.say(&candidate.verdict.into()));
        parts.push(group("candidate", [line("", verdict), line("quiet", replies.join(" "))]));
    }
    group("advice analysis", parts)
}
