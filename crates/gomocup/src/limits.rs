//! How much time and memory the referee allows.

use xo_engine::Budget;

/// The most memory worth giving to the tables.
const MAX_TABLE_BYTES: u64 = 48 << 20;
/// The memory that the program needs besides its tables.
const OTHER_BYTES: u64 = 8 << 20;
/// The most table memory for each millisecond of a turn, so that allocating it cannot overrun the turn.
const TABLE_BYTES_PER_MILLI: u64 = 256 << 10;
/// The number of moves over which the rest of a match's time is spread.
const MOVES_TO_GO: f64 = 16.0;
/// The time kept back for the pipes and the referee. Only `USABLE_SHARE` of a turn is used, too.
const MOVE_OVERHEAD_MILLIS: f64 = 5.0;
const USABLE_SHARE: f64 = 0.97;
/// The nodes searched when there is no time, or the referee asks for a move as fast as possible.
const MIN_NODES: u64 = 500;

/// The limits, as the protocol gives them: 0 is no limit, except for a turn.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub turn_millis: u64,
    pub match_millis: u64,
    /// What the referee last said was left, if it has said since the last move.
    pub reported_millis: Option<u64>,
    left_millis: f64,
    pub bytes: u64,
    pub nodes: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            turn_millis: 1000,
            match_millis: 0,
            reported_millis: None,
            left_millis: f64::INFINITY,
            bytes: 0,
            nodes: 0,
        }
    }
}

impl Limits {
    /// Resets the match's clock.
    pub fn restart(&mut self) {
        self.left_millis = if self.match_millis == 0 { f64::INFINITY } else { self.match_millis as f64 };
    }

    /// Takes a move's time off the match's clock.
    pub fn spend(&mut self, millis: f64) {
        (self.left_millis, self.reported_millis) = (self.left() - millis, None);
    }

    fn left(&self) -> f64 {
        self.reported_millis.map_or(self.left_millis, |millis| millis as f64)
    }

    /// What may be spent on a move, of which `spent_millis` have gone.
    pub fn budget(&self, spent_millis: f64) -> Budget {
        let millis = (self.turn_millis as f64).min(self.left() / MOVES_TO_GO) * USABLE_SHARE
            - MOVE_OVERHEAD_MILLIS
            - spent_millis;
        match millis < 1.0 {
            true => Budget { millis: 1.0, nodes: MIN_NODES },
            false => Budget { millis, nodes: if self.nodes == 0 { u64::MAX } else { self.nodes } },
        }
    }

    pub fn table_bytes(&self) -> usize {
        let allowed = if self.bytes == 0 { u64::MAX } else { self.bytes.saturating_sub(OTHER_BYTES) };
        allowed.min(self.turn_millis.saturating_mul(TABLE_BYTES_PER_MILLI)).clamp(1 << 16, MAX_TABLE_BYTES)
            as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_gets_less_than_the_turn_and_much_less_than_the_match() {
        let turn = Limits { turn_millis: 200, ..Limits::default() };
        assert!((150.0..200.0).contains(&turn.budget(0.0).millis));
        assert!(turn.budget(150.0).millis < 50.0);
        assert!(Limits { left_millis: 400.0, ..turn }.budget(0.0).millis < 40.0);
        assert_eq!(Limits { turn_millis: 0, ..turn }.budget(0.0).nodes, MIN_NODES);
    }

    #[test]
    fn the_time_left_that_was_told_outlasts_a_start_but_not_a_move() {
        let mut limits = Limits { reported_millis: Some(200), ..Limits::default() };
        limits.restart();
        assert!(limits.budget(0.0).millis < 20.0);
        limits.spend(10.0);
        assert!(limits.budget(0.0).millis < 20.0);
        limits.restart();
        assert!(limits.budget(0.0).millis > 900.0);
    }

    #[test]
    fn a_short_turn_gets_small_tables() {
        assert!(Limits { turn_millis: 10, ..Limits::default() }.table_bytes() < 4 << 20);
    }

    #[test]
    fn the_tables_leave_room_for_the_program() {
        assert_eq!(Limits { bytes: 32 << 20, ..Limits::default() }.table_bytes(), 24 << 20);
        assert_eq!(Limits::default().table_bytes(), 48 << 20);
    }
}
