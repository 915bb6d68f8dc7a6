//! The recipe: choose a colour for each vertex, and test it against those already chosen.

use foldm::prelude::*;

/// `earlier[v]` lists the neighbours of vertex `v` that come before it.
pub fn colourings(earlier: &[Vec<usize>], colours: u8) -> impl Iterator<Item = Vec<u8>> {
    replicate_m(earlier.len(), move || 0..colours).filter_choices(|so_far, &colour| {
        earlier[so_far.len()].iter().all(|&v| so_far[v] != colour)
    })
}
