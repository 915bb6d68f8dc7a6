use foldm::prelude::*;

fn main() {
    let _ = (0..2).fold_m(0u8, |n, _| Ok::<_, String>(vec![n, n + 1]));
}
