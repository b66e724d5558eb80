use crate::components::controls::Slider;
use crate::hooks::{use_dispatch, use_texts};
use std::rc::Rc;
use xo::advice::Verdict;
use xo::board::Mark;
use xo::i18n::{Message, text as t};
use xo::state::{Findings, ReviewAction};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub findings: Rc<Findings>,
    /// How many moves lead to the position shown.
    pub ply: usize,
    /// For how many moves the line in view is the one under review.
    pub shared_moves: usize,
}

/// X's chances after each move, with a slider laid over it for pointers and keys alike.
#[component]
pub fn ReviewGraph(&Props { ref findings, ply, shared_moves }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let Findings { line, found, .. } = &**findings;
    let (shown, last) = (ply.min(shared_moves), line.ply());
    let verdict = |ply: usize| found.verdicts.get(ply).copied().flatten();
    let height = |ply: usize| {
        let percent = verdict(ply).map_or(50, Verdict::percent).min(100);
        if line.mover(ply) == Mark::X { 100 - percent } else { percent }
    };
    let curve: String = (0..=last).map(|ply| format!("L{ply} {}", height(ply))).collect();
    let area = format!("M0 50{curve}V50z");
    let after_mistakes = found.mistakes.iter().map(|mistake| usize::from(mistake.ply) + 1);
    let dots: String = after_mistakes.map(|ply| format!("M{ply} {}v.01", height(ply))).collect();
    let spoken =
        texts.say(t::GraphPoint { number: shown, standing: standing(line.mover(shown), verdict(shown)) });
    html! {
        <>
            <div class="graph">
                <svg viewBox={format!("0 0 {last} 100")} preserveAspectRatio="none" aria-hidden="true">
                    <path class="for-x" d={area.clone()} />
                    <path class="for-o" d={area} />
                    <path class="level" d={format!("M0 50H{last}")} />
                    <path class="cursor" d={format!("M{shown} 0v100")} />
                    <path class="slips" d={dots} />
                </svg>
                <Slider label={texts.say(t::GRAPH)} value={shown} max={last} spoken={spoken.clone()} onslide={dispatch.with(ReviewAction::Show)} />
            </div>
            <p class="quiet">{if ply == shown { spoken } else { texts.say(t::GRAPH) }}</p>
        </>
    }
}

/// Who stands better, in words that tell proof from opinion.
fn standing(mover: Mark, verdict: Option<Verdict>) -> Message {
    match verdict {
        None => t::STANDING_UNKNOWN.into(),
        Some(Verdict::Win(0)) => t::Wins { winner: mover }.into(),
        Some(Verdict::Loss(0)) => t::Wins { winner: mover.other() }.into(),
        Some(Verdict::Win(_)) => t::StandingWon { mark: mover }.into(),
        Some(Verdict::Loss(_)) => t::StandingWon { mark: mover.other() }.into(),
        Some(Verdict::Draw) => t::VERDICT_DRAW.into(),
        Some(Verdict::Estimate(45..=55)) => t::STANDING_LEVEL.into(),
        Some(Verdict::Estimate(percent @ 56..)) => t::StandingBetter { mark: mover, percent }.into(),
        Some(Verdict::Estimate(percent)) => {
            t::StandingBetter { mark: mover.other(), percent: 100 - percent }.into()
        }
    }
}
