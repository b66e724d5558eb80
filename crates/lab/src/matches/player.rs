//! Whoever plays in a match: a Gomocup program, or one of the page's levels.

use anyhow::{Context, Result, anyhow, bail};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;
use xo::advice::{Answer, Level, Question, Task};
use xo::board::{Cell, Rules, Setup};
use xo_engine::Adviser;

/// How long a program may take to start.
const START_TIMEOUT: Duration = Duration::from_secs(10);
/// A match time that never runs out; some programs misread 0, which should mean the same.
const UNLIMITED_MILLIS: u32 = 100_000_000;
/// After an error, a program's output is discarded until it has been silent this long.
const DRAIN_TIMEOUT: Duration = Duration::from_millis(30);

const LEVEL: &str = "level:";
const STOPPED: &str = "the program has stopped";

/// What a player may spend on a move.
#[derive(Clone, Copy)]
pub struct Limits {
    pub millis: u32,
    pub nodes: Option<u64>,
    pub bytes: u64,
    /// The overrun that is forgiven.
    pub grace_millis: u32,
}

impl Limits {
    fn timeout(self) -> Duration {
        Duration::from_millis(u64::from(self.millis) + u64::from(self.grace_millis))
    }
}

pub trait Player {
    fn new_game(&mut self, rules: Rules, seed: u64) -> Result<()>;
    /// The player's move after these; an error forfeits the game.
    fn choose(&mut self, moves: &[Cell]) -> Result<Cell>;
}

/// The player that `name` stands for: `level:hard`, or a program's path and arguments.
pub fn create(name: &str, limits: Limits) -> Result<Box<dyn Player>> {
    let Some(level) = name.strip_prefix(LEVEL) else {
        return Ok(Box::new(Program::spawn(name, limits).with_context(|| format!("cannot run {name}"))?));
    };
    let task = Task::Move { level: Level::from_name(level).context("no such level")?, millis: limits.millis };
    let question =
        Question { rules: Rules::default(), setup: Setup::default(), moves: Vec::new(), task, seed: 0 };
    Ok(Box::new(Builtin { adviser: Adviser::new(xo_engine::WEIGHTS)?, question }))
}

/// The files that decide how a player plays: its program, and any that its arguments name.
pub fn files(name: &str) -> Vec<PathBuf> {
    if name.starts_with(LEVEL) {
        return Vec::from_iter(std::env::current_exe());
    }
    let found = words(name).into_iter().map(|word| which::which(&word).unwrap_or_else(|_| word.into()));
    found.filter(|path| path.is_file()).collect()
}

fn words(name: &str) -> Vec<String> {
    if Path::new(name).is_file() { vec![name.to_owned()] } else { shlex::split(name).unwrap_or_default() }
}

struct Builtin {
    adviser: Adviser,
    question: Question,
}

impl Player for Builtin {
    fn new_game(&mut self, rules: Rules, seed: u64) -> Result<()> {
        (self.question.rules, self.question.seed) = (rules, seed);
        Ok(())
    }

    fn choose(&mut self, moves: &[Cell]) -> Result<Cell> {
        self.question.moves = moves.to_vec();
        let mut last = None;
        self.adviser.answer(&self.question, &mut |answer| last = Some(answer))?;
        let Some(Answer::Move(cell)) = last else { bail!("no move") };
        Ok(cell)
    }
}

struct Program {
    child: Child,
    lines: Receiver<String>,
    limits: Limits,
    has_board: bool,
}

impl Program {
    fn spawn(name: &str, limits: Limits) -> Result<Program> {
        let words = words(name);
        let (path, arguments) = words.split_first().context("no program is named")?;
        let mut child =
            Command::new(path).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (output, (sender, lines)) =
            (BufReader::new(child.stdout.take().context("no output")?), channel());
        std::thread::spawn(move || {
            let lines = output
                .split(b'\n')
                .map_while(Result::ok)
                .map(|line| String::from_utf8_lossy(&line).trim().to_uppercase());
            // Only answers are passed on: some programs let a message run over several lines.
            let is_answer =
                |line: &String| line == "OK" || line.starts_with("ERROR") || coordinates(line).is_some();
            lines.filter(is_answer).try_for_each(|line| sender.send(line))
        });
        Ok(Program { child, lines, limits, has_board: false })
    }

    fn send(&mut self, text: &str) -> Result<()> {
        self.child.stdin.as_mut().context("no input")?.write_all(text.as_bytes()).context(STOPPED)
    }

    fn ask(&mut self, text: &str, timeout: Duration) -> Result<String> {
        let answer = self.ask_once(text, timeout)?;
        // Some programs drop the first word of a command that comes the instant after their own move.
        if answer.starts_with("ERROR UNKNOWN") {
            std::iter::from_fn(|| self.lines.recv_timeout(DRAIN_TIMEOUT).ok())
                .take(usize::from(u16::MAX))
                .for_each(drop);
            return self.ask_once(text, timeout);
        }
        Ok(answer)
    }

    fn ask_once(&mut self, text: &str, timeout: Duration) -> Result<String> {
        self.send(text)?;
        self.lines.recv_timeout(timeout).map_err(|why| match why {
            RecvTimeoutError::Timeout => anyhow!("no answer within {timeout:?}"),
            RecvTimeoutError::Disconnected => anyhow!(STOPPED),
        })
    }
}

impl Player for Program {
    fn new_game(&mut self, rules: Rules, _: u64) -> Result<()> {
        let Limits { millis, nodes, bytes, .. } = self.limits;
        let mut info = format!("INFO rule {}\nINFO timeout_turn {millis}\n", rules.rule().gomocup_code());
        info += &format!(
            "INFO timeout_match {UNLIMITED_MILLIS}\nINFO time_left {UNLIMITED_MILLIS}\nINFO max_memory {bytes}\n"
        );
        info.extend(nodes.map(|nodes| format!("INFO max_node {nodes}\n")));
        info.extend((rules.k() != 5).then(|| format!("INFO win_length {}\n", rules.k())));
        self.has_board = false;
        match self.ask(&format!("{info}START {}\n", rules.size()), START_TIMEOUT)?.as_str() {
            "OK" => self.send(&info),
            other => bail!("START was answered with {other}"),
        }
    }

    fn choose(&mut self, moves: &[Cell]) -> Result<Cell> {
        let stone = |(ply, cell): (usize, &Cell)| {
            format!("{},{},{}\n", cell.col, cell.row, 1 + (moves.len() - ply) % 2)
        };
        let request = match (moves.last(), std::mem::replace(&mut self.has_board, true)) {
            (None, _) => "BEGIN\n".to_owned(),
            (Some(last), true) => format!("TURN {},{}\n", last.col, last.row),
            (Some(_), false) => {
                format!("BOARD\n{}DONE\n", moves.iter().enumerate().map(stone).collect::<String>())
            }
        };
        let answer = self.ask(&request, self.limits.timeout())?;
        coordinates(&answer).with_context(|| format!("\"{answer}\" is not a move"))
    }
}

fn coordinates(line: &str) -> Option<Cell> {
    let (x, y) = line.split_once(',')?;
    Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have hung, so it is not asked to end.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
