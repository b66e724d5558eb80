use xo::board::Cell;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: u8,
    /// Where cells are small, only every so many lines have a label.
    pub every: u16,
}

/// The numbers and letters along the board's edges.
#[component]
pub fn Coordinates(&Props { size, every }: &Props) -> Html {
    let edge = |class: &'static str, name: fn(u8) -> String| {
        html! {
            <div {class} aria-hidden="true">
                for line in 0..size {
                    <span data-label={(u16::from(line) + 1).is_multiple_of(every).then(|| name(line))} />
                }
            </div>
        }
    };
    html! { <>{edge("rows", |row| (row + 1).to_string())}{edge("columns", Cell::column_name)}</> }
}
