//! Counts nodes and says when to stop.

use web_time::Instant;

/// Where the time comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TimeSource {
    /// The real clock.
    #[default]
    Real,
    /// The node count, at this many nodes a millisecond, which makes every answer repeatable.
    Nodes(u32),
}

/// How much work may be done: whichever runs out first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    /// The time, in milliseconds.
    pub millis: f64,
    /// The number of moves tried.
    pub nodes: u64,
}

impl Budget {
    /// So much time.
    pub fn millis(millis: f64) -> Budget {
        Budget { millis, nodes: u64::MAX }
    }

    /// So many nodes.
    pub fn nodes(nodes: u64) -> Budget {
        Budget { millis: f64::INFINITY, nodes }
    }

    /// A part of the budget.
    #[must_use]
    pub fn share(self, share: f64) -> Budget {
        Budget { millis: self.millis * share, nodes: (self.nodes as f64 * share) as u64 }
    }
}

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

pub struct Clock {
    pub time_source: TimeSource,
    /// How many nodes may pass between checks of the time.
    pub check_interval: u64,
    started: Instant,
    nodes: u64,
    next_check: u64,
    end: Budget,
}

impl Clock {
    pub fn new() -> Clock {
        Clock {
            time_source: TimeSource::Real,
            check_interval: 1,
            started: Instant::now(),
            nodes: 0,
            next_check: 0,
            end: Budget::nodes(0),
        }
    }

    /// The time and nodes spent since the clock was made.
    pub fn now(&self) -> Budget {
        let millis = match self.time_source {
            TimeSource::Real => self.started.elapsed().as_secs_f64() * 1000.0,
            TimeSource::Nodes(per_milli) => self.nodes as f64 / f64::from(per_milli),
        };
        Budget { millis, nodes: self.nodes }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time and nodes spent since an earlier [`Clock::now`].
    pub fn since(&self, then: Budget) -> Budget {
        let now = self.now();
        Budget { millis: now.millis - then.millis, nodes: now.nodes - then.nodes }
    }

    /// What remains of a budget that began at an earlier [`Clock::now`].
    pub fn left(&self, budget: Budget, then: Budget) -> Budget {
        let spent = self.since(then);
        Budget {
            millis: (budget.millis - spent.millis).max(0.0),
            nodes: budget.nodes.saturating_sub(spent.nodes),
        }
    }

    /// Sets how much may be done from now on.
    pub fn set_budget(&mut self, budget: Budget) {
        let now = self.now();
        self.end =
            Budget { millis: now.millis + budget.millis, nodes: now.nodes.saturating_add(budget.nodes) };
        self.next_check = self.nodes;
    }

    /// Counts a node.
    #[inline]
    pub fn tick(&mut self) -> Result<(), OutOfBudget> {
        self.nodes += 1;
        if self.nodes < self.next_check { Ok(()) } else { self.check() }
    }

    #[cold]
    fn check(&mut self) -> Result<(), OutOfBudget> {
        if self.nodes >= self.end.nodes || self.now().millis >= self.end.millis {
            return Err(OutOfBudget);
        }
        self.next_check = (self.nodes + self.check_interval).min(self.end.nodes);
        Ok(())
    }
}
