//! What a mark in an empty cell would make along one line. Shapes are named as
//! in gomoku but measured as distance from a win, so they serve every K: a
//! "four" is one move short and a "three" two.

use xo::board::{Cell, Mark, Rules, Run, renju};

/// A whole row, column or diagonal as one player sees it, a bit a cell.
#[derive(Clone, Copy, Debug)]
pub struct Strip {
    /// The player's marks.
    pub own: u128,
    /// The opponent's marks.
    pub other: u128,
    /// How many cells the line has.
    pub len: u32,
}

/// The kinds of shape, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// No win can pass through the cell.
    Dead,
    /// There is room to win, but no other mark to build on.
    Bare,
    /// Five or more moves short.
    Distant,
    /// Four moves short.
    One,
    /// Three moves short.
    Two,
    /// One move from an open three.
    OpenTwo,
    /// Two moves short.
    Three,
    /// One move from an open four.
    OpenThree,
    /// One move short.
    Four,
    /// One move short whatever the opponent replies.
    OpenFour,
    /// A win.
    Five,
    /// Forbidden in renju by this line alone.
    Foul,
}

/// Each kind with the number of grades into which it is split for the evaluation.
const GRADES: [(Kind, u8); 12] = [
    (Kind::Dead, 1),
    (Kind::Bare, 3),
    (Kind::Distant, 3),
    (Kind::One, 3),
    (Kind::Two, 5),
    (Kind::OpenTwo, 5),
    (Kind::Three, 4),
    (Kind::OpenThree, 3),
    (Kind::Four, 2),
    (Kind::OpenFour, 1),
    (Kind::Five, 1),
    (Kind::Foul, 1),
];

/// How many shapes there are.
pub const SHAPES: usize = 32;

/// A kind, graded by how many ways it has to grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape(pub u8);

impl Shape {
    /// The shape that `mark` would make by playing the empty cell `at`.
    pub fn of(rules: Rules, mark: Mark, strip: Strip, at: u32) -> Shape {
        let (kind, lines) = Classifier { rules, mark, at }.classify(strip.with(1 << at));
        let has_spare_line = u32::from(lines.live > lines.best);
        let grade = match kind {
            Kind::Bare | Kind::Distant | Kind::One => (lines.best - 1) / 2,
            Kind::Two | Kind::Three | Kind::Four => (lines.best - 1) * 2 + has_spare_line,
            Kind::OpenTwo | Kind::OpenThree => lines.best.saturating_sub(2) * 2 + has_spare_line,
            _ => 0,
        };
        let first: u8 = GRADES[..kind as usize].iter().map(|&(_, grades)| grades).sum();
        Shape(first + (grade as u8).min(GRADES[kind as usize].1 - 1))
    }

    /// The shape without its grade.
    pub const fn kind(self) -> Kind {
        let (mut kind, mut end) = (0, GRADES[0].1);
        while self.0 >= end {
            kind += 1;
            end += GRADES[kind].1;
        }
        GRADES[kind].0
    }
}

impl Strip {
    fn with(self, cells: u128) -> Strip {
        Strip { own: self.own | cells, ..self }
    }
}

/// The places of the set bits, lowest first.
fn bits(mut set: u128) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(bit)
    })
}

/// Whether the opponent can spoil K in a row by closing both its ends.
pub fn closable(rules: Rules) -> bool {
    !rules.wins(rules.first(), Run { len: rules.k(), closed: true })
}

/// How far along a line a mark can change a shape.
pub fn reach(rules: Rules) -> u32 {
    let overline_wins = rules.wins(rules.first(), Run { len: rules.k() + 1, closed: false });
    u32::from(rules.k()) - u32::from(overline_wins && !closable(rules))
}

/// The win lines through a cell that can still be completed.
#[derive(Default)]
struct LiveLines {
    live: u32,
    /// The fewest moves that any of them needs. `best` counts the lines that need only that many.
    missing: u32,
    best: u32,
    /// The empty cells of the best lines.
    gaps: u128,
    /// The cells with which the opponent would spoil all the best lines.
    stops: u128,
}

struct Classifier {
    rules: Rules,
    mark: Mark,
    at: u32,
}

impl Classifier {
    fn classify(&self, strip: Strip) -> (Kind, LiveLines) {
        let lines = self.live_lines(strip);
        let grows_into = |kind| bits(lines.gaps).any(|gap| self.classify(strip.with(1 << gap)).0 == kind);
        let kind = match lines.missing {
            0 => Kind::Five,
            _ if self.is_foul(strip) => Kind::Foul,
            _ if lines.live == 0 => Kind::Dead,
            1 if lines.stops == 0 => Kind::OpenFour,
            1 => Kind::Four,
            missing if missing + 1 == u32::from(self.rules.k()) => Kind::Bare,
            2 if lines.best > 1 && grows_into(Kind::OpenFour) => Kind::OpenThree,
            2 => Kind::Three,
            3 if lines.best > 1 && grows_into(Kind::OpenThree) => Kind::OpenTwo,
            3 => Kind::Two,
            4 => Kind::One,
            _ => Kind::Distant,
        };
        (kind, lines)
    }

