use foldm::prelude::*;

fn main() {
    let _ = (1..4u32).fold_m(0u32, |sum, n| Some(format!("{sum}{n}")));
}
