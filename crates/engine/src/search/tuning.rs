//! The search's parameters, set by matches.
//!
//! Depths are in sixteenths of a ply. Scores are in units of 1/200 of a logit of winning
//! chances. A move's prior is its policy logit, in units of 1/64.

/// The depth that an ordinary move uses up.
pub const QUIET_DEPTH: i32 = 13;
/// The depth that making a four uses up. Forcing moves use less, which extends their lines.
pub const FOUR_DEPTH: i32 = 9;
/// The depth that answering an open three uses up. Blocking a four uses none.
pub const BLOCK_THREE_DEPTH: i32 = 6;
/// The extra depth used up each time that the likeliest move's probability halves,
/// because a position with many plausible moves costs more to search.
pub const BRANCHING_DEPTH: i32 = 5;
/// Internal iterative reduction: the depth taken from a position that has no move in the table.
pub const IIR_REDUCTION: i32 = 11;

/// Threat extension: an open three is still answered this far past the last depth.
pub const THREE_EXTENSION_DEPTH: i32 = 14;
/// There is no threat extension when the estimate is this far below alpha.
pub const THREE_EXTENSION_MARGIN: i32 = 200;

/// Late move reduction (LMR), for each logit by which a move's prior is below the best.
pub const LMR_PER_LOGIT: i32 = 13;
/// LMR in quarters, multiplied by the logarithms of the move's number and of the depth.
pub const LMR_MOVE_COUNT: i32 = 10;
/// Extra LMR when the table has a best move, since the others are then less likely to matter.
pub const LMR_TABLE_MOVE: i32 = 5;
/// Extra LMR when the estimate is [`LMR_EVAL_RANGE`] below alpha. It shrinks in proportion,
/// and is negative above alpha.
pub const LMR_EVAL: i32 = 9;
pub const LMR_EVAL_RANGE: i32 = 300;
/// How much less LMR there is on the principal variation.
pub const LMR_PV_DISCOUNT: i32 = 12;

/// Move ordering: the bonus to the prior of a move that caused a cut-off at the same ply.
pub const KILLER_BONUS: i32 = 63;
/// The bonus for a move that caused a cut-off in reply to the same last move.
pub const COUNTER_MOVE_BONUS: i32 = 50;
/// The largest bonus from the history heuristic.
pub const HISTORY_BONUS: i32 = 195;

/// Policy pruning: a move is skipped when its prior is this far below the best.
pub const POLICY_PRUNING_MARGIN: i32 = 75;
pub const POLICY_PRUNING_PER_PLY: i32 = 46;
/// Futility pruning: when the estimate is this far below alpha, policy pruning's
/// margin shrinks by [`FUTILITY_NARROWING`].
pub const FUTILITY_MARGIN: i32 = 100;
pub const FUTILITY_PER_PLY: i32 = 80;
pub const FUTILITY_NARROWING: i32 = 71;
/// Move count pruning: the most moves tried at depth 0.
pub const MOVE_COUNT_LIMIT: i32 = 3;
/// The further moves tried for each ply of depth, in sixteenths of a move.
pub const MOVE_COUNT_PER_PLY: i32 = 26;

/// Reverse futility pruning: a position is not searched when its estimate is this far above beta.
pub const REVERSE_FUTILITY_MARGIN: i32 = 63;
pub const REVERSE_FUTILITY_PER_PLY: i32 = 51;
/// Added to that margin when the player faces an open three.
pub const REVERSE_FUTILITY_THREE: i32 = 20;
/// Taken from that margin when the estimate has risen since the player's last turn.
pub const REVERSE_FUTILITY_IMPROVING: i32 = 50;
/// Razoring: when the estimate is this far below alpha, only a win by continuous fours is looked for.
pub const RAZORING_MARGIN: i32 = 147;
pub const RAZORING_PER_PLY: i32 = 106;

/// The most fours tried in one VCF search, which could otherwise branch almost without end.
pub const MAX_VCF_FOURS: i32 = 22;
/// Half the width of the first aspiration window.
pub const ASPIRATION_WINDOW: i32 = 50;

/// The prover runs once either side leads by this score.
pub const PROVER_MIN_SCORE: i32 = 150;
/// The prover's nodes, in per cent of the search's, for each 100 of score beyond that.
pub const PROVER_SHARE: i32 = 40;
pub const MAX_PROVER_SHARE: i32 = 800;
/// The most attacking moves that the prover tries in a position.
pub const MAX_PROOF_MOVES: i32 = 16;
/// The most positions visited in one replay of a known win.
pub const MAX_REPLAY_NODES: i32 = 500;

// The rest set the prover's costs, which estimate the work left in a proof. All are in hundredths.

/// The attacker's lead, in logits, at which a position costs 2.
pub const PROOF_LEAD: i32 = 1200;
/// How fast the cost grows, exponentially, as the lead shrinks.
pub const PROOF_STEEPNESS: i32 = 55;
/// Multiplies the cost when the defender must answer an open three.
pub const PROOF_THREE_FACTOR: i32 = 200;
/// Multiplies the cost when the defender is free to play anywhere.
pub const PROOF_FREE_FACTOR: i32 = 1200;
/// How fast an attacking move's cost grows, exponentially, as its prior falls.
pub const PROOF_PRIOR_STEEPNESS: i32 = 110;
/// Multiplies the cost of an attacking move that threatens nothing.
pub const PROOF_QUIET_MOVE_FACTOR: i32 = 150;
/// Multiplies the cost of an attacking move that won in a sibling position.
pub const PROOF_KILLER_FACTOR: i32 = 80;
/// Added for each ply, so that short proofs are preferred.
pub const PROOF_COST_PER_PLY: i32 = 50;
/// The least that a defence costs.
pub const PROOF_MIN_DEFENCE_COST: i32 = 200;
/// The prover stays with a move until it costs this many times the next best, as in df-pn's 1 + ε trick.
pub const PROOF_THRESHOLD_FACTOR: i32 = 125;
/// Added for the nodes already spent on a position, so that a cost guessed too low cannot trap the prover.
pub const PROOF_COST_PER_1000_NODES: i32 = 2000;
