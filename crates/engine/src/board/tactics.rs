//! What the threats on the board force. Every proof rests on this file: a move
//! left out of [`Board::replies`] must lose at once.

use super::shape::closable;
use super::{Board, Point, Threat, distance};
use xo::board::{Cell, Direction, Mark, renju};

/// Renju's first player draws by having only forbidden cells left, even against an open four.
/// That is out of the question with this many cells where they would make less than a minor
/// threat: the next two moves take two of them at most, and make overlines of eight at most.
const ENOUGH_ROOM: usize = 11;

/// What the threats mean for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// The player wins in this many plies: 1 or 3.
    Wins(u8),
    /// The opponent is about to win.
    Block,
    /// The opponent is about to make an unstoppable threat.
    Parry,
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
            self.roster.each([mark; 2], least, visit);
        }
    }

    /// Calls `visit` with each cell where a move would build on a mark of either player.
    #[inline]
    pub fn each_active(&self, visit: impl FnMut(Point)) {
        self.roster.each(Mark::ALL, Threat::Faint, visit);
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
                false => Situation::Block,
            },
            _ if self.can_make(mover, Threat::Unstoppable) && !self.may_get_stuck(other) => {
                Situation::Wins(3)
            }
            _ if self.can_make(other, Threat::Unstoppable) && !self.may_get_stuck(mover) => Situation::Parry,
            _ => Situation::Free,
        }
    }

    #[inline]
    fn may_get_stuck(&self, mark: Mark) -> bool {
        self.rules.restricts(mark) && self.empty < self.roster.len() + ENOUGH_ROOM && {
            let mut risky = 0;
            self.each_threat(mark, Threat::Minor, |_| risky += 1);
            self.empty < risky + ENOUGH_ROOM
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
        let ranks = self.spot(point).ranks(mover);
        self.play(point);
        self.each_threat(mover, Threat::Five, |_| count += 1);
        for direction in (0..4).filter(|&direction| ranks.has_open_three(direction)) {
            let mut line = Vec::new();
            self.grid.along(point, direction, |next, _| line.push(next));
            count += usize::from(line.into_iter().any(|next| {
                self.spot(next).ranks(mover).has_open_four(direction)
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
        self.rules.restricts(self.to_move) && self.spot(point).ranks(self.to_move).may_be_foul() && {
            let at = |cell| self.at(self.point(cell));
            renju::foul(self.rules.size(), self.to_move, self.cell(point), &at).is_some()
        }
    }

    /// Lists the legal moves worth a look. When blocking or parrying these are all that
    /// do not lose in two or four plies; otherwise [`Board::idle_moves`] has the rest.
    pub fn replies(&mut self, moves: &mut Vec<Point>) {
        moves.clear();
        match self.situation() {
            Situation::Wins(_) => moves.extend(self.winning_move()),
            Situation::Block => self.defences(Threat::Five, moves),
            Situation::Parry => {
                self.defences(Threat::Unstoppable, moves);
                moves.retain(|&point| self.threat(point, self.to_move) < Threat::Four);
                self.each_threat(self.to_move, Threat::Four, |point| moves.push(point));
            }
            Situation::Free => {
                self.roster.each(Mark::ALL, self.least_worthwhile(), |point| moves.push(point))
            }
        }
        if self.rules.restricts(self.to_move) {
            moves.retain(|&point| !self.is_foul(point));
        }
    }

    /// With K up to 5 one mark already makes a minor threat, so anything less is hardly ever the best move.
    fn least_worthwhile(&self) -> Threat {
        if self.rules.k() <= 5 { Threat::Minor } else { Threat::Faint }
    }

    /// The legal moves that [`Board::replies`] leaves out when nothing is forced.
    pub fn idle_moves(&self) -> impl Iterator<Item = Point> {
        let is_idle = |point| {
            self.threats.both(self.spot(point)).iter().all(|&threat| threat < self.least_worthwhile())
        };
        self.points().filter(move |&point| is_idle(point) && self.is_legal(point))
    }

    /// [`Board::replies`] for the move about to be played: with the idle cells near the marks,
    /// and with the most central cell when there is nothing else, even if it loses.
    pub fn choices(&mut self, moves: &mut Vec<Point>) {
        self.replies(moves);
        if self.situation() == Situation::Free {
            let is_near =
                |point| self.recent()[0].is_some_and(|last| distance(self.cell(point), self.cell(last)) <= 2);
            moves.extend(self.idle_moves().filter(|&point| self.spot(point).is_active() || is_near(point)));
        }
        if self.situation() == Situation::Free && !self.is_quick() {
            moves.retain(|&point| self.is_at_hand(point));
        }
        if moves.is_empty() {
            let centre = Cell::new(self.rules.size() / 2, self.rules.size() / 2);
            let urgency = |point| std::cmp::Reverse(self.threat(point, self.to_move.other()));
            let legal = self.points().filter(|&point| self.is_legal(point));
            moves.extend(legal.min_by_key(|&point| (urgency(point), distance(self.cell(point), centre))));
        }
    }

    /// With a large K a mark touches cells half a board away, and the network cannot tell them from its neighbours.
    fn is_at_hand(&self, point: Point) -> bool {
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
        let (danger, dangers) = (moves[0], moves.len());
        let by_closing = closable(self.rules);
        if threat == Threat::Five && !by_closing {
            return moves.truncate(usize::from(dangers == 1));
        }
        // Whatever stops them all stops the first, so it lies on one of that cell's fours.
        moves.push(danger);
        let ranks = self.spot(danger).ranks(attacker);
        for direction in (0..4).filter(|&direction| ranks.has_four(direction)) {
            self.grid.along(danger, direction, |point, _| {
                let in_line = self.spots[usize::from(point)].ranks(attacker).has_four(direction);
                if point != danger && (in_line || by_closing) {
                    moves.push(point);
                }
            });
        }
        let mut kept = dangers;
        for index in dangers..moves.len() {
            let defence = moves[index];
            if moves[..dangers].iter().all(|&danger| self.threat_after(defence, danger) < threat) {
                moves[kept] = defence;
                kept += 1;
            }
        }
        moves.truncate(kept);
        moves.drain(..dangers);
    }

    /// What the opponent would make at `danger` if the player to move first played `defence`.
    fn threat_after(&mut self, defence: Point, danger: Point) -> Threat {
        if defence == danger {
            return Threat::None;
        }
        let mut spot = self.spot(danger);
        if let Some(direction) = self.grid.joining(defence, danger) {
            self.grid.toggle(defence, self.to_move);
            spot = spot.with(direction, self.grid.pair(danger, direction));
            self.grid.toggle(defence, self.to_move);
        }
        self.threats.get(spot, self.to_move.other())
    }
}
