//! Merging a backup with the games that are stored.

use crate::stored::{Slot, Stored, includes};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::HashSet;
use xo::formats::VERSION;
use xo::formats::preferences::Preferences;
use xo::formats::records::{FileKind, Found, Refusal};
use xo::formats::save::{About, AnyGame, Save};

#[derive(Deserialize)]
struct Backup<'a> {
    xo_backup: u32,
    /// Unread until the version is known.
    #[serde(borrow)]
    preferences: Option<&'a RawValue>,
    /// Version 1 had this in place of the preferences, with 0 for none.
    bingo_best: Option<u32>,
    #[serde(borrow, default)]
    games: Vec<&'a RawValue>,
}

pub fn restore(
    bytes: &[u8],
    stored: &mut Stored,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Found, Refusal> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let backup: Backup = serde_json::from_str(&text).map_err(|error| {
        if text.contains("xo_backup") { Refusal::BackupDamaged(error.line()) } else { Refusal::NotARecord }
    })?;
    if backup.xo_backup > VERSION {
        return Err(Refusal::BackupNewer);
    }
    let (mut found, mut unreadable, mut ids) = (Found::default(), 0, HashSet::new());
    for (json, done) in backup.games.iter().zip(1..) {
        let save = Save::from_json(json.get()).ok().filter(|save| ids.insert(save.about.id.clone()));
        match save.and_then(|save| Some((save.open().ok()?, save))) {
            Some((_, save)) if save.is_blank() => {}
            Some((game, save)) => match merge(&game, save, stored) {
                Some(save) => {
                    found.games.push(save.to_json());
                    stored.insert(save);
                }
                None => found.already_here += 1,
            },
            None => unreadable += 1,
        }
        progress(done, backup.games.len());
    }
    let preferences: Option<Preferences> =
        backup.preferences.and_then(|json| serde_json::from_str(json.get()).ok());
    let bingo_best = preferences.map_or(backup.bingo_best.filter(|&best| best > 0), |kept| kept.bingo_best);
    Ok(Found {
        kind: FileKind::Backup { unreadable, preferences: preferences.map(Box::new), bingo_best },
        ..found
    })
}

/// What to store for a backed-up game, if it has anything new. Where it and the stored game
/// each have moves that the other lacks, it goes beside that one.
fn merge(game: &AnyGame, mut save: Save, stored: &Stored) -> Option<Save> {
    let is_version =
        |here: &Save| here.open().is_ok_and(|here| includes(&here, game) || includes(game, &here));
    let here = match stored.slot(&save.about.id, is_version) {
        Slot::Taken(here) => here,
        Slot::Free(id) => {
            save.about = About { id, revision: save.about.revision.max(1), ..save.about };
            return Some(save);
        }
    };
    let has_no_new_play = includes(&here.open().ok()?, game);
    let mut merged = if has_no_new_play { here.clone() } else { save.clone() };
    // Version 1 did not note when a game was renamed, but a rename raised its revision.
    let age = |about: &About| (about.renamed, !about.name.is_empty(), about.revision);
    let named = if age(&save.about) > age(&here.about) { &save.about } else { &here.about };
    if has_no_new_play && named.name == here.about.name {
        return None;
    }
    let (id, revision) = (here.about.id.clone(), here.about.revision.saturating_add(1));
    merged.about = About { id, revision, name: named.name.clone(), renamed: named.renamed, ..merged.about };
    Some(merged)
}
