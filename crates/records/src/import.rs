//! Turning a record's games into saves, without those that the player has already.

use crate::export::export;
use crate::read::{NamedGame, Reading, read_each};
use crate::stored::{Slot, Stored, includes};
use crc::{CRC_64_XZ, Crc};
use std::collections::HashMap;
use xo::board::Cell;
use xo::formats::is_default;
use xo::formats::records::{FileKind, Format, Found, Refusal, Source};
use xo::formats::save::{About, AnyGame, BoardSave, GameId, Save, SavedGame, Terms};
use xo::game::{Move, Seats, parse_moves};

/// How many of a file's problems are spelled out.
const PROBLEMS_TOLD: usize = 3;

/// The stored games by their content, so that a file is not compared with each of them.
#[derive(Default)]
pub struct Index {
    by_play: HashMap<String, Vec<About>>,
    by_line: HashMap<Vec<Cell>, Vec<GameId>>,
}

impl Index {
    pub fn of(stored: &Stored) -> Index {
        let mut index = Index::default();
        stored.saves().for_each(|save| index.add(save));
        index
    }

    fn add(&mut self, save: &Save) {
        if let Some(play) = play_of(save) {
            self.by_play.entry(play).or_default().push(save.about.clone());
        }
        if let Some(line) = played_cells(save) {
            self.by_line.entry(line).or_default().push(save.about.id.clone());
        }
    }
}

pub fn import(
    source: &Source,
    stored: &mut Stored,
    index: &mut Index,
    now: u64,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Found, Refusal> {
    let Reading { games, mut problems } = read_each(&source.bytes, Terms::default(), progress, to_save)?;
    let mut added = Vec::new();
    let exported =
        if let [only] = &games[..] { exported_as(&source.bytes, only, stored, index) } else { None };
    let stem = source.name.rsplit_once('.').map_or(source.name.as_str(), |(stem, _)| stem);
    let (several, mut found, mut first) = (games.len() > 1, Found::default(), None);
    for (mut save, number) in games.into_iter().zip(1..) {
        // A game that was exported from here comes back without its id.
        let twins = play_of(&save).and_then(|play| index.by_play.get(&play)).into_iter().flatten();
        let twin = twins.into_iter().find(|twin| save.about.name.is_empty() || twin.name == save.about.name);
        let known =
            match (twin.or(exported.as_ref()), stored.slot(&save.about.id, |here| holds_record(here, &save)))
            {
                (_, Slot::Taken(here)) => Some(here.about.id.clone()),
                (Some(twin), _) => Some(twin.id.clone()),
                (None, Slot::Free(id)) => {
                    save.about.id = id;
                    None
                }
            };
        first.get_or_insert_with(|| known.clone().unwrap_or_else(|| save.about.id.clone()));
        if known.is_some() {
            found.already_here += 1;
            continue;
        }
        if save.about.name.is_empty() {
            save.about.rename(&if several { format!("{stem} {number}") } else { stem.into() }, 0);
        }
        // A millisecond apart, so that the list, which has the latest first, keeps the file's order.
        (save.about.created, save.about.updated, save.about.revision) = (now, now.saturating_sub(number), 1);
        found.games.push(save.to_json());
        added.push(save.about.id.clone());
        stored.insert(save);
    }
    added.iter().filter_map(|id| stored.get(id)).for_each(|save| index.add(save));
    let further_problems = problems.len().saturating_sub(PROBLEMS_TOLD);
    problems.truncate(PROBLEMS_TOLD);
    Ok(Found { kind: FileKind::Record { first, problems, further_problems }, ..found })
}

/// The id is a checksum of the record, so that importing it again finds it, even under another name.
fn to_save(NamedGame { name, game, record, imported }: NamedGame) -> Save {
    const CHECKSUM: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);
    let content = serde_json::to_vec(&(&name, BoardSave::from(&record))).unwrap_or_default();
    let mut about = About::new(GameId::from_bits(CHECKSUM.checksum(&content)), 0);
    about.rename(&name, 0);
    imported.save(about, &record, &game)
}

/// Whether the stored game under a record's id has all that importing the record would give.
fn holds_record(here: &Save, record: &Save) -> bool {
    // A game that still has assumptions has not been edited, so it keeps its whole record.
    if !is_default(&here.about.assumed()) {
        return true;
    }
    let open = |save: &Save| -> Option<AnyGame> { save.open().ok() };
    !is_cut_short(record)
        && (here.game == record.game
            || open(here).zip(open(record)).is_some_and(|(here, record)| includes(&here, &record)))
}

/// Whether a game's record has more than the game, which other assumptions may bring back.
fn is_cut_short(save: &Save) -> bool {
    save.about.imported.as_ref().is_some_and(|imported| imported.record.is_some())
}

/// The stored game of which a file is the export. What was read cannot show that, as a format
/// may have lost the game's rules, its variations or its result.
fn exported_as(file: &[u8], read: &Save, stored: &Stored, index: &Index) -> Option<About> {
    let line = played_cells(read)?;
    let is_exported = |save: &&Save| {
        let Ok(AnyGame::Board(game)) = save.open() else { return false };
        let mut texts =
            Format::ALL.into_iter().filter_map(|format| export(format, &read.about.name, &game).text);
        texts.any(|text| text.as_bytes() == file)
    };
    let same_line = index.by_line.get(&line)?.iter().filter_map(|id| stored.get(id));
    same_line.filter(is_exported).map(|save| &save.about).max_by_key(|about| about.updated).cloned()
}

/// The cells of the line that was played, as the game's record gives them if it was cut short.
fn played_cells(save: &Save) -> Option<Vec<Cell>> {
    let SavedGame::Board(board) = &save.game else { return None };
    let board = save.about.imported.as_ref().and_then(|imported| imported.record.as_ref()).unwrap_or(board);
    Some(parse_moves(&board.moves).ok()?.into_iter().take(board.played).filter_map(Move::cell).collect())
}

/// A key that is equal for games that differ only in their players. A game that lacks some of its
/// record's moves has no key, as the two records may differ in those.
fn play_of(save: &Save) -> Option<String> {
    let SavedGame::Board(board) = &save.game else { return None };
    serde_json::to_string(&BoardSave { seats: Seats::default(), ..*board.clone() })
        .ok()
        .filter(|_| !is_cut_short(save))
}
