use crate::components::drawing::pen_class;
use xo::board::{Cell, Mark};
use xo::formats::sketch::{self, Pen};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub row: u8,
    /// What draws X, and what draws O.
    pub pens: [Pen; 2],
    /// One for each column.
    pub marks: Vec<Option<Mark>>,
}

/// The marks of one row, as a path for each pen. It is a component so that a move redraws only its own row.
#[component]
pub fn InkRow(Props { row, pens, marks }: &Props) -> Html {
    let size = marks.len() as u8;
    let path = |mark: Mark| {
        let columns = (0..size).filter(|&col| marks[usize::from(col)] == Some(mark));
        sketch::marks(pens[mark as usize], &mut columns.map(|col| Cell::new(col, *row)), size)
    };
    html! {
        for mark in Mark::ALL {
            <path class={pen_class(pens[mark as usize])} d={path(mark)} />
        }
    }
}
