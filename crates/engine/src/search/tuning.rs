//! The search's margins, set by matches. Depths are in sixteenths of a ply, scores
//! are 200 to a logit of winning chances, and priors 64 to a logit of odds.

/// The depth that a move uses up when it parries an open three, and when it makes a four.
pub const PARRY_COST: i32 = 8;
pub const FOUR_COST: i32 = 12;
/// The depth taken from a position that the table has no move for.
pub const UNKNOWN_COST: i32 = 8;

/// The depth taken from a move for each logit that its prior lies below the best.
pub const GAP_REDUCTION: i32 = 12;
/// The same for coming late at a great depth, in quarters.
pub const LATE_REDUCTION: i32 = 12;
/// The sixteenths of a reduction that remain on the main line.
pub const MAIN_LINE_REDUCTION: i32 = 12;
/// What the move that refuted a sibling position gains in prior.
pub const KILLER_BONUS: i32 = 96;

/// How far below the best prior a move is still tried: so far, and more for each ply of depth.
pub const WIDEST_GAP: i32 = 110;
pub const WIDEST_GAP_A_PLY: i32 = 32;
/// How much narrower that is when the estimate lies this far, and more for each ply, below alpha.
pub const BLEAK_NARROWING: i32 = 50;
pub const BLEAK: i32 = 100;
pub const BLEAK_A_PLY: i32 = 80;
/// The most moves tried: so many, and sixteenths more for each ply.
pub const MOST_MOVES: i32 = 3;
pub const MOST_MOVES_A_PLY: i32 = 24;

/// How far above beta an estimate is believed without search, with more for each ply and when parrying.
pub const SAFE: i32 = 30;
pub const SAFE_A_PLY: i32 = 60;
pub const SAFE_PARRYING: i32 = 40;
/// How far below alpha an estimate is believed once fours have been tried.
pub const HOPELESS: i32 = 100;
pub const HOPELESS_A_PLY: i32 = 120;

/// The most fours tried at one leaf; runs can branch without end.
pub const MOST_FOURS: i32 = 24;
/// Half the width of the first window at the root.
pub const ASPIRATION: i32 = 50;
