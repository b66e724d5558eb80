//! What lets training carry on from its last whole epoch.

use super::learner::Learner;
use anyhow::{Context, Result};
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

pub struct Checkpoint {
    path: PathBuf,
    heading: String,
}

impl Checkpoint {
    /// The checkpoint for the run that `run` describes, stored beside its output, `out`.
    pub fn new(out: &Path, run: &str) -> Checkpoint {
        Checkpoint { path: out.with_added_extension("state"), heading: format!("{run}\n") }
    }

    /// Returns how many epochs the learner has now been through.
    pub fn restore(&self, learner: &mut Learner) -> Result<u32> {
        if !self.path.exists() {
            return Ok(0);
        }
        std::fs::read(&self.path)?
            .strip_prefix(self.heading.as_bytes())
            .and_then(<[u8]>::split_first_chunk)
            .and_then(|(&epoch, state)| learner.restore(state).map(|()| u32::from_le_bytes(epoch)))
            .with_context(|| {
                format!("{} is from other games or options; delete it to start afresh", self.path.display())
            })
    }

    pub fn save(&self, epoch: u32, learner: &mut Learner) -> Result<()> {
        replace(&self.path, &[self.heading.as_bytes(), &epoch.to_le_bytes(), &learner.save()].concat())
    }

    pub fn discard(self) -> Result<()> {
        Ok(std::fs::remove_file(self.path)?)
    }
}

/// Writes a file so that a stop leaves either the old or the new one.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_added_extension("part");
    File::create(&draft)
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()))
        .and_then(|()| std::fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
