use foldm::prelude::*;

fn main() {
    let _ = foldm::powerset(0..9u8).map_slice(|subset| subset.len()).into_par_iter();
}
