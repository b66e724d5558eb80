//! The timeline, variations and demonstrations. Only deleting and keeping change the game.

use super::Session;
use crate::game::{Cursor, Move, ROOT};
use crate::i18n::text as t;
use crate::state::context::Context;
use crate::state::{Notice, Offer, TimelineAction};
use std::rc::Rc;

/// A position from which the game has gone more than one way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fork {
    /// How many moves lead to it.
    pub ply: usize,
    /// The moves that have been tried there.
    pub moves: Vec<Move>,
    /// The one that the line in view has, unless it ends there.
    pub chosen: Option<Move>,
}

impl Session {
    /// Whether there is a fork after 0, 1, 2… moves of the line in view. Moves after the
    /// last one played make a fork too, as stopping there is another way.
    pub fn forks(&self) -> Vec<bool> {
        let (tree, played) = (self.game().tree(), self.game().played_node());
        let mut node = Some(ROOT).filter(|_| !self.is_demonstrating());
        let mut forks = Vec::new();
        for play in self.cursor.moves().map(Some).chain([None]) {
            forks.push(
                node.is_some_and(|node| tree.children(node).nth(usize::from(node != played)).is_some()),
            );
            node = node.zip(play).and_then(|(node, play)| tree.child(node, play));
        }
        forks
    }

    /// The latest fork up to the position shown, or else the first one after it.
    pub fn nearest_fork(&self) -> Option<Fork> {
        let (forks, shown, tree) = (self.forks(), self.cursor.ply(), self.game().tree());
        let ply = (0..=shown).rev().chain(shown..forks.len()).find(|&ply| forks[ply])?;
        let moves = tree.children(tree.find(self.cursor.moves().take(ply))?).map(|node| tree.move_at(node));
        Some(Fork { ply, moves: moves.collect(), chosen: self.cursor.moves().nth(ply) })
    }

    pub(super) fn move_playhead(&mut self, action: TimelineAction) {
        let playhead = self.playhead().after(action);
        if playhead.shown != self.cursor.ply() {
            Rc::make_mut(&mut self.cursor).seek(playhead.shown);
            self.aim = None;
        }
        self.is_replaying = playhead.is_replaying;
    }

    /// Shows the position that a cursor shows: on the line that was played if that goes
    /// through it, and otherwise on the variation's main line.
    pub(super) fn show_moves(&mut self, cursor: &Cursor) {
        let (played, tree) = (self.game().played(), self.game().tree());
        let mut shown;
        if cursor.shared_moves(played) >= cursor.ply() {
            shown = played.clone();
            shown.seek(cursor.ply());
        } else {
            shown = cursor.clone();
            let rest = tree.find(cursor.moves_shown()).into_iter().flat_map(|node| tree.main_line(node));
            let legal = shown.continue_with(rest);
            debug_assert!(legal.is_ok(), "a game's tree holds only legal moves");
        }
        self.look(shown);
    }

    pub(super) fn show_variation(&mut self, ply: usize, play: Move) {
        let mut cursor = Cursor::clone(&self.cursor);
        cursor.seek(ply);
        if cursor.play_recorded(play).is_ok() && self.game().tree().find(cursor.moves()).is_some() {
            self.switch_line(cursor.into());
            self.show_moves(&Rc::clone(&self.cursor));
        }
    }

    pub(super) fn switch_line(&mut self, cursor: Rc<Cursor>) {
        if cursor.line() != self.cursor.line() {
            self.undone = Rc::default();
        }
        self.before_demonstration = None;
        self.look(cursor);
    }

    pub(super) fn demonstrate(&mut self, cursor: Rc<Cursor>) {
        self.before_demonstration.get_or_insert_with(|| Rc::clone(&self.cursor));
        self.undone = Rc::default();
        self.look(cursor);
        self.is_replaying = !self.cursor.is_at_end();
    }

    pub(super) fn keep_demonstration(&mut self, cx: &mut Context) {
        if self.before_demonstration.take().is_some() {
            self.game.edit(cx.now).add_variation(&self.cursor);
            // The line was kept to be studied, so it stays in view even where it follows the game.
            let (ply, mut end) = (self.cursor.ply(), Cursor::clone(&self.cursor));
            end.seek(usize::MAX);
            self.show_moves(&end);
            Rc::make_mut(&mut self.cursor).seek(ply);
        }
    }

    pub(super) fn back_to_game(&mut self) {
        let back = self.before_demonstration.take().unwrap_or_else(|| self.game().played().clone().into());
        self.switch_line(back);
    }

    pub(super) fn delete_variation(&mut self, cx: &mut Context) {
        let Some(fork) = self.nearest_fork().filter(|_| !self.shows_played_line()) else { return };
        let (earlier, mut cursor) = (Rc::clone(self.game()), Cursor::clone(&self.cursor));
        cursor.seek(fork.ply.max(cursor.shared_moves(earlier.played())));
        self.game.edit(cx.now).delete_variation(&cursor, cursor.ply());
        self.undone = Rc::default();
        if cursor.shared_moves(earlier.played()) >= cursor.ply() {
            self.back_to_game()
        } else {
            self.show_moves(&cursor)
        }
        cx.tell(
            Notice::news(t::VARIATION_DELETED)
                .offering(Offer::RestoreVariations(self.about().id.clone(), earlier)),
        );
    }
}
