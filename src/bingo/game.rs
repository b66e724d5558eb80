use super::{CELLS, Card, Face, Number, Numbers, SIDE, best_choice};
use crate::board::Cell;
use serde::{Deserialize, Serialize};

/// The most players in a race.
pub const MAX_PLAYERS: usize = 4;

/// Who holds a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    /// A person.
    Person,
    /// The computer.
    Computer,
}

/// A card and its holder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Who holds the card.
    pub holder: Holder,
    /// The card, with every mark so far.
    pub card: Card,
    /// Whether they gave up their choice on the latest draw.
    pub has_passed: bool,
}

/// Why a cell cannot be marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No number has been drawn.
    NoNumber,
    /// Someone has a line, and this mark would not share their win.
    Over,
    /// The cell is marked, or is on no person's card.
    Unavailable,
    /// The player has had this draw's choice.
    ChoiceUsed,
    /// The number does not allow that face.
    Mismatch(Number, Face),
}

/// A game of Bingo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bingo {
    practice: bool,
    seed: u64,
    players: Vec<Player>,
    draws: Vec<Number>,
    coming: Numbers,
}

impl Bingo {
    /// Deals a card to each holder.
    pub fn new(seed: u64, holders: &[Holder], practice: bool) -> Bingo {
        let players = (holders.iter().enumerate())
            .map(|(player, &holder)| Player { holder, card: Card::deal(seed, player), has_passed: false })
            .collect();
        Bingo { practice, seed, players, draws: Vec::new(), coming: Numbers::draws(seed) }
    }

    /// Replays so many draws with each player's marks, unless they break the rules.
    pub fn replay(mut self, draws: usize, marks: &[[u32; CELLS]]) -> Option<Bingo> {
        for draw in 1..=draws {
            let number = self.next_number()?;
            for (player, marked_on) in self.players.iter_mut().zip(marks) {
                if let Some(cell) = marked_on.iter().position(|&on| on as usize == draw) {
                    player.card.marked_on[cell] =
                        number.allows(player.card.faces[cell]).then_some(draw as u32)?;
                }
            }
        }
        self.players.iter().map(|player| &player.card.marked_on).eq(marks).then_some(self)
    }

    /// The seed from which the cards and draws follow.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The players, in order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Who holds each card.
    pub fn holders(&self) -> Vec<Holder> {
        self.players.iter().map(|player| player.holder).collect()
    }

    /// The numbers drawn so far.
    pub fn draws(&self) -> &[Number] {
        &self.draws
    }

    /// The latest number.
    pub fn number(&self) -> Option<Number> {
        self.draws.last().copied()
    }

    /// Whether players must work out for themselves what a number allows.
    pub fn is_practice(&self) -> bool {
        self.practice
    }

    /// Turns practice on or off.
    pub fn set_practice(&mut self, practice: bool) {
        self.practice = practice;
    }

    /// The players with a finished line. The draws stop at the first, so they share the win.
    pub fn winners(&self) -> Vec<usize> {
        (0..self.players.len())
            .filter(|&player| !self.players[player].card.finished_lines().is_empty())
            .collect()
    }

    /// The cells that a player may still mark on the latest draw. Once someone has a line,
    /// those are only the ones that would share the win.
    pub fn choices(&self, player: usize) -> Vec<Cell> {
        let Some(number) = self.number().filter(|_| !self.has_chosen(player)) else { return Vec::new() };
        let card = &self.players[player].card;
        let mut choices = card.choices(number);
        if !self.winners().is_empty() {
            choices.retain(|&cell| card.would_finish(cell));
        }
        choices
    }

    /// The people who must mark or pass before the next draw. Where only one person
    /// plays, drawing again is their pass; in practice, waiting would give the answer away.
    pub fn waiting_for(&self) -> Vec<usize> {
        let people = self.players.iter().filter(|player| player.holder == Holder::Person).count();
        let waits = people > 1 && !self.practice;
        (0..self.players.len()).filter(|&player| waits && !self.choices(player).is_empty()).collect()
    }

    /// The people who could still finish a line on the latest draw.
    pub fn about_to_finish(&self) -> Vec<usize> {
        let can_finish = |player: usize| {
            self.choices(player).into_iter().any(|cell| self.players[player].card.would_finish(cell))
        };
        (0..self.players.len()).filter(|&player| can_finish(player)).collect()
    }

    /// Whether another number may be drawn.
    pub fn can_draw(&self) -> bool {
        self.winners().is_empty() && self.waiting_for().is_empty()
    }

    /// Draws a number, if one may be drawn, and lets the computer choose.
    /// Returns whether the number offered a person a choice.
    pub fn draw(&mut self) -> bool {
        let Some(number) = self.can_draw().then(|| self.next_number()).flatten() else { return false };
        let mut offered = false;
        for Player { holder, card, .. } in &mut self.players {
            offered |= *holder == Holder::Person && !card.choices(number).is_empty();
            if *holder == Holder::Computer
                && let Some(cell) = best_choice(card, number)
            {
                card.marked_on[cell.index(SIDE)] = self.draws.len() as u32;
            }
        }
        offered
    }

    /// Draws until a person has a choice.
    pub fn draw_on(&mut self) {
        while self.can_draw() && !self.draw() {}
    }

    /// Marks a cell on a person's card.
    pub fn mark(&mut self, player: usize, cell: Cell) -> Result<(), Refusal> {
        let card = match self.players.get(player) {
            Some(Player { holder: Holder::Person, card, .. }) if cell.fits(SIDE) && !card.is_marked(cell) => {
                card
            }
            _ => return Err(Refusal::Unavailable),
        };
        if !self.winners().is_empty() && !self.choices(player).contains(&cell) {
            return Err(Refusal::Over);
        }
        let number = self.number().ok_or(Refusal::NoNumber)?;
        if self.has_chosen(player) {
            return Err(Refusal::ChoiceUsed);
        }
        if !number.allows(card.face(cell)) {
            return Err(Refusal::Mismatch(number, card.face(cell)));
        }
        self.players[player].card.marked_on[cell.index(SIDE)] = self.draws.len() as u32;
        Ok(())
    }

    /// Gives up a player's choice on this draw.
    pub fn pass(&mut self, player: usize) {
        if let Some(player) = self.players.get_mut(player) {
            player.has_passed = true;
        }
    }

    fn has_chosen(&self, player: usize) -> bool {
        let Player { card, has_passed, .. } = &self.players[player];
        *has_passed || card.mark_of(self.draws.len()).is_some()
    }

    fn next_number(&mut self) -> Option<Number> {
        let number = self.winners().is_empty().then(|| self.coming.number())?;
        self.draws.push(number);
        for player in &mut self.players {
            player.has_passed = false;
        }
        Some(number)
    }
}
