use crate::bingo::{Bingo, Holder, SIDE};
use crate::board::{Cell, Mark};
use crate::formats::SaveError;
use crate::formats::save::{AnyGame, Save, SavedGame};
use crate::formats::sketch::{self, Look, Pen, Sketch};
use crate::game::Game;
use crate::i18n::{Message, describe, player_name, result, text as t};

/// What the list of games, or a picture, shows of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Its board, at the end of the line that was played.
    pub sketch: Sketch,
    /// How it stands.
    pub result: Message,
}

impl Summary {
    /// What kind of game a save holds. Unlike a summary, this needs no replay of its moves.
    pub fn title(game: &SavedGame) -> Message {
        match game {
            SavedGame::Board(board) => describe(board.rules, &board.seats),
            SavedGame::Bingo(bingo) => t::BingoWithSeed { seed: bingo.seed }.into(),
        }
    }

    /// Sums up a save, in the look that the player has chosen, if any.
    pub fn of(save: &Save, look: Option<Look>, has_numbers: bool) -> Result<Summary, SaveError> {
        Ok(match save.open()? {
            AnyGame::Board(game) => Summary::of_board(&game, Look::of(game.rules(), look), has_numbers),
            AnyGame::Bingo(bingo) => Summary::of_bingo(&bingo),
        })
    }

    fn of_board(game: &Game, look: Look, has_numbers: bool) -> Summary {
        let mut sketch = Sketch::new(game.played().position(), look);
        for (turn, number) in game.played().line().iter().zip(1..).filter(|_| has_numbers) {
            let pen = look.pen(turn.mark, game.rules());
            sketch.labels.extend(turn.play.cell().map(|cell| (cell, format!("{number}"), Some(pen))));
        }
        let result = game.ending().map_or(t::UNFINISHED.into(), result);
        Summary { sketch, result: t::AfterMoves { result, count: game.played().ply() }.into() }
    }

    /// Bingo is shown by the first person's card.
    fn of_bingo(bingo: &Bingo) -> Summary {
        let player = bingo.holders().iter().position(|&holder| holder == Holder::Person).unwrap_or(0);
        let card = &bingo.players()[player].card;
        let (pen, mut marked) = (Pen::Ink(Mark::O), Cell::all(SIDE).filter(|&cell| card.is_marked(cell)));
        let sketch = Sketch {
            size: SIDE,
            look: Look::Paper,
            layers: vec![
                (Pen::Ruling, sketch::ruling(SIDE)),
                (Pen::Highlight, sketch::strikes(&card.finished_lines(), SIDE)),
                (pen, sketch::marks(pen, &mut marked, SIDE)),
            ],
            labels: Cell::all(SIDE).map(|cell| (cell, card.face(cell).to_string(), None)).collect(),
            crop: (Cell::new(0, SIDE - 1), SIDE),
        };
        let result: Message = match bingo.winners().first() {
            _ if !card.finished_lines().is_empty() => t::BINGO_CALL.into(),
            Some(&winner) => t::Wins { winner: player_name(bingo, winner) }.into(),
            None => t::UNFINISHED.into(),
        };
        Summary { sketch, result: t::AfterDraws { result, count: bingo.draws().len() }.into() }
    }
}
