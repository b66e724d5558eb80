use crate::{ask, found, game, id, opened, played, save_of, saves};
use xo::board::{Mark, Rule};
use xo::formats::backup::write_backup;
use xo::formats::preferences::{Language, Preferences, Theme};
use xo::formats::records::{Answer, FileKind};
use xo::formats::save::{AnyGame, Save};
use xo::game::{Declared, Game, ROOT};
use xo::i18n::Texts;

fn save(id: &str, record: &str) -> String {
    save_of(id, &game(record)).to_json()
}

fn backup(games: &[String]) -> String {
    write_backup(games.iter().map(String::as_str), &Preferences::default())
}

#[test]
fn restoring_merges_without_duplicates_or_losses() {
    let mut stored =
        vec![save("same", "h8"), save("behind", "h8"), save("ahead", "h8i9"), save("apart", "h8a1")];
    let file = backup(&[
        save("same", "h8"),
        save("behind", "h8i9"),
        save("ahead", "h8"),
        save("apart", "h8b2"),
        save("new", "c3"),
        "{oops".into(),
    ]);
    let restored = found(&file, &stored);
    let added: Vec<_> = saves(&restored)
        .iter()
        .map(|save| (save.about.id.clone(), save.about.revision, played(&opened(save))))
        .collect();
    assert_eq!(
        added,
        [(id("behind"), 1, "h8i9".into()), (id("apartr1"), 1, "h8b2".into()), (id("new"), 1, "c3".into())]
    );
    assert!(matches!(restored.kind, FileKind::Backup { unreadable: 1, .. }));
    assert_eq!(restored.already_here, 2);

    stored.extend(restored.games);
    let again = found(&file, &stored);
    assert_eq!((again.games.len(), again.already_here), (0, 5));
}

#[test]
fn a_cut_or_newer_backup_is_refused() {
    let file = backup(&[save("a", "h8")]);
    for (file, cause) in
        [(&file[..file.len() - 20], "line 2"), (&file.replace("backup\":2", "backup\":3"), "newer version")]
    {
        let Answer::Refused(refusal) = ask("", file, &[]) else { panic!() };
        assert!(Texts::default().say(refusal).contains(cause));
    }
}

#[test]
fn a_good_copy_is_restored_beside_a_damaged_save() {
    let restored = found(&backup(&[save("damaged", "h8")]), &["{oops".into()]);
    assert_eq!(saves(&restored)[0].about.id, id("damagedr1"));
}

#[test]
fn a_restore_keeps_the_later_name_and_the_longer_game() {
    let named = |moves, name, when| {
        let mut save = save_of("a", &game(moves));
        save.about.rename(name, when);
        [save.to_json()]
    };
    for (here, backed_up, expected) in [
        (named("h8", "Old", 1), named("h8", "New", 2), Some(("New", "h8"))),
        (named("h8i9", "Old", 1), named("h8", "New", 2), Some(("New", "h8i9"))),
        (named("h8", "New", 2), named("h8i9", "Old", 1), Some(("New", "h8i9"))),
        (named("h8", "New", 2), named("h8", "Old", 1), None),
    ] {
        let restored = saves(&found(&backup(&backed_up), &here));
        let restored: Vec<_> = restored
            .iter()
            .map(|save| (save.about.id.clone(), save.about.name.as_str(), played(&opened(save))))
            .collect();
        assert_eq!(restored, Vec::from_iter(expected.map(|(name, moves)| (id("a"), name, moves.into()))));
    }
}

