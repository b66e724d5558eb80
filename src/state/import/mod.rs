//! Importing records and backups. The worker is given all the files that wait at once, so that
//! the stored games are read only once, and it answers for each in turn.

mod links;
mod report;

use super::context::Context;
use super::{Action, Dialog, OpenGameAction, RecordsWork, SettingsAction, StorageEffect};
use crate::formats::records::{Answer, FileKind, Found, Problem, Refusal, Source};
use crate::formats::save::{About, GameId, Save, Terms};
use crate::i18n::{Message, text as t};
use crate::store::TermsChanged;
use links::Content;
use report::Report;
use std::collections::VecDeque;
use std::rc::Rc;

/// A step of an import.
#[derive(Clone, Debug)]
pub enum ImportAction {
    /// The player chose these files. One that could not be read comes as its name and the reason.
    Files(Vec<Result<Source, (String, Refusal)>>),
    /// The player pasted a record or a link.
    Paste(String),
    /// Read the game on the board, and those imported with it, with these terms in place of the assumed ones.
    ChangeTerms(Terms),
    /// Put the assumptions of the game on the board out of sight.
    HideAssumptions,
    /// The storage had room for these of a file's games.
    Stored(Vec<Save>),
    /// The storage changed the terms of the other games.
    TermsChanged(TermsChanged),
}

/// The files being imported, and what there is to say of those that are done.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    queue: VecDeque<Rc<Source>>,
    files_done: u32,
    /// The files that the worker has been given, and how many were done before them.
    batch: Option<(u32, Rc<Vec<Rc<Source>>>)>,
    percent: Option<u8>,
    storing: Option<Rc<Storing>>,
    report: Report,
    hidden_assumptions: Option<GameId>,
}

/// What was found in the first file of the queue, while its games are being stored.
#[derive(Clone, Debug, PartialEq)]
struct Storing {
    kind: FileKind,
    already_here: usize,
    new_games: usize,
    /// A record's first game, if it is new. It is shown even if there is no room to store it.
    first: Option<Save>,
}

impl Import {
    /// Whether a file is being read.
    pub fn is_busy(&self) -> bool {
        !self.queue.is_empty()
    }

    /// How far that has got, once it is known.
    pub fn percent(&self) -> Option<u8> {
        self.percent
    }

    /// What was assumed of a game's record, unless the player has put that away.
    pub fn assumptions(&self, about: &About) -> Terms {
        if self.hidden_assumptions.as_ref() == Some(&about.id) { Terms::default() } else { about.assumed() }
    }

    pub(super) fn work(&self) -> Option<RecordsWork> {
        self.batch.clone().map(|(number, sources)| RecordsWork::Import { number, sources })
    }

    /// `open` is the board game on the page.
    pub(super) fn reduce(&mut self, action: ImportAction, open: Save, cx: &mut Context) {
        match action {
            ImportAction::Files(files) => self.enqueue(files, &open, cx),
            ImportAction::Paste(text) => {
                self.enqueue(vec![Ok(Source { name: String::new(), bytes: text.into() })], &open, cx)
            }
            ImportAction::ChangeTerms(chosen) => self.change_terms(&open, chosen, cx),
            ImportAction::HideAssumptions => self.hidden_assumptions = Some(open.about.id),
            ImportAction::Stored(saves) => self.stored(saves, cx),
            ImportAction::TermsChanged(TermsChanged { do_not_fit, cut_short, no_room }) => {
                if do_not_fit > 0 {
                    self.report.add_problem("", t::TermsDoNotFit { count: do_not_fit });
                }
                if cut_short > 0 {
                    self.report.add_problem("", t::TermsCutShort { count: cut_short });
                }
                if no_room > 0 {
                    self.report.add_problem("", t::TermsNoRoom { count: no_room });
                }
                self.report.tell(cx);
            }
        }
    }

    pub(super) fn receive(&mut self, answer: Answer, cx: &mut Context) {
        match answer {
            Answer::Progress(percent) => self.percent = Some(percent),
            Answer::Refused(refusal) => self.pass_over(refusal.into(), cx),
            Answer::Found(Found { games, already_here, kind }) => {
                let saves: Vec<Save> = games.iter().filter_map(|json| Save::from_json(json).ok()).collect();
                let is_first = |save: &&Save| matches!(&kind, FileKind::Record { first: Some(id), .. } if *id == save.about.id);
                let first = saves.first().filter(is_first).cloned();
                self.storing = Some(Storing { kind, already_here, new_games: games.len(), first }.into());
                cx.effect(StorageEffect::Import(saves));
            }
            Answer::Shareable(_) => {}
        }
    }

