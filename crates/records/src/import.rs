//! From bytes to checked games, whatever the format.

use crate::{Problem, Refusal, move_list, psq, sgf};
use xo::board::{BadRules, Cell, Mark, Rule, Rules, Setup};
use xo::formats::errand::{MAX_FILE_BYTES, Terms};
use xo::history::{About, Game, Tree};

/// The most games in one file.
pub const MAX_GAMES: usize = 5_000;
/// The most moves in one file, variations and set-up stones included.
pub const MAX_MOVES: usize = 500_000;

/// A game as a file tells it, unchecked.
#[derive(Default)]
pub struct Record {
    pub name: String,
    /// What the file states.
    pub stated: Terms,
    /// The stated size, or else the one that its cells were read with.
    pub size: u8,
    pub first: Mark,
    pub setup: Setup,
    pub tree: Tree,
    pub problems: Vec<Problem>,
}

/// A file's games as a parser finds them; `Err` is one that cannot be played at all.
#[derive(Default)]
pub struct Records {
    games: Vec<Result<Record, Problem>>,
    moves: usize,
}

impl Records {
    pub fn push(&mut self, game: Result<Record, Problem>) -> Result<(), Refusal> {
        self.games.push(game);
        if self.games.len() > MAX_GAMES { Err(Refusal::TooManyGames) } else { Ok(()) }
    }

    /// Counts moves as they are met, so that a file past the limit is refused before they are held.
    pub fn count_moves(&mut self, moves: usize) -> Result<(), Refusal> {
        self.moves += moves;
        if self.moves > MAX_MOVES { Err(Refusal::TooManyMoves) } else { Ok(()) }
    }
}

/// What a file holds.
#[derive(Debug)]
pub struct Reading<G = Game> {
    /// Its games, named if it names them, each showing the end of its main line.
    pub games: Vec<G>,
    /// What it does not state, and what was first taken for that.
    pub assumed: Terms,
    /// What was left out, each with the number of its game in the file.
    pub problems: Vec<(usize, Problem)>,
}

/// Reads SGF, PSQ or move lists. `chosen` stands in for what the file does not state.
pub fn read(bytes: &[u8], chosen: Terms) -> Result<Reading, Refusal> {
    read_as(bytes, chosen, |game| game)
}

/// As [`read`], keeping only what `keep` makes of each game, as a large board's tables add up.
pub fn read_as<G>(bytes: &[u8], chosen: Terms, keep: fn(Game) -> G) -> Result<Reading<G>, Refusal> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Refusal::TooLarge);
    }
    let text = sgf::declared_encoding(bytes).decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let mut records = Records::default();
    if sgf::is_sgf(&text) {
        sgf::read(&text, chosen.size, &mut records)?;
    } else if psq::is_psq(&text) {
        psq::read(&text, &mut records)?;
    } else {
        move_list::read(&text, chosen.size, &mut records)?;
    }

    let mut reading = Reading { games: Vec::new(), assumed: Terms::default(), problems: Vec::new() };
    for (record, number) in records.games.into_iter().zip(1..) {
        let problems = match record.and_then(|record| check(record, chosen)) {
            Ok((game, assumed, problems)) => {
                if !game.is_blank() {
                    let Terms { size, k, rule } = reading.assumed;
                    reading.assumed = Terms {
                        size: size.or(assumed.size),
                        k: k.or(assumed.k),
                        rule: rule.or(assumed.rule),
                    };
                    reading.games.push(keep(game));
                }
                problems
            }
            Err(problem) => vec![problem],
        };
        reading.problems.extend(problems.into_iter().map(|problem| (number, problem)));
    }
    if reading.games.is_empty() {
        return Err(reading
            .problems
            .into_iter()
            .next()
            .map_or(Refusal::NotARecord, |(_, problem)| Refusal::Because(problem)));
    }
    Ok(reading)
}

fn check(record: Record, chosen: Terms) -> Result<(Game, Terms, Vec<Problem>), Problem> {
    let Record { name, stated, size, first, setup, tree, mut problems } = record;
    let k = stated.k.or(chosen.k).unwrap_or(Rules::usual_k(size));
    let open = |rule: Rule| {
        let rules = Rules::playable(size, k, rule).map_err(Problem::Rules)?;
        // On an empty board the second player moving first is just the other starter,
        // except in renju, where it would move the restrictions too.
        let swapped = setup.second_to_move && setup.stones.is_empty() && rule != Rule::Renju;
        let (first, setup) = if swapped { (first.other(), Setup::default()) } else { (first, setup.clone()) };
        let about = About { name: name.clone(), ..About::default() };
        Game::from_tree(about, rules.with_first(first), setup, tree.clone()).map_err(Problem::Illegal)
    };
    let known = stated.rule.or(chosen.rule);
    let (mut game, mut illegal) = open(known.unwrap_or_default())?;
    if known.is_none() && !illegal.is_empty() {
        // Play that goes on past a freestyle win shows that another rule was played.
        let mut others =
            [Rule::Exact, Rule::Caro, Rule::CaroExact].into_iter().filter_map(|rule| open(rule).ok());
        (game, illegal) = others.find(|(_, illegal)| illegal.is_empty()).unwrap_or((game, illegal));
    }
    problems.splice(..0, illegal.into_iter().map(Problem::Illegal));
    let assumed = Terms {
        size: stated.size.is_none().then_some(size),
        // Gomoku's formats all mean five; only a file that says little is asked about it.
        k: (stated.k.is_none() && (stated.size.is_none() || stated.rule.is_none())).then_some(k),
        rule: stated.rule.is_none().then_some(game.rules().rule()),
    };
    Ok((game, assumed, problems))
}

/// The first of the usual sizes that has so many cells across, or else that many.
pub fn fitting_size(needed: u8, usual: &[u8]) -> u8 {
    usual.iter().copied().find(|&size| size >= needed).unwrap_or(needed.min(xo::board::MAX_SIZE))
}

/// The side of a board that is square and not too large.
pub fn square_side(width: u64, height: u64) -> Result<u8, Problem> {
    if width == height {
        width.try_into().map_err(|_| Problem::Rules(BadRules::Size))
    } else {
        Err(Problem::NotSquare(width, height))
    }
}

/// The cell at these coordinates, counted from 0 at the top left.
pub fn cell_from_top(x: i32, y: i32, size: u8) -> Option<Cell> {
    Cell::on_board(x, y, size).map(|cell| Cell::new(cell.col, size - 1 - cell.row))
}

/// The rule that a word or phrase names.
pub fn named_rule(words: &str) -> Option<Rule> {
    let words = words.to_lowercase();
    let is_exact = words.contains("standard") || words.contains("exact");
    if words.contains("renju") {
        Some(Rule::Renju)
    } else if words.contains("caro") {
        Some(if is_exact { Rule::CaroExact } else { Rule::Caro })
    } else if words.contains("free") {
        Some(Rule::Freestyle)
    } else {
        is_exact.then_some(Rule::Exact)
    }
}
