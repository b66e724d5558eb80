//! The game of Bingo on the page, and which of its draws is being looked at.

use super::autosave::{Autosaved, OpenableGame};
use super::context::Context;
use super::{Notice, NoticeAction, Playhead, SettingsAction, TimelineAction};
use crate::bingo::{Bingo, Card, Holder, MAX_PLAYERS, Number, Player, Refusal, best_choice};
use crate::board::Cell;
use crate::formats::save::{About, SavedGame};
use crate::i18n::text as t;
use std::rc::Rc;

/// Something done in Bingo. Players are counted from 0, in the order of their cards.
#[derive(Clone, Copy, Debug)]
pub enum BingoAction {
    /// Draw the next number.
    Draw,
    /// Draw until a person has a choice.
    SkipToChoice,
    /// A player chose a cell on their card.
    Mark(usize, Cell),
    /// A player gave up their choice.
    Pass(usize),
    /// Point out the best cell.
    Hint,
    /// Deal again, to the same players.
    NewCard,
    /// Play with this many cards.
    SetPlayers(usize),
    /// Give a card to a person or to the computer.
    SetHolder(usize, Holder),
    /// Turn practice on or off.
    SetPractice(bool),
    /// Look back over the draws.
    Timeline(TimelineAction),
}

/// The game of Bingo on the page.
#[derive(Clone, Debug, PartialEq)]
pub struct BingoSession {
    game: Autosaved<Bingo>,
    /// How many draws are shown.
    shown: usize,
    is_replaying: bool,
    is_hinted: bool,
}

impl OpenableGame for Bingo {
    fn saved(&self) -> SavedGame {
        self.into()
    }

    fn is_blank(&self) -> bool {
        self.draws().is_empty()
    }

    fn has_ended(&self) -> bool {
        !self.winners().is_empty()
    }
}

fn dealt(seed: Option<u64>, holders: &[Holder], practice: bool, cx: &mut Context) -> Autosaved<Bingo> {
    // A seed of the game's own choosing is short enough to read out to a class.
    let seed = seed.unwrap_or_else(|| cx.random() % 1_000_000);
    Autosaved::unsaved(cx.new_about(), Bingo::new(seed, holders, practice))
}

impl BingoSession {
    pub(super) fn new(cx: &mut Context) -> BingoSession {
        let game = dealt(None, &[Holder::Person], false, cx);
        BingoSession { game, shown: 0, is_replaying: false, is_hinted: false }
    }

    /// The game's id, name and dates.
    pub fn about(&self) -> &About {
        self.game.about()
    }

    /// The game.
    pub fn game(&self) -> &Rc<Bingo> {
        self.game.game()
    }

    /// Where the timeline stands.
    pub fn playhead(&self) -> Playhead {
        Playhead { shown: self.shown, last: self.game().draws().len(), is_replaying: self.is_replaying }
    }

    /// Whether the latest draw is shown.
    pub fn shows_present(&self) -> bool {
        self.shown == self.game().draws().len()
    }

    /// The number shown.
    pub fn number(&self) -> Option<Number> {
        self.game().draws()[..self.shown].last().copied()
    }

    /// Whether a number may be drawn now.
    pub fn can_draw(&self) -> bool {
        self.shows_present() && self.game().can_draw()
    }

    /// A player's card with every mark that may be seen. In practice, the computer's latest
    /// mark would give the answer away, so it is hidden until the people have made theirs.
    pub fn visible_card(&self, player: usize) -> Card {
        let (bingo, draws) = (self.game(), self.game().draws().len());
        let is_deciding =
            |other: &Player| other.holder == Holder::Person && other.card.mark_of(draws).is_none();
        let Player { holder, card, .. } = &bingo.players()[player];
        let hides_latest = *holder == Holder::Computer
            && bingo.is_practice()
            && !bingo.has_ended()
            && bingo.players().iter().any(is_deciding);
        card.after(draws.saturating_sub(hides_latest.into()))
    }

    /// The cells that a player may mark now.
    pub fn choices(&self, player: usize) -> Vec<Cell> {
        if self.shows_present() { self.game().choices(player) } else { Vec::new() }
    }

