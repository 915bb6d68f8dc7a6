use foldm::prelude::*;

fn main() {
    let _ = (1..4u32).for_each_m(|n| guard(n < 3));
}
