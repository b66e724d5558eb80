//! The board game on the page, and what of it is being looked at.

mod looking;
mod moves;
mod new_game;

pub use looking::Fork;

use super::autosave::{Autosaved, OpenableGame};
use super::context::Context;
use super::{Playhead, TimelineAction};
use crate::board::{Cell, Mark, Rules};
use crate::formats::save::{About, SavedGame};
use crate::game::{Cursor, Ending, Game, Move, Player, Seats};
use std::rc::Rc;

/// Something done to the board game or its timeline.
#[derive(Clone, Debug)]
pub enum SessionAction {
    /// A person chose a cell.
    Play(Cell),
    /// A finger touched a cell too small to hit surely. The first touch aims, and a second on the same cell plays.
    Aim(Cell),
    /// Take back the last move of the line in view.
    Undo,
    /// Play it again.
    Redo,

    /// An empty board, with the same rules, players and starter.
    NewGame,
    /// The same, but the other player starts.
    Rematch,
    /// An empty board with these rules.
    ChangeRules(Rules),
    /// Play against this opponent.
    ChangeOpponent(Player),
    /// An empty board on which this mark starts.
    ChooseStarter {
        /// The mark.
        first: Mark,
        /// Whether the computer, if it plays, is to have that mark.
        is_computer: bool,
    },
    /// Give a name to the person who plays this mark.
    NamePlayer(Mark, String),
    /// Start the score again.
    ResetScore,
    /// Start a new game from the position that a cursor shows, with the person to move against the computer.
    PlayFrom(Rc<Cursor>),

    /// Step or replay along the line in view.
    Timeline(TimelineAction),
    /// Look at the variation that has this move after so many of the line in view.
    ShowVariation(usize, Move),
    /// Look at what a cursor on one of the game's lines shows.
    ShowLine(Rc<Cursor>),
    /// Replay a cursor's line from the position that it shows, without adding it to the game.
    Demonstrate(Rc<Cursor>),
    /// Add the demonstration to the game as a variation.
    KeepDemonstration,
    /// Leave a demonstration or a variation.
    BackToGame,
    /// Delete the variation in view.
    DeleteVariation,
    /// Bring back the variations that the game had in this earlier state.
    RestoreVariations(Rc<Game>),
}

/// The board game on the page.
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    game: Autosaved<Game>,
    cursor: Rc<Cursor>,
    /// During a demonstration, what was in view before it.
    before_demonstration: Option<Rc<Cursor>>,
    is_replaying: bool,
    aim: Option<Cell>,
    undone: Rc<Vec<moves::Undone>>,
    /// How many marks have been made in this tab since the game was opened, and the last of them.
    marks_made: (usize, Mark),
    later_score: Option<Rc<new_game::LaterScore>>,
}

impl OpenableGame for Game {
    fn saved(&self) -> SavedGame {
        self.into()
    }

    fn is_blank(&self) -> bool {
        Game::is_blank(self)
    }

    fn has_ended(&self) -> bool {
        self.ending().is_some()
    }
}

impl Session {
    pub(super) fn new(cx: &mut Context) -> Session {
        Session::on(Autosaved::unsaved(cx.new_about(), Game::new(Rules::default(), Seats::default())))
    }

    fn on(game: Autosaved<Game>) -> Session {
        let cursor = Rc::new(game.game().played().clone());
        Session {
            game,
            cursor,
            before_demonstration: None,
            is_replaying: false,
            aim: None,
            undone: Rc::default(),
            marks_made: (0, Mark::X),
            later_score: None,
        }
    }

    /// The game's id, name and dates.
    pub fn about(&self) -> &About {
        self.game.about()
    }

    /// The game.
    pub fn game(&self) -> &Rc<Game> {
        self.game.game()
    }

    /// The line in view and the position shown.
    pub fn cursor(&self) -> &Rc<Cursor> {
        &self.cursor
    }

    /// The cell that a finger has aimed at.
    pub fn aim(&self) -> Option<Cell> {
        self.aim
    }

