//! Merging a backup with the games that are stored.

use crate::Refusal;
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::{HashMap, HashSet};
use xo::formats::errand::Delivery;
use xo::formats::save::{AnyGame, Save, VERSION};
use xo::history::{ROOT, Tree};
use xo::i18n::text as t;

#[derive(Deserialize)]
struct Backup<'a> {
    xo_backup: u32,
    #[serde(default)]
    bingo_best: u32,
    #[serde(borrow, default)]
    games: Vec<&'a RawValue>,
}

pub fn restore(bytes: &[u8], stored: &[(String, String)]) -> Result<Delivery, Refusal> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let backup: Backup = serde_json::from_str(&text).map_err(|error| {
        if text.contains("xo_backup") { Refusal::BackupDamaged(error.line()) } else { Refusal::NotARecord }
    })?;
    if backup.xo_backup != VERSION {
        return Err(Refusal::BackupNewer);
    }
    // What cannot be read stands as a save that does not open, so that its id is left alone.
    let mut known: HashMap<String, Save> =
        stored.iter().map(|(id, json)| (id.clone(), Save::from_json(json).unwrap_or_default())).collect();
    let mut ids = HashSet::new();
    let (mut to_store, mut already_here, mut skipped) = (Vec::new(), 0, 0);
    for json in backup.games {
        let save = Save::from_json(json.get()).filter(|save| ids.insert(save.id.clone()));
        match save.and_then(|save| Some((save.open()?, save))) {
            Some((_, save)) if save.is_blank() => {}
            Some((game, save)) => match place(&game, save, &known) {
                Some(save) => {
                    to_store.push(save.to_json());
                    known.insert(save.id.clone(), save);
                }
                None => already_here += 1,
            },
            None => skipped += 1,
        }
    }
    let mut messages = vec![t::RESTORED.with(&[&to_store.len(), &already_here])];
    messages.extend((skipped > 0).then(|| t::RESTORE_SKIPPED.with(&[&skipped])));
    Ok(Delivery::Restored(to_store, backup.bingo_best, messages))
}

/// What to store for a backed-up game, if it has anything new. Where each version has
/// moves that the other lacks, it moves to an id derived from its own, where a second
/// restore will find it.
fn place(game: &AnyGame, mut save: Save, known: &HashMap<String, Save>) -> Option<Save> {
    let stem: String = save.id.chars().take(24).collect();
    for copy in 1.. {
        let Some(stored) = known.get(&save.id) else { break };
        match stored.open() {
            Some(here) if includes(&here, game) => return None,
            Some(here) if includes(game, &here) => {
                save.revision = save.revision.max(stored.revision.saturating_add(1));
                if !stored.name.is_empty() {
                    save.name.clone_from(&stored.name);
                }
                break;
            }
            _ => save.id = format!("{stem}r{copy}"),
        }
    }
    Some(save)
}

/// Whether `whole` has everything that was played in `part`.
fn includes(whole: &AnyGame, part: &AnyGame) -> bool {
    match (whole, part) {
        (AnyGame::Board(whole), AnyGame::Board(part)) => {
            (whole.rules(), whole.setup()) == (part.rules(), part.setup())
                && includes_tree(whole.tree(), part.tree())
        }
        (AnyGame::Bingo(whole), AnyGame::Bingo(part)) => {
            let mut cards =
                whole.players().iter().zip(part.players()).map(|(a, b)| (a.card.marked_on, b.card.marked_on));
            (whole.seed(), whole.seats()) == (part.seed(), part.seats())
                && whole.draws().len() >= part.draws().len()
                && cards
                    .all(|(whole, part)| whole.iter().zip(part).all(|(&on, other)| other == 0 || on == other))
        }
        _ => false,
    }
}

fn includes_tree(whole: &Tree, part: &Tree) -> bool {
    // Each distinct sequence of moves gets a number, so twin branches count as one.
    let (mut sequences, mut numbers) = (HashMap::new(), vec![ROOT]);
    for node in &whole.nodes()[1..] {
        let fresh = sequences.len() + 1;
        numbers.push(*sequences.entry((numbers[node.parent], node.cell)).or_insert(fresh));
    }
    let mut numbers = vec![ROOT];
    part.nodes()[1..].iter().all(|node| {
        sequences.get(&(numbers[node.parent], node.cell)).map(|&number| numbers.push(number)).is_some()
    })
}
