//! The reducer. An [`Action`] changes the [`State`] and yields the [`Effect`]s
//! that the platform should carry out; effects answer with [`Report`]s.

mod action;
mod bingo;
mod coach;
mod keys;
mod library;
mod notice;
mod play;
mod preferences;
mod records;
mod settings;
mod store;
mod summary;
mod view;

pub use action::{Action, Command, Dialog, Effect, Report, Seek};
pub use coach::{Coach, Request, Reviewing};
pub use keys::{Key, Place};
pub use library::{Entry, Library};
pub use notice::{Notice, Offer};
pub use preferences::{Mode, Preferences};
pub use records::Reading;
pub use settings::{Draft, Field, PRESETS, Preset};
pub use store::{PREFERENCES, Shelf, Store};
pub use summary::Summary;
pub use view::{Camera, Sight, View, Window};

use crate::bingo::{Bingo, Seat};
use crate::board::Rules;
use crate::formats::errand::Parcel;
use crate::formats::save::{AnyGame, Save};
use crate::history::{About, Game, Moment};
use crate::i18n::{Message, Words, text as t};
use std::rc::Rc;

/// Everything that the page shows.
#[derive(Clone, Debug)]
pub struct State {
    /// The board game. Its rules and opponent are the settings.
    pub game: Game,
    /// The game of Bingo, kept beside it.
    pub bingo: Bingo,
    /// What belongs to no game.
    pub preferences: Preferences,
    /// The texts in the player's language.
    pub words: Rc<Words>,
    /// The part of the board in sight, and the cells singled out.
    pub view: View,
    /// What the engine has been asked and has answered.
    pub coach: Coach,
    /// The saved games, while they are listed.
    pub library: Library,
    /// What is being typed in a field.
    pub draft: Option<Draft>,
    /// The latest message to the player.
    pub notice: Option<Notice>,
    /// The open dialog.
    pub dialog: Option<Dialog>,
    /// The record being read, or just read on assumptions that can still be changed.
    pub reading: Option<Reading>,
    /// The game's QR code and exports, once the worker has made them.
    pub parcel: Option<Parcel>,
    /// Whether the timeline is playing itself.
    pub replaying: bool,
    /// Whether everything has reached storage.
    pub saving: bool,
    /// Whether a new version waits to be accepted.
    pub update_ready: bool,
    /// What there is to say of the files last chosen, and whether any of it is a fault.
    import_news: (Vec<Message>, bool),
    moment: Moment,
    effects: Vec<Effect>,
}

impl State {
    /// The state on arrival, from the preferences and the games that they point to.
    pub fn new(preferences: Preferences, saves: &[Save], words: Words, moment: Moment) -> State {
        let mut state = State {
            game: Game::new(About::new(moment), Rules::default()),
            bingo: bingo::fresh(Moment { entropy: !moment.entropy, ..moment }, None, &[Seat::Person], false),
            preferences,
            words: Rc::new(words),
            view: View::default(),
            coach: Coach::default(),
            library: Library::default(),
            draft: None,
            notice: None,
            dialog: None,
            reading: None,
            parcel: None,
            replaying: false,
            saving: true,
            update_ready: false,
            import_news: Default::default(),
            moment,
            effects: Vec::new(),
        };
        for save in saves {
            match save.open() {
                Some(AnyGame::Board(game)) => state.game = game,
                Some(AnyGame::Bingo(bingo)) => state.bingo = bingo,
                None => state.complain(t::SAVE_UNREADABLE.into()),
            }
        }
        state.view.start_over(&state.game, 0);
        state.coach.computer_may_move = true;
        state.update_request();
        state
    }

    /// Applies what the player did, and returns the work that it asks of the platform.
    pub fn reduce(&mut self, action: Action, moment: Moment) -> Vec<Effect> {
        let before = self.preferences.clone();
        self.moment = moment;
        self.notice.take_if(|notice| notice.is_passing());
        self.apply(action);
        self.conclude(Some(before))
    }

    /// Takes in what the platform reports, and returns the work that follows from it.
    pub fn receive(&mut self, report: Report, moment: Moment) -> Vec<Effect> {
        // Another tab's preferences are in storage already.
        let before = (!matches!(report, Report::PreferencesElsewhere(_))).then(|| self.preferences.clone());
        self.moment = moment;
        match report {
            Report::Seen(sight) => self.view.sight = sight,
            Report::ReplayStep => self.replay_step(),
            Report::Translated(words) => self.translated(words),
            Report::Answered(id, answer) => self.answered(id, answer),
            Report::EngineFailed => self.engine_failed(),
            Report::Listed(saves, unreadable) => self.library.fill(saves, unreadable),
            Report::Loaded(save) => self.open_saved(save.as_ref()),
            Report::Link(link, saved) => self.open_link(link, saved.as_ref()),
            Report::ChangedElsewhere(save) => self.changed_elsewhere(&save),
            Report::PreferencesElsewhere(theirs) => self.preferences.adopt(theirs),
            Report::Conflict(save) => self.keep_both(save),
            Report::Saving(saving) => self.saving = saving,
            Report::FilesChosen => self.import_news = Default::default(),
            Report::Import(name, bytes) => self.import(name, bytes),
            Report::Delivered(delivery) => self.delivered(delivery),
            Report::Tell(notice) => self.notice = Some(notice),
            Report::UpdateReady => self.update_ready = true,
        }
        self.conclude(before)
    }

