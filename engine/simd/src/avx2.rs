//! AVX2, which most but not all x86-64 processors have.

use std::arch::x86_64::*;

use bytemuck::must_cast as cast;

use crate::{CEILING, Row};

pub const NAME: &str = "AVX2";
const LANES: usize = 16;
/// The vectors that stay in registers while rows are added to them.
const TILE: usize = 16;

pub fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
}

#[target_feature(enable = "avx2")]
pub fn update(sums: &mut Row, added: &[&Row], removed: &[&Row]) {
    update_by_tiles!(sums, added, removed, __m256i, _mm256_add_epi16, _mm256_sub_epi16);
}

#[target_feature(enable = "avx2")]
pub fn weigh(sums: &Row, weights: &Row) -> i32 {
    let (zero, ceiling) = (_mm256_setzero_si256(), _mm256_set1_epi16(CEILING));
    let mut totals = zero;
    for (&sum, &weight) in sums.as_chunks::<LANES>().0.iter().zip(weights.as_chunks::<LANES>().0) {
        let active = _mm256_min_epi16(_mm256_max_epi16(cast(sum), zero), ceiling);
        let weighted = _mm256_mullo_epi16(active, cast(weight));
        totals = _mm256_add_epi32(totals, _mm256_madd_epi16(weighted, active));
    }
    cast::<_, [i32; 8]>(totals).into_iter().fold(0, i32::wrapping_add)
}
