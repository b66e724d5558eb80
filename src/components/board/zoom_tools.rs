use crate::components::controls::{Button, Icon};
use crate::hooks::{use_dispatch, use_texts};
use xo::board::{Cell, Mark};
use xo::i18n::text as t;
use xo::input::{Camera, FINGERTIP_PIXELS};
use xo::state::SessionAction;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub can_zoom: bool,
    pub is_zoomed: bool,
    /// The side of a cell, or 0 until it is measured.
    pub cell_pixels: u16,
    pub has_moves: bool,
    /// The move that a finger has aimed at.
    pub aim: Option<(Mark, Cell)>,
    pub oncamera: Callback<Camera>,
}

/// The zoom buttons, once cells are small or the board is zoomed, and the button that places an aimed move.
#[component]
pub fn ZoomTools(props: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let &Props { can_zoom, is_zoomed, cell_pixels, has_moves, aim, .. } = props;
    let shows_zoom = can_zoom && (is_zoomed || (1..FINGERTIP_PIXELS).contains(&cell_pixels));
    let camera = |label, icon: Icon, camera, enabled: bool| {
        html! { <Button class="bare" label={texts.say(label)} {icon} {enabled} onclick={props.oncamera.reform(move |_| camera)} /> }
    };
    html! {
        if shows_zoom || aim.is_some() {
            <div class="tools">
                if shows_zoom {
                    {camera(t::ZOOM_IN, Icon::Plus, Camera::In, true)}
                    {camera(t::ZOOM_OUT, Icon::Minus, Camera::Out, is_zoomed)}
                    {camera(t::ZOOM_WHOLE, Icon::Whole, Camera::Whole, is_zoomed)}
                    {camera(t::ZOOM_LAST_MOVE, Icon::Target, Camera::LastMove, has_moves)}
                }
                if let Some((mark, cell)) = aim {
                    <Button class="primary" label={texts.say(t::Place { mark, cell })} onclick={dispatch.on(SessionAction::Play(cell))} />
                }
            </div>
        }
    }
}
