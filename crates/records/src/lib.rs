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

use import::Index;
use stored::Stored;
use xo::formats::backup::is_backup;
use xo::formats::records::{Answer, Format, Question, Shareable, Source, check_size};
use xo::formats::save::{AnyGame, Save};

/// Does one piece of work for the page. Progress is reported before each result.
pub fn answer(question: &Question, report: &mut dyn FnMut(Answer)) {
    match question {
        Question::Import { sources, stored, now } => import_all(sources, Stored::new(stored), *now, report),
        Question::Share { save, link } => report(Answer::Shareable(share(save, link))),
    }
}

fn import_all(sources: &[Source], mut stored: Stored, mut now: u64, report: &mut dyn FnMut(Answer)) {
    let (mut told, mut index) = (0, None);
    for (files_done, source) in sources.iter().enumerate() {
        let mut progress = |done: usize, all: usize| {
            let percent = ((files_done * 100 + done * 100 / all) / sources.len()) as u8;
            if percent > std::mem::replace(&mut told, percent) {
                report(Answer::Progress(percent));
            }
        };
        let found = check_size(&source.bytes, source.bytes.len() as u64).and_then(|()| {
            if is_backup(&source.bytes) {
                index = None;
                restore::restore(&source.bytes, &mut stored, &mut progress)
            } else {
                let index = index.get_or_insert_with(|| Index::of(&stored));
                import::import(source, &mut stored, index, now, &mut progress)
            }
        });
        // Each file has a time of its own, and the list has its games below those of the file before.
        now = now.saturating_sub(
            found.as_ref().map_or(0, |found| (found.games.len() + found.already_here) as u64),
        );
        report(found.map_or_else(Answer::Refused, Answer::Found));
    }
}

fn share(save: &str, link: &str) -> Shareable {
    let exports = match Save::from_json(save).and_then(|save| Ok((save.open()?, save.about.name))) {
        Ok((AnyGame::Board(game), name)) => Format::ALL.map(|format| export(format, &name, &game)).into(),
        _ => Vec::new(),
    };
    Shareable { qr_code: qr::draw(link), exports }
}
