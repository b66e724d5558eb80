use xo::bingo::*;
use xo::board::Cell;

fn deal(seed: u64, holders: &[Holder]) -> Bingo {
    Bingo::new(seed, holders, false)
}

fn chi_square(counts: &[u32], expected: impl Fn(usize) -> f64) -> f64 {
    counts
        .iter()
        .enumerate()
        .map(|(at, &count)| (f64::from(count) - expected(at)).powi(2) / expected(at))
        .sum()
}

/// The expected values come from a separate implementation of PCG32.
#[test]
fn seed_42_never_changes() {
    let faces: Vec<String> = Card::deal(42, 0).faces.iter().map(Face::to_string).collect();
    assert_eq!(faces.join(" "), "16 F F B 56 B 32 32 F B 74 94 F F B F 7 53 52 F 71 56 B F F");
    let mut draws = Numbers::draws(42);
    assert_eq!([(); 12].map(|()| draws.number().0), [19, 78, 75, 17, 38, 39, 98, 83, 12, 52, 81, 53]);
}

#[test]
fn draws_are_even_within_a_game_and_across_seeds() {
    let (mut within, mut across, mut one_game) = ([0; 100], [0; 100], Numbers::draws(7));
    for seed in 0..100_000 {
        within[usize::from(one_game.number().0) - 1] += 1;
        across[usize::from(Numbers::draws(seed).number().0) - 1] += 1;
    }
    // 148 is the 99.9th percentile at 99 degrees of freedom.
    assert!(chi_square(&within, |_| 1000.0) < 148.0 && chi_square(&across, |_| 1000.0) < 148.0);
}

#[test]
fn cards_follow_the_rules_shares_and_not_each_other() {
    let (mut kinds, mut echoes) = ([0; 3], [0; 2]);
    for seed in 0..20_000 {
        for face in Card::deal(seed, 0).faces {
            assert!(!matches!(face, Face::Plain(n) if n % 3 == 0 || n % 5 == 0 || n > 100));
            kinds[if face == Face::Fizz {
                0
            } else if face == Face::Buzz {
                1
            } else {
                2
            }] += 1;
        }
        let first = Numbers::card(seed, 0).number();
        echoes[0] += u32::from(first == Numbers::draws(seed).number());
        echoes[1] += u32::from(first == Numbers::card(seed, 1).number());
    }
    assert!(chi_square(&kinds, |kind| 500_000.0 * [0.30, 0.17, 0.53][kind]) < 13.8);
    assert!(chi_square(&echoes, |_| 200.0) < 13.8);
}

#[test]
fn each_kind_of_draw_against_each_kind_of_cell() {
    let faces = [Face::Fizz, Face::Buzz, Face::Plain(14), Face::Plain(7)];
    for (number, call, allowed) in [
        (9, "Fizz", [true, false, false, false]),
        (10, "Buzz", [false, true, false, false]),
        (30, "FizzBuzz", [true, true, false, false]),
        (14, "", [false, false, true, false]),
    ] {
        assert_eq!((Number(number).call(), faces.map(|face| Number(number).allows(face))), (call, allowed));
    }
}

#[test]
fn all_twelve_lines_win_and_four_cells_do_not() {
    let rows = (0..5).map(|row| [0, 1, 2, 3, 4].map(|col| row * 5 + col));
    let columns = (0..5).map(|col| [0, 5, 10, 15, 20].map(|row| row + col));
    assert_eq!(lines().len(), 12);
    for line in rows.chain(columns).chain([[0, 6, 12, 18, 24], [4, 8, 12, 16, 20]]) {
        let mut card = Card::deal(1, 0);
        for index in line {
            assert!(card.finished_lines().is_empty());
            card.marked_on[index] = 1;
        }
        assert_eq!(card.finished_lines().len(), 1);
    }
}

#[test]
fn one_mark_a_draw() {
    let mut game = deal(42, &[Holder::Person]);
    assert_eq!(game.mark(0, Cell::new(1, 0)), Err(Refusal::NoNumber));
    game.draw_on();
    assert_eq!(game.draws(), [Number(19), Number(78)]);
    let choices = game.choices(0);
    assert_eq!(game.mark(0, Cell::new(0, 0)), Err(Refusal::Mismatch(Number(78), Face::Plain(16))));
    assert_eq!(game.mark(0, choices[0]), Ok(()));
    assert_eq!(game.mark(0, choices[1]), Err(Refusal::ChoiceUsed));
}

#[test]
fn a_race_waits_for_everyone_and_can_be_shared() {
    let mut shared = 0;
    for seed in 0..300 {
        let mut game = deal(seed, &[Holder::Person, Holder::Person, Holder::Computer]);
        while game.winners().is_empty() {
            game.draw_on();
            while let Some(&player) = game.waiting_for().first() {
                assert!(!game.can_draw());
                game.mark(player, best_choice(&game.players()[player].card, game.number().unwrap()).unwrap())
                    .unwrap();
            }
        }
        let draws = game.draws().len();
        game.draw();
        assert_eq!(game.draws().len(), draws);
        assert!(game.players().iter().all(|player| player.card.after(draws - 1).finished_lines().is_empty()));
        shared += u32::from(game.winners().len() > 1);
    }
    assert!(shared > 0);
}

#[test]
fn the_computer_prefers_a_line_of_letters_to_a_fuller_one_that_needs_a_rare_number() {
    let mut card =
        Card { faces: std::array::from_fn(|at| Face::Plain(at as u8 * 3 + 1)), marked_on: [0; CELLS] };
    card.faces[5..10].fill(Face::Fizz);
    card.faces[20..24].fill(Face::Fizz);
    for marked in [5, 6, 20, 21, 22] {
        card.marked_on[marked] = 1;
    }
    assert_eq!(best_choice(&card, Number(3)).unwrap().row, 1);
}

#[test]
fn a_lone_person_can_still_share_the_computers_win() {
    let shared = (0..300).any(|seed| {
        let mut game = deal(seed, &[Holder::Person, Holder::Computer]);
        loop {
            game.draw_on();
            let (computer_won, contenders) = (game.winners() == [1], game.about_to_finish());
            if let Some(cell) = best_choice(&game.players()[0].card, game.number().unwrap()) {
                let may_mark = !computer_won || contenders == [0];
                assert_eq!(game.mark(0, cell), if may_mark { Ok(()) } else { Err(Refusal::Over) });
            }
            assert_eq!(contenders == [0], game.winners().contains(&0));
            if !game.winners().is_empty() {
                return computer_won && game.winners() == [0, 1];
            }
        }
    });
    assert!(shared);
}