#[test]
fn a_restore_carries_the_preferences() {
    let chosen = Preferences {
        language: Some(Language::Thai),
        theme: Theme::Dark,
        bingo_best: Some(21),
        ..Preferences::default()
    };
    let expected =
        FileKind::Backup { unreadable: 0, preferences: Some(Box::new(chosen)), bingo_best: Some(21) };
    assert_eq!(found(&write_backup([], &chosen), &[]).kind, expected);
    let expected = FileKind::Backup { unreadable: 0, preferences: None, bingo_best: Some(21) };
    assert_eq!(found(r#"{"xo_backup":1,"bingo_best":21,"games":[]}"#, &[]).kind, expected);
}

#[test]
fn a_restore_never_replaces_a_result() {
    const WIN: &str = ";B[aa];W[ba];B[ab];W[bb];B[ac]";
    let small = |moves: &str| game(&format!("(;SZ[3]{moves})"));
    let declared = |mut game: Game, declared| {
        game.declare(declared).unwrap();
        game
    };
    let resigned = declared(game("h8i9"), Declared::Resignation(Mark::X));
    for (finished, backed_up) in [
        // These hold every move of the stored game, but played another line.
        (small(WIN), small(&format!("(;B[cc])({WIN})"))),
        (small(WIN), small(&format!("(;B[ca];W[ba];B[cb];W[bb];B[cc])({WIN})"))),
        (resigned.clone(), game("h8i9j10")),
        (resigned, declared(game("h8i9"), Declared::Agreement)),
    ] {
        assert!(finished.ending().is_some());
        let restored =
            found(&backup(&[save_of("a", &backed_up).to_json()]), &[save_of("a", &finished).to_json()]);
        let restored: Vec<_> =
            saves(&restored).iter().map(|save| (save.about.id.clone(), opened(save))).collect();
        assert_eq!(restored, [(id("ar1"), backed_up)]);
    }
}

#[test]
fn a_backup_of_version_1_restores_whole() {
    let file = include_str!("../fixtures/backup-version-1.json");
    let restored = found(file, &[]);
    assert_eq!(restored.kind, FileKind::Backup { unreadable: 0, preferences: None, bingo_best: None });
    let saves = saves(&restored);
    let summary = |save: &Save| match save.open().unwrap() {
        AnyGame::Board(game) => format!("{}: {} of {}", save.about.name, played(&game), game.tree().len()),
        AnyGame::Bingo(bingo) => {
            format!("{}: {} draws of {}", save.about.name, bingo.draws().len(), bingo.seed())
        }
    };
    assert_eq!(
        saves.iter().map(summary).collect::<Vec<_>>(),
        [
            "A large board: ac30z26ad31 of 3",
            "Set-up stones: b2e5 of 2",
            "Bingo under way: 14 draws of 42",
            "Renju with a variation: h8i9j8g9f10 of 7",
            "Cờ caro <b>tối nay</b>: j10j11k10 of 3",
            "Second of a run: c3b2 of 2",
            "Against the computer: f6e6 of 2",
            ": a1b2a2c1a3 of 5",
            "Imported with a comment: h8h9i7j6 of 5",
        ]
    );
    let game = |index: usize| opened(&saves[index]);
    assert_eq!((game(0).rules().size(), game(0).rules().k(), game(1).setup().stones.len()), (32, 7, 3));
    assert_eq!((game(3).rules().rule(), game(4).rules().first()), (Rule::Renju, Mark::O));
    assert!(
        game(5).seats().have_score() && game(6).seats().computer().is_some() && game(7).ending().is_some()
    );
    assert_eq!(game(8).notes(game(8).played()).unwrap().comment, "Schön ] ดีมาก");
    let again = found(file, &restored.games);
    assert_eq!((again.games.len(), again.already_here), (0, 9));
}

#[test]
fn a_backup_larger_than_a_record_may_be_is_restored() {
    let long = game(&format!("(;C[{}];B[hh])", "x".repeat(1 << 20)));
    let file = backup(&Vec::from_iter((0..17).map(|number| save_of(&format!("g{number}"), &long).to_json())));
    assert!(file.len() > 16 << 20);
    let restored = saves(&found(&file, &[]));
    assert_eq!((restored.len(), opened(&restored[16]).tree().notes(ROOT).comment.len()), (17, 1 << 20));
}
