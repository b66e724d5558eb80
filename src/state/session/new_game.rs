//! Starting the next game, and changing who plays.

use super::Session;
use crate::advice::Level;
use crate::board::{Mark, Rules};
use crate::formats::save::About;
use crate::game::{Cursor, Game, Player, Seats};
use crate::i18n::text as t;
use crate::state::autosave::Autosaved;
use crate::state::context::Context;
use crate::state::{Notice, Offer};

/// The score that the players had reached when they went back to an earlier game.
#[derive(Clone, Debug, PartialEq)]
pub struct LaterScore {
    seats: Seats,
    /// When the game that it comes from began.
    created: u64,
    /// Whether the earlier game had ended, so that its result is not counted again.
    had_ended: bool,
}

impl Session {
    /// The players and their score, with this game counted if they played it here.
    pub fn score(&self) -> Seats {
        let (game, later) = (self.game(), self.later_score.as_deref());
        let seats = later.and_then(|later| game.seats().with_score_of(&later.seats));
        let seats = seats.unwrap_or_else(|| game.seats().clone());
        let is_own = self.about().imported.as_ref().is_none_or(|imported| imported.played_on);
        let counts = is_own && later.is_none_or(|later| !later.had_ended);
        game.ending().filter(|_| counts).map(|ending| seats.counting(ending)).unwrap_or(seats)
    }

    /// The score to take along to a game, if that is an earlier one between the same players.
    pub(super) fn score_for(&self, next: &Autosaved<Game>) -> Option<LaterScore> {
        let created = self.later_score.as_ref().map_or(self.about().created, |later| later.created);
        let score = self.score();
        let seats = next.game().seats().with_score_of(&score)?;
        let has_same_names = seats == score || seats == score.swapped();
        let is_behind = next.about().created <= created && seats != next.game().seats_afterwards();
        (is_behind && has_same_names && score.have_score() && next.about().imported.is_none())
            .then(|| LaterScore { seats, created, had_ended: next.game().ending().is_some() })
    }

    /// An empty board for the same players, who keep their score.
    pub(in crate::state) fn start_next(&mut self, rules: Rules, cx: &mut Context) {
        self.start(Game::new(rules, self.score()), cx);
    }

    pub(super) fn change_opponent(&mut self, player: Player, cx: &mut Context) {
        let (game, seats) = (self.game(), self.score());
        let person = match game.ending() {
            None => game.played().position().to_move(),
            Some(_) if self.cursor.ending().is_none() => self.cursor.position().to_move(),
            Some(_) => game.rules().first(),
        };
        let mark = seats.computer().map_or(person.other(), |(mark, _)| mark);
        if seats[mark].player != player {
            // After the end, a new board with the score at nil says this by itself.
            let restarts_score = seats.have_score() && game.ending().is_none();
            self.reseat(seats.with_player(mark, player), cx);
            if restarts_score {
                cx.tell(Notice::news(t::SCORE_RESTARTED));
            }
        }
    }

    pub(super) fn rematch(&mut self, cx: &mut Context) {
        let rules = self.game().rules();
        let game = Game::new(rules.with_first(rules.first().other()), self.score());
        let about = About { rematch_of: Some(self.about().run().clone()), ..cx.new_about() };
        self.game.offer_way_back(cx);
        self.open(Autosaved::unsaved(about, game), cx);
    }

    pub(super) fn choose_starter(&mut self, first: Mark, is_computer: bool, cx: &mut Context) {
        let must_swap =
            self.game().seats().computer().is_some_and(|(mark, _)| (mark == first) != is_computer);
        let seats = if must_swap { self.score().swapped() } else { self.score() };
        self.start(Game::new(self.game().rules().with_first(first), seats), cx);
    }

    pub(super) fn reset_score(&mut self, cx: &mut Context) {
        let seats = self.game().seats().without_score();
        if self.game().ending().is_some() {
            self.start(Game::new(self.game().rules(), seats), cx);
        } else {
            self.reseat(seats, cx);
        }
    }

    /// The new players take over a game under way. A finished one stays with those who played
    /// it, so they get a new game: from the position shown, if play can go on there.
    fn reseat(&mut self, seats: Seats, cx: &mut Context) {
        if self.game().is_blank() || (self.game().ending().is_some() && self.cursor.ending().is_some()) {
            self.start(Game::new(self.game().rules(), seats), cx);
        } else if self.game().ending().is_some() {
            self.start(Game::up_to(&self.cursor, seats), cx);
        } else {
            self.game.set_rated(self.about().rated && seats.computer() == self.game().seats().computer());
            let changed = self.game.edit(cx.now).change_seats(seats);
            debug_assert!(changed.is_ok());
            self.later_score = None;
        }
    }

    pub(super) fn play_from(&mut self, cursor: &Cursor, cx: &mut Context) {
        let level = self.game().seats().computer().map_or(Level::MASTER, |(_, level)| level);
        let (person, old) = (cursor.position().to_move(), self.game().seats());
        let mut seats = Seats::default().with_player(person.other(), Player::Computer(level));
        seats.set_name(person, &old[old.computer().map_or(person, |(mark, _)| mark.other())].name);
        let back = Offer::GoBack(self.about().id.clone());
        self.start(Game::up_to(cursor, seats), cx);
        cx.tell(Notice::news(t::GAME_KEPT).offering(back));
    }

    fn start(&mut self, game: Game, cx: &mut Context) {
        self.game.offer_way_back(cx);
        self.open(Autosaved::unsaved(cx.new_about(), game), cx);
    }
}
