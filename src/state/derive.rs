//! What follows from the state. It is worked out here after every action, so that no action can forget it.

use super::context::Context;
use super::{BrowserEffect, Dialog, Effect, Library, Screen, Share, State, StorageEffect};
use crate::advice::Question;
use crate::formats::link;
use crate::formats::preferences::Place;
use crate::formats::sketch::Look;
use crate::worker::Request;
use std::collections::HashSet;
use std::rc::Rc;

/// What the browser has been asked to do once for this visit.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DoneOnce {
    load_engine: bool,
    persist_storage: bool,
}

impl State {
    pub(super) fn derive(&mut self, cx: &mut Context) {
        self.react_to_play(cx);
        self.save_changes(cx);
        self.settings.derive(cx);

        let is_thinking = self.is_computer_thinking();
        self.rules_form.follow(self.session.game().rules());
        self.analysis.follow(&self.session, is_thinking);
        self.review.follow(&self.session, is_thinking);
        self.notices.follow(&self.session.about().id);
        self.follow_dialog(cx);

        self.ask_workers(cx);
        self.prepare_browser(cx);
    }

    /// Sounds, celebrations and the record. This comes before saving, while changes made in this tab still show as unsaved.
    fn react_to_play(&mut self, cx: &mut Context) {
        let (preferences, was_edited) = (self.settings.preferences(), self.session.open_game().is_unsaved());
        let look = Look::of(self.session.game().rules(), preferences.look);
        let mut cues = self.board_feedback.follow_board(&self.session, look);
        cues.extend(self.bingo_feedback.follow_bingo(&self.bingo, self.bingo.open_game().is_unsaved()));
        cx.effects.extend(
            cues.into_iter().filter(|_| preferences.sound).map(|cue| BrowserEffect::Play(cue).into()),
        );
        self.opponent.keep_record(&self.session, was_edited, cx);
        self.apply_follow_ups(cx);
    }

    fn save_changes(&mut self, cx: &mut Context) {
        let unsaved =
            [self.session.open_game_mut().take_unsaved(), self.bingo.open_game_mut().take_unsaved()];
        cx.effects.extend(unsaved.into_iter().flatten().map(|save| StorageEffect::Save(save).into()));

        let (board, bingo) = (self.session.open_game().bookmark(), self.bingo.open_game().bookmark());
        let place = Place::new(self.screen, Some(board), Some(bingo));
        if self.stored_place.as_deref() != Some(&place) {
            self.stored_place = Some(Rc::new(place.clone()));
            cx.effect(StorageEffect::SavePlace(Box::new(place)));
        }
    }

    /// Keeps what an open dialog shows in step with the games.
    fn follow_dialog(&mut self, cx: &Context) {
        let before = self.share.take();
        if self.dialog == Some(Dialog::Share) {
            let fragment = match self.screen {
                Screen::Board => link::write_board(&self.session.about().id, self.session.game()),
                Screen::Bingo => link::write_bingo(self.bingo.game().seed()),
            };
            self.share =
                Some(Share::of(self.save_of(self.screen), format!("{}#{fragment}", self.address), before));
        }

        if self.dialog == Some(Dialog::Games) {
            let (mut stored, mut deleted) = (Vec::new(), HashSet::new());
            for effect in &cx.effects {
                match effect {
                    Effect::Storage(StorageEffect::Save(save)) => stored.push(save.clone()),
                    Effect::Storage(StorageEffect::Delete(id, _)) => _ = deleted.insert(id),
                    _ => {}
                }
            }
            self.library.update(stored, &deleted);
        } else {
            self.library = Library::default();
        }
    }

    /// The engine does one thing at a time: the most urgent of what is wanted.
    fn engine_question(&self) -> Option<Question> {
        match self.screen {
            Screen::Board => {
                (self.opponent.question(&self.session, self.settings.preferences().thinking_millis))
                    .or_else(|| self.analysis.hint_question())
                    .or_else(|| self.review.question())
                    .or_else(|| self.analysis.question())
            }
            Screen::Bingo => None,
        }
    }

    fn ask_workers(&mut self, cx: &mut Context) {
        if let Some(request) = self.engine.want(self.engine_question()) {
            let seed = cx.random();
            let seeded = |Request { id, question }| Request { id, question: Question { seed, ..question } };
            cx.effect(BrowserEffect::AskEngine(request.map(seeded)));
        }
        if let Some(request) = self.records.want(self.import.work().or_else(|| self.share.as_ref()?.work())) {
            cx.effect(Effect::AskRecords(request));
        }
    }

    fn prepare_browser(&mut self, cx: &mut Context) {
        let game = self.session.game();
        let plays_computer = self.screen == Screen::Board && game.seats().computer().is_some();
        if plays_computer && !std::mem::replace(&mut self.done_once.load_engine, true) {
            cx.effect(BrowserEffect::LoadEngine);
        }
        // Firefox asks the player about this, so it waits until there is something worth keeping.
        let has_games_to_keep = game.ending().is_some()
            || !self.bingo.game().winners().is_empty()
            || !self.library.saves().is_empty();
        if has_games_to_keep && !std::mem::replace(&mut self.done_once.persist_storage, true) {
            cx.effect(BrowserEffect::PersistStorage);
        }
    }
}
