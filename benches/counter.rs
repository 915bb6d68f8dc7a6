//! The N-queens counter on one thread, at its best and held to AVX2. Numbers as arguments are sizes.

#[macro_use]
mod common;

use std::time::Instant;

use foldm::queens::{Counter, Puzzle, count};
use rayon::ThreadPoolBuilder;

/// The textbook counter: bit masks, and only the left half of the first row.
fn plain_recursion(n: u8) -> u128 {
    fn complete(all: u32, down: u32, left: u32, right: u32) -> u64 {
        let (mut free, mut count) = (all & !(down | left | right), u64::from(down == all));
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            count += complete(all, down | queen, (left | queen) << 1, (right | queen) >> 1);
        }
        count
    }

    let starting_in = |column: u8| {
        let (queen, copies) = (1 << column, if 2 * column + 1 == n { 1 } else { 2 });
        copies * u128::from(complete((1 << n) - 1, queen, queen << 1, queen >> 1))
    };
    (0..n.div_ceil(2)).map(starting_in).sum()
}

fn main() {
    let [one, two] =
        [1, 2].map(|threads| ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    for n in [8, 12, 15] {
        race!(format!("counter and recursion, {n} queens");
            "one thread": one.install(|| count(n).unwrap()),
            "two threads": two.install(|| count(n).unwrap()),
            "plain recursion": plain_recursion(n),
        );
    }

    let mut sizes = Vec::from_iter(common::arguments().iter().filter_map(|word| word.parse().ok()));
    if sizes.is_empty() && common::is_wanted("counter by size") {
        sizes = vec![15, 16, 17, 18];
    }
    for n in sizes {
        let counter = Counter::solutions(Puzzle::new(n).unwrap());
        let [(best, count), (held, same)] =
            [counter.clone(), counter.held_to_avx2()].map(|counter| {
                let start = Instant::now();
                let count = one.install(|| counter.run());
                (start.elapsed(), count)
            });
        assert_eq!(count, same);
        println!("N = {n}: {count} in {best:.3?}, or {held:.3?} held to AVX2");
    }
}
