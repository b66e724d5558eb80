//! Paired matches: each opening is played from both sides.

mod player;
mod tally;

use crate::common::{Game, Network, parse_moves, position_after, progress, read};
use crate::openings::{Balance, balanced};
use anyhow::{Context, Result, anyhow, ensure};
use player::{Allowance, Player, hire};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use tally::Tally;
use xo::board::{Cell, Outcome, Rules, write_cells};

/// Plays two players against each other, and gives the first one's score
#[derive(clap::Args)]
pub struct Command {
    /// Each a Gomocup program with any arguments, or level:easy, level:medium, level:hard or level:master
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
    /// A file to write each game to: the first player's points, who started, and the moves
    #[arg(long)]
    log: Option<PathBuf>,
    /// Chooses the generated openings, or the line of the file to start from
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// A player, and what it has used.
struct Seat {
    name: String,
    allowance: Allowance,
    player: Box<dyn Player>,
    thinking: Duration,
    longest: Duration,
    moves: u32,
    forfeits: u32,
}

impl Seat {
    fn new(name: &str, allowance: Allowance) -> Result<Seat> {
        let (player, never) = (hire(name, allowance)?, Duration::ZERO);
        Ok(Seat {
            name: name.into(),
            allowance,
            player,
            thinking: never,
            longest: never,
            moves: 0,
            forfeits: 0,
        })
    }

    fn choose(&mut self, moves: &[Cell]) -> Result<Cell> {
        let asked = Instant::now();
        let cell = self.player.choose(moves);
        self.thinking += asked.elapsed();
        self.longest = self.longest.max(asked.elapsed());
        self.moves += 1;
        cell
    }
}

impl Command {
    pub fn run(self) -> Result<()> {
        let rules = self.game.rules()?;
        let bounds = self.sprt.as_deref().map(|bounds| [bounds[0], bounds[1]]);
        ensure!(bounds.is_none_or(|[low, high]| low < high), "--sprt needs LOW below HIGH");
        let allowance =
            |millis| Allowance { millis, nodes: self.nodes, bytes: self.memory, grace_millis: self.grace };
        let second = allowance(self.second_millis.unwrap_or(self.millis));
        let mut seats =
            [Seat::new(&self.players[0], allowance(self.millis))?, Seat::new(&self.players[1], second)?];
        let mut log =
            self.log.as_ref().map(std::fs::File::create).transpose().context("cannot write the log")?;
        let (mut tally, pairs) = (Tally::default(), self.games.div_ceil(2));
        let bar = progress(2 * pairs);
        for (pair, opening) in (0..pairs).zip(self.openings(rules)?) {
            let mut halves = [0; 2];
            for starter in 0..2 {
                let mut moves = opening.clone();
                halves[starter] =
                    self.play(&mut seats, starter, &mut moves, self.seed + 2 * pair + starter as u64)?;
                if let Some(log) = &mut log {
                    writeln!(
                        log,
                        "{}\t{}\t{}",
                        halves[starter] as f32 / 2.0,
                        ["first", "second"][starter],
                        write_cells(moves)
                    )?;
                }
                bar.inc(1);
            }
            tally.add(halves);
            bar.set_message(format!(
                "{tally}{}",
                bounds.map_or(String::new(), |bounds| format!(", LLR {:.2}", tally.evidence(bounds)))
            ));
            if bounds.is_some_and(|bounds| tally.decision(bounds).is_some()) {
                break;
            }
        }
        bar.finish_and_clear();
        summarise(&tally, bounds, &seats)
    }

    fn openings(&self, rules: Rules) -> Result<Box<dyn Iterator<Item = Vec<Cell>>>> {
        let Some(path) = &self.openings else {
            let (mut searcher, mut random) =
                (Network::default().searcher()?, Pcg64::seed_from_u64(self.seed));
            return Ok(Box::new(std::iter::repeat_with(move || {
                balanced(&mut searcher, rules, Balance::MATCH, &mut random)
            })));
        };
        let openings = read(path)?
            .lines()
            .filter(|line| !line.trim().is_empty())
            .map(parse_moves)
            .collect::<Result<Vec<_>>>()?;
        ensure!(!openings.is_empty(), "{} holds no openings", path.display());
        openings.iter().try_for_each(|opening| position_after(rules, opening).map(drop))?;
        let first = self.seed as usize % openings.len();
        Ok(Box::new(openings.into_iter().cycle().skip(first)))
    }

    /// Plays on from an opening, and returns the first seat's half points.
    fn play(&self, seats: &mut [Seat; 2], starter: usize, moves: &mut Vec<Cell>, seed: u64) -> Result<usize> {
        let mut position = position_after(self.game.rules()?, moves)?;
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
                    seat.forfeits += 1;
                    seat.player = hire(&seat.name, seat.allowance)?;
                    return Ok(2 * turn);
                }
            }
        }
        Ok(match position.outcome() {
            Some(Outcome::Win(mark)) => 2 * usize::from((mark == position.rules().first()) == (starter == 0)),
            _ => 1,
        })
    }
}

fn summarise(tally: &Tally, bounds: Option<[f64; 2]>, seats: &[Seat; 2]) -> Result<()> {
    let mut out = std::io::stdout();
    writeln!(out, "{tally}")?;
    if let Some(bounds) = bounds {
        let decision =
            tally.decision(bounds).map_or("undecided", |passed| if passed { "passed" } else { "failed" });
        writeln!(out, "sequential test {decision}, LLR {:.2}", tally.evidence(bounds))?;
    }
    for Seat { name, thinking, longest, moves, forfeits, .. } in seats {
        writeln!(
            out,
            "{name}: {:.1?} a move, {longest:.1?} at most, {forfeits} forfeits",
            *thinking / (*moves).max(1)
        )?;
    }
    Ok(())
}
