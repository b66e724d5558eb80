//! Hints, analysis, and questions that have no answer.

use crate::{Game, adviser};
use xo::advice::{Analysis, Answer, Hint, Level, Reason, Task, Verdict};
use xo::board::{Cell, Direction, Illegal, Position, Rule, Setup};
use xo_engine::{Adviser, BadQuestion, WEIGHTS, bench};

/// A hint as its move, its reason and its lines' ends.
fn hint(game: Game) -> (String, Reason, Vec<String>) {
    let hint = game.hint(&mut adviser(200));
    (
        hint.cell.to_string(),
        hint.reason,
        hint.lines.iter().map(|line| format!("{}-{}", line.start, line.end())).collect(),
    )
}

#[test]
fn hints_give_their_reasons_and_lines() {
    for (game, cell, reason, lines) in [
        (Game::free(3, 3, "a1b1a2b2"), "a3", Reason::WinsNow, &["a1-a3"][..]),
        (Game::free(3, 3, "a1b2a2"), "a3", Reason::BlocksWin, &["a1-a3"]),
        (Game::free(3, 3, "a1"), "b2", Reason::OnlyMove, &[]),
        (
            Game::free(15, 5, "h8g8i8k12j8a1k9a15k10o1k11o15"),
            "k8",
            Reason::DoubleThreat,
            &["h8-l8", "k7-k11"],
        ),
        (Game::new(15, 5, Rule::Caro, "h8g8i8a1j8a3k8"), "l8", Reason::BlocksWin, &["h8-l8"]),
    ] {
        let (found, why, shown) = hint(game);
        let closes_caro = found == "m8" && cell == "l8";
        assert!(found == cell || closes_caro, "{found}");
        assert_eq!((why, shown), (reason, lines.iter().map(ToString::to_string).collect()));
    }
    assert_eq!(hint(Game::free(3, 3, "")).1, Reason::HoldsDraw);
    assert_eq!(hint(Game::free(4, 3, "")).1, Reason::ForcedWin(3));
    assert_eq!(hint(Game::free(4, 3, "b2")).1, Reason::HoldsOut);
    assert_eq!(hint(Game::free(15, 5, "h8")).1, Reason::LooksBest);
    let (_, reason, lines) = hint(Game::free(15, 5, "h8h9i8i9j8"));
    assert!(matches!(reason, Reason::StopsThreat | Reason::OnlyMove) && !lines.is_empty(), "{reason:?}");
}

#[test]
fn one_four_whose_block_is_forbidden_is_not_a_double_threat() {
    let (cell, reason, _) = hint(Game::new(15, 5, Rule::Renju, "g8d4i8e5c3f6h7a15h9"));
    assert_eq!((cell.as_str(), reason), ("g7", Reason::ForcedWin(2)));
}

/// The threats that a move makes, counted from the rules alone: each cell that would then win,
/// and each other direction in which one more legal move would make two such cells.
fn count_threats(position: &Position, cell: Cell) -> usize {
    let (rules, mover) = (position.rules(), position.to_move());
    let with = |added: &[Cell]| {
        let stones = Cell::all(rules.size()).filter_map(|cell| Some((cell, position.at(cell)?)));
        let stones = stones.chain(added.iter().map(|&cell| (cell, mover))).collect();
        Position::with_setup(rules, &Setup { stones, second_to_move: false }).unwrap()
    };
    let after = with(&[cell]);
    let threats_along = |direction| {
        let k = i32::from(rules.k());
        let line = (1 - k..k).filter_map(|step| cell.shifted(direction, step, rules.size()));
        let empty: Vec<Cell> = line.filter(|&cell| after.at(cell).is_none()).collect();
        let wins = |position: &Position| {
            let completes =
                |cell| position.lines_within(cell, mover, 1).any(|(line, _)| line.direction == direction);
            empty.iter().filter(|&&cell| position.at(cell).is_none() && completes(cell)).count()
        };
        let opens_four = |&next: &Cell| after.foul(next, mover).is_none() && wins(&with(&[cell, next])) > 1;
        wins(&after).max(empty.iter().any(opens_four).into())
    };
    Direction::ALL.into_iter().map(threats_along).sum()
}

#[test]
fn a_double_threat_is_named_only_where_a_plain_count_finds_two() {
    let (mut adviser, mut lone_fours) = (adviser(5), 0);
    for rule in Rule::ALL {
        let mut doubles = 0;
        // Only renju has wins by a lone four, and they are rare.
        for seed in 0..if rule == Rule::Renju { 200 } else { 20 } {
            let levels = [Level::MEDIUM, if seed % 4 == 0 { Level::EASY } else { Level::HARD }];
            let played = Game::new(11, 5, rule, "").played_out(&mut adviser, levels, seed);
            for game in [3, 5].map(|back| played.at(played.moves.len() - back)) {
                let Hint { cell, reason, .. } = game.hint(&mut adviser);
                let threats = count_threats(&game.position, cell);
                match reason {
                    Reason::DoubleThreat => assert!(threats >= 2, "{cell} after {:?}", game.moves),
                    Reason::ForcedWin(2) => assert_eq!(threats, 1, "{cell} after {:?}", game.moves),
                    _ => {}
                }
                doubles += usize::from(reason == Reason::DoubleThreat);
                lone_fours += usize::from(reason == Reason::ForcedWin(2));
            }
        }
        assert!(doubles >= 10, "{doubles} in {rule:?}");
    }
    assert!(lone_fours >= 3, "{lone_fours}");
}

