//! No claim of a win, a loss or a draw may be false.

use crate::truth::{allows, crowded, small_rules, values};
use crate::{Game, adviser};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use xo::advice::{Level, Reason, Verdict};
use xo::board::{Cell, Mark, Outcome, Rule, Rules, Setup, parse_cells};
use xo_engine::network::Evaluator;
use xo_engine::score::verdict;
use xo_engine::search::Searcher;
use xo_engine::{Budget, Engine, WEIGHTS, Weights};

fn weights() -> Weights {
    Weights::from_bytes(WEIGHTS).unwrap()
}

fn searcher() -> Searcher {
    Searcher::new(Evaluator::new(&weights()), 1 << 20)
}

#[test]
fn analysis_hints_and_the_search_agree_with_brute_force() {
    let (mut random, mut adviser, mut searcher) = (Pcg32::seed_from_u64(1), adviser(100), searcher());
    let mut proven = 0;
    for rules in small_rules() {
        for _ in 0..10 {
            let game = crowded(rules, 9, &mut random);
            let truth = values(&game);
            let of = |cell| truth.iter().find(|value| value.0 == cell).unwrap().1;

            let analysis = game.analysis(&mut adviser, 1000);
            assert!(analysis.complete && analysis.candidates.len() == truth.len());
            for candidate in analysis.candidates {
                assert_eq!(candidate.verdict, of(candidate.cell), "{} in {game:?}", candidate.cell);
                let end = candidate
                    .continuation
                    .iter()
                    .fold(game.after(candidate.cell), |game, &cell| game.after(cell));
                assert_eq!(
                    end.position.outcome().unwrap() == Outcome::Draw,
                    candidate.verdict == Verdict::Draw
                );
            }

            let hint = game.hint(&mut adviser);
            assert_eq!(of(hint.cell), truth[0].1);
            let is_only = matches!(truth[..], [(_, Verdict::Draw), (_, Verdict::Loss(_)), ..]);
            match hint.reason {
                Reason::BlocksWin => assert!(!hint.lines.is_empty()),
                Reason::WinsNow => assert_eq!(truth[0].1, Verdict::Win(1)),
                Reason::DoubleThreat => assert!(allows(truth[0].1, Verdict::Win(3))),
                Reason::ForcedWin(moves) => assert_eq!(truth[0].1, Verdict::Win(moves)),
                Reason::HoldsOut => assert!(matches!(truth[0].1, Verdict::Loss(_))),
                reason => assert!(truth[0].1 == Verdict::Draw && is_only == (reason == Reason::OnlyMove)),
            }

            searcher.load(&game.position, &[]);
            for choice in searcher.think(Budget::nodes(3000), 3, &mut |_| true).root_moves {
                assert!(allows(of(choice.cell), verdict(choice.score)), "{choice:?} in {game:?}");
                proven += usize::from(!matches!(verdict(choice.score), Verdict::Estimate(_)));
            }
        }
    }
    assert!(proven > 200, "{proven}");
}

/// The solver has just been checked against brute force, and reaches further.
#[test]
fn the_search_agrees_with_the_solver_where_brute_force_cannot_reach() {
    let (mut random, mut adviser, mut searcher) = (Pcg32::seed_from_u64(2), adviser(200), searcher());
    let mut proven = 0;
    for rules in small_rules().filter(|rules| rules.size() > 4) {
        for empty in [14, 18, 22, 26, 30] {
            let game = crowded(rules, empty, &mut random);
            searcher.load(&game.position, &[]);
            let mut claims = searcher.think(Budget::nodes(10_000), 3, &mut |_| true).root_moves;
            claims.retain(|choice| !matches!(verdict(choice.score), Verdict::Estimate(_)));
            for claim in claims.iter().filter(|claim| !game.after(claim.cell).is_over()) {
                let reply = &game.after(claim.cell).analysis(&mut adviser, 500);
                if reply.complete {
                    let truth = xo_engine::score::before_move(reply.candidates[0].verdict);
                    assert!(allows(truth, verdict(claim.score)), "{claim:?} in {game:?}");
                    proven += 1;
                }
            }
        }
    }
    assert!(proven > 50, "{proven}");
}

