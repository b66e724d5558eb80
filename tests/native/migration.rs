//! What the first release stored, in `tests/released-1`, opens whole.

use crate::support::{Memory, Tab, board_in, cell, drawn_filling, id, played};
use serde_json::Value;
use std::collections::BTreeSet;
use xo::advice::Level;
use xo::bingo::SIDE;
use xo::board::{Cell, Mark, write_cells};
use xo::formats::preferences::{Language, Theme};
use xo::formats::save::Save;
use xo::game::parse_moves;
use xo::i18n::Texts;
use xo::state::{Action, Dialog, LibraryAction, Screen, SettingsAction};
use xo::store::Storage;

const OPEN_GAME: &str = "xo:game:22277cc84a60";

fn released_storage() -> Memory {
    let memory = Memory::default();
    memory.texts.replace(serde_json::from_str(include_str!("../released-1/storage.json")).unwrap());
    memory
}

fn samples() -> Vec<Value> {
    serde_json::from_str(include_str!("../released-1/expected.json")).unwrap()
}

fn listed(sample: &Value, key: &str) -> BTreeSet<String> {
    sample[key].as_array().unwrap().iter().map(|item| item.as_str().unwrap().into()).collect()
}

fn marks_on_board(tab: &Tab) -> BTreeSet<String> {
    let position = tab.state.session().cursor().position();
    Cell::all(position.rules().size())
        .filter_map(|cell| Some(format!("{cell}, {}", position.at(cell)?.letter())))
        .collect()
}

fn faces(tab: &Tab, only_marked: bool) -> BTreeSet<String> {
    let card = tab.state.bingo().visible_card(0);
    Cell::all(SIDE)
        .filter(|&cell| !only_marked || card.is_marked(cell))
        .map(|cell| format!("{cell}, {}", card.face(cell)))
        .collect()
}

fn check_every_sample(tab: &mut Tab) {
    assert_eq!(tab.saves().len(), 9);
    for sample in samples() {
        let save = tab.saves().into_iter().find(|save| sample["name"] == save.about.name).unwrap();
        tab.act(LibraryAction::Open(save.about.id));
        if sample["bingo"] == true {
            assert_eq!(
                (faces(tab, true), faces(tab, false)),
                (listed(&sample, "marks"), listed(&sample, "card"))
            );
            continue;
        }
        let (session, cursor) = (tab.state.session(), tab.state.session().cursor());
        assert_eq!(marks_on_board(tab), listed(&sample, "marks"));
        assert_eq!(sample["status"], format!("{} to move", cursor.position().to_move().letter()));
        assert_eq!(sample["link"], format!("#{}", tab.link()));
        assert_eq!(sample["comment"].as_str().unwrap_or_default(), tab.game().notes(cursor).unwrap().comment);
        let level = tab.game().seats().computer().map(|(_, level)| Texts::default().say(level));
        assert_eq!(sample["opponent"].as_str(), level.as_deref());
        if let Some(other) = sample["other_line"].as_str() {
            assert!(session.nearest_fork().unwrap().moves.contains(&cell(other).into()));
        }
        assert_eq!(tab.game().seats()[Mark::X].wins, u32::from(sample["name"] == "Second of a run"));
    }
}

#[test]
fn released_storage_opens_whole_and_is_not_written_to_even_when_full() {
    for room in [None, Some(0)] {
        let memory = released_storage();
        let before = memory.texts.borrow().clone();
        memory.set_room(room);
        let mut tab = Tab::on(memory.clone(), Memory::default());
        assert_eq!(
            (tab.state.screen(), tab.moves().as_str(), tab.state.bingo().playhead().shown),
            (Screen::Bingo, "ac30z26ad31", 14)
        );
        check_every_sample(&mut tab);
        assert!(before.iter().all(|(key, text)| memory.get(key).as_ref() == Some(text)));
    }
}

#[test]
fn a_backup_of_released_games_restores_them_whole() {
    let (mut old, mut tab) = (Tab::on(released_storage(), Memory::default()), Tab::new());
    old.act(LibraryAction::BackUp);
    tab.import(&[("backup.json", &old.downloaded())]);
    check_every_sample(&mut tab);
}

#[test]
fn released_links_open_as_they_did() {
    for sample in samples() {
        let mut tab = Tab::new();
        tab.open_link(&sample["link"].as_str().unwrap()[1..]);
        if sample["bingo"] == true {
            assert_eq!(faces(&tab, false), listed(&sample, "card"));
        } else {
            assert_eq!(marks_on_board(&tab), listed(&sample, "marks"));
        }
    }
}

