//! What the threats on the board force. Every proof rests on this file: a move
//! left out of [`Board::replies`] must lose at once.

use super::shape::closable;
use super::{Board, Point, Threat, distance};
use xo::board::{Cell, Direction, Mark, renju};

/// Renju's first player draws if only forbidden cells are left, even against an open four. That cannot
/// happen while this many cells would give them less than a minor threat: the next two moves fill at most
/// two of those cells, and turn at most eight into overlines.
const MIN_SAFE_CELLS: usize = 11;

/// What the threats mean for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// The player wins in this many plies: 1 or 3.
    Wins(u8),
    /// The opponent has a four, and wins next move unless it is blocked.
    BlockFour,
    /// The opponent can make an open four or two fours, as after an open three.
    BlockThree,
    /// Nothing is forced.
    Free,
}

impl Board {
    /// Whether a player could make at least this threat.
    #[inline]
    pub fn can_make(&self, mark: Mark, threat: Threat) -> bool {
        self.strongest(mark) >= threat as u8
    }

    /// Calls `visit` with each cell where a player would make at least this threat.
    #[inline(always)]
    pub fn each_threat(&self, mark: Mark, least: Threat, visit: impl FnMut(Point)) {
        if self.can_make(mark, least) {
            self.active.each([mark; 2], least, visit);
        }
    }

    /// Calls `visit` with each cell where a move would build on a mark of either player.
    #[inline]
    pub fn each_active(&self, visit: impl FnMut(Point)) {
        self.active.each(Mark::ALL, Threat::Faint, visit);
    }

    /// A cell where a player would make at least this threat.
    pub fn find(&self, mark: Mark, least: Threat) -> Option<Point> {
        let mut found = None;
        self.each_threat(mark, least, |point| found = found.max(Some(point)));
        found
    }

    /// What the threats mean for the player to move.
    #[inline]
    pub fn situation(&self) -> Situation {
        let (mover, other) = (self.to_move, self.to_move.other());
        match () {
            _ if self.can_make(mover, Threat::Five) => Situation::Wins(1),
            _ if self.can_make(other, Threat::Five) => match self.is_stuck() {
                true => Situation::Free,
                false => Situation::BlockFour,
            },
            _ if self.can_make(mover, Threat::Unstoppable) && !self.may_get_stuck(other) => {
                Situation::Wins(3)
            }
            _ if self.can_make(other, Threat::Unstoppable) && !self.may_get_stuck(mover) => {
                Situation::BlockThree
            }
            _ => Situation::Free,
        }
    }

    #[inline]
    fn may_get_stuck(&self, mark: Mark) -> bool {
        self.rules.restricts(mark) && self.empty < self.active.len() + MIN_SAFE_CELLS && {
            let mut risky = 0;
            self.each_threat(mark, Threat::Minor, |_| risky += 1);
            self.empty < risky + MIN_SAFE_CELLS
        }
    }

    #[inline]
    fn is_stuck(&self) -> bool {
        self.may_get_stuck(self.to_move) && !self.points().any(|point| self.is_legal(point))
    }

    /// The move that wins in [`Situation::Wins`].
    pub fn winning_move(&self) -> Option<Point> {
        self.find(self.to_move, Threat::Five).or_else(|| self.find(self.to_move, Threat::Unstoppable))
    }

    /// How many threats a legal move that does not win would make: each cell that would then win, and
    /// each open three. In renju a three counts only if the move that makes it an open four is allowed.
    pub fn count_threats(&mut self, point: Point) -> usize {
        let (mover, mut count) = (self.to_move, 0);
        let ranks = self.shapes(point).ranks(mover);
        self.play(point);
        self.each_threat(mover, Threat::Five, |_| count += 1);
        for direction in (0..4).filter(|&direction| ranks.has_open_three(direction)) {
            let mut line = Vec::new();
            self.grid.along(point, direction, |next, _| line.push(next));
            count += usize::from(line.into_iter().any(|next| {
                self.shapes(next).ranks(mover).has_open_four(direction)
                    && self.threat(next, mover) >= Threat::Unstoppable
            }));
        }
        self.undo();
        count
    }

    /// Whether the player to move may play a cell.
    #[inline]
    pub fn is_legal(&self, point: Point) -> bool {
        self.at(point).is_none() && !self.is_foul(point)
    }

    /// Whether an empty cell is forbidden to the player to move.
    #[inline]
    pub fn is_foul(&self, point: Point) -> bool {
        self.rules.restricts(self.to_move) && self.shapes(point).ranks(self.to_move).may_be_foul() && {
            let at = |cell| self.at(self.point(cell));
            renju::foul(self.rules.size(), self.to_move, self.cell(point), &at).is_some()
        }
    }

