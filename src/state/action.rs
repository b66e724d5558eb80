//! Everything that can happen to the state. Each part lists its own actions in its own file.

use super::{
    AnalysisAction, BingoAction, ImportAction, LibraryAction, NoticeAction, OpenGameAction, ReviewAction,
    RulesAction, Screen, SessionAction, SettingsAction, ShareAction, StorageAction,
};
use crate::advice;
use crate::formats::records;
use crate::worker::Response;

/// A view that opens over the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// Saved games, import and backup.
    Games,
    /// The link and exports.
    Share,
    /// The rules and the keys.
    Help,
    /// The settings.
    Settings,
}

/// Something that the player did, or the answer to an effect.
#[derive(Clone, Debug)]
pub enum Action {
    /// Show a screen.
    Show(Screen),
    /// Open a dialog, or close it.
    Dialog(Option<Dialog>),
    /// Open the game in a link, given its text after the `#`.
    OpenLink(String),
    /// Another tab wrote to this key of the storage.
    StorageWritten(String),
    /// Have the computer move in the position shown.
    LetComputerMove,
    /// Ask again for what a worker failed to do.
    Retry,

    /// Play, undo, look around, or start another board game.
    Session(SessionAction),
    /// Change the board's size, win length or rule.
    Rules(RulesAction),
    /// Ask for a hint or for analysis.
    Analysis(AnalysisAction),
    /// Review the game.
    Review(ReviewAction),
    /// Play Bingo.
    Bingo(BingoAction),
    /// Use the list of saved games.
    Library(LibraryAction),
    /// Import a record or a backup.
    Import(ImportAction),
    /// Send a game on.
    Share(ShareAction),
    /// Change a preference.
    Settings(SettingsAction),
    /// Show or put away a message.
    Notice(NoticeAction),
    /// Put a game on the page, or take one off it.
    OpenGame(OpenGameAction),

    /// The storage answered.
    Storage(StorageAction),
    /// The engine's worker answered.
    Engine(Response<advice::Answer>),
    /// The records worker answered.
    Records(Response<records::Answer>),
}

/// Lets a part's action be dispatched as it is.
macro_rules! parts_actions_are_actions {
    ($($variant:ident($action:ty)),*) => {$(
        impl From<$action> for Action {
            fn from(action: $action) -> Action {
                Action::$variant(action)
            }
        }
    )*};
}

parts_actions_are_actions!(
    Session(SessionAction),
    Rules(RulesAction),
    Analysis(AnalysisAction),
    Review(ReviewAction),
    Bingo(BingoAction),
    Library(LibraryAction),
    Import(ImportAction),
    Share(ShareAction),
    Settings(SettingsAction),
    Notice(NoticeAction),
    OpenGame(OpenGameAction),
    Storage(StorageAction)
);

impl Action {
    /// Whether the player did it. Only the player's next action puts a message away.
    pub(super) fn is_the_players(&self) -> bool {
        use super::TimelineAction::ReplayStep;
        !matches!(
            self,
            Action::Storage(_)
                | Action::StorageWritten(_)
                | Action::Engine(_)
                | Action::Records(_)
                | Action::Notice(_)
                | Action::Settings(SettingsAction::Translated(..))
                | Action::Import(ImportAction::Stored(_) | ImportAction::TermsChanged(_))
                | Action::Session(SessionAction::Timeline(ReplayStep))
                | Action::Bingo(BingoAction::Timeline(ReplayStep))
        )
    }
}
