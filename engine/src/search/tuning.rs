//! The search's margins, in centipawns unless they say otherwise. They suit this network's scale,
//! and only a match can tell whether a change is a gain.

/// From this lead the game is decided, and what is left to find is a mate. Bold pruning wins no
/// more games there, and hides the sacrifices that mates begin with, so it is eased.
pub const DECIDED: i32 = 350;

// Pruning a whole node

/// Razoring: a node this far below alpha, per ply of depth, gets only a quiescence search.
pub const RAZOR_MARGIN: i32 = 180;
/// A node this far above beta, per ply of depth, returns its static evaluation.
pub const REVERSE_FUTILITY_MARGIN: i32 = 42;
/// The deepest node that may: in an open game, and in a decided one.
pub const REVERSE_FUTILITY_DEPTH: [i32; 2] = [8, 3];
/// Even a safe node must beat beta by something.
pub const REVERSE_FUTILITY_MIN_MARGIN: i32 = 12;
/// A null move is tried only this far above beta, since nearer it seldom fails high.
pub const NULL_MOVE_MARGIN: i32 = 50;
/// The margin falls by this per ply of depth, as a null move is cheap beside a deep search.
pub const NULL_MOVE_MARGIN_PER_PLY: i32 = 12;
/// Each such step above beta reduces the null move search by one more ply.
pub const NULL_MOVE_REDUCTION_STEP: i32 = 130;
/// By how much a capture must beat beta in a shallow search to be trusted.
pub const PROBCUT_MARGIN: i32 = 120;
/// From this depth a node with no move in the transposition table is reduced by a ply.
pub const INTERNAL_REDUCTION_DEPTH: i32 = 4;

// Pruning one move

/// Late move pruning skips quiet moves after this many, plus a term in the depth squared.
pub const LATE_MOVE_BASE: i32 = 3;
/// The most that a quiet move is expected to gain at once.
pub const FUTILITY_MARGIN: i32 = 90;
/// What it may gain with each further ply of depth.
pub const FUTILITY_PER_PLY: i32 = 50;
/// A history this bad rules a quiet move out near the leaves.
pub const HISTORY_PRUNING_PER_PLY: i32 = 2800;
/// The history that is worth a ply when a move is judged for pruning.
pub const HISTORY_PER_PLY: i32 = 8192;
/// The material that a capture may lose and still be tried.
pub const CAPTURE_LOSS_PER_PLY: i32 = 95;
/// Likewise for a quiet move, times the square of the plies left.
pub const QUIET_LOSS: i32 = 18;
/// What a capture may gain in quiescence besides material.
pub const DELTA_MARGIN: i32 = 70;

// Late move reductions, in fractions of a ply

/// What every move after the first starts with.
pub const BASE_REDUCTION: i32 = 235;
/// In 64ths, times the logarithms of the depth and of the move's place.
pub const REDUCTION_GROWTH: i32 = 13;
/// Added at a node off the principal variation (PV).
pub const NON_PV: i32 = 200;
/// Subtracted if the position has been on the PV, as it may matter again.
pub const WAS_PV: i32 = 220;
/// Added at an expected cut node, where the refutation should have come first.
pub const CUT_NODE: i32 = 380;
/// Subtracted while the mover's evaluation is rising.
pub const IMPROVING: i32 = 200;
/// Added if the transposition table's move is a capture.
pub const TT_MOVE_IS_CAPTURE: i32 = 220;
/// Added once several of the node's moves were refuted.
pub const MANY_CUTOFFS: i32 = 180;
/// Subtracted for a move that changes the material.
pub const CAPTURE: i32 = 300;
/// Subtracted at the root, whose moves are only roughly ordered after the first: in an open game,
/// and in a decided one.
pub const AT_THE_ROOT: [i32; 2] = [300, 700];
/// The history score that changes a reduction by one such fraction.
pub const HISTORY_PER_PART: i32 = 36;

// Extensions

/// Below this depth the test for a singular move costs more than it finds.
pub const SINGULAR_DEPTH: i32 = 6;
/// In 16ths, for each ply: how far all other moves must fall short.
pub const SINGULAR_MARGIN: i32 = 10;
/// Falling short by this much more earns a second ply.
pub const DOUBLE_EXTENSION_MARGIN: i32 = 12;
/// A reduced move that leads by this much is searched a ply deeper.
pub const DEEPER_MARGIN: i32 = 30;
/// One that leads by less than this, a ply less deep.
pub const SHALLOWER_MARGIN: i32 = 5;

// The root

/// Half the first aspiration window around a level score. Large scores get a wider one.
pub const ASPIRATION_MARGIN: i32 = 12;
