//! The player's preferences, and the texts of their language.

use super::context::Context;
use super::{BrowserEffect, StorageEffect};
use crate::advice::Level;
use crate::formats::preferences::{Language, Preferences, Theme};
use crate::formats::sketch::Look;
use crate::i18n::{Texts, text as t};
use crate::ladder::PlayerResult;
use std::rc::Rc;

/// A change of preference.
#[derive(Clone, Debug)]
pub enum SettingsAction {
    /// The language.
    Language(Language),
    /// The colours.
    Theme(Theme),
    /// How boards are drawn, or nothing to let the rule decide.
    Look(Option<Look>),
    /// Whether there are sounds and vibrations.
    Sound(bool),
    /// Whether marks show their move numbers.
    MoveNumbers(bool),
    /// Whether cells close to a win are marked.
    Threats(bool),
    /// Master's time for a move, in milliseconds.
    ThinkingTime(u32),
    /// A solo Bingo took this many draws, which may be a new best.
    NoteBingo(u32),
    /// Count a game against the computer, or with -1 take one back.
    CountGame(Level, PlayerResult, i32),
    /// Take over a backup's preferences.
    Restore(Box<Preferences>),
    /// A language's texts arrived, or failed to.
    Translated(Language, Option<Rc<Texts>>),
}

/// The preferences.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    preferences: Preferences,
    /// What the storage holds, to tell when it needs writing.
    stored: Preferences,
    browser_language: Language,
    texts: Rc<Texts>,
    /// The language that was last asked for, so that one which fails is not asked for again and again.
    fetched: Option<Language>,
    has_fetch_failed: bool,
}

impl Settings {
    pub(super) fn new(browser_language: Language, texts: Texts) -> Settings {
        let preferences = Preferences::default();
        Settings {
            preferences,
            stored: preferences,
            browser_language,
            texts: texts.into(),
            fetched: None,
            has_fetch_failed: false,
        }
    }

    /// What the player has chosen.
    pub fn preferences(&self) -> Preferences {
        self.preferences
    }

    /// The texts to show. They are the old language's until the chosen one has arrived.
    pub fn texts(&self) -> &Rc<Texts> {
        &self.texts
    }

    /// The language that is on show or on its way.
    pub fn language_in_use(&self) -> Language {
        if self.has_fetch_failed { self.texts.language() } else { self.language() }
    }

    fn language(&self) -> Language {
        self.preferences.language.unwrap_or(self.browser_language)
    }

    /// Takes over what the storage holds.
    pub(super) fn adopt(&mut self, stored: Preferences) {
        (self.preferences, self.stored) = (stored, stored);
    }

    pub(super) fn reduce(&mut self, action: SettingsAction, cx: &mut Context) {
        let preferences = &mut self.preferences;
        match action {
            SettingsAction::Language(language) => {
                (preferences.language, self.fetched) = (Some(language), None)
            }
            SettingsAction::Theme(theme) => preferences.theme = theme,
            SettingsAction::Look(look) => preferences.look = look,
            SettingsAction::Sound(on) => preferences.sound = on,
            SettingsAction::MoveNumbers(on) => preferences.move_numbers = on,
            SettingsAction::Threats(on) => preferences.threats = on,
            SettingsAction::ThinkingTime(millis) => preferences.thinking_millis = millis,
            SettingsAction::NoteBingo(draws) => preferences.note_bingo(Some(draws)),
            SettingsAction::CountGame(level, outcome, games) => preferences.ladder.add(level, outcome, games),
            SettingsAction::Restore(restored) => {
                preferences.ladder.merge(&restored.ladder);
                *preferences = Preferences {
                    bingo_best: preferences.bingo_best,
                    ladder: preferences.ladder,
                    sound: preferences.sound && restored.sound,
                    ..*restored
                };
            }
            // A slow answer to an earlier choice must not overrule a later one.
            SettingsAction::Translated(language, _) if language != self.language() => {}
            SettingsAction::Translated(_, Some(texts)) => self.texts = texts,
            SettingsAction::Translated(_, None) => {
                self.has_fetch_failed = true;
                cx.refuse(t::LANGUAGE_FAILED);
            }
        }
    }

    /// Saves the preferences if they have changed, and fetches their language if it is not on show.
    pub(super) fn derive(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.stored, self.preferences) != self.preferences {
            cx.effect(StorageEffect::SavePreferences(self.preferences));
        }
        let wanted = Some(self.language()).filter(|&language| language != self.texts.language());
        if std::mem::replace(&mut self.fetched, wanted) != wanted {
            self.has_fetch_failed = false;
            cx.effects.extend(wanted.map(|language| BrowserEffect::FetchLanguage(language).into()));
        }
    }
}
