//! What sets levels 1 to 9 apart.

use xo::advice::Level;

/// How one level plays. Chances are in per cent.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The chance of overlooking its own winning move, where the line is easy to see.
    pub miss_win: u8,
    /// The same for a four that it must block.
    pub miss_four: u8,
    /// The same for an open three.
    pub miss_three: u8,
    /// The chance, when nothing is forced, of extending its own lines with no thought for the opponent's.
    pub absorbed: u8,
    /// The chance of otherwise playing by instinct, without a search.
    pub hasty: u8,
    /// The nodes in a search.
    pub nodes: u32,
    /// The largest error that a search adds to each evaluation.
    pub noise: i32,
}

/// Levels 1 to 9, set by matches so that the steps between them are about equal.
#[rustfmt::skip]
const SKILLS: [Skill; 9] = [
    Skill { miss_win: 10, miss_four: 45, miss_three: 45, absorbed: 100, hasty: 100, nodes:     0, noise:   0 },
    Skill { miss_win:  2, miss_four:  9, miss_three: 17, absorbed:  30, hasty: 100, nodes:     0, noise:   0 },
    Skill { miss_win:  0, miss_four:  0, miss_three:  1, absorbed:   0, hasty: 100, nodes:     0, noise:   0 },
    Skill { miss_win:  0, miss_four:  0, miss_three:  1, absorbed:   0, hasty:  36, nodes:   175, noise: 195 },
    Skill { miss_win:  0, miss_four:  0, miss_three:  0, absorbed:   0, hasty:   9, nodes:   360, noise: 148 },
    Skill { miss_win:  0, miss_four:  0, miss_three:  0, absorbed:   0, hasty:   0, nodes:   760, noise: 112 },
    Skill { miss_win:  0, miss_four:  0, miss_three:  0, absorbed:   0, hasty:   0, nodes:  2600, noise:  76 },
    Skill { miss_win:  0, miss_four:  0, miss_three:  0, absorbed:   0, hasty:   0, nodes:  9000, noise:  45 },
    Skill { miss_win:  0, miss_four:  0, miss_three:  0, absorbed:   0, hasty:   0, nodes: 45000, noise:  20 },
];

impl Skill {
    /// A level's skill. Master has none, because nothing but time limits it.
    pub fn of(level: Level) -> Option<Skill> {
        SKILLS.get(usize::from(level.number()) - 1).copied()
    }
}
