//! XO's engine as a Gomocup tournament program.

mod game;
mod limits;
mod session;

use anyhow::{Context, Result};
use clap::Parser;
use std::io::{BufRead, stdin, stdout};
use std::path::PathBuf;
use xo_engine::{WEIGHTS, Weights};

/// XO's engine. It speaks the Gomocup protocol on standard input and output
#[derive(Parser)]
#[command(name = "pbrain-xo", version)]
struct Options {
    /// A weights file to use instead of the built-in one
    #[arg(long)]
    weights: Option<PathBuf>,
}

fn main() -> Result<()> {
    let weights = match Options::parse().weights {
        Some(path) => Weights::from_bytes(
            &std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?,
        )?,
        None => Weights::from_bytes(WEIGHTS)?,
    };
    let mut session = session::Session::new(weights, stdout().lock());
    for line in stdin().lock().split(b'\n') {
        if !session.handle_line(&String::from_utf8_lossy(&line?))? {
            break;
        }
    }
    Ok(())
}
