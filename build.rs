//! Turns `languages/en.txt` into the items of `i18n::text`: a constant for a plain text, and a
//! struct with a field for each placeholder otherwise. A missing or misspelt placeholder is
//! therefore a compile error. The build also fails if a language does not match English.

#[path = "src/i18n/file.rs"]
mod file;

use file::{Entry, entries, pieces};
use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

fn read(path: &Path) -> Vec<Entry> {
    entries(&fs::read_to_string(path).expect("a language file is UTF-8 text"))
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    pieces(text).filter_map(|(_, name)| name).collect()
}

fn check(path: &Path, english: &[Entry]) {
    let (entries, file) = (read(path), path.display());
    let has_plurals = entries.iter().any(|entry| entry.one.is_some());
    for (index, Entry { key, other, .. }) in english.iter().enumerate() {
        let entry = entries.get(index).filter(|entry| entry.key == *key);
        let entry = entry.unwrap_or_else(|| panic!("{file}: {key} is missing or out of order"));
        let names = placeholders(other);
        assert_eq!(placeholders(&entry.other), names, "{file}: the placeholders of {key}");
        let needs_one = has_plurals && names.contains("count");
        assert_eq!(
            entry.one.is_some(),
            needs_one,
            "{file}: {key} has a .one line if and only if it has {{count}}"
        );
        if let Some(one) = &entry.one {
            assert_eq!(
                &placeholders(one) | &["count"].into(),
                names,
                "{file}: the placeholders of {key}.one"
            );
        }
    }
    assert_eq!(entries.len(), english.len(), "{file} has texts that English lacks");
}

fn item(index: usize, Entry { key, other, .. }: &Entry) -> String {
    let names = placeholders(other);
    if names.is_empty() {
        return format!("#[doc = {other:?}] pub const {}: Text = Text({index});\n", key.to_uppercase());
    }
    let camel_case = |name: &str| -> String {
        name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
    };
    let (mut bounds, mut types, mut fields, mut values) = <(String, String, String, String)>::default();
    for name in names {
        let kind = if name == "count" { "usize".into() } else { format!("T{}", camel_case(name)) };
        if name != "count" {
            bounds += &format!("{kind}: Into<Message>, ");
            types += &format!("{kind}, ");
        }
        fields += &format!("#[doc = \"Fills `{{{name}}}`.\"] pub {name}: {kind}, ");
        values += &format!("({name:?}, text.{name}.into()), ");
    }
    let name = format!("{}<{types}>", camel_case(key));
    format!(
        "#[doc = {other:?}] pub struct {name} {{ {fields} }}
         impl<{bounds}> From<{name}> for Message {{
             fn from(text: {name}) -> Message {{ Message::Text(Text({index}), vec![{values}]) }}
         }}\n"
    )
}

fn main() {
    println!("cargo::rerun-if-changed=languages");
    let english = read(Path::new("languages/en.txt"));
    for file in fs::read_dir("languages").expect("the languages folder") {
        let path = file.expect("a folder entry").path();
        if path.extension().is_some_and(|extension| extension == "txt") {
            check(&path, &english);
        }
    }
    let mut code: String = english.iter().enumerate().map(|(index, entry)| item(index, entry)).collect();
    code += &format!("pub(super) const COUNT: usize = {};\n", english.len());
    fs::write(Path::new(&env::var("OUT_DIR").expect("set by cargo")).join("text.rs"), code)
        .expect("writable");
}
