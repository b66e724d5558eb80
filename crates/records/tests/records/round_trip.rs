use crate::{ask, reading, save_of};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use xo::board::{Cell, Mark, Rule, Rules, Setup};
use xo::formats::backup::write_backup;
use xo::formats::preferences::Preferences;
use xo::formats::records::{Answer, Export, Format, Loss};
use xo::formats::save::{Save, Terms};
use xo::game::{Game, Record, Tree};
use xo_records::{export, read};

prop_compose! {
    fn games()(
        size in prop_oneof![5..21u8, 5..101u8], k in prop_oneof![Just(5), 3..6u8], rule in 0..5usize, first in 0..2usize,
        stones in prop_oneof![Just(0u8), 0..3u8], second_to_move: bool, name in "([a-z\\]\\[\\\\<\"ไ(;]{1,9})?",
        steps in prop::collection::vec((any::<[u8; 3]>(), "([ -~\nế]{0,8}[\\]\\\\])?"), 1..40),
        played in prop_oneof![Just(40), 0..40usize],
    ) -> (String, Game) {
        let rule = Rule::ALL[rule];
        let rules = Rules::new(size, rule.fixed_k().unwrap_or(k), rule).unwrap().with_first(Mark::ALL[first]);
        let stones: Vec<_> = (0..stones).map(|at| (Cell::new(at, 0), Mark::ALL[usize::from(at)])).collect();
        let mut tree = Tree::default();
        for ([col, row, parent], comment) in steps {
            let last = tree.len();
            let parent = if parent < 30 { usize::from(parent).min(last) } else { last };
            let node = tree.add(parent, Cell::new(col % size, 1 + row % (size - 1)).into());
            tree.notes_mut(node).comment = comment;
        }
        let setup = Setup { second_to_move: second_to_move && !stones.is_empty(), stones };
        (name, Record { rules, setup, tree, played }.legal_part().unwrap().0)
    }
}

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn sgf_gives_the_same_game_back((name, game) in games()) {
        let Export { text, losses, .. } = export(Format::Sgf, &name, &game);
        let Some(text) = text else {
            prop_assert!(game.rules().size() > 52 && losses == [Loss::TooLarge(52)]);
            return Ok(());
        };
        let back = &reading(text).games[0];
        prop_assert_eq!((&back.name, &back.game), (&name, &game));
    }

    #[test]
    fn the_plainer_formats_lose_only_what_they_said((name, game) in games(), is_psq: bool) {
        let format = if is_psq { Format::Psq } else { Format::MoveList };
        let (Export { text, losses, .. }, rules) = (export(format, &name, &game), game.rules());
        let Some(text) = text else {
            prop_assert!(!game.setup().stones.is_empty() || game.played().ply() == 0);
            prop_assert_eq!(losses, [if game.setup().stones.is_empty() { Loss::Blank } else { Loss::SetUp }]);
            return Ok(());
        };
        let chosen = Terms {
            size: losses.contains(&Loss::Size).then_some(rules.size()),
            k: losses.contains(&Loss::WinLength(rules.k())).then_some(rules.k()),
            rule: losses.contains(&Loss::Rule(rules.rule())).then_some(rules.rule()),
        };
        let back = &read(text.as_bytes(), chosen).unwrap().games[0].game;
        prop_assert_eq!(back.rules().with_first(rules.first()), rules);
        prop_assert!(back.played().moves().eq(game.played().moves()));
        prop_assert_eq!(back.rules() != rules, losses.contains(&Loss::Starter));
        prop_assert_eq!(back.tree() != game.tree(), losses.contains(&Loss::Variations) || losses.contains(&Loss::Comments));
    }

    #[test]
    fn importing_an_export_beside_its_game_adds_nothing((name, game) in games(), format in 0..3usize) {
        if let Some(text) = export(Format::ALL[format], &name, &game).text {
            let Answer::Found(found) = ask("", text, &[save_of("own", &game).to_json()]) else { panic!() };
            prop_assert_eq!((found.games.len(), found.already_here), (0, 1));
        }
    }

    /// Fuzzes every parser with damaged copies of good files.
    #[test]
    fn a_mangled_file_is_refused_or_gives_games_that_can_be_stored(
        (name, game) in games(), format in 0..4usize,
        edits in prop::collection::vec((any::<usize>(), 0..4usize, "[()\\[\\];:,.\\\\\n a-zA-Z0-9é-]{0,4}|AB\\[|SZ\\[|\\PC"), 1..6),
    ) {
        let save = save_of("a", &game).to_json();
        let text = Format::ALL.get(format).and_then(|&format| export(format, &name, &game).text);
        let mut bytes = text.unwrap_or_else(|| write_backup([save.as_str()], &Preferences::default())).into_bytes();
        for (at, cut, junk) in edits {
            let at = at % (bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), junk.bytes());
        }
        match ask("", bytes, &[]) {
            Answer::Found(found) => {
                prop_assert!(found.games.iter().all(|json| Save::from_json(json).and_then(|save| save.open()).is_ok()));
            }
            other => prop_assert!(matches!(other, Answer::Refused(_))),
        }
    }
}
