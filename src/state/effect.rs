//! The work that the reducer asks for and cannot do itself.

use super::{Added, Cue, Deleted};
use crate::advice;
use crate::formats::preferences::{Language, Place, Preferences};
use crate::formats::records::{self, Source};
use crate::formats::save::{About, GameId, Save, Terms};
use crate::formats::sketch::Sketch;
use crate::worker::Request;
use std::rc::Rc;

/// Work for the [`Runner`](crate::runner::Runner).
#[derive(Clone, Debug)]
pub enum Effect {
    /// Work that the storage does at once.
    Storage(StorageEffect),
    /// Work that is handed to the browser as it is.
    Browser(BrowserEffect),
    /// Replace the records worker's request. The runner adds the stored games to an import.
    AskRecords(Option<Request<RecordsWork>>),
    /// Save every stored game and these preferences as one file.
    DownloadBackup(Preferences),
}

/// Work for the storage.
#[derive(Clone, Debug)]
pub enum StorageEffect {
    /// Store a game, unless the storage holds the same revision of it or a later one.
    Save(Save),
    /// Remove a game, unless the storage holds a later revision than this.
    Delete(GameId, u32),
    /// Store deleted games again, without overwriting any.
    Restore(Rc<Deleted>),
    /// Store the preferences.
    SavePreferences(Preferences),
    /// Store where this tab is.
    SavePlace(Box<Place>),
    /// Read a game in order to open it.
    Load(GameId),
    /// Read every game.
    List,
    /// Read a key that another tab has written.
    Reread(String),
    /// Read a link, and the stored game that has its id.
    ReadLink(String),
    /// Store as many of these games as there is room for.
    Import(Vec<Save>),
    /// Delete the games that an import added, unless they have been played in or renamed.
    UndoImport(Rc<Added>),
    /// Change what was assumed of the games that were imported with this one.
    ChangeTerms(About, Terms),
}

/// Work for the browser.
#[derive(Clone, Debug)]
pub enum BrowserEffect {
    /// Start the engine's worker before it is needed.
    LoadEngine,
    /// Replace the engine's request, or cancel it.
    AskEngine(Option<Request<advice::Question>>),
    /// Start the records worker before it is needed.
    LoadRecords,
    /// Replace the records worker's request, or cancel it.
    AskRecords(Option<Request<records::Question>>),
    /// Make a sound.
    Play(Cue),
    /// Fetch a language's texts.
    FetchLanguage(Language),
    /// Put a link on the clipboard.
    CopyLink(String),
    /// Hand a link to the system's share sheet.
    SendLink(String),
    /// Save a text as a file.
    Download {
        /// The file's name.
        name: String,
        /// Its content.
        text: String,
    },
    /// Save a board as a picture.
    DownloadPicture {
        /// The file's name.
        name: String,
        /// The board.
        sketch: Sketch,
        /// The words under it.
        caption: String,
    },
    /// Ask the browser not to clear the storage when it is short of room.
    PersistStorage,
    /// Switch to the new version of the site.
    Update,
}

/// What the state wants of the records worker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordsWork {
    /// Read files.
    Import {
        /// Counts the files before these, so that the same one chosen twice is two requests.
        number: u32,
        /// The files.
        sources: Rc<Vec<Rc<Source>>>,
    },
    /// Make a game's QR code and exports.
    Share {
        /// Its stored text.
        save: String,
        /// Its link.
        link: String,
    },
}

impl From<StorageEffect> for Effect {
    fn from(effect: StorageEffect) -> Effect {
        Effect::Storage(effect)
    }
}

impl From<BrowserEffect> for Effect {
    fn from(effect: BrowserEffect) -> Effect {
        Effect::Browser(effect)
    }
}
