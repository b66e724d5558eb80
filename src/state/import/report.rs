use crate::formats::records::Problem;
use crate::formats::save::{GameId, Save};
use crate::i18n::{Message, text as t};
use crate::state::context::Context;
use crate::state::{Added, Notice, Offer};
use std::rc::Rc;

/// How many problems are spelled out.
const PROBLEMS_TOLD: usize = 8;

/// What is said of the files chosen together: their totals, and then each one's problems.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    news: Vec<Message>,
    problems: Vec<Message>,
    further_problems: usize,
    no_room: usize,
    /// The file that those games are from, unless they are from several.
    no_room_in: String,
    pub added: Rc<Added>,
    pub already_here: usize,
    pub has_several_files: bool,
    pub has_opened_a_game: bool,
}

impl Report {
    pub fn new(game_before: Save) -> Report {
        let added = Added { games: Vec::new(), game_before: Some(game_before) };
        Report { added: added.into(), ..Report::default() }
    }

    /// An empty report, which still offers to undo the import if that added this game.
    pub fn again_for(&self, id: &GameId) -> Report {
        let was_added = self.added.games.iter().any(|(added, _)| added == id);
        Report { added: if was_added { Rc::clone(&self.added) } else { Rc::default() }, ..Report::default() }
    }

    pub fn add_news(&mut self, file: &str, message: impl Into<Message>) {
        self.news.push(in_file(if self.has_several_files { file } else { "" }, message));
    }

    pub fn add_problem(&mut self, file: &str, message: impl Into<Message>) {
        if self.problems.len() < PROBLEMS_TOLD {
            self.problems.push(in_file(file, message));
        } else {
            self.further_problems += 1;
        }
    }

    pub fn add_problems(
        &mut self,
        file: &str,
        problems: Vec<(usize, Problem)>,
        further: usize,
        has_several_games: bool,
    ) {
        for (number, message) in problems {
            if has_several_games || number > 1 {
                self.add_problem(file, t::InGame { number, message });
            } else {
                self.add_problem(file, message);
            }
        }
        self.further_problems += further;
    }

    pub fn add_no_room(&mut self, file: &str, count: usize) {
        self.no_room_in = if self.no_room == 0 { file.into() } else { String::new() };
        self.no_room += count;
    }

    pub fn tell(&self, cx: &mut Context) {
        let (imported, known, further) = (self.added.games.len(), self.already_here, self.further_problems);
        let totals = [
            (imported > 0).then(|| t::Imported { count: imported }.into()),
            (known > 0).then(|| t::AlreadyHere { count: known }.into()),
            (self.has_opened_a_game && imported + known > 1).then(|| t::FIRST_IS_SHOWN.into()),
        ];
        let mut messages: Vec<Message> = totals.into_iter().flatten().collect();
        messages.extend(self.news.iter().chain(&self.problems).cloned());
        messages.extend((further > 0).then(|| t::LeftOutMore { number: further }.into()));
        messages
            .extend((self.no_room > 0).then(|| in_file(&self.no_room_in, t::NoRoom { count: self.no_room })));
        if !messages.is_empty() {
            let offer = (imported > 0).then(|| Offer::UndoImport(Rc::clone(&self.added)));
            cx.tell(Notice { offer, ..Notice::of(messages, !self.problems.is_empty() || self.no_room > 0) });
        }
    }
}

fn in_file(file: &str, message: impl Into<Message>) -> Message {
    if file.is_empty() { message.into() } else { t::InFile { file, message }.into() }
}
