//! The review: a graph of the game, and its mistakes.

use super::ink::path;
use super::tag::{group, line, list, tag};
use super::{Ui, close};
use std::fmt::Write;
use xo::advice::{Mistake, Slip, Verdict};
use xo::board::Mark;
use xo::history::Game;
use xo::i18n::{Message, Text, text as t};
use xo::state::{Action, Reviewing};
use yew::prelude::*;

/// A kind of mistake's sign in the timeline, and its name.
pub fn slip_name(slip: Slip) -> (&'static str, Text) {
    match slip {
        Slip::MissedWin | Slip::LeftWin => ("?!", t::SLIP_MISSED_WIN),
        Slip::Losing => ("??", t::SLIP_LOSING),
        Slip::Doubtful => ("?", t::SLIP_DOUBTFUL),
    }
}

pub fn review(ui: Ui, reviewing: &Reviewing) -> Html {
    let (game, review) = (&ui.state.game, &reviewing.review);
    let title = if reviewing.done || ui.state.coach.failed {
        t::REVIEW.into()
    } else {
        let judged = review.verdicts.iter().flatten().count();
        t::REVIEW_PROGRESS.with(&[&(judged * 100 / (reviewing.moves.len() + 1))])
    };
    let heading = group("heading", [line("title", ui.say(&title)), close(ui, Action::CloseReview).show()]);
    let deciding = review.deciding.and_then(|ply| reviewing.mistake(ply.into()));
    let mut findings = Vec::new();
    match deciding {
        Some(mistake) => findings.push(finding(ui, reviewing, mistake, t::DECIDING_MOVE)),
        None if !reviewing.done => {}
        None if review.mistakes.is_empty() => findings.push(line("", ui.text(t::REVIEW_CLEAN))),
        None => findings.push(line("", ui.text(t::REVIEW_UNDECIDED))),
    }
    if let Some(mistake) = reviewing.mistake_shown(game).filter(|&mistake| Some(mistake) != deciding) {
        findings.push(finding(ui, reviewing, mistake, t::THIS_MOVE));
    }
    group(
        "advice review",
        [heading, tag("div", "").set("aria-live", "polite").holding(findings), graph(ui, reviewing)],
    )
}

fn finding(ui: Ui, reviewing: &Reviewing, mistake: &Mistake, title: Text) -> Html {
    let ply = usize::from(mistake.ply);
    let (mark, played) = (ui.state.game.mover(ply), reviewing.moves.get(ply).copied().unwrap_or_default());
    let explanation = match mistake.slip {
        Slip::MissedWin => t::EXPLAIN_MISSED_WIN,
        Slip::LeftWin => t::EXPLAIN_LEFT_WIN,
        Slip::Losing => t::EXPLAIN_LOSING,
        Slip::Doubtful => t::EXPLAIN_DOUBTFUL,
    };
    let name = title.with(&[&(ply + 1), &mark.letter(), &played]);
    let changes_sides = ui.state.game.computer.is_some_and(|computer| computer.mark == mark);
    let try_again = if changes_sides { t::TRY_AGAIN_AS.with(&[&mark.letter()]) } else { t::TRY_AGAIN.into() };
    let buttons = vec![
        ui.button("small", t::SHOW_ME, Action::ShowProof(ply)).show_if(!mistake.proof.is_empty()),
        ui.button("small", try_again, Action::TryAgain(ply)).show(),
    ];
    let parts = vec![
        ui.button("link", name, Action::ShowReviewed(ply + 1)).show(),
        line("", ui.say(&explanation.with(&[&mark.letter(), &mistake.better]))),
        group("chips", buttons),
    ];
    group("finding", parts)
}

/// X's chances after each move, with a slider laid over it for pointers and keys alike.
fn graph(ui: Ui, reviewing: &Reviewing) -> Html {
    let (game, last) = (&ui.state.game, reviewing.moves.len());
    let shown = game.ply().min(reviewing.shared_with(game));
    let verdict = |ply: usize| reviewing.review.verdicts.get(ply).copied().flatten();
    let height = |ply: usize| {
        let percent = verdict(ply).map_or(50, Verdict::percent).min(100);
        if game.mover(ply) == Mark::X { 100 - percent } else { percent }
    };
    let (mut curve, mut dots) = (String::from("M0 50"), String::new());
    for ply in 0..=last {
        let _ = write!(curve, "L{ply} {}", height(ply));
    }
    for after in reviewing.review.mistakes.iter().map(|mistake| usize::from(mistake.ply) + 1) {
        let _ = write!(dots, "M{after} {}v.01", height(after));
    }
    let area = format!("{curve}V50z");
    let spoken = ui.say(&t::GRAPH_POINT.around(&[&shown], standing(game, shown, verdict(shown))));
    let picture = tag("svg", "")
        .set("viewBox", format!("0 0 {last} 100"))
        .set("preserveAspectRatio", "none")
        .silent()
        .holding([
            path("for-x", area.clone()),
            path("for-o", area),
            path("level", format!("M0 50H{last}")),
            path("cursor", format!("M{shown} 0v100")),
            path("slips", dots),
        ]);
    let slider = ui.slider(t::GRAPH, shown, last, spoken.clone(), Action::ShowReviewed);
    list([
        group("graph", [picture, slider]),
        line("quiet", if game.ply() == shown { spoken } else { ui.text(t::GRAPH).into() }),
    ])
}

/// Who stands better, in words that tell proof from opinion.
fn standing(game: &Game, ply: usize, verdict: Option<Verdict>) -> Message {
    let (mover, other) = (game.mover(ply).letter(), game.mover(ply + 1).letter());
    match verdict {
        None => t::STANDING_UNKNOWN.into(),
        Some(Verdict::Win(0)) => t::WINS.with(&[&mover]),
        Some(Verdict::Loss(0)) => t::WINS.with(&[&other]),
        Some(Verdict::Win(_)) => t::STANDING_WON.with(&[&mover]),
        Some(Verdict::Loss(_)) => t::STANDING_WON.with(&[&other]),
        Some(Verdict::Draw) => t::VERDICT_DRAW.into(),
        Some(Verdict::Estimate(45..=55)) => t::STANDING_LEVEL.into(),
        Some(Verdict::Estimate(percent @ 56..)) => t::STANDING_BETTER.with(&[&mover, &percent]),
        Some(Verdict::Estimate(percent)) => t::STANDING_BETTER.with(&[&other, &(100 - percent)]),
    }
}
