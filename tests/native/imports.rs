//! Imports and restores, from the chosen file to the storage.

use crate::support::{Tab, board_in};
use xo::board::{Cell, Mark, Rule};
use xo::formats::preferences::Theme;
use xo::formats::records::Source;
use xo::formats::save::Terms;
use xo::game::{Declared, Ending};
use xo::state::{Action, Dialog, ImportAction, LibraryAction, NoticeAction, SessionAction, SettingsAction};
use xo::worker::{Response, WorkerEvent};

/// So many different games, one to a line. `batch` makes them differ from another file's.
fn games(batch: u8, count: usize) -> String {
    let cells = || Cell::all(15).skip(30);
    let pairs = cells().flat_map(|a| cells().filter(move |&b| b != a).map(move |b| (a, b)));
    pairs.take(count).map(|(a, b)| format!("{}{a}{b}\n", Cell::new(batch, 0))).collect()
}

#[test]
fn a_file_imported_twice_or_chosen_twice_is_stored_once() {
    let mut tab = Tab::new();
    let file = games(0, 3);
    tab.import(&[("a.txt", &file), ("b.txt", &file)]);
    assert_eq!(
        tab.notice(),
        "3 games were imported. 3 games were already here. This is the first; the others are in “Games”."
    );
    tab.act(SessionAction::NewGame);
    tab.import(&[("c.txt", &file)]);
    assert_eq!((tab.saves().len(), tab.moves().as_str()), (3, "a1a3b3"));
}

#[test]
fn an_import_is_undone_back_to_the_game_before_it() {
    let mut tab = Tab::new();
    tab.play("b2");
    let stored = tab.memory.games();
    tab.import(&[("a.txt", &games(0, 3)), ("b.txt", &games(1, 2))]);
    tab.act(NoticeAction::AcceptOffer);
    assert_eq!((tab.memory.games(), tab.moves().as_str()), (stored, "b2"));
}

#[test]
fn a_full_storage_is_reported_truly_and_leaves_room_to_play() {
    let mut tab = Tab::new();
    tab.memory.set_room(Some(400_000));
    tab.import(&[("a.txt", &games(0, 1000))]);
    let stored = tab.saves().len();
    assert!((100..1000).contains(&stored), "{stored}");
    assert!(tab.notice().starts_with(&format!("{stored} games were imported.")));
    assert!(tab.notice().contains(&format!("{} games were not stored", 1000 - stored)));

    // Its name makes each game too large for the little room that is left over.
    let name = "long".repeat(50);
    tab.import(&[(&name, &games(1, 1000))]);
    assert!(tab.notice().starts_with(&format!("{name}: 1000 games were not stored")), "{}", tab.notice());
    assert_eq!((tab.saves().len(), tab.moves().as_str()), (stored, "b1a3b3"));
    tab.open_link("size=100&moves=a1");
    tab.play("b2c3");
    assert!(tab.state.is_saving() && tab.reloaded().moves() == "a1b2c3");
}

#[test]
fn assumptions_change_after_a_reload_and_bring_back_nothing_that_was_deleted() {
    let mut tab = Tab::new();
    tab.import(&[("a.txt", "a1b1a2b2a3\nc1b1c2b2c3\nb1a1b2a2b3\nh8i9j10")]);
    tab.act(Action::Dialog(Some(Dialog::Games)));
    tab.act(LibraryAction::Delete([tab.state.library().saves()[1].about.id.clone()].into()));
    let mut tab = tab.reloaded();
    tab.act(ImportAction::ChangeTerms(Terms { size: Some(3), ..Terms::default() }));
    assert!(tab.notice().starts_with("1 other game of this import does not fit"));
    let mut endings: Vec<_> = tab.saves().iter().map(|save| board_in(save).ending()).collect();
    endings.sort_by_key(Option::is_some);
    assert_eq!(endings, [None, Some(Ending::Line(Mark::X)), Some(Ending::Line(Mark::X))]);
    assert_eq!(
        tab.state.session().about().assumed(),
        Terms { size: Some(3), k: Some(3), rule: Some(Rule::Freestyle) }
    );

    tab.act(SessionAction::Undo);
    assert_eq!(tab.reloaded().state.session().about().assumed(), Terms::default());
}

#[test]
fn two_backups_at_once_restore_each_game_once_with_the_preferences() {
    let mut old = Tab::of_a_friend();
    old.act(SettingsAction::Theme(Theme::Dark));
    let backups = ["a1", "b2"].map(|play| {
        old.play(play);
        old.act(LibraryAction::BackUp);
        old.downloaded()
    });
    let mut tab = Tab::new();
    tab.import(&[("1.json", &backups[0]), ("2.json", &backups[1])]);
    assert!(!tab.notice().contains("tab"), "{}", tab.notice());
    assert_eq!(
        (tab.lines_kept(), tab.reloaded().state.settings().preferences().theme),
        (vec!["a1b2".into()], Theme::Dark)
    );
}

#[test]
fn a_move_made_while_a_backup_is_read_is_not_overwritten() {
    let (mut tab, mut elsewhere) = (Tab::new(), Tab::of_a_friend());
    tab.play("a1");
    elsewhere.open_link(&tab.link());
    elsewhere.play("b2c3a2");
    elsewhere.act(LibraryAction::BackUp);
    tab.act(ImportAction::Paste(elsewhere.downloaded()));
    tab.play("c1");
    tab.finish_records();
    assert_eq!(tab.lines_kept(), ["a1b2c3a2", "a1c1"]);
}

