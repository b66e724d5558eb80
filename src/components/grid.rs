use super::grid_row::{CellLook, GridRow};
use crate::hooks::{key_of, use_roving_focus};
use std::rc::Rc;
use web_sys::Element;
use xo::board::Cell;
use xo::input::{Window, grid_step};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub size: u8,
    /// The cells that are in the page.
    pub window: Window,
    /// How each of them looks, in the window's order.
    pub looks: Rc<[CellLook]>,
    /// The cell that the Tab key reaches.
    pub focus: Cell,
    /// A cell got the focus.
    pub onfocus: Callback<Cell>,
    /// A key asks for the focus to go to a cell, which may not be in the page yet.
    pub onstep: Callback<Cell>,
    /// A cell was chosen by a key or a screen reader. Taps are the gesture recogniser's to judge.
    pub onchoose: Callback<Cell>,
}

/// The cells of a board or card, as an ARIA grid. It is told what to show, and knows no rules.
#[component]
pub fn Grid(props: &Props) -> Html {
    let &Props { size, window, .. } = props;
    let has_shifted = use_mut_ref(|| window).replace(window) != window;
    let (grid, tab_stop) = (use_roving_focus(has_shifted), window.nearest(props.focus));
    // On a slow device a key can come before the one before it has been rendered.
    let latest = use_mut_ref(|| tab_stop);
    latest.replace(tab_stop);

    let onkeydown = {
        let (latest, onstep, onchoose) = (latest.clone(), props.onstep.clone(), props.onchoose.clone());
        move |event: KeyboardEvent| {
            let (Some(key), cell) = (key_of(&event), *latest.borrow()) else { return };
            if matches!(key.name.as_str(), "Enter" | " ") {
                event.prevent_default();
                onchoose.emit(cell);
            } else if let Some(next) = grid_step(cell, &key, size) {
                event.prevent_default();
                latest.replace(next);
                onstep.emit(next);
            }
        }
    };
    let onfocusin = props
        .onfocus
        .filter_reform(move |event: FocusEvent| cell_of(&event).inspect(|&cell| _ = latest.replace(cell)));
    let onclick =
        props.onchoose.filter_reform(|event: MouseEvent| cell_of(&event).filter(|_| event.detail() == 0));

    let Window { corner, span } = window;
    let rows = props.looks.chunks(span.into()).zip(corner.row..size).rev();
    html! {
        <div
            ref={grid}
            role="grid"
            tabindex="-1"
            aria-label={&props.label}
            aria-rowcount={size.to_string()}
            aria-colcount={size.to_string()}
            // As a property, since the Content-Security-Policy refuses the attribute.
            ~style={format!("--size: {size}; --span: {span}; --col: {}; --row: {}", corner.col, corner.row)}
            {onkeydown}
            onfocusin={move |event| _ = onfocusin.emit(event)}
            onclick={move |event| _ = onclick.emit(event)}
        >
            for (looks, row) in rows {
                <GridRow
                    key={row}
                    first={Cell::new(corner.col, row)}
                    {size}
                    looks={looks.to_vec()}
                    tab_stop={(tab_stop.row == row).then_some(tab_stop.col)}
                />
            }
        </div>
    }
}

fn cell_of(event: &Event) -> Option<Cell> {
    event.target_dyn_into::<Element>()?.get_attribute("data-cell")?.parse().ok()
}
