//! The search's margins, set by matches. Depths are in sixteenths of a ply, scores
//! are 200 to a logit of winning chances, and priors 64 to a logit of odds.

/// The depth that a move uses up: in general, when it makes a four, and when it parries a three.
pub const QUIET_COST: i32 = 13;
pub const FOUR_COST: i32 = 9;
pub const PARRY_COST: i32 = 6;
/// The further depth for each halving of the likeliest move's chance of being best.
pub const DOUBT_COST: i32 = 5;
/// The depth taken from a position that the table has no move for.
pub const UNKNOWN_COST: i32 = 11;
/// How far past the last depth a three is still parried, unless the estimate is this far below alpha.
pub const PARRY_GRACE: i32 = 14;
pub const PARRY_MARGIN: i32 = 200;

/// The depth taken from a move for each logit that its prior lies below the best.
pub const GAP_REDUCTION: i32 = 13;
/// The same for coming late at a great depth, in quarters.
pub const LATE_REDUCTION: i32 = 10;
/// The same when the table names another move.
pub const RIVAL_REDUCTION: i32 = 5;
/// The same when the estimate is this far below alpha; as far above, it is given instead.
pub const BEHIND_REDUCTION: i32 = 9;
pub const MOST_BEHIND: i32 = 300;
/// How much less is taken on the main line.
pub const MAIN_LINE_RELIEF: i32 = 12;
/// What a move gains in prior for refuting a sibling position, for refuting the same
/// last move elsewhere, and at most for its history.
pub const KILLER_BONUS: i32 = 63;
pub const COUNTER_BONUS: i32 = 50;
pub const HISTORY_BONUS: i32 = 195;

/// How far below the best prior a move is still tried: so far, and more for each ply of depth.
pub const WIDEST_GAP: i32 = 75;
pub const WIDEST_GAP_A_PLY: i32 = 46;
/// How much narrower that is when the estimate lies this far, and more for each ply, below alpha.
pub const BLEAK_NARROWING: i32 = 71;
pub const BLEAK: i32 = 100;
pub const BLEAK_A_PLY: i32 = 80;
/// The most moves tried: so many, and sixteenths more for each ply.
pub const MOST_MOVES: i32 = 3;
pub const MOST_MOVES_A_PLY: i32 = 26;

/// How far above beta an estimate is believed without search, with more for each ply and when parrying.
pub const SAFE: i32 = 63;
pub const SAFE_A_PLY: i32 = 51;
pub const SAFE_PARRYING: i32 = 20;
/// How much less is asked when the estimate has risen since the player's last turn.
pub const SAFE_RISING: i32 = 50;
/// How far below alpha an estimate is believed once fours have been tried.
pub const HOPELESS: i32 = 147;
pub const HOPELESS_A_PLY: i32 = 106;

/// The most fours tried at one leaf; runs can branch without end.
pub const MOST_FOURS: i32 = 22;
/// Half the width of the first window at the root.
pub const ASPIRATION: i32 = 50;

/// The score from which the prover joins in; the nodes that it gets for each hundred of
/// the search's, for each hundred of score beyond that; and the most that it gets.
pub const PROVE_ABOVE: i32 = 150;
pub const PROVE_SHARE: i32 = 40;
pub const MOST_PROVE_SHARE: i32 = 800;

// The rest are the prover's, in hundredths.

/// The lead, in logits, at which a position costs 2; and how steeply the cost rises as the lead falls.
pub const PROOF_LEAD: i32 = 1200;
pub const PROOF_STEEPNESS: i32 = 55;
/// How much dearer a position is when the defender is to parry, and when free to play anywhere.
pub const PROOF_PARRY: i32 = 200;
pub const PROOF_QUIET: i32 = 1200;
/// How steeply an attacking move's cost rises as its prior falls, and its factors for
/// threatening nothing and for having won in a sibling position.
pub const PROOF_GAP: i32 = 110;
pub const PROOF_QUIET_MOVE: i32 = 150;
pub const PROOF_KILLER: i32 = 80;
/// The cost of each ply, and the least cost of a defence.
pub const PROOF_TOLL: i32 = 50;
pub const PROOF_LEAST: i32 = 200;
/// How far above the next best a move's cost may rise before it is left.
pub const PROOF_PERSISTENCE: i32 = 125;
/// The most attacking moves tried in a position; a plain count.
pub const PROOF_MOVES: i32 = 16;
/// The most positions in one replay of remembered moves; a plain count.
pub const REPLAY_NODES: i32 = 500;
/// What a thousand nodes spent on a position add to its cost, so that no guess can hold the prover for ever.
pub const PROOF_FATIGUE: i32 = 2000;