    fn conclude(&mut self, stored: Option<Preferences>) -> Vec<Effect> {
        self.update_request();
        if stored.is_some_and(|stored| stored != self.preferences) {
            self.effects.push(Effect::SavePreferences);
        }
        std::mem::take(&mut self.effects)
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Play(cell) => self.play(cell),
            Action::Aim(cell) => self.aim(cell),
            Action::Focus(grid, cell) => self.view.focus_on(grid, cell),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::NewGame => self.new_game(),
            Action::Rematch => self.rematch(),
            Action::Seek(seek) => self.seek(seek),
            Action::Replay => self.toggle_replay(),
            Action::Variation(node) => self.switch_variation(node),
            Action::DeleteVariation => self.delete_variation(),
            Action::Mode(mode) => self.switch_mode(mode),

            Action::Type(field, text) => self.draft = Some(Draft { field, text, error: None }),
            Action::Set(field, text) => self.set(field, text),
            Action::Preset(preset) => self.choose_preset(preset),

            Action::Draw { until_a_choice } => self.draw(until_a_choice),
            Action::Mark(player, cell) => self.mark(player, cell),
            Action::Pass(player) => self.bingo.pass(player),

            Action::Hint => self.ask_for_hint(),
            Action::Review => self.start_review(),
            Action::CloseReview => self.close_review(),
            Action::ShowReviewed(ply) => self.show_reviewed(ply),
            Action::ShowProof(ply) => self.show_proof(ply),
            Action::EndDemonstration => self.end_demonstration(),
            Action::TryAgain(ply) => self.try_again(ply),
            Action::ComputerMove => self.resume_engine(),

            Action::Dialog(dialog) => self.show_dialog(dialog),
            Action::ListMore => self.library.show_more(),
            Action::Open(id) => self.effects.push(Effect::Load(id)),
            Action::Delete(id) => self.delete_listed(&id),

            Action::Do(command) => self.effects.push(Effect::Do(command)),
            Action::AcceptOffer => self.accept_offer(),
            Action::Dismiss => self.notice = None,
            Action::AcceptReading => self.reading = None,
            Action::PostponeUpdate => self.update_ready = false,
        }
    }

    /// Whether Bingo, and not the board game, is on the page.
    pub fn shows_bingo(&self) -> bool {
        self.preferences.mode() == Mode::Bingo
    }

    /// The game on the page, as it would be stored.
    pub fn save(&self) -> Save {
        self.save_of(self.preferences.mode())
    }

    fn save_of(&self, mode: Mode) -> Save {
        match mode {
            Mode::Board => Save::from(&self.game),
            Mode::Bingo => Save::from(&self.bingo),
        }
    }

    fn about_mut(&mut self, mode: Mode) -> &mut About {
        match mode {
            Mode::Board => &mut self.game.about,
            Mode::Bingo => &mut self.bingo.about,
        }
    }

    /// Which of the two open games has this id, if either has.
    fn holding(&self, id: &str) -> Option<Mode> {
        [(Mode::Board, &self.game.about), (Mode::Bingo, &self.bingo.about)]
            .into_iter()
            .find_map(|(mode, about)| (about.id == id).then_some(mode))
    }

    /// Saves an open game after a change, and remembers it as the one to come back to.
    fn store(&mut self, mode: Mode) {
        let moment = self.moment;
        self.about_mut(mode).touch(moment);
        let save = self.save_of(mode);
        self.outdate(&save.id);
        self.effects.push(Effect::Save(save));
        self.remember(mode);
    }

    /// Withdraws the offers that would put back a game as it was before a change.
    fn outdate(&mut self, id: &str) {
        self.notice.take_if(|notice| matches!(&notice.offer, Some(Offer::Restore(saves)) if saves.iter().any(|save| save.id == id)));
        self.reading.take_if(|reading| reading.is_done());
    }

    fn remember(&mut self, mode: Mode) {
        let id = self.about_mut(mode).id.clone();
        self.preferences.set_open(mode, id);
    }

    /// Puts a game on the page. The one it replaces stays in storage, with a way
    /// back to it, unless nothing was played in it.
    fn open(&mut self, game: AnyGame) {
        let (mode, id) = match &game {
            AnyGame::Board(game) => (Mode::Board, &game.about.id),
            AnyGame::Bingo(bingo) => (Mode::Bingo, &bingo.about.id),
        };
        let left = self.save_of(mode);
        if left.id != *id {
            let unfinished = match mode {
                Mode::Board => !self.game.is_at_end() || self.game.position().outcome().is_none(),
                Mode::Bingo => self.bingo.winners().is_empty(),
            };
            if left.is_blank() {
                self.effects.push(Effect::Delete(left.id, left.revision));
            } else {
                self.notice = unfinished.then(|| Notice::offering(t::GAME_KEPT, Offer::Back(left.id)));
            }
        }
        self.replace(game);
        self.switch_mode(mode);
        self.remember(mode);
        self.coach.computer_may_move = true;
        self.draft = None;
        self.reading.take_if(|reading| reading.is_done());
    }

    fn replace(&mut self, game: AnyGame) {
        match game {
            AnyGame::Board(game) => {
                if game.about.id != self.game.about.id {
                    self.view.start_over(&game, self.game.rules().size());
                }
                self.game = game;
                self.coach.reviewing = None;
            }
            AnyGame::Bingo(bingo) => self.bingo = bingo,
        }
        self.position_changed();
    }

    /// Opens a game that is new or changed, and saves it.
    fn start(&mut self, game: AnyGame) {
        self.open(game);
        self.store(self.preferences.mode());
    }

    fn switch_mode(&mut self, mode: Mode) {
        if self.preferences.mode() != mode {
            self.preferences.set_mode(mode);
            self.position_changed();
            self.coach.computer_may_move = true;
            // A card is worth coming back to as soon as it has been seen.
            if mode == Mode::Bingo && self.bingo.about.revision == 0 {
                self.store(mode);
            }
        }
    }

    fn complain(&mut self, message: Message) {
        self.notice = Some(Notice::error(message));
    }
}
