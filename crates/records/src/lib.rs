//! Game records as other programs write them, backups and QR codes. The page reaches all this
//! through a worker, by [`answer`].
//!
//! Each module uses only those before it: `parsed` (what a parser hands over), the formats
//! (`sgf`, `psq`, `move_list`), `read` and `export`, then `import` and `restore`.

mod export;
mod import;
mod move_list;
mod parsed;
mod psq;
mod qr;
mod read;
mod restore;
mod sgf;
mod stored;

pub use export::export;
pub use read::{NamedGame, Reading, read, read_each};

use stored::Stored;
use xo::formats::backup::is_backup;
use xo::formats::records::{Answer, Format, Question, Shareable, check_size};
use xo::formats::save::{AnyGame, Save};

/// Does one piece of work for the page. Progress is reported first, and the result last.
pub fn answer(question: &Question, report: &mut dyn FnMut(Answer)) {
    let answer = match question {
        Question::Import { source, stored, now } => {
            let mut told = 0;
            let mut progress = |done: usize, all: usize| {
                let percent = (done * 100 / all) as u8;
                if percent > std::mem::replace(&mut told, percent) {
                    report(Answer::Progress(percent));
                }
            };
            let found = check_size(&source.bytes, source.bytes.len() as u64).and_then(|()| {
                if is_backup(&source.bytes) {
                    restore::restore(&source.bytes, Stored::new(stored), &mut progress)
                } else {
                    import::import(source, Stored::new(stored), *now, &mut progress)
                }
            });
            found.map_or_else(Answer::Refused, Answer::Found)
        }
        Question::Share { save, link } => Answer::Shareable(share(save, link)),
    };
    report(answer);
}

fn share(save: &str, link: &str) -> Shareable {
    let exports = match Save::from_json(save).and_then(|save| Ok((save.open()?, save.about.name))) {
        Ok((AnyGame::Board(game), name)) => Format::ALL.map(|format| export(format, &name, &game)).into(),
        _ => Vec::new(),
    };
    Shareable { qr_code: qr::draw(link), exports }
}
