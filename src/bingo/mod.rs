//! FizzBuzz Bingo: cards, draws, the game and the computer's choice.

mod card;
mod choice;
mod game;
mod numbers;

pub use card::{CELLS, Card, Face, SIDE, lines};
pub use choice::best_choice;
pub use game::{Bingo, Holder, MAX_PLAYERS, Player, Refusal};
pub use numbers::{Number, Numbers};
