use super::*;
use xo_engine::board::{Board, Situation};
use xo_engine::network::{Evaluator, PRIOR_PER_LOGIT};
use xo_engine::score::PER_LOGIT;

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
    let (weights, (record, samples)) = (Weights::from_bytes(xo_engine::WEIGHTS).unwrap(), samples());
    let (mut evaluator, mut board, mut pass) =
        (Evaluator::new(&weights), Board::new(record.rules), Pass::new());
    let (mut samples, mut priors) = (samples.iter(), Vec::new());
    for (ply, &cell) in record.moves.iter().enumerate() {
        if ply >= record.opening() && matches!(board.situation(), Situation::Free | Situation::Parry) {
            let sample = samples.next().unwrap();
            pass.value(&weights.0, sample);
            assert!((evaluator.value(&board) as f32 / PER_LOGIT - pass.logit).abs() < 0.15);
            if !sample.moves.is_empty() {
                pass.policy(&weights.0, sample);
                evaluator.rate(&board, &[board.point(cell); 2], &mut priors);
                assert!((f32::from(priors[0].logit) / PRIOR_PER_LOGIT as f32 - pass.logits[0]).abs() < 0.15);
            }
        }
        board.play(board.point(cell));
    }
    assert!(samples.next().is_none());
}
