use crate::bingo::{Bingo, SIDE, Seat};
use crate::board::{Cell, Mark};
use crate::formats::sketch::Sketch;
use crate::history::Game;
use crate::i18n::{Message, describe_game, outcome_text, player_name, text as t};

/// What the list, or a picture, shows of a game.
#[derive(Clone, Debug)]
pub struct Summary {
    /// Its board.
    pub sketch: Sketch,
    /// What was played.
    pub rules: Message,
    /// How it stands.
    pub result: Message,
}

impl Summary {
    /// Sums up a board game at the position shown.
    pub fn of_board(game: &Game) -> Summary {
        let position = game.position();
        let result = position.outcome().map_or(t::UNFINISHED.into(), outcome_text);
        Summary {
            sketch: Sketch::new(game.rules().size(), &|cell| position.at(cell), position.winning_runs()),
            rules: describe_game(game),
            result: t::AFTER_MOVES.around(&[&game.ply()], result),
        }
    }

    /// Sums up a game of Bingo by the first person's card.
    pub fn of_bingo(bingo: &Bingo) -> Summary {
        let player = bingo.seats().iter().position(|&seat| seat == Seat::Person).unwrap_or(0);
        let card = &bingo.players()[player].card;
        let mut sketch =
            Sketch::new(SIDE, &|cell| card.is_marked(cell).then_some(Mark::O), &card.finished_lines());
        sketch.labels = Cell::all(SIDE).map(|cell| (cell, card.face(cell).to_string())).collect();
        let result = match bingo.winners().first() {
            _ if !card.finished_lines().is_empty() => t::BINGO_CALL.into(),
            Some(&winner) => t::WINS.around(&[], player_name(bingo, winner)),
            None => t::UNFINISHED.into(),
        };
        Summary {
            sketch,
            rules: t::BINGO_WITH_SEED.with(&[&bingo.seed()]),
            result: t::AFTER_DRAWS.around(&[&bingo.draws().len()], result),
        }
    }
}
