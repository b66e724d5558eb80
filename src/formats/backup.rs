//! Writing a backup. Restoring one is the `xo-records` crate's job.

use super::preferences::Preferences;
use super::save::Save;
use super::version::{VERSION, write};

/// The text of a backup file that holds these stored games and preferences.
pub fn write_backup<'a>(stored: impl IntoIterator<Item = &'a str>, preferences: &Preferences) -> String {
    // What cannot be read goes in as a string, where it cannot break the file and can still be rescued.
    let entry = |text: &str| if Save::from_json(text).is_ok() { text.to_owned() } else { write(&text) };
    let games = stored.into_iter().map(entry).collect::<Vec<_>>().join(",\n");
    format!("{{\"xo_backup\":{VERSION},\"preferences\":{},\"games\":[\n{games}\n]}}\n", write(preferences))
}

/// Whether a file that starts with these bytes is a backup: a JSON object, in any encoding.
pub fn is_backup(start: &[u8]) -> bool {
    start.iter().filter(|byte| byte.is_ascii_graphic()).take(2).eq(b"{\"")
}