    /// Passes over the file on which the worker failed, and asks again for those after it.
    pub(super) fn worker_failed(&mut self, cx: &mut Context) {
        self.batch = None;
        self.pass_over(t::RECORDS_FAILED.into(), cx);
    }

    fn pass_over(&mut self, why: Message, cx: &mut Context) {
        if let Some(source) = self.next_file() {
            self.report.add_problem(&source.name, why);
            self.go_on(cx);
        }
    }

    fn next_file(&mut self) -> Option<Rc<Source>> {
        self.files_done += 1;
        self.batch.take_if(|(before, sources)| self.files_done - *before >= sources.len() as u32);
        self.queue.pop_front()
    }

    /// Once the worker is free, gives it the files that wait, or else tells how the import went.
    fn go_on(&mut self, cx: &mut Context) {
        if self.batch.is_none() {
            self.percent = None;
            if self.is_busy() {
                self.batch = Some((self.files_done, Rc::new(self.queue.iter().cloned().collect())));
            } else {
                self.report.tell(cx);
            }
        }
    }

    fn enqueue(&mut self, files: Vec<Result<Source, (String, Refusal)>>, open: &Save, cx: &mut Context) {
        if !self.is_busy() {
            self.report = Report::new(open.clone());
        }
        self.report.has_several_files |= files.len() + self.queue.len() > 1;
        for file in files {
            match file {
                Err((name, refusal)) => self.report.add_problem(&name, refusal),
                Ok(source) => self.take_in(source, cx),
            }
        }
        self.go_on(cx);
    }

    fn take_in(&mut self, source: Source, cx: &mut Context) {
        let Some((content, unopened)) = links::sort_out(&source.bytes) else {
            return self.queue.push_back(source.into());
        };
        if unopened > 0 {
            self.report.add_news(&source.name, t::LinksLeftOut { count: unopened });
        }
        match content {
            Content::Link(fragment) => cx.then(Action::OpenLink(fragment)),
            Content::Record(text) => self.queue.push_back(Source { bytes: text.into(), ..source }.into()),
        }
    }

    fn stored(&mut self, stored: Vec<Save>, cx: &mut Context) {
        let Some((storing, source)) = self.storing.take().zip(self.next_file()) else { return };
        let Storing { kind, already_here, new_games, first: new_first } = Rc::unwrap_or_clone(storing);
        let (file, count, report) = (source.name.as_str(), stored.len(), &mut self.report);
        let added = stored.iter().map(|save| (save.about.id.clone(), save.about.updated));
        match kind {
            FileKind::Record { first, problems, further_problems } => {
                Rc::make_mut(&mut report.added).games.extend(added);
                report.already_here += already_here;
                if !std::mem::replace(&mut report.has_opened_a_game, true) {
                    match (new_first, stored.into_iter().next()) {
                        (Some(_), Some(save)) => cx.then(OpenGameAction::Open(save)),
                        (Some(mut save), None) => {
                            save.about.revision = 0;
                            cx.then(OpenGameAction::Open(save));
                        }
                        (None, _) => cx.effects.extend(first.map(|id| StorageEffect::Load(id).into())),
                    }
                    cx.then(Action::Dialog(None));
                }
                report.add_problems(file, problems, further_problems, new_games + already_here > 1);
            }
            FileKind::Backup { unreadable, preferences, bingo_best } => {
                report.add_news(file, t::Restored { added: count, known: already_here });
                if unreadable > 0 {
                    report.add_problem(file, t::RestoreSkipped { number: unreadable });
                }
                cx.follow_ups.extend(preferences.map(|restored| SettingsAction::Restore(restored).into()));
                cx.follow_ups.extend(bingo_best.map(|best| SettingsAction::NoteBingo(best).into()));
                cx.then(OpenGameAction::CatchUp(stored));
                cx.then(Action::Dialog(Some(Dialog::Games)));
            }
        }
        if count < new_games {
            report.add_no_room(file, new_games - count);
        }
        self.go_on(cx);
    }

    fn change_terms(&mut self, open: &Save, chosen: Terms, cx: &mut Context) {
        match open.with_terms(chosen) {
            Ok((save, illegal)) => {
                self.report = self.report.again_for(&open.about.id);
                let problems =
                    illegal.iter().take(1).map(|&illegal| (1, Problem::Illegal(illegal))).collect();
                self.report.add_problems("", problems, illegal.len().saturating_sub(1), false);
                cx.effect(StorageEffect::ChangeTerms(save.about.clone(), chosen));
                cx.then(OpenGameAction::Replace(save));
            }
            Err(why) => cx.refuse(why),
        }
    }
}
