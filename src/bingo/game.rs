use super::{CELLS, Card, Face, Number, Numbers, SIDE, best_choice};
use crate::board::Cell;
use crate::history::About;

/// The most players in a race.
pub const MAX_PLAYERS: usize = 4;

/// Who holds a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person.
    Person,
    /// The computer.
    Computer,
}

/// A seat and its card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Who holds the card.
    pub seat: Seat,
    /// The card, with every mark so far.
    pub card: Card,
    passed: bool,
}

/// Why a cell cannot be marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No number has been drawn.
    NoNumber,
    /// An earlier draw is shown.
    LookingBack,
    /// The cell is marked, or is on no person's card.
    Unavailable,
    /// The player has had this draw's choice.
    ChoiceUsed,
    /// The number does not allow that face.
    Mismatch(Number, Face),
}

/// A game of Bingo, with one of its draws shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bingo {
    /// Its id, name and dates.
    pub about: About,
    /// Whether players must work out for themselves what a number allows.
    pub practice: bool,
    seed: u64,
    players: Vec<Player>,
    draws: Vec<Number>,
    coming: Numbers,
    shown: usize,
}

impl Bingo {
    /// Deals a card to each seat.
    pub fn new(about: About, seed: u64, seats: &[Seat], practice: bool) -> Bingo {
        let players = (seats.iter().enumerate())
            .map(|(player, &seat)| Player { seat, card: Card::deal(seed, player), passed: false })
            .collect();
        Bingo { about, practice, seed, players, draws: Vec::new(), coming: Numbers::draws(seed), shown: 0 }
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

    /// The players, in their seats.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Who holds each card.
    pub fn seats(&self) -> Vec<Seat> {
        self.players.iter().map(|player| player.seat).collect()
    }

    /// The numbers drawn so far.
    pub fn draws(&self) -> &[Number] {
        &self.draws
    }

    /// How many draws lead to the cards shown.
    pub fn shown(&self) -> usize {
        self.shown
    }

    /// The number shown.
    pub fn number(&self) -> Option<Number> {
        Some(self.draws[self.shown.checked_sub(1)?])
    }

    /// Looks back to a draw, or on to the latest. The game stays as it is.
    pub fn seek(&mut self, draw: usize) {
        self.shown = draw.min(self.draws.len());
    }

    /// Whether the latest draw is shown.
    pub fn is_at_end(&self) -> bool {
        self.shown == self.draws.len()
    }

    /// The players with a finished line. The draws stop at the first, so they share the win.
    pub fn winners(&self) -> Vec<usize> {
        (0..self.players.len())
            .filter(|&player| !self.players[player].card.finished_lines().is_empty())
            .collect()
    }

    /// The cells that a player may still mark on the latest draw.
    pub fn choices(&self, player: usize) -> Vec<Cell> {
        match self.draws.last() {
            Some(&number) if !self.has_chosen(player) => self.players[player].card.choices(number),
            _ => Vec::new(),
        }
    }

    /// The people who must mark or pass before the next draw. Where only one person
    /// plays, drawing again is their pass; in practice, waiting would give the answer away.
    pub fn waiting_for(&self) -> Vec<usize> {
        let people = self.players.iter().filter(|player| player.seat == Seat::Person).count();
        let waits = people > 1 && !self.practice;
        (0..self.players.len()).filter(|&player| waits && !self.choices(player).is_empty()).collect()
    }

    /// The people who could still finish a line on the latest draw.
    pub fn about_to_finish(&self) -> Vec<usize> {
        let finishes = |player: usize, cell: Cell| {
            let mut card = self.players[player].card.clone();
            card.marked_on[cell.index(SIDE)] = 1;
            !card.finished_lines().is_empty()
        };
        (0..self.players.len())
            .filter(|&player| self.choices(player).into_iter().any(|cell| finishes(player, cell)))
            .collect()
    }

    /// Whether another number may be drawn.
    pub fn can_draw(&self) -> bool {
        self.winners().is_empty() && self.waiting_for().is_empty()
    }

    /// Draws a number, if one may be drawn, and lets the computer choose.
    /// Returns whether the number offered anyone a choice.
    pub fn draw(&mut self) -> bool {
        let Some(number) = self.can_draw().then(|| self.next_number()).flatten() else { return false };
        let mut offered = false;
        for Player { seat, card, .. } in &mut self.players {
            offered |= !card.choices(number).is_empty();
            if *seat == Seat::Computer
                && let Some(cell) = best_choice(card, number)
            {
                card.marked_on[cell.index(SIDE)] = self.draws.len() as u32;
            }
        }
        offered
    }

    /// Draws until someone has a choice.
    pub fn draw_on(&mut self) {
        while self.can_draw() && !self.draw() {}
    }

    /// Marks a cell on a person's card.
    pub fn mark(&mut self, player: usize, cell: Cell) -> Result<(), Refusal> {
        let card = match self.players.get(player) {
            Some(Player { seat: Seat::Person, card, .. }) if cell.fits(SIDE) && !card.is_marked(cell) => card,
            _ => return Err(Refusal::Unavailable),
        };
        if !self.is_at_end() {
            return Err(Refusal::LookingBack);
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
            player.passed = true;
        }
    }

    fn has_chosen(&self, player: usize) -> bool {
        let Player { card, passed, .. } = &self.players[player];
        *passed || card.mark_of(self.draws.len()).is_some()
    }

    fn next_number(&mut self) -> Option<Number> {
        let number = self.winners().is_empty().then(|| self.coming.number())?;
        self.draws.push(number);
        self.shown = self.draws.len();
        for player in &mut self.players {
            player.passed = false;
        }
        Some(number)
    }
}
