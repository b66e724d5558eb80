use crate::support::{cell, game, rules, seeded};
use proptest::prelude::*;
use xo::board::{Cell, Position, Rule, Rules, write_cells};
use xo::formats::save::{AnyGame, Save};

#[test]
fn playing_from_the_past_keeps_the_old_line() {
    let mut game = game(Rules::default(), "a1b1c1");
    let old_line = game.node_at(2);
    game.seek(1);
    game.play(cell("b2")).unwrap();
    assert_eq!(write_cells(game.moves()), "a1b2");
    assert_eq!(game.nearest_fork(), Some(1));
    game.show(old_line);
    assert_eq!((write_cells(game.moves()).as_str(), game.ply()), ("a1b1c1", 2));
    game.delete_variation();
    assert_eq!((write_cells(game.moves()).as_str(), game.nearest_fork()), ("a1b2", None));
}

#[test]
fn undone_marks_do_not_count_and_redo_ends_with_a_new_move() {
    let mut game = game(Rules::default(), "a1b1a2");
    game.undo();
    assert!(game.can_redo());
    for name in ["c3", "b2", "a3"] {
        game.play(cell(name)).unwrap();
    }
    assert_eq!(game.position().outcome(), None);
    assert!(!game.can_redo());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_wandering_keeps_the_position_and_the_save_true(steps in prop::collection::vec((0..9, any::<usize>()), 0..80)) {
        let mut game = game(rules(4, 3, Rule::Freestyle), "");
        for (kind, pick) in steps {
            let tree = game.tree().clone();
            match kind {
                0 | 1 => game.seek(pick % 8),
                2 => game.show(pick % tree.nodes().len()),
                3 => game.delete_variation(),
                4 => {
                    let times = (pick % 4).min(game.line().len());
                    (0..times).for_each(|_| game.undo());
                    (game.tree().nodes().len()..tree.nodes().len()).for_each(|_| game.redo());
                }
                _ => drop(game.play(Cell::all(4).nth(pick % 16).unwrap())),
            }
            prop_assert!(!matches!(kind, 0 | 1 | 2 | 4) || *game.tree() == tree);
            let mut replayed = Position::new(game.rules());
            game.moves_shown().into_iter().for_each(|cell| replayed.play(cell).unwrap());
            prop_assert_eq!(&replayed, game.position());
        }
        let Some(AnyGame::Board(opened)) = Save::from_json(&Save::from(&game).to_json()).unwrap().open() else { panic!() };
        prop_assert_eq!((opened.tree(), opened.line()), (game.tree(), game.line()));
    }
}

#[test]
fn undoing_past_the_start_of_a_variation_spares_the_old_line() {
    let mut game = game(Rules::default(), "a1b1c1a2");
    game.seek(1);
    game.play(cell("b2")).unwrap();
    game.undo();
    game.undo();
    assert_eq!((write_cells(game.moves()).as_str(), game.ply()), ("a1b1c1a2", 0));
}

#[test]
fn a_demonstration_does_not_finish_an_unfinished_game() {
    let mut game = game(Rules::default(), "b2b1");
    for _ in 0..2 {
        game.demonstrate(&xo::board::parse_cells("b2b1a1c3a3a2c1").unwrap()).unwrap();
        let Some(AnyGame::Board(saved)) = Save::from(&game).open() else { panic!() };
        assert_eq!(
            (game.ply(), write_cells(saved.moves()).as_str(), saved.tree().nodes().len()),
            (7, "b2b1", 9)
        );
    }
}
