use crate::support::{Memory, Tab, cell};
use xo::i18n::Texts;
use xo::state::{Action, BrowserEffect, Dialog, LibraryAction, NoticeAction, SessionAction};

const GAMES: Action = Action::Dialog(Some(Dialog::Games));

#[test]
fn a_game_goes_back_and_forth_by_link_as_one_game() {
    let (mut anna, mut binh) = (Tab::new(), Tab::of_a_friend());
    for (own, reply) in [("a1", "b2"), ("a2", "a3")] {
        anna.play(own);
        binh.open_link(&anna.link());
        binh.play(reply);
        anna.open_link(&binh.link());
    }
    assert_eq!([anna.lines_kept(), binh.lines_kept()], [["a1b2a2a3"]; 2]);
}

#[test]
fn a_link_keeps_the_unfinished_game_and_a_bad_one_changes_nothing() {
    let mut tab = Tab::new();
    tab.play("b2");
    tab.open_link("moves=h8h8");
    assert_eq!((tab.moves().as_str(), tab.state.notices().latest().unwrap().is_error), ("b2", true));
    tab.open_link("moves=h8");
    assert_eq!((tab.moves().as_str(), tab.lines_kept().len()), ("h8", 2));
}

#[test]
fn a_link_that_disagrees_with_the_saved_game_is_shown_as_a_variation() {
    let (mut tab, mut friend) = (Tab::new(), Tab::of_a_friend());
    tab.play("b2");
    friend.open_link(&tab.link());
    tab.play("a1");
    friend.play("c3");
    tab.open_link(&friend.link());
    assert_eq!((tab.reloaded().moves().as_str(), tab.game().tree().len()), ("b2a1", 3));
    assert_eq!(tab.view(), ("b2c3".into(), 2));
    tab.play("c1");
    assert_eq!(tab.moves(), "b2c3c1");
}

#[test]
fn rename_and_delete_with_undo_which_reopens_the_open_game() {
    let mut tab = Tab::new();
    tab.play("a1");
    let older = tab.id();
    tab.act(SessionAction::NewGame);
    tab.play("b2");
    let open = tab.id();
    tab.act(GAMES);
    tab.act(LibraryAction::Rename(open.clone(), " open one ".into()));
    tab.act(LibraryAction::Rename(older.clone(), "older one".into()));
    for id in [older, open] {
        tab.act(LibraryAction::Delete([id].into()));
        assert_eq!((tab.lines_kept().len(), tab.listed().len()), (1, 1));
        tab.act(NoticeAction::AcceptOffer);
        assert_eq!((tab.moves().as_str(), tab.reloaded().moves().as_str()), ("b2", "b2"));
    }
    assert_eq!(tab.listed(), ["open one", "older one"]);
}

#[test]
fn undoing_a_deletion_loses_no_later_moves() {
    let (mut tab, mut friend) = (Tab::new(), Tab::of_a_friend());
    tab.play("b2a1");
    friend.open_link(&tab.link());
    friend.play("c1c3");
    tab.play("a3");
    tab.seek(2);
    tab.play("c1");
    tab.act(SessionAction::ShowVariation(2, cell("a3").into()));
    tab.act(SessionAction::DeleteVariation);
    tab.open_link(&friend.link());
    tab.act(NoticeAction::AcceptOffer);
    assert_eq!(tab.lines_kept(), ["b2a1c1c3"]);
}

#[test]
fn own_games_come_first_and_a_search_finds_names_and_rules() {
    let mut tab = Tab::new();
    tab.play("a1b1a2b2a3");
    tab.import(&[("a.sgf", "(;GN[Cờ CARO tối]RU[8];B[aa])(;GN[Final]SZ[19];B[bb])(;GN[Club];B[cc])")]);
    tab.act(GAMES);
    assert_eq!(tab.listed(), ["", "Cờ CARO tối", "Final", "Club"]);
    for (query, names) in [
        ("TỐI cờ", vec!["Cờ CARO tối"]),
        ("19x19", vec!["Final"]),
        (" 3×3 ", vec![""]),
        ("final caro", vec![]),
        ("gomoku", vec!["Club"]),
        ("freestyle", vec!["", "Final", "Club"]),
        ("imported freestyle", vec!["Final", "Club"]),
        ("unfinished freestyle", vec!["Final", "Club"]),
    ] {
        let found = tab.state.library().search(query, &Texts::default());
        assert_eq!(found.iter().map(|save| save.about.name.as_str()).collect::<Vec<_>>(), names, "{query}");
    }
}