    /// Lists the legal moves worth searching. Against a four or a three, these are all the moves that do
    /// not lose within two or four plies. Otherwise [`Board::idle_moves`] has the rest.
    pub fn replies(&mut self, moves: &mut Vec<Point>) {
        moves.clear();
        match self.situation() {
            Situation::Wins(_) => moves.extend(self.winning_move()),
            Situation::BlockFour => self.defences(Threat::Five, moves),
            Situation::BlockThree => {
                self.defences(Threat::Unstoppable, moves);
                moves.retain(|&point| self.threat(point, self.to_move) < Threat::Four);
                self.each_threat(self.to_move, Threat::Four, |point| moves.push(point));
            }
            Situation::Free => {
                self.active.each(Mark::ALL, self.min_useful_threat(), |point| moves.push(point))
            }
        }
        if self.rules.restricts(self.to_move) {
            moves.retain(|&point| !self.is_foul(point));
        }
    }

    /// With K up to 5 one mark already makes a minor threat, so anything less is hardly ever the best move.
    fn min_useful_threat(&self) -> Threat {
        if self.rules.k() <= 5 { Threat::Minor } else { Threat::Faint }
    }

    /// The legal moves that [`Board::replies`] leaves out when nothing is forced.
    pub fn idle_moves(&self) -> impl Iterator<Item = Point> {
        let is_idle = |point| {
            self.threats.both(self.shapes(point)).iter().all(|&threat| threat < self.min_useful_threat())
        };
        self.points().filter(move |&point| is_idle(point) && self.is_legal(point))
    }

    /// The moves to consider at the root: [`Board::replies`], plus the idle cells near the marks. If there
    /// are none, it gives one legal move even though it may lose.
    pub fn root_candidates(&mut self, moves: &mut Vec<Point>) {
        self.replies(moves);
        if self.situation() == Situation::Free {
            let is_near =
                |point| self.recent()[0].is_some_and(|last| distance(self.cell(point), self.cell(last)) <= 2);
            moves.extend(self.idle_moves().filter(|&point| self.shapes(point).is_active() || is_near(point)));
        }
        if self.situation() == Situation::Free && !self.has_shape_cache() {
            moves.retain(|&point| self.is_near_marks(point));
        }
        if moves.is_empty() {
            let centre = Cell::new(self.rules.size() / 2, self.rules.size() / 2);
            let urgency = |point| std::cmp::Reverse(self.threat(point, self.to_move.other()));
            let legal = self.points().filter(|&point| self.is_legal(point));
            moves.extend(legal.min_by_key(|&point| (urgency(point), distance(self.cell(point), centre))));
        }
    }

    /// Whether a cell is beside a mark or makes a threat. With a large K a mark affects cells half a board
    /// away, and the network cannot tell those from the mark's neighbours.
    fn is_near_marks(&self, point: Point) -> bool {
        let beside = |direction, step| self.cell(point).shifted(direction, step, self.rules.size());
        let mut neighbours = Direction::ALL
            .into_iter()
            .flat_map(|direction| [beside(direction, -1), beside(direction, 1)])
            .flatten();
        Mark::ALL.into_iter().any(|mark| self.threat(point, mark) > Threat::Faint)
            || neighbours.any(|cell| self.at(self.point(cell)).is_some())
    }

    /// Lists the cells that leave the opponent nowhere to make this threat.
    fn defences(&mut self, threat: Threat, moves: &mut Vec<Point>) {
        let attacker = self.to_move.other();
        self.each_threat(attacker, threat, |point| moves.push(point));
        let (attack, attacks) = (moves[0], moves.len());
        let by_closing = closable(self.rules);
        if threat == Threat::Five && !by_closing {
            return moves.truncate(usize::from(attacks == 1));
        }
        // A defence must stop every attack, including the first, so only cells on the first one's fours are
        // tried.
        moves.push(attack);
        let ranks = self.shapes(attack).ranks(attacker);
        for direction in (0..4).filter(|&direction| ranks.has_four(direction)) {
            self.grid.along(attack, direction, |point, _| {
                let in_line = self.cells[usize::from(point)].ranks(attacker).has_four(direction);
                if point != attack && (in_line || by_closing) {
                    moves.push(point);
                }
            });
        }
        let mut kept = attacks;
        for index in attacks..moves.len() {
            let defence = moves[index];
            if moves[..attacks].iter().all(|&attack| self.threat_after(defence, attack) < threat) {
                moves[kept] = defence;
                kept += 1;
            }
        }
        moves.truncate(kept);
        moves.drain(..attacks);
    }

    /// What the opponent would make at `attack` if the player to move first played `defence`.
    fn threat_after(&mut self, defence: Point, attack: Point) -> Threat {
        if defence == attack {
            return Threat::None;
        }
        let mut shapes = self.shapes(attack);
        if let Some(direction) = self.grid.direction_between(defence, attack) {
            self.grid.toggle(defence, self.to_move);
            shapes = shapes.with(direction, self.grid.pair(attack, direction));
            self.grid.toggle(defence, self.to_move);
        }
        self.threats.get(shapes, self.to_move.other())
    }
}