#[test]
fn a_link_is_found_in_a_message_but_not_in_a_record() {
    for message in [
        "[14:02, 04/01/2027] Binh: https://example.org/#size=9&moves=e5",
        "Try \"https://example.org/#size=9&moves=e5\".",
        "<https://example.org/#size=9&moves=e5>",
        "„https://example.org/#size=9&moves=e5“",
        "[your move](https://example.org/#size=9&moves=e5)",
        "I thought about d4 or f6, but https://example.org/#size=9&moves=e5",
        "#1 fan says: (https://example.org/#size=9&moves=e5), go!",
    ] {
        let mut tab = Tab::new();
        tab.import(&[("", message)]);
        assert_eq!((tab.moves().as_str(), tab.game().rules().size()), ("e5", 9), "{message}");
    }
    for record in [
        "(;B[hh]C[see [1\\] at https://example.org/#size=9&moves=e5])",
        "[Site \"https://example.org/#size=9\"]\n1. h8",
    ] {
        let mut tab = Tab::new();
        tab.import(&[("", record)]);
        assert_eq!(tab.moves(), "h8", "{record}");
    }
}

#[test]
fn an_import_is_undone_back_to_an_empty_board_with_its_score() {
    let mut tab = Tab::new();
    tab.play("a1b1a2b2a3");
    tab.act(SessionAction::NewGame);
    let before = tab.game().clone();
    tab.import(&[("", "h8 i9")]);
    tab.act(NoticeAction::AcceptOffer);
    assert_eq!((tab.reloaded().game(), tab.notice().as_str()), (&before, ""));
}

#[test]
fn undoing_an_import_keeps_a_renamed_game_in_the_list_and_says_so() {
    let mut tab = Tab::new();
    tab.import(&[("a.txt", &games(0, 3))]);
    tab.act(Action::Dialog(Some(Dialog::Games)));
    tab.act(LibraryAction::Rename(tab.state.library().saves()[1].about.id.clone(), "Mine".into()));
    tab.act(NoticeAction::AcceptOffer);
    assert_eq!((tab.listed(), tab.saves().len()), (vec!["Mine"], 1));
    assert!(tab.notice().starts_with("1 imported game was kept"));
}

#[test]
fn many_files_are_read_together_and_only_the_first_is_opened() {
    let (mut tab, list) = (Tab::new(), games(0, 200));
    let names: Vec<String> = (0..200).map(|number| format!("game {number}")).collect();
    tab.import(&names.iter().map(String::as_str).zip(list.lines()).collect::<Vec<_>>());
    assert!(tab.memory.reads.get() < 200 * 10, "{}", tab.memory.reads.get());
    assert_eq!(tab.notice(), "200 games were imported. This is the first; the others are in “Games”.");
    assert_eq!(tab.moves(), "a1a3b3");
    tab.act(Action::Dialog(Some(Dialog::Games)));
    assert_eq!(tab.listed(), names);
}

#[test]
fn a_file_that_is_refused_or_stops_the_worker_leaves_the_others_to_be_read() {
    let mut tab = Tab::new();
    let files = [("a", "h8i9"), ("b", "Hello"), ("c", "h8j10")];
    tab.act(ImportAction::Files(
        files.map(|(name, text)| Ok(Source { name: name.into(), bytes: text.into() })).into(),
    ));
    tab.act(Action::Records(Response { id: tab.records_request().unwrap().id, event: WorkerEvent::Failed }));
    tab.finish_records();
    assert_eq!(tab.lines_kept(), ["h8j10"]);
    assert!(
        tab.notice().contains("a: The part that reads") && tab.notice().contains("b: This is not a game")
    );
}

#[test]
fn an_import_can_still_be_undone_after_its_assumptions_were_changed() {
    let mut tab = Tab::new();
    tab.import(&[("a.txt", &games(0, 3))]);
    tab.act(ImportAction::ChangeTerms(Terms { size: Some(19), ..Terms::default() }));
    tab.act(NoticeAction::AcceptOffer);
    assert_eq!((tab.saves().len(), tab.notice().as_str()), (0, ""));
}

#[test]
fn other_games_that_new_assumptions_cut_short_are_counted() {
    let mut tab = Tab::new();
    tab.import(&[("a.txt", "h8i9j10\na1b1a2b2a3b3\nc1d1c2d2c3d3")]);
    tab.act(ImportAction::ChangeTerms(Terms { k: Some(3), ..Terms::default() }));
    assert!(tab.notice().contains("2 other games of this import have a move"), "{}", tab.notice());
}

#[test]
fn a_link_that_is_not_opened_is_reported() {
    let mut tab = Tab::new();
    tab.import(&[("", "After https://example.org/#size=9&moves=e5e6e7\n1. h8 i9\n2. j10")]);
    assert_eq!((tab.moves().as_str(), tab.game().rules().size()), ("h8i9j10", 15));
    assert!(tab.notice().contains("1 link in the text was not opened"), "{}", tab.notice());
    tab.import(&[("", "https://example.org/#moves=a1 https://example.org/#moves=b2\nor #moves=c3")]);
    assert_eq!(tab.moves(), "a1");
    assert!(tab.notice().starts_with("2 links in the text were not opened"), "{}", tab.notice());
}

#[test]
fn a_resignation_outlasts_other_assumptions_and_study() {
    let mut tab = Tab::new();
    tab.import(&[("", "(;SZ[15]RE[B+R];B[ao];W[bo];B[an];W[bn];B[am])")]);
    for (k, ending) in [(3, Ending::Line(Mark::X)), (5, Ending::Declared(Declared::Resignation(Mark::O)))] {
        tab.act(ImportAction::ChangeTerms(Terms { k: Some(k), ..Terms::default() }));
        assert_eq!(tab.reloaded().game().ending(), Some(ending));
    }
    tab.seek(1);
    tab.play("h8");
    assert_eq!(tab.lines_kept(), ["a1b1a2b2a3"]);
}
