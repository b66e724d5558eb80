use super::{Camera, Field, Mode, Notice, Preferences, Preset, Sight};
use crate::advice::Answer;
use crate::board::Cell;
use crate::formats::errand::{Delivery, Source};
use crate::formats::link::{BadLink, Link};
use crate::formats::save::Save;
use crate::history::NodeId;
use crate::i18n::{Language, Words};

/// A step along the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    /// To the position after so many moves or draws, or after all of them.
    To(usize),
    /// One back.
    Previous,
    /// One on.
    Next,
}

impl Seek {
    /// To the start.
    pub const FIRST: Seek = Seek::To(0);
    /// To the end.
    pub const LAST: Seek = Seek::To(usize::MAX);
}

/// A view that opens over the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// Saved games, import and backup.
    Games,
    /// The link and exports.
    Share,
    /// The rules and the keys.
    Help,
}

/// Something that the player did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A person chose a cell on the board.
    Play(Cell),
    /// A finger touched a cell too small to hit surely: the first touch aims, the second plays.
    Aim(Cell),
    /// The keyboard moved to a cell of the board, or of this player's card.
    Focus(usize, Cell),
    /// Take the last move back.
    Undo,
    /// Play it again.
    Redo,
    /// A fresh board or card with the same settings.
    NewGame,
    /// A fresh board on which the other player starts, keeping the score.
    Rematch,
    /// Browse the timeline.
    Seek(Seek),
    /// Start or stop the timed replay.
    Replay,
    /// Switch to the line through this move.
    Variation(NodeId),
    /// Delete the line in view from its fork on.
    DeleteVariation,
    /// Show the other game.
    Mode(Mode),

    /// A field holds this text, not yet applied.
    Type(Field, String),
    /// Apply a field.
    Set(Field, String),
    /// Start a well-known game.
    Preset(Preset),

    /// Draw the next number.
    Draw {
        /// Whether to go on past numbers that offer nobody anything.
        until_a_choice: bool,
    },
    /// A player chose a cell on their card.
    Mark(usize, Cell),
    /// A player gave up their choice.
    Pass(usize),

    /// Suggest a move.
    Hint,
    /// Go through the chosen line.
    Review,
    /// Stop and put away the review.
    CloseReview,
    /// Show the reviewed game after so many moves.
    ShowReviewed(usize),
    /// Play out the forced win that belongs to the mistake at this ply.
    ShowProof(usize),
    /// Return from a proof to the game that was played.
    EndDemonstration,
    /// Play on from before the mistake at this ply, in a copy, against the computer.
    TryAgain(usize),
    /// Let the engine go on, after browsing or a failure.
    ComputerMove,

    /// Open a dialog, or close it.
    Dialog(Option<Dialog>),
    /// List more of them.
    ListMore,
    /// Open a listed game.
    Open(String),
    /// Delete a listed game.
    Delete(String),

    /// Ask the platform for something that changes no state.
    Do(Command),
    /// Do what the notice offers.
    AcceptOffer,
    /// Put the notice away.
    Dismiss,
    /// Keep what was assumed of a record.
    AcceptReading,
    /// Stop offering the new version.
    PostponeUpdate,
}

/// Something that the platform found, or that an [`Effect`] led to.
#[derive(Debug)]
pub enum Report {
    /// The board was panned, zoomed or resized.
    Seen(Sight),
    /// The replay's timer fired.
    ReplayStep,
    /// A language's texts arrived, or failed to.
    Translated(Option<Words>),
    /// The engine answered a request, or, with no answer, finished it.
    Answered(u32, Option<Answer>),
    /// The engine did not load, or stopped answering.
    EngineFailed,
    /// Storage holds these games, and so many that cannot be read.
    Listed(Vec<Save>, usize),
    /// Open a game that has just been read from storage, if it could be.
    Loaded(Option<Save>),
    /// A link was opened; with it comes the stored game that has its id.
    Link(Result<Link, BadLink>, Option<Save>),
    /// Another tab stored this game.
    ChangedElsewhere(Save),
    /// Another tab stored these preferences.
    PreferencesElsewhere(Preferences),
    /// This game was not stored, as it would have overwritten another version.
    Conflict(Save),
    /// Storage started or stopped taking saves.
    Saving(bool),
    /// The player chose files, whose contents follow.
    FilesChosen,
    /// Read a file with this name, or pasted text.
    Import(String, Vec<u8>),
    /// The records worker answered.
    Delivered(Delivery),
    /// Show a message from the platform.
    Tell(Notice),
    /// A new version is ready.
    UpdateReady,
}

/// Work for the platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Store a game, unless storage holds the same revision of it or a later one.
    Save(Save),
    /// Remove the game with this id, unless storage holds a later revision than this.
    Delete(String, u32),
    /// Store the state's preferences.
    SavePreferences,
    /// Answer with [`Report::Loaded`] and the game with this id.
    Load(String),
    /// Answer with [`Report::Link`] for this fragment.
    OpenLink(String),
    /// Answer with [`Report::Listed`].
    List,
    /// Answer with [`Report::Translated`].
    Translate(Language),
    /// Have the records worker read a source.
    Import(Source),
    /// Have the records worker prepare the game on the page for sharing.
    Pack,
    /// Do as the player asked.
    Do(Command),
}

/// Something that the player asks of the platform, and that changes no state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Zoom or pan the board.
    Camera(Camera),
    /// Put the game's link on the clipboard.
    CopyLink,
    /// Hand the game's link to the system's share sheet.
    SendLink,
    /// Save the parcel's export at this index as a file.
    Export(usize),
    /// Save the game as a picture.
    Picture,
    /// Save every game as one file.
    Backup,
    /// Switch to the new version.
    Update,
}
