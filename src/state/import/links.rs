//! Telling a message that holds a link from a record that mentions one.

use crate::board::parse_cells;
use crate::formats::backup::is_backup;
use crate::formats::link::find_in;
use std::collections::HashSet;

/// What to do with a text that has links in it.
pub enum Content {
    /// Open the link with this fragment.
    Link(String),
    /// Read this, which is the text without its links.
    Record(String),
}

/// What a file with links is, and how many of them are left unopened.
pub fn sort_out(file: &[u8]) -> Option<(Content, usize)> {
    // A link in a backup is only part of a game's name or comment.
    let text = str::from_utf8(file).ok().filter(|_| !is_backup(file))?;
    let first = find_in(text)?;
    let (mut links, mut rest) = (HashSet::from([first]), String::new());
    for word in text.split_inclusive(char::is_whitespace) {
        let link = find_in(word);
        links.extend(link);
        rest += if link.is_some() { &word[word.trim_end().len()..] } else { word };
    }
    Some(if rest.contains("(;") || rest.lines().map(listed_moves).sum::<usize>() > 1 {
        (Content::Record(rest), links.len())
    } else {
        (Content::Link(first.into()), links.len() - 1)
    })
}

/// How many cells a line names, unless it has more other words than that, as a sentence does.
fn listed_moves(line: &str) -> usize {
    let (mut cells, mut words) = (0, 0);
    for word in line.split(|c: char| !c.is_alphanumeric()).filter(|word| word.contains(char::is_alphabetic)) {
        match parse_cells(word) {
            Ok(found) => cells += found.len(),
            Err(_) => words += 1,
        }
    }
    if cells >= words { cells } else { 0 }
}
