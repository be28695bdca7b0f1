//! The loop that adds and removes rows, which is the same for every kind of vector.

/// For a module that has `TILE`, `LANES`, `Row` and `cast`. It is a macro because only code that
/// is written inside a `target_feature` function is sure to be compiled with that feature.
macro_rules! update_by_tiles {
    ($sums:ident, $added:ident, $removed:ident, $vector:ty, $add:ident, $subtract:ident) => {
        let (tiles, _) = $sums.as_chunks_mut::<{ TILE * LANES }>();
        for (index, tile) in tiles.iter_mut().enumerate() {
            let part = |row: &Row| -> [$vector; TILE] {
                cast(row.as_chunks::<{ TILE * LANES }>().0[index])
            };
            let mut held: [$vector; TILE] = cast(*tile);
            for row in $added {
                for (sum, term) in held.iter_mut().zip(&part(row)) {
                    *sum = $add(*sum, *term);
                }
            }
            for row in $removed {
                for (sum, term) in held.iter_mut().zip(&part(row)) {
                    *sum = $subtract(*sum, *term);
                }
            }
            *tile = cast(held);
        }
    };
}
