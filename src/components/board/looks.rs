//! How each cell of the board looks.

use crate::components::grid_row::{Badge, CellLook, Content, Flag};
use std::rc::Rc;
use xo::advice::{Analysis, Hint};
use xo::board::{Cell, Mark};
use xo::game::Cursor;
use xo::input::Window;

/// What is shown on the board besides the marks.
#[derive(Clone, PartialEq)]
pub struct Overlays {
    pub aim: Option<Cell>,
    pub hint: Option<Rc<Hint>>,
    pub analysis: Option<Rc<Analysis>>,
    /// The move that a review prefers to the one just played.
    pub better: Option<Cell>,
    pub move_numbers: bool,
    pub threats: bool,
}

/// The looks of a window's cells, in its order.
pub fn looks(cursor: &Cursor, overlays: &Overlays, window: Window) -> Rc<[CellLook]> {
    let (position, is_over) = (cursor.position(), cursor.ending().is_some());
    let mut looks: Vec<CellLook> = Vec::new();
    for cell in window.cells() {
        let (mark, mut flags) = (position.at(cell), Vec::new());
        let is_playable = mark.is_none() && !is_over;
        if is_playable && position.foul(cell, position.to_move()).is_some() {
            flags.push(Flag::Forbidden);
        }
        for player in Mark::ALL.into_iter().filter(|_| is_playable && overlays.threats) {
            let moves = position.moves_to_win(cell, player);
            flags.extend(
                moves.map(|moves| if moves == 1 { Flag::WinsHere(player) } else { Flag::Threatens(player) }),
            );
        }
        looks.push(CellLook {
            content: mark.map_or(Content::Empty, Content::Mark),
            flags,
            badge: None,
            is_disabled: !is_playable,
        });
    }

    let candidates = overlays.analysis.as_ref().map_or(&[][..], |analysis| &analysis.candidates);
    let mut flag = |cell: Option<Cell>, flag| {
        if let Some(index) =
            cell.and_then(|cell| window.index(cell)).filter(|&index| !looks[index].flags.contains(&flag))
        {
            looks[index].flags.push(flag);
        }
    };
    flag(cursor.last_cell(), Flag::LastMove);
    position
        .winning_runs()
        .iter()
        .flat_map(|run| run.cells())
        .for_each(|cell| flag(Some(cell), Flag::Winning));
    flag(overlays.aim, Flag::Aimed);
    flag(overlays.hint.as_ref().map(|hint| hint.cell), Flag::Hinted);
    flag(candidates.first().map(|best| best.cell), Flag::Best);
    flag(overlays.better, Flag::Better);

    let numbered = cursor.moves_shown().zip(1..).take_while(|_| overlays.move_numbers);
    let numbers = numbered.filter_map(|(play, number)| Some((play.cell()?, Badge::MoveNumber(number))));
    let verdicts = candidates.iter().map(|candidate| (candidate.cell, Badge::Verdict(candidate.verdict)));
    for (cell, badge) in numbers.chain(verdicts) {
        if let Some(index) = window.index(cell) {
            looks[index].badge = Some(badge);
        }
    }
    looks.into()
}
