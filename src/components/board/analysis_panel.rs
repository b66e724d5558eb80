use crate::components::controls::close_button;
use crate::hooks::{use_dispatch, use_scroll_into_view, use_texts};
use std::rc::Rc;
use xo::advice::Analysis;
use xo::board::{Cell, Mark};
use xo::i18n::text as t;
use xo::state::AnalysisAction;
use yew::prelude::*;

/// How many of the best moves are spelled out, and how many replies after each.
const LINES_SHOWN: usize = 3;
const REPLIES_SHOWN: usize = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub found: Option<Rc<Analysis>>,
    /// Who is to move.
    pub mark: Mark,
    pub is_over: bool,
}

/// The best few moves in the position shown.
#[component]
pub fn AnalysisPanel(&Props { ref found, mark, is_over }: &Props) -> Html {
    let (texts, dispatch, panel) = (use_texts(), use_dispatch(), use_scroll_into_view(true));
    let title = match found {
        _ if is_over => texts.say(t::ANALYSIS_OVER),
        Some(found) if found.complete => texts.say(t::AnalysisSolved { mark }),
        Some(found) => texts.say(t::AnalysisDepth { mark, count: found.depth.into() }),
        None => texts.say(t::ANALYSIS_COMING),
    };
    let replies =
        |cells: &[Cell]| cells.iter().take(REPLIES_SHOWN).map(Cell::to_string).collect::<Vec<_>>().join(" ");
    html! {
        <div ref={panel} class="advice analysis">
            <div class="heading">
                <p class="title">{title}</p>
                {close_button(&texts, dispatch.on(AnalysisAction::Analyse(false)))}
            </div>
            for candidate in found.iter().flat_map(|found| found.candidates.iter().take(LINES_SHOWN)) {
                <div class="candidate">
                    <p>{format!("{}: {}", candidate.cell, texts.say(candidate.verdict))}</p>
                    <p class="quiet">{replies(&candidate.continuation)}</p>
                </div>
            }
        </div>
    }
}