/// Follows a claimed win to its end, against the strongest defence or against random ones.
/// Each step must be proven again, no slower than promised.
pub fn follow_win(engine: &mut Engine, mut game: Game, mut promised: u16, mut random: Option<&mut Pcg32>) {
    let (winner, budget) = (game.position.to_move(), Budget::nodes(2_000_000));
    loop {
        let attack = engine.judge(&game.position, &game.moves, budget, &mut |_| ());
        assert!(
            allows(attack.verdict, Verdict::Win(promised)),
            "{attack:?}, promised {promised}, in {:?}",
            game.moves
        );
        game.play(attack.cell);
        if game.is_over() {
            return assert_eq!(game.position.outcome(), Some(Outcome::Win(winner)));
        }
        promised -= 1;
        let legal: Vec<_> = game.position.legal_moves().collect();
        let strange = random
            .as_mut()
            .and_then(|random| random.random_bool(0.3).then(|| *legal.choose(random).unwrap()));
        game.play(strange.unwrap_or_else(|| {
            engine.judge(&game.position, &game.moves, budget.share(0.01), &mut |_| ()).cell
        }));
    }
}

#[test]
fn wins_claimed_on_large_boards_hold_against_strong_and_strange_defences() {
    let (mut adviser, mut engine, mut random) =
        (adviser(5), Engine::new(&weights(), 16 << 20), Pcg32::seed_from_u64(3));
    let mut longest = Vec::new();
    for (seed, rule) in (0..15).zip(Rule::ALL.into_iter().cycle()) {
        let game = Game::new(15, 5, rule, "").played_out(&mut adviser, [Level::HARD, Level::MEDIUM], seed);
        let claim = (0..game.moves.len()).map(|ply| game.at(ply)).find_map(|game| {
            match engine.judge(&game.position, &game.moves, Budget::nodes(4000), &mut |_| ()).verdict {
                Verdict::Win(moves) => Some((game, moves)),
                _ => None,
            }
        });
        if let Some((game, moves)) = claim {
            follow_win(&mut engine, game.clone(), moves, None);
            follow_win(&mut engine, game, moves, Some(&mut random));
            longest.push(moves);
        }
    }
    assert!(longest.iter().filter(|&&moves| moves >= 5).count() >= 5, "{longest:?}");
}

#[test]
fn an_open_four_is_no_win_when_renju_s_first_player_is_left_only_overlines() {
    let rules = Rules::new(21, 5, Rule::Renju).unwrap();
    let cells = |names| parse_cells(names).unwrap();
    let (white, four, mut empty) =
        (cells("c3 c19 s3 s19 i11 j11 k11"), cells("l11")[0], cells("h11 l11 m11"));
    let game_with = |empty: &[Cell]| {
        let mark = |cell| (cell, if white.contains(&cell) { Mark::O } else { Mark::X });
        let stones = Cell::all(21).filter(|cell| !empty.contains(cell)).map(mark).collect();
        Game::with_setup(rules, Setup { stones, second_to_move: true })
    };
    for cell in Cell::all(21).step_by(5).filter(|cell| cell.row != 10 && !white.contains(cell)) {
        let game = game_with(&[&empty[..], &[cell]].concat());
        if !game.is_over() && !game.position.would_win(four, Mark::X) && game.after(four).is_over() {
            empty.push(cell);
        }
    }
    let game = game_with(&empty);
    assert!(
        empty.len() > 25 && game.after(four).position.outcome() == Some(Outcome::Draw),
        "{}",
        empty.len()
    );
    let mut searcher = searcher();
    searcher.load(&game.position, &[]);
    assert_ne!(
        verdict(searcher.think(Budget::nodes(2000), 1, &mut |_| true).root_moves[0].score),
        Verdict::Win(2)
    );
}
