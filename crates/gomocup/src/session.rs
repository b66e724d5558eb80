//! The Gomocup protocol: one answer, or none, to each line.

use crate::game::{Game, Owner};
use crate::limits::Limits;
use anyhow::{Context, Result, bail, ensure};
use std::io::Write;
use std::time::Instant;
use xo::board::{MAX_SIZE, MIN_PLAYABLE, Rule};
use xo_engine::score::proven_plies;
use xo_engine::search::SearchResult;
use xo_engine::{Engine, Weights};

const NO_GAME: &str = "send START first";
/// The commands after which a referee waits.
const ANSWERED: [&str; 6] = ["start", "restart", "begin", "turn", "takeback", "about"];

pub struct Session<Out> {
    out: Out,
    weights: Weights,
    /// The engine, and the size of table that it was made with.
    engine: Option<(Engine, usize)>,
    limits: Limits,
    k: Option<u8>,
    rule: Rule,
    game: Option<Game>,
    /// Between `BOARD` and `DONE`, the stones so far or the first fault among them.
    incoming: Option<Result<Game>>,
}

impl<Out: Write> Session<Out> {
    pub fn new(weights: Weights, out: Out) -> Self {
        Session {
            out,
            weights,
            engine: None,
            limits: Limits::default(),
            k: None,
            rule: Rule::Freestyle,
            game: None,
            incoming: None,
        }
    }

    /// Answers a line, and says whether to read another.
    pub fn handle_line(&mut self, line: &str) -> std::io::Result<bool> {
        let line = line.trim_start_matches('\u{feff}').trim().to_ascii_lowercase();
        let (command, rest) = first_word(&line);
        if command == "end" {
            return Ok(false);
        }
        match self.execute(command, rest, &line) {
            Ok(None) => {}
            Ok(Some(answer)) => writeln!(self.out, "{answer}")?,
            Err(why) => writeln!(self.out, "ERROR {why}")?,
        }
        self.out.flush().map(|()| true)
    }

    fn execute(&mut self, command: &str, rest: &str, line: &str) -> Result<Option<String>> {
        if let Some(incoming) = self.incoming.take_if(|_| !line.is_empty()) {
            if command == "done" {
                return self.reply(incoming?).map(Some);
            }
            ensure!(!ANSWERED.contains(&command), "BOARD was not ended by DONE");
            self.incoming = Some(incoming.and_then(|game| with_stone(game, line)));
            return Ok(None);
        }
        let game = self.game.clone().context(NO_GAME);
        Ok(Some(match command {
            "" => return Ok(None),
            "info" => return self.info(first_word(rest)).map(|()| None),
            "board" => {
                self.incoming = Some(game.map(|game| game.emptied()));
                return Ok(None);
            }
            "start" => self.start(Game::new(rest)?),
            "restart" => self.start(game?.emptied()),
            "begin" => self.reply(game?)?,
            "turn" => {
                let mut game = game?;
                game.put(rest, Owner::Opponent)?;
                self.reply(game)?
            }
            "takeback" => self.game.as_mut().context(NO_GAME)?.take_back(rest).map(|()| "OK".into())?,
            "about" => format!(r#"name="XO", version="{}""#, env!("CARGO_PKG_VERSION")),
            _ => "UNKNOWN command".into(),
        }))
    }

    fn start(&mut self, game: Game) -> String {
        self.game = Some(game);
        self.limits.restart();
        // No engine is made yet, because the memory allowed may still be to come.
        self.engine.iter_mut().for_each(|(engine, _)| engine.clear_table());
        "OK".into()
    }

    fn info(&mut self, (key, value): (&str, &str)) -> Result<()> {
        // Referees send a negative time once it has run out.
        let number = || {
            value
                .parse::<i128>()
                .map(|number| number.clamp(0, u64::MAX.into()) as u64)
                .with_context(|| format!("{key} needs a number"))
        };
        match key {
            "timeout_turn" => self.limits.turn_millis = number()?,
            "timeout_match" => {
                self.limits.match_millis = number()?;
                self.limits.restart();
            }
            "time_left" => self.limits.reported_millis = Some(number()?),
            "max_memory" => self.limits.bytes = number()?,
            "max_node" => self.limits.nodes = number()?,
            "rule" => {
                self.rule = value
                    .parse()
                    .ok()
                    .and_then(Rule::from_gomocup_code)
                    .context("the rules are 0, 1, 4, 8 and 9")?
            }
            "win_length" => {
                let k = value.parse().ok().filter(|k| (MIN_PLAYABLE..=MAX_SIZE).contains(k));
                self.k =
                    Some(k.with_context(|| format!("win_length must be from {MIN_PLAYABLE} to {MAX_SIZE}"))?);
            }
            _ => {}
        }
        // Once the memory limit is known, the tables are allocated now rather than during a timed move.
        if self.limits.bytes > 0 {
            engine(&mut self.engine, &self.weights, &self.limits);
        }
        Ok(())
    }

    /// Moves in this game, which becomes the current one unless it cannot be played.
    fn reply(&mut self, mut game: Game) -> Result<String> {
        let started = Instant::now();
        let spent = || started.elapsed().as_secs_f64() * 1000.0;
        let position = game.position(self.k, self.rule)?;
        let engine = engine(&mut self.engine, &self.weights, &self.limits);
        let cell = engine.choose(&position, &game.moves(), self.limits.budget(spent()), &mut |result| {
            // A broken pipe will show when the move is written.
            let _ = writeln!(self.out, "{}", message(result));
        });
        let answer = game.coordinates(cell);
        game.put(&answer, Owner::Own)?;
        self.game = Some(game);
        self.limits.spend(spent());
        Ok(answer)
    }
}

/// The engine, made anew if the memory allowed has changed.
fn engine<'a>(slot: &'a mut Option<(Engine, usize)>, weights: &Weights, limits: &Limits) -> &'a mut Engine {
    let bytes = limits.table_bytes();
    slot.take_if(|engine| engine.1 != bytes);
    &mut slot.get_or_insert_with(|| (Engine::new(weights, bytes), bytes)).0
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn with_stone(mut game: Game, line: &str) -> Result<Game> {
    match line.rsplit_once(',').map(|(cell, owner)| (cell, owner.trim())) {
        Some((cell, "1")) => game.put(cell, Owner::Own)?,
        Some((cell, "2")) => game.put(cell, Owner::Opponent)?,
        _ => bail!("expected x,y,1 or x,y,2"),
    }
    Ok(game)
}

fn message(SearchResult { depth, root_moves, spent, .. }: &SearchResult) -> String {
    let best = &root_moves[0];
    let eval = match proven_plies(best.score) {
        Some(plies) => format!("{}M{plies}", if best.score > 0 { '+' } else { '-' }),
        None => best.score.to_string(),
    };
    let line: Vec<String> = [best.cell].iter().chain(&best.continuation).map(ToString::to_string).collect();
    format!(
        "MESSAGE depth {depth} eval {eval} nodes {} time {:.0} pv {}",
        spent.nodes,
        spent.millis,
        line.join(" ")
    )
}
