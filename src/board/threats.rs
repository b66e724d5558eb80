use super::{Cell, Mark, Position};

impl Position {
    /// In how many moves, one or two, a player left alone would win by starting in an empty cell.
    pub fn moves_to_win(&self, cell: Cell, mark: Mark) -> Option<u8> {
        let needed = self.lines_within(cell, mark, 2).map(|(_, missing)| missing).min()?;
        (self.at(cell).is_none() && self.foul(cell, mark).is_none()).then_some(needed)
    }
}
