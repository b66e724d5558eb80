use super::comment::Comment;
use crate::components::move_button::TimelineItem;
use crate::components::timeline::{Timeline, listed};
use crate::hooks::{use_dispatch, use_texts};
use std::rc::Rc;
use xo::advice::Slip;
use xo::game::Turn;
use xo::i18n::{Text, text as t};
use xo::state::{Findings, Session, SessionAction};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
    pub review: Option<Rc<Findings>>,
}

/// The board game's timeline, with the comment on the position shown.
#[component]
pub fn Moves(Props { session, review }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let (game, cursor, playhead, forks) =
        (session.game(), session.cursor(), session.playhead(), session.forks());
    let reviewed_moves = review.as_ref().map_or(0, |review| review.line.shared_moves(cursor));
    let item = |ply: usize| {
        let Turn { mark, play } = cursor.line()[ply];
        let mistake = review.as_ref().filter(|_| ply < reviewed_moves).and_then(|review| review.mistake(ply));
        TimelineItem {
            ply: ply + 1,
            label: format!("{}. {} {play}", ply + 1, mark.letter()).into(),
            class: mark.letter(),
            has_alternatives: forks[ply],
            remark: mistake
                .map(|mistake| slip_names(mistake.slip))
                .map(|(sign, name)| (sign, texts.say(name).into())),
        }
    };
    html! {
        <Timeline {playhead} items={listed(playhead).map(item).collect::<Rc<[_]>>()} onaction={dispatch.with(SessionAction::Timeline)}>
            if game.notes(cursor).is_some_and(|notes| !notes.comment.is_empty()) {
                <Comment key={cursor.ply()} game={Rc::clone(game)} cursor={Rc::clone(cursor)} />
            }
        </Timeline>
    }
}

/// A kind of mistake's sign in the timeline, and its name.
fn slip_names(slip: Slip) -> (&'static str, Text) {
    match slip {
        Slip::MissedWin | Slip::LeftWin => ("?!", t::SLIP_MISSED_WIN),
        Slip::Losing => ("??", t::SLIP_LOSING),
        Slip::Doubtful => ("?", t::SLIP_DOUBTFUL),
    }
}
