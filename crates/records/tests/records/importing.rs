use crate::{ask, found, game, id, opened, played, save_of, saves};
use xo::board::{Cell, Mark, Rule};
use xo::formats::records::{Answer, FileKind, Format};
use xo::formats::save::{Save, Terms};
use xo::game::Declared;
use xo_records::export;

const FILES: [&str; 4] = [
    "h8i9j10\nb2c3d4\n",
    "(;GN[Final];B[hh];W[ig])(;SZ[19]RU[0]KR[5];B[aa])",
    "Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\nPiskvorky 20x20, 0:0, 0\n1,1,0\n1,1,0\n-1\n",
    "1. h8 i9 2. h8\n1. a1 b2\n",
];

fn assert_adds_nothing(file: &str, stored: &[Save]) {
    let texts: Vec<String> = stored.iter().map(Save::to_json).collect();
    for name in ["games.txt", "copy of games.txt", ""] {
        let Answer::Found(found) = ask(name, file, &texts) else { panic!("{file}") };
        assert_eq!((found.games.len(), found.already_here), (0, stored.len()), "{file}");
        assert!(
            matches!(found.kind, FileKind::Record { first: Some(first), .. } if first == stored[0].about.id)
        );
    }
}

#[test]
fn importing_a_file_again_adds_nothing_after_renaming_or_other_assumptions() {
    let changes: [fn(&Save) -> Save; 3] = [
        Save::clone,
        |save| {
            let mut save = save.clone();
            save.about.rename("Mine", 5);
            save
        },
        |save| save.with_terms(Terms { size: Some(19), k: Some(4), rule: Some(Rule::Caro) }).unwrap().0,
    ];
    for file in FILES {
        let stored = saves(&found(file, &[]));
        assert_eq!(stored.len(), 2);
        for change in changes {
            assert_adds_nothing(file, &stored.iter().map(change).collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_game_that_was_played_on_is_imported_again_only_if_it_lost_moves_of_its_record() {
    let played_on = |save: &Save| {
        let (mut game, mut about) = (opened(save), save.about.clone());
        game.play(Cell::new(12, 12).into()).unwrap();
        about.imported = Some(Box::default());
        Save::new(about, &game).to_json()
    };
    for (file, cut_short) in FILES.into_iter().zip([0, 0, 1, 1]) {
        let mut stored: Vec<String> = saves(&found(file, &[])).iter().map(played_on).collect();
        let again = found(file, &stored);
        assert_eq!((again.games.len(), again.already_here), (cut_short, 2 - cut_short), "{file}");
        stored.extend(again.games);
        assert_eq!(found(file, &stored).already_here, 2, "{file}");
    }
}

#[test]
fn importing_ones_own_export_adds_nothing() {
    let mut resigned = game("(;SZ[19]RU[0];B[hh](;W[ig]C[Good])(;W[aa]))");
    resigned.declare(Declared::Resignation(Mark::X)).unwrap();
    let six = game("(;SZ[9]KR[6]FM[O];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae];W[be];B[af])");
    for own in [game("h8i9"), game("(;SZ[3];B[bb])"), resigned, six] {
        let mut save = save_of("own", &own);
        save.about.rename("Later name", 1);
        for format in Format::ALL {
            assert_adds_nothing(&export(format, "Earlier name", &own).text.unwrap(), &[save.clone()]);
        }
    }
}

#[test]
fn a_game_that_only_resembles_a_stored_one_is_added() {
    let stored = [save_of("own", &game("h8i9")).to_json()];
    for file in ["h8i9j10", "(;SZ[15]RU[4];B[hh];W[ig])", "(;SZ[15];B[hh];W[ig]C[New])"] {
        let added = saves(&found(file, &stored));
        assert_eq!(added.len(), 1, "{file}");
        assert_ne!(added[0].about.id, id("own"));
        assert!(played(&opened(&added[0])).starts_with("h8i9"));
    }
}
