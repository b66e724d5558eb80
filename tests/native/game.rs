use crate::support::{cell, game, played, reopened, rules, seeded};
use proptest::prelude::*;
use std::collections::BTreeSet;
use xo::advice::{Level, Task};
use xo::board::{Cell, Illegal, Mark, Position, Rule, Rules, write_cells};
use xo::game::{Declared, Ending, Game, Move, Player, ROOT, Seats, Tree, parse_moves, write_moves};

/// Plays these moves after so many of the game's own.
fn play_from(game: &mut Game, ply: usize, moves: &str) {
    let mut cursor = game.played().clone();
    cursor.seek(ply);
    parse_moves(moves).unwrap().into_iter().for_each(|play| cursor.play(play).unwrap());
    game.play_to(&cursor);
}

/// Every sequence of moves in a tree.
fn sequences(tree: &Tree) -> BTreeSet<Vec<Move>> {
    tree.depth_first()
        .map(|node| tree.path_to(node).into_iter().map(|node| tree.move_at(node)).collect())
        .collect()
}

#[test]
fn playing_from_the_past_makes_the_new_line_the_game_and_keeps_the_old() {
    let mut game = game(Rules::default(), "a1b1c1");
    play_from(&mut game, 1, "b2");
    assert_eq!((played(&game).as_str(), write_moves(game.tree().main_line(ROOT)).as_str()), ("a1b2", "a1b2"));
    assert!(game.tree().find(parse_moves("a1b1c1").unwrap()).is_some());
}

#[test]
fn once_a_game_has_ended_only_undo_changes_it() {
    let mut game = game(Rules::default(), "a1a2b2b1c3");
    play_from(&mut game, 2, "c1b2c3c2");
    let cursor = game.played().clone();
    game.delete_variation(&cursor, 2);
    assert_eq!(game.play(cell("a3").into()), Err(Illegal::Finished));
    assert_eq!(game.declare(Declared::Agreement), Err(Illegal::Finished));
    assert_eq!(game.change_seats(Seats::default().swapped()), Err(Illegal::Finished));
    assert_eq!(
        (played(&game).as_str(), game.ending(), game.tree().len()),
        ("a1a2b2b1c3", Some(Ending::Line(Mark::X)), 9)
    );
    game.undo();
    assert_eq!((played(&game).as_str(), game.ending()), ("a1a2b2b1", None));
}

#[test]
fn undone_marks_do_not_count() {
    let mut game = game(Rules::default(), "a1b1a2");
    game.undo();
    for name in ["c3", "b2", "a3"] {
        game.play(cell(name).into()).unwrap();
    }
    assert_eq!(game.ending(), None);
}

#[test]
fn undoing_past_the_start_of_a_variation_spares_the_old_line() {
    let mut game = game(Rules::default(), "a1b1c1a2");
    play_from(&mut game, 1, "b2");
    game.undo();
    game.undo();
    assert_eq!((played(&game).as_str(), write_moves(game.tree().main_line(ROOT)).as_str()), ("", "a1b1c1a2"));
    assert_eq!(reopened(&game), game);
}

#[test]
fn a_declared_ending_stands_with_study_after_it_and_is_saved() {
    for (declared, winner) in [
        (Declared::Resignation(Mark::X), Some(Mark::O)),
        (Declared::Time(Mark::O), Some(Mark::X)),
        (Declared::Agreement, None),
    ] {
        let mut game = game(Rules::default(), "a1b1");
        game.declare(declared).unwrap();
        play_from(&mut game, 2, "a2b2a3");
        game.undo();
        let game = reopened(&game);
        assert_eq!(
            (played(&game).as_str(), game.ending().unwrap().winner(), game.tree().len()),
            ("a1b1", winner, 5)
        );
    }
}

#[test]
fn a_game_with_someone_elsewhere_is_not_reopened() {
    let mut game = game(Rules::default(), "a1a2b2b1c3")
        .with_seats(Seats::default().with_player(Mark::O, Player::Elsewhere));
    game.undo();
    assert_eq!(played(&reopened(&game)), "a1a2b2b1c3");
}

