//! Prints the games in a record: `cargo run -p xo-records --example read FILE`.

use std::process::ExitCode;
use xo::formats::save::Terms;
use xo::game::write_moves;
use xo::i18n::{Texts, describe};
use xo_records::{NamedGame, read_each};

fn main() -> std::io::Result<ExitCode> {
    let texts = Texts::default();
    let bytes = std::fs::read(std::env::args().nth(1).unwrap_or_default())?;
    let summary = |NamedGame { game, .. }| {
        let (rules, first) = (texts.say(describe(game.rules(), game.seats())), game.played().mover(0));
        format!("{rules}, {} first: {}", first.letter(), write_moves(game.played().moves()))
    };
    match read_each(&bytes, Terms::default(), &mut |_, _| {}, summary) {
        Ok(reading) => {
            for game in reading.games {
                println!("{game}");
            }
            for (game, problem) in reading.problems {
                println!("game {game}: {}", texts.say(problem));
            }
            Ok(ExitCode::SUCCESS)
        }
        Err(refusal) => {
            eprintln!("{}", texts.say(refusal));
            Ok(ExitCode::FAILURE)
        }
    }
}
