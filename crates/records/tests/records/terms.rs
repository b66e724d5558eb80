//! Changing what was assumed of a record, after it has been stored.

use crate::{found, opened, played, saves};
use xo::board::{BadRules, Mark, Rule};
use xo::formats::save::{BadTerms, Save, Terms};
use xo::game::Ending;

const NOTHING: Terms = Terms { size: None, k: None, rule: None };

fn imported(file: &str) -> Save {
    saves(&found(file, &[])).remove(0)
}

/// The changed save as it comes back from storage, and how many illegal moves were reported.
fn changed(save: &Save, chosen: Terms) -> (Save, usize) {
    let (save, illegal) = save.with_terms(chosen).unwrap();
    (Save::from_json(&save.to_json()).unwrap(), illegal.len())
}

/// A PSQ in which X fills so many cells of the first column, and O one fewer of the third.
fn race(size: u8, length: u8) -> String {
    let moves = (1..=length).flat_map(|y| [format!("1,{y},0\n"), format!("3,{y},0\n")]);
    format!(
        "Piskvorky {size}x{size}, 0:0, 0\n{}-1\n",
        String::from_iter(moves.take(2 * usize::from(length) - 1))
    )
}

#[test]
fn another_size_keeps_the_corner_that_the_format_counts_from() {
    for (file, on_15, on_19) in [("a1b2", "a1b2", "a1b2"), ("(;B[aa];W[bb])", "a15b14", "a19b18")] {
        let larger = changed(&imported(file), Terms { size: Some(19), ..NOTHING }).0;
        assert_eq!((opened(&larger).rules().size(), played(&opened(&larger))), (19, on_19.into()));
        assert_eq!(larger.about.assumed().size, Some(19));
        assert_eq!(played(&opened(&changed(&larger, Terms { size: Some(15), ..NOTHING }).0)), on_15);
    }
    let smaller = opened(&changed(&imported("(;AB[cc];W[aa])"), Terms { size: Some(3), ..NOTHING }).0);
    assert_eq!(
        (played(&smaller), smaller.setup().stones[0].0.to_string(), smaller.rules().k()),
        ("a3".into(), "c1".into(), 3)
    );
}

#[test]
fn terms_that_do_not_fit_are_refused() {
    assert_eq!(imported("h8").with_terms(Terms { size: Some(7), ..NOTHING }), Err(BadTerms::TooSmall(8)));
    assert_eq!(
        imported("(;B[aj])").with_terms(Terms { size: Some(7), ..NOTHING }),
        Err(BadTerms::TooSmall(10))
    );
    assert_eq!(
        imported("h8").with_terms(Terms { k: Some(16), ..NOTHING }),
        Err(BadTerms::Rules(BadRules::WinLength(15)))
    );
}

#[test]
fn what_the_record_states_stays() {
    let save = imported("(;SZ[15]RU[1]KR[5];B[hh])");
    assert_eq!(changed(&save, Terms { size: Some(19), k: Some(4), rule: Some(Rule::Caro) }).0, save);
}

#[test]
fn a_psq_of_four_in_a_row_is_won_once_that_is_chosen() {
    let save = imported(&race(6, 4));
    assert_eq!((save.about.assumed().k, opened(&save).ending()), (Some(5), None));
    let four = changed(&save, Terms { k: Some(4), ..NOTHING }).0;
    assert_eq!((four.about.assumed().k, opened(&four).ending()), (Some(4), Some(Ending::Line(Mark::X))));
}

#[test]
fn moves_cut_under_one_assumption_come_back_under_another() {
    let mut save = imported(&race(15, 6));
    assert_eq!(opened(&save).played().ply(), 9);
    for (k, moves, illegal) in [(6, 11, 0), (3, 5, 1), (5, 9, 1), (6, 11, 0)] {
        let reported;
        (save, reported) = changed(&save, Terms { k: Some(k), ..NOTHING });
        let game = opened(&save);
        assert_eq!(
            (game.played().ply(), reported, game.ending()),
            (moves, illegal, Some(Ending::Line(Mark::X)))
        );
    }
}

#[test]
fn another_rule_changes_what_is_legal() {
    let save = imported("(;B[hh];W[];B[ig])");
    assert_eq!(played(&opened(&save)), "h8");
    let renju = changed(&save, Terms { rule: Some(Rule::Renju), ..NOTHING }).0;
    assert_eq!((opened(&renju).rules().rule(), played(&opened(&renju))), (Rule::Renju, "h8_pass_i9".into()));

    let overline = imported("a1a15b1c15c1e15e1g15f1i15d1h8");
    let (freestyle, illegal) = changed(&overline, Terms { rule: Some(Rule::Freestyle), ..NOTHING });
    assert_eq!((opened(&freestyle).ending(), illegal), (Some(Ending::Line(Mark::X)), 1));
    assert_eq!(changed(&freestyle, Terms { rule: Some(Rule::Exact), ..NOTHING }).0, overline);
}
