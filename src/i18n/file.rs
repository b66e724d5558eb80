//! Reads a file in `languages/`. The build script includes this module too, to check the files.

/// One text of a language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its name, which is the same in every language.
    pub key: String,
    /// Its form for a count of one, if it has a count and the language has such a form.
    pub one: Option<String>,
    /// Its usual form.
    pub other: String,
}

/// The texts of a file, in order. A `key.one` line belongs to the `key.other` line after it.
pub fn entries(file: &str) -> Vec<Entry> {
    let (mut entries, mut one) = (Vec::new(), None);
    for (key, text) in
        file.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once('='))
    {
        let (key, text) = (key.trim(), text.trim().to_owned());
        if key.ends_with(".one") {
            one = Some(text);
        } else {
            entries.push(Entry { key: key.trim_end_matches(".other").into(), one: one.take(), other: text });
        }
    }
    entries
}

/// Splits a text into pieces, each some plain words and the name of the placeholder after them.
pub fn pieces(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    text.split('}')
        .map(|piece| piece.split_once('{').map_or((piece, None), |(words, name)| (words, Some(name))))
}
