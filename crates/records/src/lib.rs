//! Game records as other programs write them, backups and QR codes. The page
//! reaches all this through a worker, by [`run`].

mod backup;
mod export;
mod import;
mod move_list;
mod problem;
mod psq;
mod qr;
mod sgf;

pub use export::{Format, Loss};
pub use import::{MAX_GAMES, MAX_MOVES, Reading, read};
pub use problem::{Problem, Refusal};
pub use sgf::MAX_NESTING;

use xo::formats::errand::{Delivery, Errand, Imported, Parcel, Source};
use xo::formats::save::{AnyGame, Save};
use xo::history::About;
use xo::i18n::{Message, text as t};

/// How many of a file's problems are spelled out.
const PROBLEMS_TOLD: usize = 3;

/// Does one errand for the page.
pub fn run(errand: &Errand) -> Delivery {
    let (source, stored) = match errand {
        Errand::Import(source, stored) => (source, stored),
        Errand::Share(save, link) => return share(save, link),
    };
    let done = if source.is_backup() { backup::restore(&source.bytes, stored) } else { import(source) };
    done.unwrap_or_else(|refusal| Delivery::Refused(naming(source, refusal.into())))
}

fn naming(source: &Source, message: Message) -> Message {
    if source.name.is_empty() { message } else { t::IN_FILE.around(&[&source.name], message) }
}

fn import(source: &Source) -> Result<Delivery, Refusal> {
    let Reading { mut games, assumed, problems } =
        import::read_as(&source.bytes, source.chosen, |game| Save::from(&game))?;
    let stem = source.name.rsplit_once('.').map_or(source.name.as_str(), |(stem, _)| stem);
    let several = games.len() > 1;
    for (game, number) in games.iter_mut().zip(1u64..) {
        let name = match std::mem::take(&mut game.name) {
            name if !name.is_empty() => name,
            _ if several => format!("{stem} {number}").trim().into(),
            _ => stem.into(),
        };
        // A millisecond apart, so that the list, which has the latest first, keeps the file's order.
        let date = source.now.saturating_sub(number);
        game.id = About::id_from(source.entropy.wrapping_add(number << 16));
        (game.name, game.created, game.updated) = (About::tidy_name(&name), date, date);
    }
    let tell = |(number, problem): &(usize, Problem)| match Message::from(problem.clone()) {
        message if several || *number > 1 => t::IN_GAME.around(&[number], message),
        message => message,
    };
    let mut left_out: Vec<Message> =
        problems.iter().take(PROBLEMS_TOLD).map(|problem| naming(source, tell(problem))).collect();
    if problems.len() > PROBLEMS_TOLD {
        left_out.push(t::LEFT_OUT_MORE.with(&[&(problems.len() - PROBLEMS_TOLD)]));
    }
    let games = games.iter().map(Save::to_json).collect();
    Ok(Delivery::Imported(Imported { games, assumed, left_out, entropy: source.entropy }))
}

fn share(save: &str, link: &str) -> Delivery {
    let (qr_side, qr_path) = qr::draw(link).unwrap_or_default();
    let exports = match Save::from_json(save).and_then(|save| save.open()) {
        Some(AnyGame::Board(game)) => Format::ALL.map(|format| format.export(&game)).into(),
        _ => Vec::new(),
    };
    Delivery::Parcel(Parcel { qr_side, qr_path, exports })
}
