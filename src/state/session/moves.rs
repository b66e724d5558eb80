//! Playing and taking back.

use super::Session;
use crate::board::{Cell, Illegal, Mark};
use crate::game::{Cursor, Game, Move, Player};
use crate::i18n::text as t;
use crate::state::autosave::Autosaved;
use crate::state::context::Context;
use crate::state::{Notice, NoticeAction};
use std::rc::Rc;

/// What one Undo took back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undone {
    /// How many moves came before these.
    ply: usize,
    moves: Vec<Move>,
    /// Whether they were the game's, and not a variation's.
    were_played: bool,
}

impl Session {
    /// Whether Undo has a move to take back. It takes only the move that is on the board as the last.
    pub fn can_undo(&self) -> bool {
        let (game, ply) = (self.game(), self.cursor.ply());
        if self.is_demonstrating() || !self.cursor.is_at_end() {
            false
        } else if self.shows_played_line() {
            // The computer would only make its opening move again.
            let is_only_its_opening = ply == 1 && game.seats()[self.cursor.mover(0)].player != Player::Here;
            game.can_undo() && !is_only_its_opening
        } else {
            true
        }
    }

    /// Whether a move that was taken back can be played again.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn aim_at(&mut self, cell: Cell, cx: &mut Context) {
        if self.aim == Some(cell)
            || self.shows_computers_turn()
            || self.cursor.position().check(cell).is_err()
        {
            self.play(cell, cx);
        } else {
            (self.aim, self.is_replaying) = (Some(cell), false);
        }
    }

    pub(super) fn play(&mut self, cell: Cell, cx: &mut Context) {
        if self.shows_computers_turn() {
            return;
        }
        let (mut cursor, mark) = (Cursor::clone(&self.cursor), self.cursor.position().to_move());
        match cursor.play(cell.into()) {
            Ok(()) if self.is_demonstrating() => self.look(cursor),
            Ok(()) => {
                if self.shows_persons_first_turn() {
                    self.game.set_rated(true);
                }
                self.play_to(&cursor, cx);
            }
            Err(why @ Illegal::Forbidden(_)) => return cx.refuse(t::Refused { cell, why }),
            Err(_) => return,
        }
        self.count_mark(mark);
    }

    /// Whether a game against the computer is only now beginning for the person.
    fn shows_persons_first_turn(&self) -> bool {
        let game = self.game();
        let is_from_start = self.cursor.ply() <= 1 && game.setup().stones.is_empty();
        is_from_start && game.ending().is_none() && game.seats().computer().is_some()
    }

    fn count_mark(&mut self, mark: Mark) {
        self.marks_made = (self.marks_made.0 + 1, mark);
    }

    /// Makes the position shown the one that the game has reached, so that it goes on from there.
    pub(in crate::state) fn continue_from_here(&mut self, cx: &mut Context) {
        if self.shows_computers_turn() && !self.shows_present() {
            self.play_to(&Rc::clone(&self.cursor), cx);
        }
    }

    /// Takes in the line of a link to this game. Only one that goes on from the line that was
    /// played extends it. Any other is shown as a variation.
    pub(in crate::state) fn receive_link(&mut self, linked: &Cursor, cx: &mut Context) {
        let (game, is_redo) = (Rc::clone(self.game()), self.was_undone(linked));
        let played = game.played().ply();
        self.switch_line(linked.clone().into());
        if linked.ply() <= played || linked.shared_moves(game.played()) < played {
            if game.tree().find(linked.moves()).is_none() {
                self.game.edit(cx.now).add_variation(linked);
            }
            return self.show_moves(linked);
        }
        self.play_to(linked, cx);
        self.game.set_rated(self.about().rated && is_redo);
        // The computer must not answer a friend's move, which is meant for the player.
        if !is_redo && let Some(Player::Computer(_)) = self.game().player_to_move() {
            let seats = game.seats().with_player(linked.position().to_move(), Player::Here);
            if self.game.edit(cx.now).change_seats(seats).is_ok() {
                cx.tell(Notice::news(t::COMPUTER_LEFT));
            }
        }
    }

    /// Whether Undo took back all the moves that a line has beyond those that were played.
    fn was_undone(&self, line: &Cursor) -> bool {
        let mut undone =
            self.undone.iter().rev().filter(|undone| undone.were_played).flat_map(|undone| &undone.moves);
        line.moves().skip(self.game().played().ply()).all(|play| undone.next() == Some(&play))
    }

    /// Adds the computer's move to the game, whatever is being looked at.
    pub(in crate::state) fn play_for_computer(&mut self, cell: Cell, cx: &mut Context) {
        let (mut game, mark) = (self.game.clone(), self.game().played().position().to_move());
        if game.edit(cx.now).play(cell.into()).is_ok() {
            self.follow(game);
            self.count_mark(mark);
        }
    }

    /// Takes over a later state of the same game, and disturbs the view as little as it can.
    pub(in crate::state) fn follow(&mut self, later: Autosaved<Game>) {
        let earlier = std::mem::replace(&mut self.game, later);
        let (earlier, game) = (earlier.game(), Rc::clone(self.game()));
        self.undone = Rc::default();
        if (earlier.rules(), earlier.setup()) != (game.rules(), game.setup()) {
            *self = Session::on(self.game.clone());
        } else if self.is_demonstrating() {
            self.before_demonstration = Some(game.played().clone().into());
        } else if earlier.is_played_line(&self.cursor) && !self.cursor.is_at_end() {
            let mut cursor = game.played().clone();
            cursor.seek(self.cursor.ply());
            (self.cursor, self.aim) = (cursor.into(), None);
            self.is_replaying &= !self.cursor.is_at_end();
        } else if earlier.is_played_line(&self.cursor)
            || game.tree().find(self.cursor.moves_shown()).is_none()
        {
            self.look(game.played().clone());
        } else {
            self.show_moves(&Rc::clone(&self.cursor));
        }
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        if !self.can_undo() {
            return;
        }
        let (were_played, mut cursor) = (self.shows_played_line(), Cursor::clone(&self.cursor));
        if were_played {
            let game = self.game.edit(cx.now);
            game.undo();
            if matches!(game.player_to_move(), Some(Player::Computer(_))) {
                game.undo();
            }
            cursor.seek(game.played().ply());
        } else {
            cursor.seek(cursor.ply() - 1);
            let tree = self.game().tree();
            if tree.find(cursor.moves()).is_some_and(|last| tree.is_bare(last)) {
                self.game.edit(cx.now).delete_variation(&cursor, cursor.ply());
            }
        }
        let undone =
            Undone { ply: cursor.ply(), moves: cursor.moves().skip(cursor.ply()).collect(), were_played };
        Rc::make_mut(&mut self.undone).push(undone);
        self.show_moves(&cursor);
        cx.then(NoticeAction::WithdrawOffers);
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        let Some(Undone { ply, moves, were_played }) = Rc::make_mut(&mut self.undone).pop() else { return };
        let mut cursor = Cursor::clone(&self.cursor);
        cursor.seek(ply);
        if cursor.continue_with(moves).is_ok() {
            cursor.seek(usize::MAX);
            let game = self.game.edit(cx.now);
            if were_played {
                game.play_to(&cursor)
            } else {
                game.add_variation(&cursor)
            }
            self.show_moves(&cursor);
        }
    }

    fn play_to(&mut self, cursor: &Cursor, cx: &mut Context) {
        let only_retraces =
            self.game().ending().is_some() && self.game().tree().find(cursor.moves_shown()).is_some();
        if !only_retraces {
            self.game.edit(cx.now).play_to(cursor);
        }
        self.undone = Rc::default();
        self.show_moves(cursor);
        cx.then(NoticeAction::WithdrawOffers);
    }
}
