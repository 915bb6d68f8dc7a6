use foldm::prelude::*;

fn main() {
    let _ = (1..4).filter_m(|n| *n > 1);
}
