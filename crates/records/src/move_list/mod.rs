//! Move lists, from `h8i9j10` to numbered tables and PlayOK's tagged games.
//!
//! They have no standard, so they are read in steps, each with a few rules that
//! `docs/formats.md` states:
//!
//! 1. `tokens` names the pieces of a line.
//! 2. `line` tells moves from prose, and `header` reads what the prose says.
//! 3. `tables` and `titles` correct that by comparing the `lines` with each other.
//! 4. `games` groups the lines, and `entries` groups a game's moves by number.
//! 5. `order` checks the moves against their numbers and marks.

mod entries;
mod games;
mod header;
mod line;
mod lines;
mod order;
mod tables;
mod titles;
mod tokens;

use crate::parsed::{Parsed, ParsedFile, fitting_size, needed_size, square_side};

use xo::formats::records::{Problem, Refusal};
use xo::formats::save::Terms;
use xo::game::Tree;

const USUAL_SIZES: [u8; 2] = [15, 20];

pub fn read(text: &str, chosen_size: Option<u8>, file: &mut ParsedFile) -> Result<(), Refusal> {
    let text = tokens::normalise(text);
    let mut lines = lines::read(&text, file)?;
    tables::find_columns(&mut lines);
    titles::find_titles(&mut lines, &USUAL_SIZES);
    if !lines.iter().any(|line| line.has_moves && !line.is_fragment()) {
        // One cell in a text is chance. More are a list of a kind that is not understood.
        let with_cells: Vec<_> = lines.iter().filter(|line| line.hides_a_cell).take(2).collect();
        let [first, _] = with_cells[..] else { return Ok(()) };
        return Err(Refusal::Because(Problem::unreadable(first.place, first.text)));
    }
    let drafts = games::split(&lines)?;
    let games: Vec<_> = drafts.into_iter().map(|draft| (draft.header, order::arrange(draft))).collect();
    let without_size = games.iter().filter(|(header, _)| header.size.is_none());
    let cells = without_size.flat_map(|(_, game)| &game.moves).filter_map(|play| play.cell());
    let assumed_size = chosen_size.unwrap_or(fitting_size(needed_size(cells), &USUAL_SIZES));
    for (header, game) in games {
        let stated = header.size.map(|(width, height)| square_side(width, height)).transpose();
        file.push(stated.map(|size| Parsed {
            stated: Terms { size, ..Terms::default() },
            size: size.unwrap_or(assumed_size),
            likely_rule: header.rule,
            first: game.first.or(header.first).unwrap_or_default(),
            tree: Tree::from_line(game.moves),
            problems: game.problems,
            ..Parsed::default()
        }))?;
    }
    Ok(())
}
