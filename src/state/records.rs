//! Imports and restored backups.

use super::{Dialog, Effect, Field, Notice, State};
use crate::board::{BadRules, Rule, Rules};
use crate::formats::errand::{Delivery, Imported, Source, Terms};
use crate::formats::save::Save;
use crate::formats::{board_size, small_number};
use crate::i18n::{Message, text as t};

/// A record, kept so that it can be read again on other assumptions.
#[derive(Clone, Debug)]
pub struct Reading {
    /// What it does not state and what was taken for that; nothing while it is first read.
    pub assumed: Terms,
    source: Source,
    /// How often its games have been stored; each reading must outrank the last.
    times_read: u32,
}

impl Reading {
    /// Whether its games have been stored.
    pub(super) fn is_done(&self) -> bool {
        self.times_read > 0
    }
}

impl State {
    pub(super) fn import(&mut self, name: String, bytes: Vec<u8>) {
        if name.is_empty() {
            self.import_news = Default::default();
        }
        match link_in(str::from_utf8(&bytes).unwrap_or_default()) {
            Some(fragment) => self.effects.push(Effect::OpenLink(fragment.into())),
            None => {
                let (now, entropy) = (self.moment.now, self.moment.entropy);
                let source = Source { name, bytes, chosen: Terms::default(), now, entropy };
                self.effects.push(Effect::Import(source.clone()));
                self.reading = Some(Reading { assumed: Terms::default(), source, times_read: 0 });
            }
        }
    }

    pub(super) fn read_again(&mut self, field: Field, text: &str) -> Result<(), BadRules> {
        let Some(reading) = &mut self.reading else { return Ok(()) };
        let (rules, mut chosen) = (self.game.rules(), reading.source.chosen);
        match field {
            Field::AssumedSize => chosen.size = Some(board_size(text)),
            Field::AssumedK => chosen.k = Some(small_number(text)),
            _ => chosen.rule = Rule::from_name(text),
        }
        let size = chosen.size.unwrap_or(rules.size());
        Rules::playable(size, chosen.k.unwrap_or(Rules::usual_k(size)), chosen.rule.unwrap_or(rules.rule()))?;
        reading.source.chosen = chosen;
        self.import_news = Default::default();
        self.effects.push(Effect::Import(reading.source.clone()));
        Ok(())
    }

    pub(super) fn delivered(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::Imported(imported) => self.imported(imported),
            Delivery::Restored(games, bingo_best, messages) => self.restored(&games, bingo_best, messages),
            Delivery::Refused(message) => {
                self.reading.take_if(|reading| !reading.is_done());
                self.tell_of_import(vec![message], true);
            }
            Delivery::Parcel(parcel) => self.parcel = Some(parcel),
        }
    }

    fn imported(&mut self, Imported { games, assumed, left_out, entropy }: Imported) {
        // Of several files dropped at once, only the last can be read again.
        let mut reading = self.reading.take_if(|reading| reading.source.entropy == entropy);
        let revision = reading.as_mut().map_or(1, |reading| {
            reading.assumed = assumed;
            reading.times_read += 1;
            reading.times_read
        });
        let saves: Vec<Save> = games
            .iter()
            .filter_map(|json| Save::from_json(json))
            .map(|mut save| {
                save.revision = revision;
                save
            })
            .collect();
        let first = saves.first().cloned();
        self.effects.extend(saves.into_iter().map(Effect::Save));
        self.open_saved(first.as_ref());
        self.reading = self.reading.take().or(reading.filter(|_| assumed != Terms::default()));
        let is_error = !left_out.is_empty();
        let mut messages = left_out;
        if games.len() > 1 {
            messages.insert(0, t::IMPORTED_SEVERAL.with(&[&games.len()]));
        }
        self.tell_of_import(messages, is_error);
    }

    /// Adds to what has been said of the files chosen together, so that no fault hides another.
    fn tell_of_import(&mut self, news: Vec<Message>, is_fault: bool) {
        let (messages, is_error) = &mut self.import_news;
        messages.extend(news);
        *is_error |= is_fault;
        self.notice = (!messages.is_empty()).then(|| Notice {
            messages: messages.clone(),
            is_error: *is_error,
            offer: None,
        });
    }

    fn restored(&mut self, games: &[String], bingo_best: u32, messages: Vec<Message>) {
        for save in games.iter().filter_map(|json| Save::from_json(json)) {
            if self.holding(&save.id).is_some() {
                self.catch_up(&save);
            }
            self.effects.push(Effect::Save(save));
        }
        self.preferences.note_bingo(bingo_best);
        self.reading = None;
        self.show_dialog(Some(Dialog::Games));
        let some_were_skipped = messages.len() > 1;
        self.tell_of_import(messages, some_were_skipped);
    }
}

/// The fragment of a link that stands alone or in a message. A record's comments, in brackets, may cite links too.
fn link_in(text: &str) -> Option<&str> {
    let has = |text: &str, wanted: u8| text.bytes().any(|byte| byte == wanted);
    let mut links = text.split_ascii_whitespace().filter_map(|word| word.split_once('#'));
    links
        .find(|&(_, fragment)| has(fragment, b'='))
        .map(|(_, fragment)| fragment)
        .filter(|_| !has(text, b'['))
}