#[test]
fn a_pass_hands_over_the_turn_in_renju_and_two_draw() {
    assert_eq!(game(Rules::default(), "a1").play(Move::Pass), Err(Illegal::NotInRules));
    let mut game = game(rules(15, 5, Rule::Renju), "h8_pass_i9j9");
    assert_eq!(game.played().position().at(cell("i9")), Some(Mark::X));
    let question = game.played().question(Task::Hint);
    let mut asked = Position::with_setup(question.rules, &question.setup).unwrap();
    question.moves.iter().for_each(|&cell| asked.play(cell).unwrap());
    assert_eq!((&asked, write_cells(question.moves).as_str()), (game.played().position(), "i9j9"));
    game.play(Move::Pass).unwrap();
    game.play(Move::Pass).unwrap();
    assert_eq!(
        (reopened(&game).ending(), game.play(cell("a1").into())),
        (Some(Ending::Passes), Err(Illegal::Finished))
    );
}

#[test]
fn a_choice_of_side_comes_once_and_leaves_the_turn() {
    let exact = rules(15, 5, Rule::Exact);
    let mut chosen = game(exact, "h8i9j10_choose-o_g7f6");
    assert_eq!(reopened(&chosen).played().position().at(cell("g7")), Some(Mark::O));
    assert_eq!(chosen.play(Move::Choose(Mark::X)), Err(Illegal::NotInRules));
    assert_eq!(game(exact, "h8i9").play(Move::Choose(Mark::X)), Err(Illegal::NotInRules));
}

#[test]
fn a_score_follows_its_seat_and_starts_again_when_a_seat_changes() {
    let easy = Player::Computer(Level::EASY);
    let seats = Seats::default()
        .with_player(Mark::O, easy)
        .counting(Ending::Line(Mark::X))
        .counting(Ending::FullBoard);
    let swapped = seats.swapped();
    assert_eq!((swapped[Mark::O].wins, swapped[Mark::X].player, swapped.draws()), (1, easy, 1));
    assert_eq!(seats.with_player(Mark::O, easy), seats);
    assert!(!seats.with_player(Mark::O, Player::Computer(Level::HARD)).have_score());
}

proptest! {
    #![proptest_config(seeded(300))]

    /// The model is the set of move sequences, and the one that was played.
    #[test]
    fn any_edits_match_a_plain_model_and_survive_a_save(steps in prop::collection::vec((0..9, any::<usize>(), 0..16usize), 0..80)) {
        let mut game = game(rules(4, 3, Rule::Freestyle), "");
        let (mut all, mut line) = (BTreeSet::<Vec<Move>>::new(), Vec::<Move>::new());
        for (kind, pick, place) in steps {
            let some_line = all.iter().nth(pick % (all.len() + 1)).cloned().unwrap_or_default();
            let mut cursor = game.played().clone();
            if kind < 3 {
                cursor.seek(0);
                cursor.continue_with(some_line.clone()).unwrap();
                cursor.seek(usize::MAX);
            }
            match kind {
                0 => {
                    game.delete_variation(&cursor, some_line.len().saturating_sub(1));
                    if !line.starts_with(&some_line) {
                        all.retain(|other| !other.starts_with(&some_line));
                    }
                }
                3 => {
                    game.undo();
                    if all.iter().filter(|other| other.starts_with(&line)).count() == 1 {
                        all.remove(&line);
                    }
                    line.pop();
                }
                _ if cursor.play(Cell::all(4).nth(place).unwrap().into()).is_ok() => {
                    if game.ending().is_none() {
                        line = cursor.moves().collect();
                    }
                    all.insert(cursor.moves().collect());
                    game.play_to(&cursor);
                }
                _ => {}
            }
            prop_assert_eq!((game.tree().len(), &sequences(game.tree())), (all.len(), &all));
            prop_assert!(game.played().moves().eq(line.iter().copied()));
            prop_assert!(game.tree().main_line(ROOT).take(line.len()).eq(line.iter().copied()));
            let mut replayed = Position::new(game.rules());
            line.iter().for_each(|play| replayed.play(play.cell().unwrap()).unwrap());
            prop_assert_eq!(&replayed, game.played().position());
        }
        prop_assert_eq!(reopened(&game), game);
    }
}
