use crate::reading;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use xo::board::{Cell, Mark, Rule, Rules, Setup};
use xo::formats::errand::{Delivery, Errand, Source, Terms};
use xo::formats::save::Save;
use xo::history::{About, Game, Tree};
use xo_records::{Format, Loss, read, run};

/// The tree in an order that does not depend on when each variation was played.
fn outline(game: &Game) -> Vec<(bool, Cell, String)> {
    let nodes = game.tree().nodes();
    let mut outline = vec![(true, Cell::default(), nodes[0].comment.clone())];
    game.tree().walk(&mut |node, entering| {
        outline.push((entering, nodes[node].cell, nodes[node].comment.clone()));
        true
    });
    outline
}

prop_compose! {
    fn games()(
        size in prop_oneof![5..21u8, 5..101u8], k in prop_oneof![Just(5), 3..6u8], rule in 0..5usize, first in 0..2usize,
        stones in prop_oneof![Just(0u8), 0..3u8], second_to_move: bool, name in "([a-z\\]\\[\\\\<\"ไ(;]{1,9})?",
        steps in prop::collection::vec((any::<[u8; 3]>(), "([ -~\nế]{0,8}[\\]\\\\])?"), 1..40),
    ) -> Game {
        let rule = Rule::ALL[rule];
        let rules = Rules::new(size, rule.fixed_k().unwrap_or(k), rule).unwrap().with_first(Mark::ALL[first]);
        let stones: Vec<_> = (0..stones).map(|at| (Cell::new(at, 0), Mark::ALL[usize::from(at)])).collect();
        let mut tree = Tree::default();
        for ([col, row, parent], comment) in steps {
            let last = tree.nodes().len() - 1;
            let parent = if parent < 30 { usize::from(parent).min(last) } else { last };
            let node = tree.child_or_push(parent, Cell::new(col % size, 1 + row % (size - 1)));
            *tree.comment_mut(node) = comment;
        }
        let setup = Setup { second_to_move: second_to_move && !stones.is_empty(), stones };
        Game::from_tree(About { name, ..About::default() }, rules, setup, tree).unwrap().0
    }
}

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn sgf_gives_the_same_game_back(game in games()) {
        let Some(text) = Format::Sgf.write(&game) else {
            prop_assert!(game.rules().size() > 52 && Format::Sgf.losses(&game) == [Loss::TooLarge]);
            return Ok(());
        };
        let back = &reading(text).games[0];
        prop_assert_eq!((back.rules(), back.setup(), &back.about.name), (game.rules(), game.setup(), &game.about.name));
        prop_assert_eq!(outline(back), outline(&game));
    }

    #[test]
    fn the_plainer_formats_lose_only_what_they_said(game in games(), is_psq: bool) {
        let format = if is_psq { Format::Psq } else { Format::MoveList };
        let (losses, rules) = (format.losses(&game), game.rules());
        let Some(text) = format.write(&game) else {
            prop_assert_eq!(losses, [Loss::SetUp]);
            return Ok(());
        };
        let chosen = Terms {
            size: losses.contains(&Loss::Size).then_some(rules.size()),
            k: losses.contains(&Loss::WinLength(rules.k())).then_some(rules.k()),
            rule: losses.contains(&Loss::Rule(rules.rule())).then_some(rules.rule()),
        };
        let back = &read(text.as_bytes(), chosen).unwrap().games[0];
        prop_assert_eq!((back.rules().with_first(rules.first()), back.moves()), (rules, game.moves()));
        prop_assert_eq!(back.rules() != rules, losses.contains(&Loss::Starter));
        prop_assert_eq!(outline(back) != outline(&game), losses.contains(&Loss::Variations) || losses.contains(&Loss::Comments));
    }

    /// Fuzzes every parser with damaged copies of good files.
    #[test]
    fn a_mangled_file_is_refused_or_gives_games_that_can_be_stored(
        game in games(), format in 0..4usize,
        edits in prop::collection::vec((any::<usize>(), 0..4usize, "[()\\[\\];:,.\\\\\n a-zA-Z0-9é-]{0,4}|AB\\[|SZ\\[|\\PC"), 1..6),
    ) {
        let save = Save::from(&game).to_json().replace("\"id\":\"\"", "\"id\":\"a\"");
        let text = Format::ALL.get(format).and_then(|format| format.write(&game));
        let mut bytes = text.unwrap_or_else(|| xo::formats::save::write_backup(&[("a".into(), save)], 0)).into_bytes();
        for (at, cut, junk) in edits {
            let at = at % (bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), junk.bytes());
        }
        match run(&Errand::Import(Source { bytes, ..Source::default() }, Vec::new())) {
            Delivery::Imported(xo::formats::errand::Imported { games, .. }) | Delivery::Restored(games, ..) => {
                prop_assert!(games.iter().all(|json| Save::from_json(json).and_then(|save| save.open()).is_some()));
            }
            other => prop_assert!(matches!(other, Delivery::Refused(_))),
        }
    }
}
