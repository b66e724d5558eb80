//! Stepping and replaying, which the board game and Bingo share.

/// A way along the timeline. None of them changes the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimelineAction {
    /// To the start.
    First,
    /// One back.
    Previous,
    /// One on.
    Next,
    /// To the end.
    Last,
    /// To the position after so many moves or draws.
    Seek(usize),
    /// Start or stop the timed replay.
    ToggleReplay,
    /// The replay's timer fired.
    ReplayStep,
    /// Stop the replay.
    StopReplay,
}

/// A place on a timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playhead {
    /// How many moves or draws are shown.
    pub shown: usize,
    /// How many there are.
    pub last: usize,
    /// Whether it is moving by itself.
    pub is_replaying: bool,
}

impl Playhead {
    /// Where an action leads.
    #[must_use]
    pub fn after(self, action: TimelineAction) -> Playhead {
        let Playhead { shown, last, is_replaying } = self;
        let (shown, is_replaying) = match action {
            TimelineAction::First => (0, false),
            TimelineAction::Previous => (shown.saturating_sub(1), false),
            TimelineAction::Next => (shown + 1, false),
            TimelineAction::Last => (last, false),
            TimelineAction::Seek(to) => (to, false),
            TimelineAction::ToggleReplay if !is_replaying => (if shown == last { 0 } else { shown }, true),
            TimelineAction::ReplayStep if is_replaying => (shown + 1, true),
            TimelineAction::ToggleReplay | TimelineAction::ReplayStep | TimelineAction::StopReplay => {
                (shown, false)
            }
        };
        Playhead { shown: shown.min(last), last, is_replaying: is_replaying && shown < last }
    }
}
