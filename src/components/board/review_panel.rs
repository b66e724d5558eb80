use super::review_graph::ReviewGraph;
use crate::components::controls::{Button, close_button};
use crate::hooks::{use_dispatch, use_scroll_into_view, use_texts};
use std::rc::Rc;
use xo::advice::{Mistake, Slip};
use xo::board::Mark;
use xo::game::{Cursor, Turn};
use xo::i18n::{Message, text as t};
use xo::state::{Findings, ReviewAction};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub findings: Rc<Findings>,
    pub cursor: Rc<Cursor>,
    pub computers_mark: Option<Mark>,
    /// Whether the engine has failed, so that no more will be found.
    pub has_failed: bool,
}

/// The review: the move that decided the game, any mistake at the position shown, and the graph.
#[component]
pub fn ReviewPanel(Props { findings, cursor, computers_mark, has_failed }: &Props) -> Html {
    let (texts, dispatch, panel) = (use_texts(), use_dispatch(), use_scroll_into_view(true));
    let Findings { line, found, is_done } = &**findings;
    let title = if *is_done || *has_failed {
        texts.say(t::REVIEW)
    } else {
        texts.say(t::ReviewProgress {
            percent: found.verdicts.iter().flatten().count() * 100 / (line.ply() + 1),
        })
    };
    let deciding = found.deciding.and_then(|ply| findings.mistake(ply.into()));

    let finding = |mistake: &Mistake| {
        let ply = usize::from(mistake.ply);
        let (Turn { mark, play }, number) = (*line.line().get(ply)?, ply + 1);
        let name = if Some(mistake) == deciding {
            texts.say(t::DecidingMove { number, mark, play })
        } else {
            texts.say(t::ThisMove { number, mark, play })
        };
        let try_again = if *computers_mark == Some(mark) {
            texts.say(t::TryAgainAs { mark })
        } else {
            texts.say(t::TRY_AGAIN)
        };
        Some(html! {
            <div class="finding">
                <Button class="link" label={name} onclick={dispatch.on(ReviewAction::Show(ply + 1))} />
                <p>{texts.say(explanation(mistake, mark))}</p>
                <div class="chips">
                    if !mistake.proof.is_empty() {
                        <Button class="small" label={texts.say(t::SHOW_ME)} onclick={dispatch.on(ReviewAction::ShowProof(ply))} />
                    }
                    <Button class="small" label={try_again} onclick={dispatch.on(ReviewAction::TryAgain(ply))} />
                </div>
            </div>
        })
    };
    html! {
        <div ref={panel} class="advice review">
            <div class="heading">
                <p class="title">{title}</p>
                {close_button(&texts, dispatch.on(ReviewAction::Close))}
            </div>
            <div aria-live="polite">
                if let Some(mistake) = deciding {
                    {finding(mistake)}
                } else if *is_done {
                    <p>{texts.say(if found.mistakes.is_empty() { t::REVIEW_CLEAN } else { t::REVIEW_UNDECIDED })}</p>
                }
                {findings.mistake_shown(cursor).filter(|&mistake| Some(mistake) != deciding).and_then(finding)}
            </div>
            <ReviewGraph findings={Rc::clone(findings)} ply={cursor.ply()} shared_moves={cursor.shared_moves(line)} />
        </div>
    }
}

fn explanation(&Mistake { slip, better, .. }: &Mistake, mark: Mark) -> Message {
    match slip {
        Slip::MissedWin => t::ExplainMissedWin { mark, better }.into(),
        Slip::LeftWin => t::ExplainLeftWin { mark, better }.into(),
        Slip::Losing => t::ExplainLosing { mark, better }.into(),
        Slip::Doubtful => t::ExplainDoubtful { mark, better }.into(),
    }
}
