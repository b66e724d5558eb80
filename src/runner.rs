//! Runs the reducer and carries out its effects. The browser is behind two traits, so the
//! tests run this same code natively.

use crate::formats::backup::write_backup;
use crate::formats::link::{self, Target};
use crate::formats::records::Question;
use crate::formats::save::Save;
use crate::state::{
    Action, BrowserEffect, Effect, Environment, ImportAction, Moment, RecordsWork, State, StorageAction,
    StorageEffect,
};
use crate::store::{Storage, Store};
use crate::worker::Request;
use std::collections::VecDeque;

/// All that the page needs of a browser, apart from storage.
pub trait Browser {
    /// The time and fresh random bits.
    fn moment(&mut self) -> Moment;
    /// Starts a piece of work. Its answers, if it has any, are dispatched later.
    fn perform(&mut self, effect: BrowserEffect);
}

/// Connects the reducer to a storage and a browser.
pub struct Runner<S, B> {
    store: Store<S>,
    browser: B,
}

impl<S: Storage, B: Browser> Runner<S, B> {
    /// A runner, and the state that the storage leads to.
    pub fn start(mut store: Store<S>, mut browser: B, environment: Environment) -> (Runner<S, B>, State) {
        let mut state = State::new(environment, browser.moment());
        let arrival = StorageAction::Arrived(store.arrive());
        let mut runner = Runner { store, browser };
        runner.dispatch(&mut state, arrival.into());
        (runner, state)
    }

    /// Applies an action. Storage answers at once, so when this returns, the change has been saved.
    pub fn dispatch(&mut self, state: &mut State, action: Action) {
        let mut actions = VecDeque::from([action]);
        while let Some(action) = actions.pop_front() {
            for effect in state.reduce(action, self.browser.moment()) {
                actions.extend(self.run(effect));
            }
            actions.extend(self.store.settle().into_iter().map(|save| StorageAction::Conflict(save).into()));
            if actions.is_empty() && state.is_saving() != self.store.is_up_to_date() {
                actions.push_back(StorageAction::Saving(self.store.is_up_to_date()).into());
            }
        }
    }

    fn run(&mut self, effect: Effect) -> Option<Action> {
        let effect = match effect {
            Effect::Storage(effect) => return self.run_on_storage(effect),
            Effect::Browser(effect) => effect,
            Effect::AskRecords(request) => {
                BrowserEffect::AskRecords(request.map(|Request { id, question }| Request {
                    id,
                    question: self.records_question(question),
                }))
            }
            Effect::DownloadBackup(preferences) => {
                let stored = self.store.texts();
                let text = write_backup(stored.iter().map(|(_, text)| text.as_str()), &preferences);
                BrowserEffect::Download { name: "xo-backup.json".into(), text }
            }
        };
        self.browser.perform(effect);
        None
    }

    fn records_question(&mut self, work: RecordsWork) -> Question {
        match work {
            RecordsWork::Import { sources, .. } => Question::Import {
                sources: sources.iter().map(|source| (**source).clone()).collect(),
                stored: self.store.texts(),
                now: self.browser.moment().now,
            },
            RecordsWork::Share { save, link } => Question::Share { save, link },
        }
    }

    fn run_on_storage(&mut self, effect: StorageEffect) -> Option<Action> {
        let store = &mut self.store;
        match effect {
            StorageEffect::Save(save) => store.save(save),
            StorageEffect::Delete(id, revision) => store.delete(&id, revision),
            StorageEffect::Restore(deleted) => {
                let restore = |(save, was_open): &(Save, bool)| (store.restore(save.clone()), *was_open);
                return Some(StorageAction::Restored(deleted.games.iter().map(restore).collect()).into());
            }
            StorageEffect::SavePreferences(preferences) => store.save_preferences(preferences),
            StorageEffect::SavePlace(place) => store.save_place(&place),
            StorageEffect::Load(id) => return Some(StorageAction::Loaded(store.load(&id)).into()),
            StorageEffect::List => return Some(StorageAction::Listed(store.list()).into()),
            StorageEffect::Reread(key) => {
                return Some(StorageAction::Changed(store.changed_elsewhere(&key)?).into());
            }
            StorageEffect::Import(saves) => return Some(ImportAction::Stored(store.import(saves)).into()),
            StorageEffect::UndoImport(added) => {
                let kept = store.undo_import(&added.games);
                return Some(StorageAction::ImportUndone(added, kept).into());
            }
            StorageEffect::ChangeTerms(about, chosen) => {
                return Some(ImportAction::TermsChanged(store.change_terms(&about, chosen)).into());
            }
            StorageEffect::ReadLink(fragment) => {
                let link = link::read(&fragment);
                let stored = match link.as_ref().map(|link| &link.target) {
                    Ok(Some(Target::Board(_, Some(id)))) => store.load(id),
                    _ => None,
                };
                return Some(StorageAction::LinkRead(link, stored).into());
            }
        }
        None
    }
}
