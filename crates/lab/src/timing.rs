//! How long the page's questions take.

use crate::common::{Game, Network, numbered_lines, parse_moves, progress, read};
use crate::suites::percentiles;
use anyhow::Result;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use xo::advice::{Answer, Level, Question, Task};
use xo::board::{Cell, Setup};
use xo_engine::Adviser;

/// Moves and hints are timed in one position of so many.
const SAMPLE_EVERY: usize = 7;

/// Times each level's moves, hints and reviews on a file of games
#[derive(clap::Args)]
pub struct Command {
    /// One game a line, as a move list in its last column
    file: PathBuf,
    #[command(flatten)]
    game: Game,
    #[command(flatten)]
    network: Network,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let text = read(&self.file)?;
        let games = numbered_lines(&text)
            .filter_map(|(_, line)| line.rsplit('\t').next())
            .map(parse_moves)
            .collect::<Result<Vec<_>>>()?;
        let levels = Level::all()
            .filter(|&level| level != Level::MASTER)
            .map(|level| (format!("level {}", level.number()), Task::Move { level, millis: 0 }));
        for (name, task) in levels.chain([("hint".to_owned(), Task::Hint)]) {
            let positions = games
                .iter()
                .flat_map(|moves| (0..moves.len()).step_by(SAMPLE_EVERY).map(|ply| &moves[..ply]));
            let times = positions.map(|moves| Ok(self.time(moves, task)?.0)).collect::<Result<_>>()?;
            println!("{name}: {}", percentiles(times));
        }
        let (mut per_thirty, mut deciding) = (Vec::new(), Vec::new());
        for moves in progress(games.len() as u64).wrap_iter(games.iter()) {
            let (whole, first) = self.time(moves, Task::Review)?;
            per_thirty.push(whole * 30 / moves.len().max(30) as u32);
            deciding.extend(first);
        }
        println!("review, for each 30 moves: {}", percentiles(per_thirty));
        println!(
            "deciding move, named in {} of {} games: {}",
            deciding.len(),
            games.len(),
            percentiles(deciding)
        );
        Ok(())
    }

    /// The time that a fresh adviser takes to finish, and to name a deciding move.
    fn time(&self, moves: &[Cell], task: Task) -> Result<(Duration, Option<Duration>)> {
        let question = Question {
            rules: self.game.rules()?,
            setup: Setup::default(),
            moves: moves.to_vec(),
            task,
            seed: 0,
        };
        let (mut adviser, started, mut deciding) =
            (Adviser::new(&self.network.bytes()?)?, Instant::now(), None);
        adviser.answer(&question, &mut |answer| {
            if matches!(answer, Answer::Review(review) if review.deciding.is_some()) {
                deciding.get_or_insert(started.elapsed());
            }
        })?;
        Ok((started.elapsed(), deciding))
    }
}