#[test]
fn a_move_in_a_released_game_replaces_it_in_one_write_or_not_at_all() {
    let memory = released_storage();
    let mut tab = Tab::on(memory.clone(), Memory::default());
    let before = memory.games();
    memory.set_room(Some(0));
    tab.play(&write_cells(drawn_filling(32).into_iter().take(200)));
    assert!(!tab.state.is_saving() && tab.reloaded().moves().starts_with("ac30z26ad31"));
    memory.set_room(None);
    tab.act(Action::Dialog(None));
    assert_eq!((tab.reloaded().moves(), memory.games().len()), (tab.moves(), before.len()));
}

#[test]
fn an_old_tabs_moves_and_preferences_reach_the_new_version() {
    let memory = released_storage();
    let mut tab = Tab::on(memory.clone(), Memory::default());
    tab.act(SettingsAction::Language(Language::German));
    tab.act(Action::Dialog(Some(Dialog::Games)));

    let edit = |key: &str, from: &str, to: &str| {
        assert!(memory.set(key, &memory.get(key).unwrap().replace(from, to)))
    };
    for (from, to) in
        [("ad31\"", "ad31a1\""), ("\"line\":3", "\"line\":4"), ("\"revision\":2", "\"revision\":3")]
    {
        edit(OPEN_GAME, from, to);
    }
    edit("xo:preferences", "\"theme\":\"\"", "\"theme\":\"dark\"");
    edit("xo:preferences", "\"bingo_best\":0", "\"bingo_best\":19");
    tab.hear_other_tabs();
    for tab in [&tab, &tab.reloaded()] {
        let kept = tab.state.settings().preferences();
        assert_eq!(
            (kept.language, kept.theme, kept.bingo_best),
            (Some(Language::German), Theme::Dark, Some(19))
        );
        assert_eq!(tab.moves(), "ac30z26ad31a1");
    }
    tab.act(SettingsAction::Theme(Theme::System));
    assert_eq!(tab.reloaded().state.settings().preferences().theme, Theme::System);
}

#[test]
fn an_old_tab_that_is_updated_comes_back_to_its_own_game() {
    let (memory, own) = (released_storage(), Memory::default());
    own.set("xo:preferences", &memory.get("xo:preferences").unwrap().replace("22277cc84a60", "6e052d49c6b0"));
    Tab::on(memory.clone(), Memory::default());
    assert_eq!(Tab::on(memory, own).id(), id("6e052d49c6b0"));
}

#[test]
fn every_field_of_a_released_save_and_its_preferences_is_kept() {
    const BOARD: &str = r#"{"version":1,"id":"abc","name":"<b>\"x\"","created":1,"updated":2,"revision":3,"board":{"size":15,"k":5,"rule":"caro","first":"O","x":"a1","o":"a2a3","second_to_move":true,"moves":"h8i9j10g7g7k11","branches":[4,1,5,1],"commented":[2,4,5],"comments":["hm","end","twin"],"line":4,"opponent":"hard","computer":"X","score":[1,0,2]}}"#;
    const PREFERENCES: &str = r#"{"version":1,"bingo":false,"open":["abc",""],"language":"th","theme":"dark","numbers":true,"threats":true,"thinking_millis":3000,"bingo_best":17}"#;
    let save = Save::from_json(BOARD).unwrap();
    let (about, game) = (&save.about, board_in(&save));
    assert_eq!((about.name.as_str(), about.created, about.updated, about.revision), ("<b>\"x\"", 1, 2, 3));
    assert_eq!(
        (played(&game).as_str(), game.played().mover(0), game.setup().stones.len()),
        ("h8g7", Mark::X, 3)
    );
    // Version 1 kept a demonstration behind a twin of the last move.
    let comment = |line: &str| {
        game.tree().notes(game.tree().find(parse_moves(line).unwrap()).unwrap()).comment.as_str()
    };
    assert_eq!(["h8i9", "h8i9j10", "h8g7", "h8g7k11"].map(comment), ["hm", "", "end\ntwin", ""]);
    assert_eq!(
        (game.seats().computer(), game.seats()[Mark::X].wins, game.seats().draws()),
        (Some((Mark::X, Level::HARD)), 1, 2)
    );

    let memory = Memory::default();
    memory.set("xo:preferences", PREFERENCES);
    let kept = Tab::on(memory, Memory::default()).state.settings().preferences();
    assert_eq!(
        (kept.language, kept.theme, kept.move_numbers, kept.threats),
        (Some(Language::Thai), Theme::Dark, true, true)
    );
    assert_eq!((kept.thinking_millis, kept.bingo_best), (3000, Some(17)));
}
