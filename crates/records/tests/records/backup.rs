use crate::reading;
use xo::formats::errand::{Delivery, Errand, Source};
use xo::formats::save::{Save, write_backup};
use xo::i18n::Words;
use xo_records::run;

fn save(id: &str, moves: &str) -> String {
    let mut game = reading(moves).games.remove(0);
    game.about.id = id.into();
    Save::from(&game).to_json()
}

/// Texts under their ids; one that cannot be read is under "damaged".
fn keyed(texts: &[String]) -> Vec<(String, String)> {
    texts
        .iter()
        .map(|text| (Save::from_json(text).map_or("damaged".into(), |save| save.id), text.clone()))
        .collect()
}

fn restore(file: &str, stored: &[String]) -> Delivery {
    run(&Errand::Import(Source { bytes: file.into(), ..Source::default() }, keyed(stored)))
}

#[test]
fn restoring_merges_without_duplicates_or_losses() {
    let mut stored =
        vec![save("same", "h8"), save("behind", "h8"), save("ahead", "h8i9"), save("apart", "h8a1")];
    let backed_up = [
        save("same", "h8"),
        save("behind", "h8i9"),
        save("ahead", "h8"),
        save("apart", "h8b2"),
        save("new", "c3"),
        "{oops".into(),
    ];
    let file = write_backup(&keyed(&backed_up), 21);
    let Delivery::Restored(games, 21, messages) = restore(&file, &stored) else { panic!() };
    let added: Vec<(String, u32)> = games
        .iter()
        .map(|json| Save::from_json(json).unwrap())
        .map(|save| (save.id, save.revision))
        .collect();
    assert_eq!(added, [("behind".into(), 1), ("apartr1".into(), 0), ("new".into(), 0)]);
    assert!(Words::default().say(&messages[1]).ends_with(": 1."));

    stored.extend(games);
    assert!(matches!(restore(&file, &stored), Delivery::Restored(games, ..) if games.is_empty()));
}

#[test]
fn a_cut_or_newer_backup_is_refused() {
    let file = write_backup(&keyed(&[save("a", "h8")]), 0);
    for (file, cause) in
        [(&file[..80], "line 2"), (&file.replace("backup\":1", "backup\":2"), "newer version")]
    {
        let Delivery::Refused(message) = restore(file, &[]) else { panic!() };
        assert!(Words::default().say(&message).contains(cause));
    }
}

#[test]
fn a_good_copy_is_restored_beside_a_damaged_save() {
    let file = write_backup(&keyed(&[save("damaged", "h8")]), 0);
    let Delivery::Restored(games, ..) = restore(&file, &["{oops".into()]) else { panic!() };
    assert_eq!(Save::from_json(&games[0]).unwrap().id, "damagedr1");
}
