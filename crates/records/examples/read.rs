//! Prints the games in a record: `cargo run -p xo-records --example read FILE`.

use std::process::ExitCode;
use xo::board::write_cells;
use xo::formats::errand::Terms;
use xo::i18n::{Words, describe};

fn main() -> std::io::Result<ExitCode> {
    let words = Words::default();
    let bytes = std::fs::read(std::env::args().nth(1).unwrap_or_default())?;
    match xo_records::read(&bytes, Terms::default()) {
        Ok(reading) => {
            for game in &reading.games {
                println!("{}: {}", words.say(&describe(game.rules())), write_cells(game.moves()));
            }
            for (game, problem) in reading.problems {
                println!("game {game}: {}", words.say(&problem.into()));
            }
            Ok(ExitCode::SUCCESS)
        }
        Err(refusal) => {
            eprintln!("{}", words.say(&refusal.into()));
            Ok(ExitCode::FAILURE)
        }
    }
}
