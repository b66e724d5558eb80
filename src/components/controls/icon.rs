use yew::prelude::*;

/// A drawn icon.
#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Analysis,
    Close,
    Delete,
    First,
    Games,
    Help,
    Hint,
    Last,
    Next,
    Pause,
    People,
    Play,
    Plus,
    Previous,
    Redo,
    Review,
    Robot,
    Settings,
    Share,
    Skip,
    Target,
    Threats,
    Undo,
    Whole,
    ZoomIn,
    ZoomOut,
}

impl Icon {
    pub fn view(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.strokes()} /></svg> }
    }

    /// Its strokes in a square of 24.
    fn strokes(self) -> &'static str {
        match self {
            Icon::Analysis => "M5 20v-6m7 6V4m7 16V10",
            Icon::Close => "m6 6 12 12m0-12L6 18",
            Icon::Delete => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
            Icon::First => "M7 6v12m10 0-6-6 6-6",
            Icon::Games => "M6 3h13v18H6zM4 8h4m-4 8h4m3-8h5",
            Icon::Help => "M8 8a4 4 0 1 1 6 3.5c-1 .5-2 1.5-2 3.5m0 4v.5",
            Icon::Hint => "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
            Icon::Last => "M17 6v12M7 18l6-6-6-6",
            Icon::Next => "m9 18 6-6-6-6",
            Icon::Pause => "M9 6v12m6-12v12",
            Icon::People => "M8 11a3 3 0 1 0-.01 0M2 20c0-8 12-8 12 0m3-9a3 3 0 1 0-.01 0m0 3c3 0 5 2 5 6",
            Icon::Play => "M8 5v14l11-7z",
            Icon::Plus => "M12 5v14M5 12h14",
            Icon::Previous => "m15 18-6-6 6-6",
            Icon::Redo => "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
            Icon::Review => "M4 4v16h16M8 14l4-5 3 3 5-6",
            Icon::Robot => "M5 8h14v12H5zm7 0V4M2 13v2m20-2v2M9 12v1m6-1v1m-5 4h4",
            Icon::Settings => "M4 7h16M4 17h16M9 4v6m6 4v6",
            Icon::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
            Icon::Skip => "m5 18 6-6-6-6m8 12 6-6-6-6",
            Icon::Target => "M12 2v5m0 10v5M2 12h5m10 0h5M12 5a7 7 0 1 0 .01 0",
            Icon::Threats => "M12 4 3 20h18zm0 6v4m0 3v.1",
            Icon::Undo => "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
            Icon::Whole => "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
            Icon::ZoomIn => "M10 17a7 7 0 1 0-.01 0M15 15l6 6M10 7v6m-3-3h6",
            Icon::ZoomOut => "M10 17a7 7 0 1 0-.01 0M15 15l6 6M7 10h6",
        }
    }
}
