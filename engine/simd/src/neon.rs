//! NEON, which every 64-bit phone has.

use std::arch::aarch64::*;

use bytemuck::must_cast as cast;

use crate::{CEILING, Row};

pub const NAME: &str = "NEON";
const LANES: usize = 8;
/// The vectors that stay in registers while rows are added to them.
const TILE: usize = 16;

pub fn is_available() -> bool {
    cfg!(target_feature = "neon")
}

#[target_feature(enable = "neon")]
pub fn update(sums: &mut Row, added: &[&Row], removed: &[&Row]) {
    update_by_tiles!(sums, added, removed, int16x8_t, vaddq_s16, vsubq_s16);
}

#[target_feature(enable = "neon")]
pub fn weigh(sums: &Row, weights: &Row) -> i32 {
    let (zero, ceiling) = (vdupq_n_s16(0), vdupq_n_s16(CEILING));
    let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
    for (&sum, &weight) in sums.as_chunks::<LANES>().0.iter().zip(weights.as_chunks::<LANES>().0) {
        let active = vminq_s16(vmaxq_s16(cast(sum), zero), ceiling);
        let weighted = vmulq_s16(active, cast(weight));
        low = vmlal_s16(low, vget_low_s16(weighted), vget_low_s16(active));
        high = vmlal_high_s16(high, weighted, active);
    }
    vaddvq_s32(vaddq_s32(low, high))
}
