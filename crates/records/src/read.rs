//! From bytes to checked games, whatever the format.

use crate::parsed::{Parsed, ParsedFile};
use crate::{move_list, psq, sgf};
use xo::board::{Illegal, Rule, Rules};
use xo::formats::records::{Problem, Refusal, check_size};
use xo::formats::save::{Imported, Terms};
use xo::game::{Game, Record};

/// A game in a file.
#[derive(Debug)]
pub struct NamedGame {
    /// Its name, if the file gives one.
    pub name: String,
    /// The game, without its illegal moves.
    pub game: Game,
    /// The game as the file tells it.
    pub record: Record,
    /// What was assumed, and what is needed to change that later.
    pub imported: Imported,
}

/// What a file holds.
#[derive(Debug)]
pub struct Reading<G = NamedGame> {
    /// Its games.
    pub games: Vec<G>,
    /// What was left out, each with the number of its game in the file.
    pub problems: Vec<(usize, Problem)>,
}

/// Reads SGF, PSQ or move lists. `chosen` stands in for what the file does not state.
pub fn read(bytes: &[u8], chosen: Terms) -> Result<Reading, Refusal> {
    read_each(bytes, chosen, &mut |_, _| {}, |game| game)
}

/// As [`read`], but keeps only what `keep` makes of each game, as the tables of large boards
/// add up. `progress` hears how many games are done, and how many there are.
pub fn read_each<G>(
    bytes: &[u8],
    chosen: Terms,
    progress: &mut dyn FnMut(usize, usize),
    mut keep: impl FnMut(NamedGame) -> G,
) -> Result<Reading<G>, Refusal> {
    check_size(bytes, bytes.len() as u64)?;
    let text = sgf::declared_encoding(bytes).decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let mut file = ParsedFile::default();
    if sgf::is_sgf(&text) {
        sgf::read(&text, chosen.size, &mut file)?;
    } else if psq::is_psq(&text) {
        psq::read(&text, &mut file)?;
    } else {
        move_list::read(&text, chosen.size, &mut file)?;
    }

    let (mut reading, all) = (Reading { games: Vec::new(), problems: Vec::new() }, file.games.len());
    for (parsed, number) in file.games.into_iter().zip(1..) {
        let problems = match parsed.and_then(|parsed| check(parsed, chosen)) {
            Ok((game, problems)) => {
                reading.games.extend((!game.game.is_blank()).then(|| keep(game)));
                problems
            }
            Err(problem) => vec![problem],
        };
        reading.problems.extend(problems.into_iter().map(|problem| (number, problem)));
        progress(number, all);
    }
    if reading.games.is_empty() {
        let first = reading.problems.into_iter().next();
        return Err(first.map_or(Refusal::NotARecord, |(_, problem)| Refusal::Because(problem)));
    }
    Ok(reading)
}

fn check(parsed: Parsed, chosen: Terms) -> Result<(NamedGame, Vec<Problem>), Problem> {
    let Parsed {
        name,
        stated,
        size,
        likely_rule,
        from_top,
        first,
        setup,
        tree,
        played,
        ending,
        mut problems,
    } = parsed;
    let k = stated.k.or(chosen.k).unwrap_or(Rules::usual_k(size));
    let open = |rule: Rule| {
        let rules = Rules::playable(size, k, rule).map_err(Problem::Rules)?.with_first(first);
        let record =
            Record { rules, setup: setup.clone(), tree: tree.clone(), played: played.unwrap_or(tree.len()) };
        let (game, illegal) = Imported::game_in(&record).map_err(Problem::Illegal)?;
        Ok((record, game, illegal))
    };
    let known = stated.rule.or(chosen.rule);
    let likely = likely_rule.filter(|_| known.is_none()).and_then(|rule| open(rule).ok());
    let mut opened = likely.map_or_else(|| open(known.unwrap_or_default()), Ok)?;
    let goes_past_the_end = opened.2.iter().any(|illegal| illegal.why == Illegal::Finished);
    if known.is_none() && goes_past_the_end {
        // Play that goes on past a win shows that another rule was played.
        let mut others = [Rule::Freestyle, Rule::Exact, Rule::Caro, Rule::CaroExact]
            .into_iter()
            .filter_map(|rule| open(rule).ok());
        opened = others.find(|(_, _, illegal)| illegal.is_empty()).unwrap_or(opened);
    }
    let (record, mut game, illegal) = opened;
    problems.splice(..0, illegal.into_iter().map(Problem::Illegal));
    let assumed = Terms {
        size: stated.size.is_none().then_some(size),
        k: (stated.k.is_none() && stated.rule != Some(Rule::Renju)).then_some(k),
        rule: stated.rule.is_none().then_some(game.rules().rule()),
    };
    let imported =
        Imported { assumed, from_top: from_top && assumed.size.is_some(), ending, ..Imported::default() };
    imported.declare_ending(&record, &mut game);
    Ok((NamedGame { name, game, record, imported }, problems))
}
