//! Reviews of whole games.

use crate::truth::{allows, crowded, small_rules, values};
use crate::{Game, adviser};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use xo::advice::{Answer, Level, Review, Slip, Task, Verdict};
use xo::board::{Outcome, Rule};

/// Checks what can be checked of any review: it is whole, its better moves are legal, and its proofs win.
pub fn check(game: &Game, review: &Review) {
    assert!(review.verdicts.len() == game.moves.len() + 1 && review.verdicts.iter().all(Option::is_some));
    assert!(review.mistakes.is_sorted_by_key(|mistake| mistake.ply));
    assert!(review.deciding.is_none_or(|ply| review.mistakes.iter().any(|mistake| mistake.ply == ply)));
    for pair in review.verdicts.windows(2) {
        assert!(
            !matches!(pair, [Some(Verdict::Loss(_) | Verdict::Draw), Some(Verdict::Loss(_))]),
            "{review:?}"
        );
        assert!(!matches!(pair, [Some(Verdict::Loss(_)), Some(Verdict::Draw)]), "{review:?}");
    }
    for (ply, pair) in review.verdicts.windows(2).enumerate() {
        let is_losing = matches!(pair, [Some(Verdict::Estimate(_) | Verdict::Draw), Some(Verdict::Win(_))]);
        assert!(
            !is_losing || review.mistakes.iter().any(|mistake| usize::from(mistake.ply) == ply),
            "{ply}: {review:?}"
        );
    }
    for mistake in &review.mistakes {
        let ply = usize::from(mistake.ply);
        assert!(game.at(ply).position.check(mistake.better).is_ok() && mistake.better != game.moves[ply]);
        if !mistake.proof.is_empty() {
            let start = game.at(ply + usize::from(mistake.slip == Slip::Losing));
            let end = mistake.proof.iter().fold(start.clone(), |game, &cell| game.after(cell));
            assert_eq!(end.position.outcome(), Some(Outcome::Win(start.position.to_move())));
        }
    }
}

#[test]
fn reviews_of_random_small_games_agree_with_brute_force() {
    let (mut random, mut adviser) = (Pcg32::seed_from_u64(4), adviser(200));
    let mut mistakes = 0;
    for rules in small_rules().flat_map(|rules| [rules; 3]) {
        let mut game = crowded(rules, 8, &mut random);
        while !game.is_over() {
            game.play(*game.position.legal_moves().collect::<Vec<_>>().choose(&mut random).unwrap());
        }
        let review = game.review(&mut adviser);
        check(&game, &review);
        for (ply, &played) in game.moves.iter().enumerate() {
            let truth = values(&game.at(ply));
            let (best, made) = (truth[0].1, truth.iter().find(|value| value.0 == played).unwrap().1);
            let verdict = review.verdicts[ply].unwrap();
            assert!(allows(best, verdict) && verdict.percent() == best.percent(), "move {ply} of {game:?}");
            let expected = match (best, made) {
                (Verdict::Win(1), Verdict::Win(2..))
                | (Verdict::Win(_), Verdict::Draw | Verdict::Loss(_)) => Some(Slip::MissedWin),
                (Verdict::Draw, Verdict::Loss(_)) => Some(Slip::Losing),
                _ => None,
            };
            let mistake = review.mistakes.iter().find(|mistake| usize::from(mistake.ply) == ply);
            assert_eq!(mistake.map(|mistake| mistake.slip), expected, "move {ply} of {game:?}");
            assert!(
                mistake.is_none_or(
                    |mistake| !mistake.proof.is_empty() && truth.contains(&(mistake.better, best))
                )
            );
            mistakes += usize::from(mistake.is_some());
        }
    }
    assert!(mistakes > 50, "{mistakes}");
}

#[test]
fn the_deciding_move_is_the_loser_s_and_comes_first() {
    let mut adviser = adviser(50);
    for seed in 0..4 {
        let game = Game::free(15, 5, "h8h9h7h6").played_out(&mut adviser, [Level::MEDIUM, Level::HARD], seed);
        let answers = game.ask(&mut adviser, Task::Review, 0);
        let reviews: Vec<_> = answers
            .iter()
            .filter_map(|answer| if let Answer::Review(review) = answer { Some(review) } else { None })
            .collect();
        let (first, last) =
            (reviews.iter().find(|review| review.deciding.is_some()).unwrap(), reviews[reviews.len() - 1]);
        check(&game, last);
        let deciding = usize::from(last.deciding.unwrap());
        assert_eq!(game.position.outcome(), Some(Outcome::Win(game.at(deciding).position.to_move().other())));
        assert_eq!(first.deciding, last.deciding);
        // It is named as soon as the review has gone back to a turn at which the loser had hope.
        let had_hope = |&ply: &usize| last.verdicts[ply].unwrap().percent() > 15;
        let hope = (0..=deciding).rev().step_by(2).find(had_hope).unwrap();
        assert!(hope > 0 && first.verdicts[..hope].iter().all(Option::is_none), "{first:?}");
        assert_eq!(first.verdicts[hope..], last.verdicts[hope..]);
        assert!(last.verdicts[deciding].unwrap().percent() > 5, "{last:?}");
    }
}

#[test]
fn empty_drawn_and_unfinished_games_get_sensible_reviews() {
    let mut adviser = adviser(100);
    let drawn = Game::free(3, 3, "a1b2c3b1b3a3c1c2a2").review(&mut adviser);
    assert_eq!(
        drawn,
        Review { verdicts: vec![Some(Verdict::Draw); 10], mistakes: Vec::new(), deciding: None }
    );
    assert!(matches!(Game::free(15, 5, "").review(&mut adviser).verdicts[..], [Some(Verdict::Estimate(_))]));
    let unfinished = Game::free(3, 3, "b2a2").review(&mut adviser);
    assert_eq!((unfinished.deciding, unfinished.mistakes[0].slip), (Some(1), Slip::Losing));
}

#[test]
fn a_foul_at_the_end_is_the_losing_move() {
    let mut game = Game::new(15, 5, Rule::Renju, "h8a1i8a3j9a5j10a7");
    game.moves.push("j8".parse().unwrap());
    let review = game.review(&mut adviser(50));
    assert_eq!((review.verdicts[9], review.deciding), (Some(Verdict::Win(0)), Some(8)));
}
