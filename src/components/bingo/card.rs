use crate::components::controls::Button;
use crate::components::drawing::{strikes, view_box};
use crate::components::grid::Grid;
use crate::components::grid_row::{CellLook, Content, Flag};
use crate::hooks::{GestureBoard, use_dispatch, use_gestures, use_texts};
use std::rc::Rc;
use xo::bingo::{Holder, SIDE};
use xo::board::Cell;
use xo::formats::sketch::ruling;
use xo::i18n::{player_name, text as t};
use xo::input::{Gesture, Window};
use xo::state::{BingoAction, BingoSession};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: BingoSession,
    pub player: usize,
}

/// One player's card, as it was at the draw shown.
#[component]
pub fn BingoCard(&Props { ref session, player }: &Props) -> Html {
    let (texts, dispatch, sheet) = (use_texts(), use_dispatch(), use_node_ref());
    let focus = use_state_eq(|| Cell::new(0, SIDE - 1));
    let onfocus = {
        let focus = focus.setter();
        Callback::from(move |cell| focus.set(cell))
    };
    let onchoose = dispatch.maybe(move |cell| Some(BingoAction::Mark(player, cell).into()));
    let game = session.about().id.clone();
    let board = GestureBoard {
        sheet: sheet.clone(),
        size: SIDE,
        game,
        can_zoom: false,
        is_zoomed: false,
        has_aim: false,
    };
    use_gestures(board, {
        let onchoose = onchoose.clone();
        Callback::from(move |gesture| {
            if let Gesture::Tap(cell) | Gesture::Aim(cell, _) = gesture {
                onchoose.emit(cell);
            }
        })
    });

    let bingo = session.game();
    let holder = bingo.players()[player].holder;
    let card = session.visible_card(player).after(session.playhead().shown);
    let (finished, choices, hint) = (card.finished_lines(), session.choices(player), session.hint(player));
    let look = |cell: Cell| {
        let flags = [
            (Flag::Choosable, choices.contains(&cell) && !bingo.is_practice()),
            (Flag::Marked, card.is_marked(cell)),
            (Flag::Winning, finished.iter().any(|line| line.contains(cell))),
            (Flag::Hinted, hint == Some(cell)),
        ];
        CellLook {
            content: Content::Face(card.face(cell)),
            flags: flags.into_iter().filter_map(|(flag, is_set)| is_set.then_some(flag)).collect(),
            badge: None,
            is_disabled: card.is_marked(cell) || holder == Holder::Computer,
        }
    };
    let name = player_name(bingo, player);
    let label = if player == 0 { texts.say(t::CARD) } else { texts.say(t::CardOf { player: name.clone() }) };
    html! {
        <div class={classes!("paper", "card", (holder == Holder::Person).then_some("own"))}>
            if bingo.players().len() > 1 {
                <div class="holder">
                    <p class="name">{texts.say(name)}</p>
                    if session.shows_present() && bingo.waiting_for().contains(&player) {
                        <Button class="small" label={texts.say(t::PASS)} onclick={dispatch.on(BingoAction::Pass(player))} />
                    }
                </div>
            }
            <div ref={sheet} class="sheet">
                <svg class="ink" viewBox={view_box(SIDE)} aria-hidden="true">
                    <path class="ruling" d={ruling(SIDE)} />
                    <g>{strikes("bingo-line", &finished, SIDE)}</g>
                </svg>
                <Grid
                    {label}
                    size={SIDE}
                    window={Window::whole(SIDE)}
                    looks={Cell::all(SIDE).map(look).collect::<Rc<[_]>>()}
                    focus={*focus}
                    onstep={&onfocus}
                    {onfocus}
                    {onchoose}
                />
            </div>
        </div>
    }
}
