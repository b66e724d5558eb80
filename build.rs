//! Turns `languages/en.txt` into constants, and fails the build if another
//! language lacks one of its texts or placeholders.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn entries(path: &Path) -> Vec<(String, String)> {
    let content = fs::read_to_string(path).expect("a language file is UTF-8 text");
    let lines = content.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    lines
        .map(|line| {
            line.split_once(" = ").unwrap_or_else(|| panic!("{}: no \" = \" in: {line}", path.display()))
        })
        .map(|(key, text)| (key.to_owned(), text.to_owned()))
        .collect()
}

fn placeholders(text: &str) -> Vec<usize> {
    (0..10).filter(|index| text.contains(&format!("{{{index}}}"))).collect()
}

fn main() {
    println!("cargo::rerun-if-changed=languages");
    let english = entries(Path::new("languages/en.txt"));
    for file in fs::read_dir("languages").expect("the languages folder") {
        let path = file.expect("a folder entry").path();
        if path.extension().is_none_or(|extension| extension != "txt") {
            continue;
        }
        let (other, name) = (entries(&path), path.display());
        for (index, (key, text)) in english.iter().enumerate() {
            let translation = other.get(index).filter(|entry| entry.0 == *key);
            let (_, translation) =
                translation.unwrap_or_else(|| panic!("{name}: {key} is missing or out of order"));
            assert_eq!(placeholders(translation), placeholders(text), "{name}: the placeholders of {key}");
        }
        assert_eq!(other.len(), english.len(), "{name} has texts that English lacks");
    }

    let mut code = String::new();
    for (index, (key, text)) in english.iter().enumerate() {
        let _ = writeln!(code, "#[doc = {text:?}] pub const {}: Text = Text({index});", key.to_uppercase());
    }
    let texts: Vec<&str> = english.iter().map(|entry| entry.1.as_str()).collect();
    let _ = writeln!(code, "pub(super) const ENGLISH: &str = {:?};", texts.join("\n"));
    fs::write(Path::new(&env::var("OUT_DIR").expect("set by cargo")).join("texts.rs"), code)
        .expect("writable");
}
