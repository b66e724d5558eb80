use yew::prelude::*;

/// A star, a spiral, a squiggle, a sparkle and a heart, each about 10 units across.
const DOODLES: [&str; 5] = [
    "M0-5l1.6 3.4 3.6.3-2.7 2.5.8 3.7L0 3l-3.2 2 .7-3.8-2.7-2.4 3.7-.4z",
    "M0 0c1.5 0 1.6 2-.2 2.2-3 .2-3.2-4.2 0-4.4 4.6-.2 4.7 6.6 0 6.7",
    "M-5 0q1.3-4 2.5 0t2.5 0 2.5 0 2.5 0",
    "M0-4.5v3M0 1.5v3M-4.5 0h3M1.5 0h3",
    "M0 4C-7-1-3-6 0-2 3-6 7-1 0 4",
];
const COUNT: usize = 28;

/// A burst of doodles over the board. `styles/board.css` throws them out and fades them.
#[component]
pub fn Celebration() -> Html {
    html! {
        <svg class="celebration" viewBox="-70 -70 140 140" aria-hidden="true">
            for index in 0..COUNT {
                // Turning by the golden angle spreads any number of them evenly.
                <g transform={format!("rotate({})", index * 137)}><path d={DOODLES[index % DOODLES.len()]} /></g>
            }
        </svg>
    }
}
