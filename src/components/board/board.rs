use super::coordinates::Coordinates;
use super::ink::Ink;
use super::looks::{Overlays, looks};
use crate::components::grid::Grid;
use crate::hooks::{GestureBoard, Viewport, use_dispatch, use_gestures, use_texts};
use std::rc::Rc;
use xo::formats::save::GameId;
use xo::formats::sketch::Look;
use xo::game::Cursor;
use xo::i18n::text as t;
use xo::input::{Gesture, Window};
use xo::state::SessionAction;
use yew::prelude::*;

/// The room that a coordinate needs, in CSS pixels.
const LABEL_PIXELS: u16 = 14;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameId,
    pub cursor: Rc<Cursor>,
    pub look: Look,
    pub overlays: Overlays,
    pub viewport: Viewport,
}

/// The board: ink underneath, the grid of cells on top, and coordinates along two edges.
#[component]
pub fn Board(Props { game, cursor, look, overlays, viewport }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let &Viewport { size, sight, focus, .. } = viewport;

    let board = GestureBoard {
        sheet: viewport.sheet.clone(),
        size,
        game: game.clone(),
        can_zoom: viewport.can_zoom(),
        is_zoomed: viewport.is_zoomed(),
        has_aim: overlays.aim.is_some(),
    };
    use_gestures(board, {
        let (viewport, dispatch) = (viewport.clone(), dispatch.clone());
        Callback::from(move |gesture| match gesture {
            Gesture::Tap(cell) => {
                viewport.set_focus(cell);
                dispatch.send(SessionAction::Play(cell));
            }
            Gesture::Aim(cell, finger) => {
                viewport.set_focus(cell);
                viewport.enlarge(cell, finger);
                dispatch.send(SessionAction::Aim(cell));
            }
            Gesture::Drag(by) => viewport.pan(by),
            Gesture::Pinch { factor, from, to } => viewport.zoom_by(factor, from, to),
        })
    });
    let onfocus = {
        let viewport = viewport.clone();
        Callback::from(move |cell| viewport.set_focus(cell))
    };
    let onstep = {
        let viewport = viewport.clone();
        onfocus.reform(move |cell| {
            viewport.reveal(cell);
            cell
        })
    };

    let has_coordinates = size > 3;
    let class = classes!(
        "paper",
        "board",
        (!has_coordinates).then_some("plain"),
        (*look == Look::Stones).then(|| format!("stones black-{}", cursor.rules().first().letter())),
    );
    let window = Window::around(size, sight, focus);
    let has_room = |every: &u16| sight.cell_pixels == 0 || sight.cell_pixels * every >= LABEL_PIXELS;
    let label_every = [1, 2, 5].into_iter().find(has_room).unwrap_or(10);
    html! {
        <div {class}>
            <div ref={&viewport.scroller} class={classes!("viewport", viewport.can_zoom().then_some("zoomable"))} tabindex="-1">
                <div ref={&viewport.page} class="page">
                    if has_coordinates {
                        <Coordinates {size} every={label_every} />
                    }
                    <div ref={&viewport.sheet} class={classes!("sheet", (label_every > 2).then_some("dense"))}>
                        <Ink cursor={Rc::clone(cursor)} look={*look} hint={overlays.hint.clone()} aim={overlays.aim} />
                        <Grid
                            label={texts.say(t::BOARD)}
                            {size}
                            {window}
                            looks={looks(cursor, overlays, window)}
                            {focus}
                            {onfocus}
                            {onstep}
                            onchoose={dispatch.with(SessionAction::Play)}
                        />
                    </div>
                </div>
            </div>
        </div>
    }
}
