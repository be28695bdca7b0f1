//! Endgame drills, played out against the best defence.