#[test]
fn every_cell_of_an_empty_tiny_board_gets_its_value() {
    for (size, k, rule) in
        [(3, 3, Rule::Freestyle), (4, 4, Rule::Freestyle), (4, 4, Rule::Caro), (4, 3, Rule::CaroExact)]
    {
        let analysis = Game::new(size, k, rule, "").analysis(&mut adviser(1000), 500);
        assert!(
            analysis.complete && analysis.candidates.len() == usize::from(size * size),
            "{size}/{k} {rule:?}"
        );
        assert!(size != k || analysis.candidates.iter().all(|candidate| candidate.verdict == Verdict::Draw));
    }
}

#[test]
fn analysis_only_deepens_and_its_lines_can_be_played() {
    let (game, mut adviser, mut depth) = (Game::free(15, 5, "h8h9h7"), adviser(200), 0);
    for answer in
        [50, 200, 100, 800].into_iter().flat_map(|millis| game.ask(&mut adviser, Task::Analyse { millis }, 0))
    {
        let Answer::Analysis(analysis) = answer else { panic!("{answer:?}") };
        assert!(analysis.depth >= depth && analysis.candidates.len() == 4 && !analysis.complete);
        assert!(analysis.candidates.is_sorted_by_key(|candidate| 100 - candidate.verdict.percent()));
        for candidate in &analysis.candidates {
            candidate.continuation.iter().fold(game.after(candidate.cell), |game, &cell| game.after(cell));
        }
        depth = analysis.depth;
    }
    assert!(depth >= 6, "{depth}");
}

#[test]
fn no_time_still_gets_an_answer() {
    let (game, mut adviser) = (Game::free(7, 5, "d4"), adviser(1000));
    assert!(!game.analysis(&mut adviser, 0).candidates.is_empty());
    assert!(matches!(
        game.ask(&mut adviser, Task::Move { level: Level::MASTER, millis: 0 }, 0)[..],
        [Answer::Move(_)]
    ));
}

#[test]
fn finished_and_illegal_games_are_refused() {
    let mut adviser = adviser(10);
    for game in [Game::free(3, 3, "a1b1a2b2a3"), Game::free(3, 3, "a1b2c3b1b3a3c1c2a2")] {
        for task in [Task::Hint, Task::Move { level: Level::EASY, millis: 10 }] {
            assert_eq!(
                adviser.answer(&game.question(task, 0), &mut |_| panic!("an answer")),
                Err(BadQuestion::Finished)
            );
        }
        assert_eq!(game.analysis(&mut adviser, 10), Analysis { complete: true, ..Analysis::default() });
    }
    let mut question = Game::free(3, 3, "a1").question(Task::Review, 0);
    question.moves.push(question.moves[0]);
    assert_eq!(
        adviser.answer(&question, &mut |_| ()),
        Err(BadQuestion::Illegal(question.moves[0], Illegal::Taken))
    );
}

#[test]
fn damaged_weights_are_refused() {
    for place in [0, 3, 4, 1000, WEIGHTS.len() - 4, WEIGHTS.len() - 1] {
        let mut changed = WEIGHTS.to_vec();
        changed[place] ^= 1;
        assert!(Adviser::new(&changed).is_err() && Adviser::new(&WEIGHTS[..place]).is_err());
    }
}

#[test]
fn the_bench_searches_what_it_is_told_to_and_repeats_itself() {
    let [first, second] = [(); 2].map(|()| bench(WEIGHTS, 100_000).unwrap());
    assert!(first.nodes.abs_diff(100_000) < 100, "{first:?}");
    assert_eq!((first.nodes, first.signature), (second.nodes, second.signature));
}

#[test]
fn a_proof_once_shown_is_never_replaced_by_an_estimate() {
    let (game, mut adviser, mut proven) = (Game::free(15, 5, "h8a1i8a3h9a15i9"), adviser(100), false);
    for answer in
        [20, 600, 5, 50].into_iter().flat_map(|millis| game.ask(&mut adviser, Task::Analyse { millis }, 0))
    {
        let Answer::Analysis(analysis) = answer else { panic!("{answer:?}") };
        let is_proof =
            analysis.candidates.iter().any(|candidate| matches!(candidate.verdict, Verdict::Loss(_)));
        assert!(is_proof || !proven);
        proven = is_proof;
    }
    assert!(proven);
}