    /// Where the timeline stands.
    pub fn playhead(&self) -> Playhead {
        Playhead { shown: self.cursor.ply(), last: self.cursor.line().len(), is_replaying: self.is_replaying }
    }

    /// Whether the line in view is a demonstration, and no part of the game.
    pub fn is_demonstrating(&self) -> bool {
        self.before_demonstration.is_some()
    }

    /// Whether the line in view is the one that was played.
    pub fn shows_played_line(&self) -> bool {
        !self.is_demonstrating() && self.game().is_played_line(&self.cursor)
    }

    /// Whether the position shown is the one that the game has reached.
    pub fn shows_present(&self) -> bool {
        self.cursor.is_at_end() && self.shows_played_line()
    }

    /// How the game ends in the position shown, if it does.
    pub fn ending_shown(&self) -> Option<Ending> {
        if self.shows_present() { self.game().ending() } else { self.cursor.ending() }
    }

    /// Whether the next move in the position shown is the computer's to make.
    pub fn shows_computers_turn(&self) -> bool {
        let is_study =
            self.is_demonstrating() || self.game().ending().is_some() || self.cursor.ending().is_some();
        !is_study
            && matches!(self.game().seats()[self.cursor.position().to_move()].player, Player::Computer(_))
    }

    pub(super) fn marks_made(&self) -> (usize, Mark) {
        self.marks_made
    }

    pub(super) fn open_game(&self) -> &Autosaved<Game> {
        &self.game
    }

    /// For saving and renaming, which leave the moves alone.
    pub(super) fn open_game_mut(&mut self) -> &mut Autosaved<Game> {
        &mut self.game
    }

    /// Puts a game on the board, at the position that it has reached.
    pub(super) fn open(&mut self, game: Autosaved<Game>, cx: &mut Context) {
        let later_score = self.score_for(&game).map(Rc::new);
        self.game.replace(game, cx);
        *self = Session { later_score, ..Session::on(self.game.clone()) };
    }

    pub(super) fn reduce(&mut self, action: SessionAction, cx: &mut Context) {
        match action {
            SessionAction::Play(cell) => self.play(cell, cx),
            SessionAction::Aim(cell) => self.aim_at(cell, cx),
            SessionAction::Undo => self.undo(cx),
            SessionAction::Redo => self.redo(cx),

            SessionAction::NewGame => self.start_next(self.game().rules(), cx),
            SessionAction::Rematch => self.rematch(cx),
            SessionAction::ChangeRules(rules) if rules == self.game().rules() => {}
            SessionAction::ChangeRules(rules) => self.start_next(rules, cx),
            SessionAction::ChangeOpponent(player) => self.change_opponent(player, cx),
            SessionAction::ChooseStarter { first, is_computer } => {
                self.choose_starter(first, is_computer, cx)
            }
            SessionAction::NamePlayer(mark, name) => self.game.edit_labels().name_player(mark, &name),
            SessionAction::ResetScore => self.reset_score(cx),
            SessionAction::PlayFrom(cursor) => self.play_from(&cursor, cx),

            SessionAction::Timeline(action) => self.move_playhead(action),
            SessionAction::ShowVariation(ply, play) => self.show_variation(ply, play),
            SessionAction::ShowLine(cursor) => self.switch_line(cursor),
            SessionAction::Demonstrate(cursor) => self.demonstrate(cursor),
            SessionAction::KeepDemonstration => self.keep_demonstration(cx),
            SessionAction::BackToGame => self.back_to_game(),
            SessionAction::DeleteVariation => self.delete_variation(cx),
            SessionAction::RestoreVariations(earlier) => self.game.edit(cx.now).restore_variations(&earlier),
        }
    }

    /// Shows a cursor, and drops what belonged to the position shown before.
    fn look(&mut self, cursor: impl Into<Rc<Cursor>>) {
        (self.cursor, self.is_replaying, self.aim) = (cursor.into(), false, None);
    }
}
