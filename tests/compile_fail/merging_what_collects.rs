use foldm::prelude::*;

fn main() {
    let _ = unfold_m(0u8, |n| [Some((n, n))]).merged_by(|&n| n, |_, _| {});
}
