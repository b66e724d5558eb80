//! Records as programs write them and as people save them.

mod backup;
mod corpus;
mod reading;
mod round_trip;

use xo::board::write_cells;
use xo::formats::errand::Terms;
use xo::i18n::Words;
use xo_records::{Reading, read};

fn reading(text: impl AsRef<[u8]>) -> Reading {
    read(text.as_ref(), Terms::default()).unwrap()
}

/// Each game's main line, from a file that reads without a problem.
fn lines(text: impl AsRef<[u8]>) -> Vec<String> {
    let reading = reading(text);
    assert_eq!(reading.problems, []);
    reading.games.iter().map(|game| write_cells(game.moves())).collect()
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    Words::default().say(&read(text.as_ref(), Terms::default()).unwrap_err().into())
}
