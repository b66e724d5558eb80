//! The reducer. An [`Action`] changes the [`State`] and yields [`Effect`]s, which answer with more actions.
//!
//! Each part of the state is a module with private fields and its own actions. A part that
//! needs something of another sends it an action.

mod action;
mod analysis;
mod answers;
mod autosave;
mod bingo;
mod context;
mod derive;
mod effect;
mod feedback;
mod import;
mod library;
mod next_step;
mod notices;
mod open_games;
mod opponent;
mod requests;
mod review;
mod rules_form;
mod session;
mod settings;
mod share;
mod summary;
mod timeline;

pub use crate::formats::preferences::Screen;
pub use action::{Action, Dialog};
pub use analysis::{Analysis, AnalysisAction};
pub use bingo::{BingoAction, BingoSession};
pub use context::Moment;
pub use effect::{BrowserEffect, Effect, RecordsWork, StorageEffect};
pub use feedback::Cue;
pub use import::{Import, ImportAction};
pub use library::{Library, LibraryAction};
pub use next_step::NextStep;
pub use notices::{Added, Deleted, Notice, NoticeAction, Notices, Offer};
pub use open_games::{OpenGameAction, StorageAction};
pub use requests::WorkerStatus;
pub use review::{Findings, ReviewAction};
pub use rules_form::{PRESETS, Preset, Refused, RulesAction, RulesForm};
pub use session::{Fork, Session, SessionAction};
pub use settings::{Settings, SettingsAction};
pub use share::{Share, ShareAction};
pub use summary::Summary;
pub use timeline::{Playhead, TimelineAction};

use crate::advice::Question;
use crate::formats::preferences::{Language, Place};
use crate::i18n::Texts;
use context::Context;
use feedback::Feedback;
use opponent::Opponent;
use requests::Requests;
use review::Review;
use std::rc::Rc;

/// What the page learns from the browser before it starts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Environment {
    /// The page's address, without a fragment.
    pub address: String,
    /// The language to speak unless the player has chosen one.
    pub browser_language: Language,
    /// The texts to start with.
    pub texts: Texts,
}

/// Everything that the page shows. It is cloned for every action, so what is large is behind an `Rc`.
#[derive(Clone, Debug)]
pub struct State {
    screen: Screen,
    dialog: Option<Dialog>,

    session: Session,
    rules_form: RulesForm,
    opponent: Opponent,
    analysis: Analysis,
    review: Review,
    bingo: BingoSession,
    library: Library,
    import: Import,
    share: Option<Share>,
    settings: Settings,
    notices: Notices,
    board_feedback: Feedback,
    bingo_feedback: Feedback,

    engine: Requests<Question>,
    records: Requests<RecordsWork>,
    address: Rc<str>,
    is_saving: bool,
    stored_place: Option<Rc<Place>>,
    done_once: derive::DoneOnce,
}

impl State {
    /// The state of a first visit. What the storage holds arrives as an action.
    pub fn new(Environment { address, browser_language, texts }: Environment, moment: Moment) -> State {
        let mut cx = Context::new(moment);
        State {
            screen: Screen::Board,
            dialog: None,
            session: Session::new(&mut cx),
            rules_form: RulesForm::default(),
            opponent: Opponent::default(),
            analysis: Analysis::default(),
            review: Review::default(),
            bingo: BingoSession::new(&mut cx),
            library: Library::default(),
            import: Import::default(),
            share: None,
            settings: Settings::new(browser_language, texts),
            notices: Notices::default(),
            board_feedback: Feedback::default(),
            bingo_feedback: Feedback::default(),
            engine: Requests::default(),
            records: Requests::default(),
            address: address.into(),
            is_saving: true,
            stored_place: None,
            done_once: derive::DoneOnce::default(),
        }
    }

    /// Applies an action, and returns the work that follows from it.
    pub fn reduce(&mut self, action: Action, moment: Moment) -> Vec<Effect> {
        let mut cx = Context::new(moment);
        if action.is_the_players() {
            self.notices.player_acted();
        }
        self.apply(action, &mut cx);
        self.derive(&mut cx);
        cx.effects
    }

