use crate::{game, played};
use xo::board::{Mark, parse_cells};
use xo::formats::records::Format;
use xo::game::{Declared, Ending, Game};
use xo_records::export;

fn written(format: Format, game: &Game) -> String {
    export(format, "", game).text.unwrap()
}

fn play_from(game: &mut Game, ply: usize, moves: &str) {
    let mut cursor = game.played().clone();
    cursor.seek(ply);
    for cell in parse_cells(moves).unwrap() {
        cursor.play(cell.into()).unwrap();
    }
    game.play_to(&cursor);
}

#[test]
fn every_format_has_the_line_that_was_played_as_its_main_line() {
    let mut own = game("h8i9h9h10g8");
    play_from(&mut own, 3, "a1h10a2h11a3h12");
    // Moves that are tried after the end are not the game.
    play_from(&mut own, 1, "b2c3");
    for format in Format::ALL {
        let back = game(&written(format, &own));
        assert_eq!(
            (played(&back).as_str(), back.ending()),
            ("h8i9h9a1h10a2h11a3h12", Some(Ending::Line(Mark::X)))
        );
    }
    let sgf = written(Format::Sgf, &own);
    assert!(sgf.find("W[ao]").unwrap() < sgf.find("W[hf]").unwrap(), "{sgf}");
    assert_eq!(game(&sgf), own);
}

#[test]
fn an_empty_variation_ends_the_main_line_before_moves_that_were_only_studied() {
    let mut own = game("h8i9j10");
    play_from(&mut own, 2, "");
    let sgf = written(Format::Sgf, &own);
    assert!(sgf.ends_with("KR[5]\n;B[hh];W[ig]\n(;)\n(;B[jf]))\n"), "{sgf}");
    assert_eq!((played(&game(&sgf)).as_str(), game(&sgf).tree().len()), ("h8i9", 3));
}

#[test]
fn a_psq_names_two_people_so_that_piskvork_keeps_its_engines() {
    let expected = "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\nhomo-1\r\nhomo-2\r\n-1\r\n0,Freestyle\r\n";
    assert_eq!(written(Format::Psq, &game("h8i9")), expected);
}

#[test]
fn an_ending_off_the_board_is_read_from_sgf_and_written_to_it() {
    for (properties, declared) in [
        ("RE[B+R]", Some(Declared::Resignation(Mark::O))),
        ("RE[w+Resign]", Some(Declared::Resignation(Mark::X))),
        ("RE[B+T]FM[O]", Some(Declared::Time(Mark::X))),
        ("RE[W+Time]", Some(Declared::Time(Mark::X))),
        ("RE[0]", Some(Declared::Agreement)),
        ("RE[Draw]", Some(Declared::Agreement)),
        ("RE[?]", None),
        // These two are cut short.
        ("RE[B+R];B[hh];W[hh]", None),
        ("RE[B+R]SZ[15];B[aa];W[zz]", None),
    ] {
        let read = game(&format!("(;{properties};B[hh];W[ig])"));
        assert_eq!(read.ending(), declared.map(Ending::Declared), "{properties}");
        assert_eq!(game(&written(Format::Sgf, &read)), read, "{properties}");
    }
}
