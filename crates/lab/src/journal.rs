//! A file that a long run appends to, and resumes from.

use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

pub struct Journal {
    file: File,
    /// Written with the first entry, so that a run which fails to start leaves the file empty and free to
    /// reuse.
    heading: Option<String>,
}

impl Journal {
    /// Opens the file whose heading is `run`, and returns the entries that it already holds. A file with
    /// another heading is refused and left as it is.
    pub fn open(path: &Path, run: &str) -> Result<(Journal, Vec<String>)> {
        let (name, heading) = (path.display(), format!("# {run}\n"));
        let file = File::options().read(true).append(true).create(true).open(path);
        let mut file = file.with_context(|| format!("cannot open {name}"))?;
        file.try_lock().with_context(|| format!("another run is writing {name}"))?;
        let mut text = String::new();
        file.read_to_string(&mut text).with_context(|| format!("cannot read {name}"))?;
        if !text.is_empty() {
            ensure!(text.starts_with(&heading), "{name} is not from this run ({run}); name another file");
            file.set_len(whole_lines(&text).len() as u64)?;
        }
        Ok((
            Journal { file, heading: text.is_empty().then_some(heading) },
            entries(&text).map(|(_, entry)| entry.to_owned()).collect(),
        ))
    }

    pub fn add(&mut self, entry: &str) -> Result<()> {
        let heading = self.heading.take().unwrap_or_default();
        Ok(self.file.write_all(format!("{heading}{entry}\n").as_bytes())?)
    }
}

/// A stop may have cut the last line short.
fn whole_lines(text: &str) -> &str {
    &text[..text.rfind('\n').map_or(0, |end| end + 1)]
}

/// The whole entries in a journal's text, with their line numbers.
pub fn entries(text: &str) -> impl Iterator<Item = (usize, &str)> {
    crate::common::numbered_lines(whole_lines(text))
}