    /// Hands an action to its part, and then whatever that part sends to the others.
    fn apply(&mut self, action: Action, cx: &mut Context) {
        let is_thinking = self.is_computer_thinking();
        match action {
            Action::Show(screen) => {
                self.screen = screen;
                self.board_feedback.stop_celebrating();
                self.bingo_feedback.stop_celebrating();
                stop_replays(cx);
            }
            Action::Dialog(dialog) => self.show_dialog(dialog, cx),
            Action::OpenLink(fragment) => cx.effect(StorageEffect::ReadLink(fragment)),
            Action::StorageWritten(key) => cx.effect(StorageEffect::Reread(key)),
            Action::LetComputerMove => {
                self.session.continue_from_here(cx);
                self.opponent.resume();
            }
            Action::Retry => {
                self.engine.retry();
                self.records.retry();
            }

            Action::Session(action) => self.session.reduce(action, cx),
            Action::Rules(action) => self.rules_form.reduce(action, cx),
            Action::Analysis(action) => self.analysis.reduce(action, &self.session, is_thinking, cx),
            Action::Review(action) => self.review.reduce(action, &self.session, is_thinking, cx),
            Action::Bingo(action) => self.bingo.reduce(action, cx),
            Action::Library(action) => {
                let open = [self.session.about(), self.bingo.about()];
                self.library.reduce(action, &self.notices, open, self.settings.preferences(), cx);
            }
            Action::Import(action) => self.import.reduce(action, self.save_of(Screen::Board), cx),
            Action::Share(action) => {
                self.share.iter().for_each(|share| share.reduce(action, &self.settings, cx))
            }
            Action::Settings(action) => self.settings.reduce(action, cx),
            Action::Notice(action) => self.notices.reduce(action, cx),
            Action::OpenGame(action) => self.reduce_open_game(action, cx),

            Action::Storage(action) => self.reduce_storage(action, cx),
            Action::Engine(response) => self.engine_answered(response, cx),
            Action::Records(response) => self.records_answered(response, cx),
        }
        self.apply_follow_ups(cx);
    }

    fn apply_follow_ups(&mut self, cx: &mut Context) {
        for follow_up in std::mem::take(&mut cx.follow_ups) {
            self.apply(follow_up, cx);
        }
    }

    fn show_dialog(&mut self, dialog: Option<Dialog>, cx: &mut Context) {
        self.dialog = dialog;
        stop_replays(cx);
        if dialog == Some(Dialog::Games) {
            cx.effect(StorageEffect::List);
            cx.effect(BrowserEffect::LoadRecords);
        }
    }
}

fn stop_replays(cx: &mut Context) {
    cx.then(SessionAction::Timeline(TimelineAction::StopReplay));
    cx.then(BingoAction::Timeline(TimelineAction::StopReplay));
}

/// What the components read.
impl State {
    /// What is on the page.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The open dialog.
    pub fn dialog(&self) -> Option<Dialog> {
        self.dialog
    }

    /// The board game.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// What the rules' fields have refused.
    pub fn rules_form(&self) -> &RulesForm {
        &self.rules_form
    }

    /// The hint and the analysis.
    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// The open review.
    pub fn review(&self) -> Option<&Rc<Findings>> {
        self.review.findings()
    }

    /// The game of Bingo.
    pub fn bingo(&self) -> &BingoSession {
        &self.bingo
    }

    /// The saved games, while they are listed.
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The files being imported.
    pub fn import(&self) -> &Import {
        &self.import
    }

    /// The game as it would be shared, while "Share" is open.
    pub fn share(&self) -> Option<&Share> {
        self.share.as_ref()
    }

    /// The preferences and texts.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The messages to the player.
    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    /// How the engine's worker is getting on.
    pub fn engine_status(&self) -> WorkerStatus {
        self.engine.status()
    }

    /// How the records worker is getting on.
    pub fn records_status(&self) -> WorkerStatus {
        self.records.status()
    }

    /// Whether the computer is choosing its move, or would be if its worker had not failed.
    pub fn is_computer_thinking(&self) -> bool {
        self.screen == Screen::Board && self.opponent.is_to_move(&self.session)
    }

    /// Whether a person has just won the game on the screen.
    pub fn is_celebrating(&self) -> bool {
        match self.screen {
            Screen::Board => self.board_feedback.is_celebrating(),
            Screen::Bingo => self.bingo_feedback.is_celebrating(),
        }
    }

    /// Whether every game has reached the storage.
    pub fn is_saving(&self) -> bool {
        self.is_saving
    }
}
