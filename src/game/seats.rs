use super::Ending;
use crate::advice::Level;
use crate::board::Mark;
use crate::formats::is_default;
use serde::{Deserialize, Serialize};
use std::ops::Index;

/// Who makes a seat's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    /// A person at this screen.
    #[default]
    Here,
    /// The computer.
    Computer(Level),
    /// A person at another screen.
    Elsewhere,
}

/// One side of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seat {
    /// Who sits there.
    #[serde(skip_serializing_if = "is_default")]
    pub player: Player,
    /// Their name, or nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    /// The earlier games that they won against the other seat.
    #[serde(skip_serializing_if = "is_default")]
    pub wins: u32,
}

impl Seat {
    /// The longest name, in characters.
    pub const MAX_NAME: usize = 24;
}

/// Both seats, by the mark that each plays, and the score between them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seats {
    #[serde(skip_serializing_if = "is_default")]
    x: Seat,
    #[serde(skip_serializing_if = "is_default")]
    o: Seat,
    #[serde(skip_serializing_if = "is_default")]
    draws: u32,
}

impl Seats {
    /// X's seat, O's seat, and how many earlier games between them were drawn.
    pub fn new(x: Seat, o: Seat, draws: u32) -> Seats {
        Seats { x, o, draws }
    }

    /// The computer's mark and level, if it has a seat.
    pub fn computer(&self) -> Option<(Mark, Level)> {
        Mark::ALL.into_iter().find_map(|mark| match self[mark].player {
            Player::Computer(level) => Some((mark, level)),
            Player::Here | Player::Elsewhere => None,
        })
    }

    /// Whether nobody plays from another screen.
    pub fn are_at_this_screen(&self) -> bool {
        Mark::ALL.into_iter().all(|mark| self[mark].player != Player::Elsewhere)
    }

    /// How many games were drawn.
    pub fn draws(&self) -> u32 {
        self.draws
    }

    /// Whether any game has been counted.
    pub fn have_score(&self) -> bool {
        (self.x.wins, self.o.wins, self.draws) != (0, 0, 0)
    }

    /// The seats with another player in one of them. The score starts again.
    #[must_use]
    pub fn with_player(&self, mark: Mark, player: Player) -> Seats {
        if self[mark].player == player {
            return self.clone();
        }
        let mut seats = self.without_score();
        // The name stays, for when the person comes back.
        seats.seat_mut(mark).player = player;
        seats
    }

    /// Names the player of a mark, within the limit.
    pub fn set_name(&mut self, mark: Mark, name: &str) {
        self.seat_mut(mark).name = name.trim().chars().take(Seat::MAX_NAME).collect();
    }

    /// The same players with their marks exchanged. Each keeps their score.
    #[must_use]
    pub fn swapped(&self) -> Seats {
        Seats::new(self.o.clone(), self.x.clone(), self.draws)
    }

    /// The same players at nil all.
    #[must_use]
    pub fn without_score(&self) -> Seats {
        Seats::new(Seat { wins: 0, ..self.x.clone() }, Seat { wins: 0, ..self.o.clone() }, 0)
    }

    /// These seats with the score of others, if the same players sit there, on either side.
    pub fn with_score_of(&self, other: &Seats) -> Option<Seats> {
        let is_same = |other: &Seats| (self.x.player, self.o.player) == (other.x.player, other.o.player);
        let Seats { x, o, draws } = [other.clone(), other.swapped()].into_iter().find(is_same)?;
        Some(Seats::new(
            Seat { wins: x.wins, ..self.x.clone() },
            Seat { wins: o.wins, ..self.o.clone() },
            draws,
        ))
    }

    /// The seats with one more game counted.
    #[must_use]
    pub fn counting(&self, ending: Ending) -> Seats {
        let mut seats = self.clone();
        let count = match ending.winner() {
            Some(winner) => &mut seats.seat_mut(winner).wins,
            None => &mut seats.draws,
        };
        *count = count.saturating_add(1);
        seats
    }

    fn seat_mut(&mut self, mark: Mark) -> &mut Seat {
        match mark {
            Mark::X => &mut self.x,
            Mark::O => &mut self.o,
        }
    }
}

impl Index<Mark> for Seats {
    type Output = Seat;

    fn index(&self, mark: Mark) -> &Seat {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }
}
