//! A move, its reason, and the lines that show it.

use super::{Adviser, Game};
use crate::board::{Situation, Threat};
use crate::clock::Budget;
use crate::engine::Judgement;
use crate::score::PROVEN;
use xo::advice::{Hint, Reason, Verdict};
use xo::board::{Cell, Direction, Line, Mark, Position};

const CHOOSING_MILLIS: f64 = 170.0;
const ONLY_MOVE_MILLIS: f64 = 50.0;

impl Adviser {
    pub(super) fn hint(&mut self, game: &Game) -> Hint {
        let judgement = self.judge(game, Budget::millis(CHOOSING_MILLIS));
        let (cell, position, mover) = (judgement.cell, &game.position, game.position.to_move());
        let reason = self.reason(position, judgement);
        let lines = match reason {
            Reason::WinsNow => {
                let mut won = position.clone();
                won.play(cell).map_or(Vec::new(), |()| won.winning_runs().to_vec())
            }
            Reason::DoubleThreat | Reason::ForcedWin(_) => strongest_lines(position, cell, mover),
            Reason::BlocksWin => self.blocked_lines(position, cell, Threat::Five),
            Reason::StopsThreat | Reason::OnlyMove | Reason::HoldsOut => {
                let blocked = self.blocked_lines(position, cell, Threat::Five);
                if blocked.is_empty() {
                    self.blocked_lines(position, cell, Threat::Unstoppable)
                } else {
                    blocked
                }
            }
            Reason::HoldsDraw | Reason::LooksBest => Vec::new(),
        };
        Hint { cell, reason, lines }
    }

    fn reason(&mut self, position: &Position, Judgement { cell, verdict }: Judgement) -> Reason {
        let board = &mut self.engine.searcher.board;
        let (point, mover, situation) = (board.point(cell), board.to_move(), board.situation());
        let threat = board.threat(point, mover);
        if threat == Threat::Five {
            return Reason::WinsNow;
        }
        let must_block = board.can_make(mover.other(), Threat::Five);
        // A quick win need not be a double threat: in renju one four wins if its block is forbidden.
        let is_double = board.count_threats(point) > 1;
        board.play(point);
        let (blocks, stops_three) = (
            !board.can_make(mover.other(), Threat::Five),
            !board.can_make(mover.other(), Threat::Unstoppable),
        );
        board.undo();
        match verdict {
            _ if must_block && blocks => Reason::BlocksWin,
            Verdict::Win(2) if is_double => Reason::DoubleThreat,
            Verdict::Win(3) if is_double && matches!(threat, Threat::DoubleThree | Threat::FourThree) => {
                Reason::DoubleThreat
            }
            Verdict::Win(moves) => Reason::ForcedWin(moves),
            Verdict::Loss(_) => Reason::HoldsOut,
            _ if self.all_others_lose(position, cell, verdict) => Reason::OnlyMove,
            _ if situation == Situation::BlockThree && stops_three => Reason::StopsThreat,
            Verdict::Draw => Reason::HoldsDraw,
            Verdict::Estimate(_) => Reason::LooksBest,
        }
    }

    /// Whether there are other moves, and each is proven to lose.
    fn all_others_lose(&mut self, position: &Position, cell: Cell, verdict: Verdict) -> bool {
        let (budget, chosen) = (Budget::millis(ONLY_MOVE_MILLIS), self.engine.searcher.board.point(cell));
        if position.legal_moves().nth(1).is_none() {
            return false;
        }
        if verdict == Verdict::Draw
            && let Some(mut solver) = self.engine.solver(position, budget)
        {
            return solver
                .legal_moves()
                .into_iter()
                .all(|point| point == chosen || solver.keeps_value(point, verdict) == Ok(false));
        }
        let searcher = &mut self.engine.searcher;
        match &searcher.think(budget, 2, &mut |_| true).root_moves[..] {
            [only] => only.cell == cell && searcher.board.situation() == Situation::BlockThree,
            [best, second] => best.cell == cell && best.score > -PROVEN && second.score < -PROVEN,
            _ => false,
        }
    }

    /// The lines of the opponent's threats of this strength that a move gets in the way of.
    fn blocked_lines(&self, position: &Position, cell: Cell, threat: Threat) -> Vec<Line> {
        let (opponent, mut dangers) = (position.to_move().other(), Vec::new());
        self.engine.searcher.board.each_threat(opponent, threat, |point| dangers.push(point));
        let mut after = position.clone();
        let within = if threat == Threat::Five { 1 } else { 2 };
        let mut lines: Vec<Line> = Vec::new();
        for danger in after.play(cell).map_or(Vec::new(), |()| self.engine.cells(dangers)) {
            for (line, _) in position.lines_within(danger, opponent, within) {
                let survives = after.lines_within(danger, opponent, within).any(|(other, _)| other == line);
                // A threat in the very cell played is shown in every direction, so that a double threat
                // looks like one.
                let is_shown =
                    lines.iter().any(|shown| shown.direction == line.direction && shown.contains(danger));
                if !is_shown && (!survives || danger == cell) {
                    lines.push(line);
                }
            }
        }
        lines
    }
}

/// The lines to show for an attacking move. In each direction, those nearest to a win are joined into one.
/// Lines left at most two moves short are shown, or if there are none, those three moves short.
fn strongest_lines(position: &Position, cell: Cell, mark: Mark) -> Vec<Line> {
    let joined = |direction: Direction, within| {
        let along =
            || position.lines_within(cell, mark, within).filter(|(line, _)| line.direction == direction);
        let fewest =
            along().map(|(_, missing)| missing).min().filter(|&missing| missing < position.rules().k())?;
        let best = || along().filter(|&(_, missing)| missing == fewest).map(|(line, _)| line);
        let (start, end) = (best().map(|line| line.start).min()?, best().map(Line::end).max()?);
        Some(Line { start, direction, len: crate::board::distance(start, end) + 1 })
    };
    let lines = |within| {
        Direction::ALL.into_iter().filter_map(|direction| joined(direction, within)).collect::<Vec<_>>()
    };
    Some(lines(3)).filter(|lines| !lines.is_empty()).unwrap_or_else(|| lines(4))
}
