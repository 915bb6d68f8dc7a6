//! The recipe: each vertex chooses among the colours that its earlier neighbours have left.

use foldm::prelude::*;

/// `earlier[v]` lists the neighbours of vertex `v` that come before it. There are at most 64 colours.
pub fn colourings(earlier: &[Vec<usize>], colours: u8) -> impl Iterator<Item = Vec<u8>> {
    earlier.iter().build_m(move |so_far, neighbours| free_colours(so_far, neighbours, colours))
}

/// It reads `so_far` at once, so what it returns does not borrow it.
pub fn free_colours(
    so_far: &[u8],
    neighbours: &[usize],
    colours: u8,
) -> impl Iterator<Item = u8> + use<> {
    let taken = neighbours.iter().fold(0u64, |taken, &v| taken | 1 << so_far[v]);
    (0..colours).filter(move |colour| taken >> colour & 1 == 0)
}
