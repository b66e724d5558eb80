//! Paired matches: each opening is played from both sides.

mod log;
mod player;
mod seat;
mod tally;

use crate::common::{Game, Network, numbered_lines, parse_moves, progress, read, read_bytes, unfinished};
use crate::openings::{Balance, balanced};
use anyhow::{Context, Result, anyhow, ensure};
use log::{Ending, Log};
use player::Limits;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use seat::Seat;
use std::io::Write;
use std::path::PathBuf;
use tally::{MIN_OPENINGS, Tally};
use xo::board::{Cell, Outcome, Rules};

/// Plays two players against each other, and gives the first one's score
#[derive(clap::Args)]
pub struct Command {
    /// Each a Gomocup program with any arguments, or a level: level:1 to level:10, or a name such as level:easy
    #[arg(num_args = 2, required = true, value_name = "PLAYER")]
    players: Vec<String>,
    #[command(flatten)]
    game: Game,
    /// The most games, rounded up to whole pairs
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Milliseconds a move
    #[arg(long, default_value_t = 200)]
    millis: u32,
    /// Milliseconds a move for the second player, if different
    #[arg(long)]
    second_millis: Option<u32>,
    /// Nodes a move, for programs that know INFO max_node
    #[arg(long)]
    nodes: Option<u64>,
    /// Bytes of memory for each program
    #[arg(long, default_value_t = 32 << 20)]
    memory: u64,
    /// The overrun, in milliseconds, beyond which a program loses
    #[arg(long, default_value_t = 1000)]
    grace: u32,
    /// A file of openings, one a line; without it they are generated
    #[arg(long)]
    openings: Option<PathBuf>,
    /// Call a game drawn after so many moves
    #[arg(long)]
    draw_after: Option<usize>,
    /// Stop once it is clear whether the first player is LOW or HIGH Elo ahead
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// A file to write each game to: the first player's points, who started, any forfeit, and the moves.
    /// Run again after a stop, the match carries on from it
    #[arg(long)]
    log: Option<PathBuf>,
    /// Chooses the generated openings, or the line of the file to start from
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let rules = self.game.rules()?;
        let bounds = self.sprt.as_deref().map(|bounds| [bounds[0], bounds[1]]);
        ensure!(bounds.is_none_or(|[low, high]| low < high), "--sprt needs LOW below HIGH");
        let limits =
            |millis| Limits { millis, nodes: self.nodes, bytes: self.memory, grace_millis: self.grace };
        let second = limits(self.second_millis.unwrap_or(self.millis));
        let mut seats =
            [Seat::new(&self.players[0], limits(self.millis))?, Seat::new(&self.players[1], second)?];
        let openings = self.openings(rules)?;
        let mut log = match &self.log {
            Some(path) => Log::open(path, &self.description()?)?,
            None => Log::default(),
        };
        let (mut tally, pairs) = (Tally::default(), self.games.div_ceil(2));
        let bar = progress(2 * pairs);
        for (pair, opening) in (0..pairs).zip(openings) {
            let mut results = [0; 2];
            for (starter, half_points) in results.iter_mut().enumerate() {
                let seed = self.seed.wrapping_add(2 * pair + starter as u64);
                let ending = log
                    .resume_or_play(&opening, starter, |moves| self.play(&mut seats, starter, moves, seed))
                    .with_context(|| format!("the match stopped at {tally}"))?;
                *half_points = ending.half_points;
                seats[ending.half_points / 2].forfeits += u32::from(ending.is_forfeit);
                bar.inc(1);
            }
            tally.add(opening, results);
            bar.set_message(format!(
                "{tally}{}",
                bounds.map_or(String::new(), |bounds| format!(", LLR {:.2}", tally.llr(bounds)))
            ));
            if bounds.is_some_and(|bounds| tally.decision(bounds).is_some()) {
                break;
            }
        }
        bar.finish_and_clear();
        summarise(&tally, bounds, &seats)
    }

    /// What must be the same for a match to carry on from its log.
    fn description(&self) -> Result<String> {
        let (Game { size, k, rule }, [first, second]) = (self.game, [0, 1].map(|seat| &self.players[seat]));
        let mut description = format!(
            "{first:?} at {} ms against {second:?} at {} ms, {size}×{size}, K {k}, {}, {} bytes, seed {}",
            self.millis,
            self.second_millis.unwrap_or(self.millis),
            rule.name(),
            self.memory,
            self.seed
        );
        description.extend(self.nodes.map(|nodes| format!(", {nodes} nodes")));
        description.extend(self.draw_after.map(|moves| format!(", drawn after {moves}")));
        let mut contents = crc32fast::Hasher::new();
        for path in self.players.iter().flat_map(|name| player::files(name)).chain(self.openings.clone()) {
            contents.update(&read_bytes(&path)?);
        }
        Ok(format!("{description}, grace {} ms, files {:08x}", self.grace, contents.finalize()))
    }

    fn openings(&self, rules: Rules) -> Result<Box<dyn Iterator<Item = Vec<Cell>>>> {
        let Some(path) = &self.openings else {
            let (mut searcher, mut random) =
                (Network::default().searcher()?, Pcg64::seed_from_u64(self.seed));
            return Ok(Box::new(std::iter::repeat_with(move || {
                balanced(&mut searcher, rules, Balance::MATCH, &mut random)
            })));
        };
        let opening = |(number, line)| {
            parse_moves(line)
                .and_then(|moves| unfinished(rules, &moves).map(|_| moves))
                .with_context(|| format!("{}, line {number}", path.display()))
        };
        let openings = numbered_lines(&read(path)?).map(opening).collect::<Result<Vec<_>>>()?;
        ensure!(!openings.is_empty(), "{} holds no openings", path.display());
        ensure!(
            self.sprt.is_none() || openings.len() >= MIN_OPENINGS,
            "--sprt needs {MIN_OPENINGS} openings or more"
        );
        let first = self.seed as usize % openings.len();
        Ok(Box::new(openings.into_iter().cycle().skip(first)))
    }

    /// Plays on from an opening.
    fn play(
        &self,
        seats: &mut [Seat; 2],
        starter: usize,
        moves: &mut Vec<Cell>,
        seed: u64,
    ) -> Result<Ending> {
        let mut position = unfinished(self.game.rules()?, moves)?;
        for seat in &mut *seats {
            seat.player
                .new_game(position.rules(), seed)
                .with_context(|| format!("{} did not start", seat.name))?;
        }
        while position.outcome().is_none() && self.draw_after.is_none_or(|most| moves.len() < most) {
            let turn = (starter + moves.len()) % 2;
            let seat = &mut seats[turn];
            let legal = |cell| {
                position
                    .play_recorded(cell)
                    .map(|()| cell)
                    .map_err(|why| anyhow!("{cell} is illegal: {why:?}"))
            };
            match seat.choose(moves).and_then(legal) {
                Ok(cell) => moves.push(cell),
                Err(why) => {
                    eprintln!("{} forfeits: {why:#}", seat.name);
                    seat.restart()?;
                    return Ok(Ending { half_points: 2 * turn, is_forfeit: true });
                }
            }
        }
        let half_points = match position.outcome() {
            Some(Outcome::Win(mark)) => 2 * usize::from((mark == position.rules().first()) == (starter == 0)),
            _ => 1,
        };
        Ok(Ending { half_points, is_forfeit: false })
    }
}

fn summarise(tally: &Tally, bounds: Option<[f64; 2]>, seats: &[Seat; 2]) -> Result<()> {
    let mut out = std::io::stdout();
    writeln!(out, "{tally}")?;
    if let Some(bounds) = bounds {
        let decision =
            tally.decision(bounds).map_or("undecided", |passed| if passed { "passed" } else { "failed" });
        writeln!(out, "sequential test {decision}, LLR {:.2}", tally.llr(bounds))?;
    }
    Ok(seats.iter().try_for_each(|seat| writeln!(out, "{seat}"))?)
}
