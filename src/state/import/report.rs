use crate::formats::records::Problem;
use crate::formats::save::Save;
use crate::i18n::{Message, text as t};
use crate::state::context::Context;
use crate::state::{Added, Notice, Offer};
use std::rc::Rc;

/// What is said of the files chosen together, so that no file's fault hides another's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    messages: Vec<Message>,
    is_error: bool,
    pub added: Rc<Added>,
    pub has_several_files: bool,
}

impl Report {
    pub fn new(game_before: Save) -> Report {
        Report {
            added: Added { games: Vec::new(), game_before: Some(game_before) }.into(),
            ..Report::default()
        }
    }

    pub fn add(&mut self, file: &str, message: impl Into<Message>, is_error: bool) {
        let is_named = !file.is_empty() && (is_error || self.has_several_files);
        self.messages.push(if is_named { t::InFile { file, message }.into() } else { message.into() });
        self.is_error |= is_error;
    }

    pub fn tell(&self, cx: &mut Context) {
        if !self.messages.is_empty() {
            let offer = (!self.added.games.is_empty()).then(|| Offer::UndoImport(Rc::clone(&self.added)));
            cx.tell(Notice { offer, ..Notice::of(self.messages.clone(), self.is_error) });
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
                self.add(file, t::InGame { number, message }, true);
            } else {
                self.add(file, message, true);
            }
        }
        if further > 0 {
            self.add("", t::LeftOutMore { number: further }, true);
        }
    }
}
