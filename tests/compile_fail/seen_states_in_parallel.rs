use foldm::prelude::*;
use foldm::search::{Divisible, Search};

fn shared<I>(_: Search<I, impl Divisible>) {}

fn main() {
    shared(unfold_m(0u8, |n| [Some((n, n))]).skip_seen(|&n| n));
}
