use super::*;
use crate::common::Network;
use xo::board::{Rule, Rules};
use xo_engine::board::{Board, Situation};
use xo_engine::network::{Evaluator, PRIOR_PER_LOGIT};
use xo_engine::score::{MAX_ESTIMATE, PER_LOGIT};

const GAME: &str = "15 5 freestyle h8h9j9i8g10i10i9j7g7k6 10 -20 30 -40 50 -60 70 -80";

fn samples() -> (Record, Vec<Sample>) {
    let (record, mut samples) = (GAME.parse().unwrap(), Vec::new());
    Sampler::default().extend(&record, &mut samples);
    (record, samples)
}

#[test]
fn a_record_reads_back_as_written() {
    assert_eq!(samples().0.to_string(), GAME);
    assert!(
        ["", "15 5 freestyle h8h8 1", "15 5 freestyle h8 1 2"]
            .iter()
            .all(|line| line.parse::<Record>().is_err())
    );
}

#[test]
fn the_gradient_matches_the_change_in_the_loss() {
    let (weights, (_, samples)) = (Learner::new(&mut Pcg64::seed_from_u64(1)).weights(), samples());
    let gradient = measure(&weights, &samples).0.gradient;
    let loss = |weights: &Weights| {
        let mut pass = Pass::new();
        let of = |sample: &Sample| {
            pass.value(&weights.0, sample)
                + if sample.moves.is_empty() { 0.0 } else { pass.policy(&weights.0, sample) }
        };
        samples.iter().map(of).map(f64::from).sum::<f64>()
    };
    let used = gradient.iter().enumerate().filter(|(_, row)| row.iter().any(|slope| slope.abs() > 0.01));
    assert!(used.clone().count() > 100);
    for (row, slopes) in used {
        let length = slopes.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        let [lower, higher] = [-0.001, 0.001].map(|step| {
            let mut moved = weights.clone();
            model::add_scaled(&mut moved.0[row], slopes, step / length);
            loss(&moved)
        });
        let measured = ((higher - lower) / 0.002) as f32;
        assert!((measured - length).abs() < 0.005 + 0.1 * length, "row {row}: {measured} against {length}");
    }
}

#[test]
fn the_engine_s_vector_code_matches_the_plain_networks() {
    let (weights, (record, samples)) = (Network::default().weights().unwrap(), samples());
    compare(Evaluator::new(&weights), &weights, &record, &samples, |_| 0.15);
}

#[test]
fn they_stay_close_through_whole_games_of_every_kind() {
    let (weights, mut sampler) = (Network::default().weights().unwrap(), Sampler::default());
    let mut searcher = Network::default().searcher().unwrap();
    let games = Rule::ALL.map(|rule| (15, 5, rule)).into_iter();
    let others = [(9, 4), (19, 6), (15, 7), (30, 10), (40, 30)].map(|(size, k)| (size, k, Rule::Freestyle));
    for (size, k, rule) in games.chain(others) {
        let (rules, mut samples) = (Rules::new(size, k, rule).unwrap(), Vec::new());
        let record = crate::selfplay::play(&mut searcher, rules, 200, &mut Pcg64::seed_from_u64(1)).unwrap();
        sampler.extend(&record, &mut samples);
        assert!(!samples.is_empty());
        for evaluator in [Evaluator::new(&weights), Evaluator::new(&weights).narrowed()] {
            // Rounding each weight to 1/128 errs in proportion to the sums.
            compare(evaluator, &weights, &record, &samples, |plain| 0.2 + 0.03 * plain.abs());
        }
    }
}

fn compare(
    mut evaluator: Evaluator,
    weights: &Weights,
    record: &Record,
    samples: &[Sample],
    tolerance: fn(f32) -> f32,
) {
    let is_close = |fixed: f32, plain: f32| (fixed - plain).abs() < tolerance(plain);
    let (mut board, mut pass) = (Board::new(record.rules), Pass::new());
    let (mut samples, mut moves, mut priors) = (samples.iter(), Vec::new(), Vec::new());
    for (ply, &cell) in record.moves.iter().enumerate() {
        let (point, place) = (board.point(cell), format!("move {ply} of {record}"));
        if ply >= record.opening() && matches!(board.situation(), Situation::Free | Situation::BlockThree) {
            let sample = samples.next().unwrap();
            pass.value(&weights.0, sample);
            let (value, most) = (evaluator.value(&board) as f32 / PER_LOGIT, MAX_ESTIMATE as f32 / PER_LOGIT);
            assert!(is_close(value, pass.logit.clamp(-most, most)), "{value}, {} at {place}", pass.logit);
            if !sample.moves.is_empty() {
                pass.policy(&weights.0, sample);
                board.root_candidates(&mut moves);
                let chosen = moves.iter().position(|&other| other == point).unwrap();
                moves.swap(0, chosen);
                evaluator.rate(&board, &moves, &mut priors);
                assert_eq!(priors.len(), pass.logits.len());
                for (prior, &plain) in priors.iter().zip(&pass.logits) {
                    let fixed = f32::from(prior.logit) / PRIOR_PER_LOGIT as f32;
                    assert!(is_close(fixed, plain), "{fixed}, {plain} at {place}");
                }
            }
        }
        board.play(point);
    }
    assert!(samples.next().is_none());
}
