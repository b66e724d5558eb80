//! Lists such as `h8i9j10`, bare or numbered, and PlayOK's tagged games.

use crate::parsed::{Parsed, ParsedFile, fitting_size};
use xo::board::{Cell, MAX_SIZE, parse_cells};
use xo::formats::records::{Problem, Refusal};
use xo::formats::whole_number;
use xo::game::Tree;

/// Words that stand among moves and place no mark: the opening's choice of
/// sides, results, and the marks in a copied timeline.
const FILLERS: [&str; 12] =
    ["white", "black", "--", "1-0", "0-1", "0-0", "1/2-1/2", "*", "x", "o", "-", "..."];
const USUAL_SIZES: [u8; 2] = [15, 20];

/// A line of the file.
#[derive(Default)]
struct Line<'a> {
    text: &'a str,
    place: usize,
    /// Whether it starts with a tag such as `[Event "?"]`.
    is_tagged: bool,
    /// The move number that it starts with.
    number: Option<u64>,
    /// Its cells up to the first word that is none.
    cells: Vec<Cell>,
    /// That word.
    junk: Option<&'a str>,
    /// How many cells and how many other words it has in all.
    counts: (usize, usize),
}

impl<'a> Line<'a> {
    fn parse(text: &'a str, place: usize) -> Line<'a> {
        let mut rest = text;
        while let Some((_, after)) = rest
            .strip_prefix('[')
            .and_then(|tag| tag.split_once("\"]"))
            .filter(|(tag, _)| tag.contains(" \"") && !tag.starts_with('"'))
        {
            rest = after.trim_start();
        }
        let whole = Line::of_words(rest);
        let labelled = rest
            .split_once(':')
            .filter(|(label, _)| whole.junk.is_some() && Line::of_words(label).counts.0 == 0);
        let labelled = labelled
            .map(|(_, moves)| Line::of_words(moves))
            .filter(|line| line.junk.is_none() && line.cells.len() > 1);
        Line { text, place, is_tagged: rest.len() < text.len(), ..labelled.unwrap_or(whole) }
    }

    fn of_words(text: &'a str) -> Line<'a> {
        let (mut line, mut in_remark) = (Line::default(), false);
        let words =
            text.split(|c: char| c.is_whitespace() || ",;_\"'[]".contains(c)).filter(|word| !word.is_empty());
        for (index, word) in words.enumerate() {
            let is_remark = in_remark || word.starts_with(['(', '{']);
            in_remark = is_remark && !word.ends_with([')', '}']);
            // A remark that names a cell may be a variation, and is not passed over in silence.
            if is_remark && word.trim_matches(|c: char| c.is_ascii_punctuation()).parse::<Cell>().is_ok() {
                line.counts = (line.counts.0 + 1, line.counts.1 + 1);
                line.junk.get_or_insert(word);
            }
            if is_remark
                || FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word.trim_end_matches(':')))
            {
                continue;
            }
            let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
            if index == 0 {
                line.number = whole_number(&word[..word.len() - rest.len()]);
            }
            let (cells, is_junk) = match parse_cells(rest.trim_matches(['.', ')', ':', '!', '?'])) {
                Ok(cells) => (cells, false),
                Err(bad) => (bad.before, true),
            };
            line.counts = (line.counts.0 + cells.len(), line.counts.1 + usize::from(is_junk));
            if line.junk.is_none() {
                line.cells.extend(cells);
                line.junk = is_junk.then_some(word);
            }
        }
        line
    }

    /// Whether it is prose. A title may hold a word that looks like a cell, and a line of moves a slip.
    fn is_heading(&self) -> bool {
        self.junk.is_some() && (self.cells.is_empty() || self.counts.0 <= self.counts.1)
    }

    fn starts_a_game(&self) -> bool {
        self.is_tagged || (self.number == Some(1) && !self.cells.is_empty())
    }
}

pub fn read(text: &str, chosen_size: Option<u8>, file: &mut ParsedFile) -> Result<(), Refusal> {
    let mut lines = Vec::new();
    for (text, place) in text.lines().map(str::trim).zip(1..) {
        let line = Line::parse(text, place);
        if line.is_tagged || line.counts != (0, 0) {
            file.count_moves(line.cells.len().max(1))?;
            lines.push(line);
        }
    }
    let played = || lines.iter().filter(|line| !line.is_heading() && !line.cells.is_empty());
    if played().next().is_none() {
        return Ok(());
    }
    let joined = played().all(|line| line.cells.len() <= 2)
        || played().all(|line| line.number.is_some())
        || lines.iter().any(|line| line.is_tagged);
    let needed = played().flat_map(|line| &line.cells).map(|cell| cell.col.max(cell.row).saturating_add(1));
    // A cell that no board has is a slip, and says nothing of the size.
    let needed = needed.filter(|&needed| needed <= MAX_SIZE).max().unwrap_or(0);
    let size = chosen_size.unwrap_or(fitting_size(needed, &USUAL_SIZES));

    let mut game = Draft::default();
    for (index, line) in lines.iter().enumerate() {
        if (!joined || line.starts_a_game()) && (game.is_cut || !game.cells.is_empty()) {
            file.push(Ok(std::mem::take(&mut game).parsed(size)))?;
        }
        // Within a game, skipping a line that was meant as a move would swap every later mark.
        let between_games = game.cells.is_empty() || lines.get(index + 1).is_some_and(Line::starts_a_game);
        if line.is_heading() && between_games {
            game.problems.extend((line.counts.0 > 0).then(|| Problem::title(line.place, line.text)));
        } else if !game.is_cut {
            game.cells.extend(&line.cells);
            game.problems.extend(line.junk.map(|junk| Problem::unreadable(line.place, junk)));
            game.is_cut = line.junk.is_some();
        }
    }
    if game.cells.is_empty() && game.problems.is_empty() { Ok(()) } else { file.push(Ok(game.parsed(size))) }
}

/// The game being gathered.
#[derive(Default)]
struct Draft {
    cells: Vec<Cell>,
    problems: Vec<Problem>,
    is_cut: bool,
}

impl Draft {
    fn parsed(self, size: u8) -> Parsed {
        Parsed { size, tree: Tree::from_line(self.cells), problems: self.problems, ..Parsed::default() }
    }
}
