//! Records as programs write them and as people save them.

mod backup;
mod corpus;
mod exporting;
mod importing;
mod limits;
mod move_list_styles;
mod move_lists;
mod reading;
mod round_trip;
mod terms;

use xo::formats::records::{Answer, Found, Question, Source};
use xo::formats::save::{About, AnyGame, GameId, Save, Terms};
use xo::game::{Game, write_moves};
use xo::i18n::Texts;
use xo_records::{Reading, answer, read};

fn reading(text: impl AsRef<[u8]>) -> Reading {
    let text = text.as_ref();
    read(text, Terms::default())
        .unwrap_or_else(|refusal| panic!("{refusal:?}: {:.200}", String::from_utf8_lossy(text)))
}

/// A file's first game.
fn game(text: &str) -> Game {
    reading(text).games.remove(0).game
}

fn played(game: &Game) -> String {
    write_moves(game.played().moves())
}

/// Each game's main line, from a file that reads without a problem.
fn lines(text: impl AsRef<[u8]>) -> Vec<String> {
    let reading = reading(&text);
    assert_eq!(reading.problems, [], "{:.200}", String::from_utf8_lossy(text.as_ref()));
    reading.games.iter().map(|named| played(&named.game)).collect()
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    Texts::default().say(read(text.as_ref(), Terms::default()).unwrap_err())
}

fn id(text: &str) -> GameId {
    text.to_owned().try_into().unwrap()
}

fn save_of(name: &str, game: &Game) -> Save {
    Save::new(About::new(id(name), 0), game)
}

fn opened(save: &Save) -> Game {
    let AnyGame::Board(game) = save.open().unwrap() else { panic!("not a board game") };
    *game
}

/// The worker's last answer to a file. A stored text that cannot be read has the id "damaged".
fn ask(name: &str, file: impl Into<Vec<u8>>, stored: &[String]) -> Answer {
    let id_of = |text| Save::from_json(text).map_or(id("damaged"), |save| save.about.id);
    let stored = stored.iter().map(|text| (id_of(text), text.clone())).collect();
    let (source, mut last) = (Source { name: name.into(), bytes: file.into() }, None);
    answer(&Question::Import { sources: vec![source], stored, now: 1_000_000 }, &mut |answer| {
        last = Some(answer)
    });
    last.unwrap()
}

fn found(file: &str, stored: &[String]) -> Found {
    match ask("games.txt", file, stored) {
        Answer::Found(found) => found,
        other => panic!("{other:?}"),
    }
}

fn saves(found: &Found) -> Vec<Save> {
    found.games.iter().map(|json| Save::from_json(json).unwrap()).collect()
}