    /// The cell that the hint points to on a player's card, once it has been asked for.
    pub fn hint(&self, player: usize) -> Option<Cell> {
        let choices = Some(self.choices(player)).filter(|_| self.is_hinted)?;
        best_choice(&self.game().players()[player].card, self.number()?).filter(|cell| choices.contains(cell))
    }

    pub(super) fn open_game(&self) -> &Autosaved<Bingo> {
        &self.game
    }

    /// For saving and renaming, which leave the draws alone.
    pub(super) fn open_game_mut(&mut self) -> &mut Autosaved<Bingo> {
        &mut self.game
    }

    pub(super) fn open(&mut self, game: Autosaved<Bingo>, cx: &mut Context) {
        self.game.replace(game, cx);
        self.show_present();
    }

    pub(super) fn deal(&mut self, seed: Option<u64>, holders: &[Holder], cx: &mut Context) {
        self.game.offer_way_back(cx);
        self.open(dealt(seed, holders, self.game().is_practice(), cx), cx);
    }

    pub(super) fn reduce(&mut self, action: BingoAction, cx: &mut Context) {
        let mut holders = self.game().holders();
        match action {
            BingoAction::Draw | BingoAction::SkipToChoice if !self.can_draw() => {}
            BingoAction::Draw => self.change(cx, |bingo| _ = bingo.draw()),
            BingoAction::SkipToChoice => self.change(cx, Bingo::draw_on),
            BingoAction::Mark(..) | BingoAction::Pass(_) if !self.shows_present() => {
                cx.refuse(t::BINGO_LOOKING_BACK)
            }
            BingoAction::Mark(player, cell) => self.mark(player, cell, cx),
            BingoAction::Pass(player) => self.change(cx, |bingo| bingo.pass(player)),
            BingoAction::Hint => self.give_hint(cx),
            BingoAction::NewCard => self.deal(None, &holders, cx),
            BingoAction::SetPlayers(..=1) => self.change_holders(&[Holder::Person], cx),
            BingoAction::SetPlayers(count) => {
                holders.resize(count.min(MAX_PLAYERS), Holder::Computer);
                self.change_holders(&holders, cx);
            }
            BingoAction::SetHolder(player, holder) => {
                holders.iter_mut().skip(player).take(1).for_each(|old| *old = holder);
                self.change_holders(&holders, cx);
            }
            BingoAction::SetPractice(practice) => self.game.edit(cx.now).set_practice(practice),
            BingoAction::Timeline(action) => {
                let playhead = self.playhead().after(action);
                self.is_hinted &= playhead.shown == self.shown;
                (self.shown, self.is_replaying) = (playhead.shown, playhead.is_replaying);
            }
        }
    }

    /// Cards that have not been played on stay, so that a linked seed can be raced.
    fn change_holders(&mut self, holders: &[Holder], cx: &mut Context) {
        if holders != self.game().holders() {
            self.deal(self.game().is_blank().then_some(self.game().seed()), holders, cx);
        }
    }

    fn mark(&mut self, player: usize, cell: Cell, cx: &mut Context) {
        let mut marked = Bingo::clone(self.game());
        match marked.mark(player, cell) {
            Ok(()) => self.change(cx, |bingo| *bingo = marked),
            Err(Refusal::Unavailable | Refusal::Over) => {}
            Err(refusal) => cx.refuse(refusal),
        }
    }

    fn give_hint(&mut self, cx: &mut Context) {
        self.show_present();
        self.is_hinted = true;
        let cells = (0..self.game().players().len()).filter_map(|player| self.hint(player));
        let messages: Vec<_> = cells.map(|cell| t::BingoHint { cell }.into()).collect();
        cx.tell(if messages.is_empty() {
            Notice::news(t::BINGO_NO_HINT)
        } else {
            Notice::of(messages, false)
        });
    }

    fn change(&mut self, cx: &mut Context, edit: impl FnOnce(&mut Bingo)) {
        edit(self.game.edit(cx.now));
        self.show_present();
        cx.then(NoticeAction::WithdrawOffers);
        if self.game().holders() == [Holder::Person] && self.game().has_ended() {
            cx.then(SettingsAction::NoteBingo(self.shown as u32));
        }
    }

    fn show_present(&mut self) {
        (self.shown, self.is_replaying, self.is_hinted) = (self.game().draws().len(), false, false);
    }
}
