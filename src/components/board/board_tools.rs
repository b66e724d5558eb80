use crate::components::controls::{Button, Icon};
use crate::hooks::{use_dispatch, use_texts};
use xo::board::{Cell, Mark};
use xo::i18n::text as t;
use xo::input::Camera;
use xo::state::SessionAction;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub needs_zoom: bool,
    pub is_zoomed: bool,
    pub has_moves: bool,
    /// The move that a finger has aimed at.
    pub aim: Option<(Mark, Cell)>,
    pub oncamera: Callback<Camera>,
    /// What fills the rest of the row while no move is aimed at.
    pub children: Html,
}

/// One row that is always in view: zoom where cells are small, and the button that places an aimed move.
#[component]
pub fn BoardTools(props: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let &Props { needs_zoom, is_zoomed, has_moves, aim, .. } = props;
    let camera = |label, icon: Icon, camera, enabled: bool| {
        html! { <Button class="bare" label={texts.say(label)} {icon} {enabled} onclick={props.oncamera.reform(move |_| camera)} /> }
    };
    html! {
        <div class="tools">
            if needs_zoom {
                {camera(t::ZOOM_IN, Icon::ZoomIn, Camera::In, true)}
            }
            if is_zoomed {
                {camera(t::ZOOM_OUT, Icon::ZoomOut, Camera::Out, true)}
                {camera(t::ZOOM_WHOLE, Icon::Whole, Camera::Whole, true)}
                {camera(t::ZOOM_LAST_MOVE, Icon::Target, Camera::LastMove, has_moves)}
            }
            if let Some((mark, cell)) = aim {
                <Button class="primary" label={texts.say(t::Place { mark, cell })} onclick={dispatch.on(SessionAction::Play(cell))} />
            } else {
                {props.children.clone()}
                if needs_zoom && !is_zoomed {
                    <p class="quiet aim-tip">{texts.say(t::AIM_TIP)}</p>
                }
            }
        </div>
    }
}