    fn live_lines(&self, strip: Strip) -> LiveLines {
        let k = u32::from(self.rules.k());
        let after_block = u128::BITS - (strip.other & ((1 << self.at) - 1)).leading_zeros();
        let end = (self.at + (strip.other >> self.at).trailing_zeros()).min(strip.len);
        let mut lines = LiveLines { missing: u32::MAX, ..LiveLines::default() };
        for start in
            after_block.max((self.at + 1).saturating_sub(k))..(end + 1).saturating_sub(k).min(self.at + 1)
        {
            let line = ((1u128 << k) - 1) << start;
            let ends = (line << 1 | line >> 1) & !line & ((1 << strip.len) - 1);
            let len = self.rules.k() + u8::from(ends & strip.own != 0);
            let closed_ends = (ends & strip.other).count_ones();
            if !self.rules.wins(self.mark, Run { len, closed: closed_ends == 2 }) {
                continue;
            }
            lines.live += 1;
            let gaps = line & !strip.own;
            let missing = gaps.count_ones();
            if missing < lines.missing {
                lines = LiveLines { live: lines.live, missing, best: 0, gaps: 0, stops: u128::MAX };
            }
            if missing == lines.missing {
                let closes = closed_ends == 1 && !self.rules.wins(self.mark, Run { len, closed: true });
                lines.best += 1;
                lines.gaps |= gaps;
                lines.stops &= if closes { gaps | ends & !strip.other & !strip.own } else { gaps };
            }
        }
        lines
    }

    fn is_foul(&self, strip: Strip) -> bool {
        let at = |cell: Cell| match (cell.row, strip.own >> cell.col & 1, strip.other >> cell.col & 1) {
            (0, 1, _) => Some(self.mark),
            (0, _, 1) => Some(self.mark.other()),
            _ => None,
        };
        self.rules.restricts(self.mark)
            && strip.own.count_ones() >= u32::from(self.rules.k())
            && renju::foul(strip.len as u8, self.mark, Cell::new(self.at as u8, 0), &at).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use xo::board::Rule;

    fn kind(rule: Rule, k: u8, line: &str) -> Kind {
        let set = |wanted| line.bytes().rev().fold(0, |set, cell| set << 1 | u128::from(cell == wanted));
        let strip = Strip { own: set(b'x'), other: set(b'o'), len: line.len() as u32 };
        Shape::of(Rules::new(15, k, rule).unwrap(), Mark::X, strip, line.find('*').unwrap() as u32).kind()
    }

    #[test]
    fn shapes_have_the_names_that_players_give_them() {
        for (rule, k, line, expected) in [
            (Rule::Freestyle, 5, "xx*xxx", Kind::Five),
            (Rule::Freestyle, 5, ".xx*x.", Kind::OpenFour),
            (Rule::Freestyle, 5, "oxx*x.", Kind::Four),
            (Rule::Freestyle, 5, ".x.*x.", Kind::OpenThree),
            (Rule::Freestyle, 5, "o.x*x.o", Kind::Three),
            (Rule::Freestyle, 5, "..x*...", Kind::OpenTwo),
            (Rule::Freestyle, 5, "ox*xxo", Kind::Dead),
            (Rule::Freestyle, 3, ".x*.", Kind::OpenFour),
            (Rule::Freestyle, 10, "..xxxx*xxx..", Kind::OpenThree),
            (Rule::Exact, 5, "xx*xxx", Kind::Dead),
            (Rule::Exact, 5, "x.xx*x.", Kind::Four),
            (Rule::Caro, 5, "oxx*xxo", Kind::Dead),
            (Rule::Caro, 5, "xx*xxo", Kind::Five),
            (Rule::Caro, 5, "o.xx*x..", Kind::Four),
            (Rule::Renju, 5, "xx*xxx", Kind::Foul),
            (Rule::Renju, 5, "x.x*x.x", Kind::Foul),
        ] {
            assert_eq!(kind(rule, k, line), expected, "{rule:?} {line}");
        }
    }

    #[test]
    fn the_grades_fill_the_shapes() {
        assert_eq!(GRADES.iter().map(|&(_, grades)| usize::from(grades)).sum::<usize>(), SHAPES);
    }
}
