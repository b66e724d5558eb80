//! The games that the player has, for telling which of a file's are new.

use std::collections::HashMap;
use xo::formats::save::{AnyGame, GameId, Save};
use xo::game::{ROOT, Tree};

/// What is stored under each id. `None` cannot be read, and its id is left alone.
pub struct Stored(HashMap<GameId, Option<Save>>);

/// Where a game from a file belongs.
pub enum Slot<'a> {
    /// Under this id, which is free.
    Free(GameId),
    /// With this stored game.
    Taken(&'a Save),
}

impl Stored {
    pub fn new(texts: &[(GameId, String)]) -> Stored {
        Stored(texts.iter().map(|(id, json)| (id.clone(), Save::from_json(json).ok())).collect())
    }

    pub fn saves(&self) -> impl Iterator<Item = &Save> {
        self.0.values().flatten()
    }

    pub fn get(&self, id: &GameId) -> Option<&Save> {
        self.0.get(id)?.as_ref()
    }

    pub fn insert(&mut self, save: Save) {
        self.0.insert(save.about.id.clone(), Some(save));
    }

    /// Looks under an id and then under its numbered copies, until one is free or holds a
    /// version of the game. Reading the same file again therefore finds the same slot.
    pub fn slot(&self, id: &GameId, is_version: impl Fn(&Save) -> bool) -> Slot<'_> {
        let id = id
            .or_numbered_copy(|id| self.0.get(id).is_none_or(|here| here.as_ref().is_some_and(&is_version)));
        self.get(&id).map_or(Slot::Free(id), Slot::Taken)
    }
}

/// Whether `whole` has everything that was played in `part`.
pub fn includes(whole: &AnyGame, part: &AnyGame) -> bool {
    match (whole, part) {
        (AnyGame::Board(whole), AnyGame::Board(part)) => {
            (whole.rules(), whole.setup()) == (part.rules(), part.setup())
                && includes_tree(whole.tree(), part.tree())
                // A result is part of what was played, and no other line may replace it.
                && (part.ending().is_none() || (whole.ending() == part.ending() && whole.is_played_line(part.played())))
        }
        (AnyGame::Bingo(whole), AnyGame::Bingo(part)) => {
            let mut marks = whole
                .players()
                .iter()
                .zip(part.players())
                .flat_map(|(whole, part)| whole.card.marked_on.into_iter().zip(part.card.marked_on));
            (whole.seed(), whole.holders()) == (part.seed(), part.holders())
                && whole.draws().len() >= part.draws().len()
                && marks.all(|(in_whole, in_part)| in_part == 0 || in_whole == in_part)
        }
        _ => false,
    }
}

fn includes_tree(whole: &Tree, part: &Tree) -> bool {
    let mut in_whole = vec![ROOT; part.len() + 1];
    let has_comment = |found, node| whole.notes(found).comment.contains(&part.notes(node).comment);
    has_comment(ROOT, ROOT)
        && part.depth_first().all(|node| {
            let found = whole.child(in_whole[part.parent(node)], part.move_at(node));
            found.inspect(|&found| in_whole[node] = found).is_some_and(|found| has_comment(found, node))
        })
}