#[test]
fn many_games_are_deleted_and_brought_back_at_once_even_into_a_full_storage() {
    let mut tab = Tab::new();
    tab.import(&[("list", "a1b2c3\nb1c2d3\nc1d2e3")]);
    let stored = tab.memory.games();
    tab.act(GAMES);
    tab.act(LibraryAction::Delete(tab.saves().into_iter().map(|save| save.about.id).collect()));
    assert_eq!((tab.notice().as_str(), tab.saves().len()), ("3 games were deleted.", 0));
    tab.memory.set_room(Some(0));
    tab.act(NoticeAction::AcceptOffer);
    assert!(!tab.state.is_saving() && tab.listed().len() == 3);
    tab.memory.set_room(None);
    tab.act(Action::Dialog(None));
    assert_eq!((tab.memory.games(), tab.state.is_saving()), (stored, true));
}

#[test]
fn starting_and_moving_read_as_little_with_thousands_of_games_as_with_one() {
    let reads_with = |others: usize| {
        let mut tab = Tab::new();
        tab.play("a1");
        let memory: Memory = tab.memory.clone();
        memory
            .texts
            .borrow_mut()
            .extend((0..others).map(|number| (format!("xo:game:g{number}"), "{}".into())));
        memory.reads.set(0);
        tab.reloaded().play("b2");
        memory.reads.get()
    };
    assert_eq!(reads_with(10_000), reads_with(0));
}

#[test]
fn the_browser_is_asked_once_to_keep_the_storage_when_a_game_has_been_played() {
    let mut tab = Tab::new();
    let asked = |tab: &Tab| {
        tab.performed.borrow().iter().filter(|effect| matches!(effect, BrowserEffect::PersistStorage)).count()
    };
    assert_eq!(asked(&tab), 0);
    tab.play("a1b1a2b2a3");
    tab.act(GAMES);
    assert_eq!(asked(&tab), 1);
}

#[test]
fn undoing_a_deletion_keeps_a_game_that_has_taken_its_id() {
    let mut tab = Tab::new();
    tab.play("a1");
    let (link, mut other) = (tab.link(), tab.another());
    tab.play("b2c3a2");
    tab.act(GAMES);
    tab.act(LibraryAction::Delete([tab.id()].into()));
    other.hear_other_tabs();
    other.open_link(&link);
    other.play("c1");
    tab.act(NoticeAction::AcceptOffer);
    assert_eq!((tab.lines_kept(), tab.moves()), (vec!["a1b2c3a2".into(), "a1c1".into()], "a1b2c3a2".into()));
}

#[test]
fn an_offer_to_undo_outlasts_other_messages_until_the_next_move() {
    let mut tab = Tab::new();
    tab.play("a1");
    let own = tab.id();
    tab.import(&[("", "h8i9")]);
    tab.act(GAMES);
    tab.act(LibraryAction::Delete([own].into()));
    tab.open_link("moves=h8h8");
    tab.act(SessionAction::NewGame);
    tab.act(NoticeAction::AcceptOffer);
    assert_eq!(tab.lines_kept(), ["a1", "h8i9"]);
    tab.act(NoticeAction::AcceptOffer);
    assert_eq!(tab.lines_kept(), ["a1"]);

    tab.import(&[("", "h8i9")]);
    tab.import(&[("", "h8i10")]);
    tab.play("a1");
    assert_eq!(tab.state.notices().latest(), None);
}
