//! The counter on one thread, at its best and held to AVX2. The arguments are the sizes.

use std::time::Instant;

use foldm::queens::{Counter, Puzzle};

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global().unwrap();
    let sizes = Vec::from_iter(std::env::args().filter_map(|word| word.parse().ok()));
    for n in if sizes.is_empty() { vec![15, 16, 17, 18] } else { sizes } {
        let counter = Counter::solutions(Puzzle::new(n).unwrap());
        let [(best, count), (held, same)] =
            [counter.clone(), counter.held_to_avx2()].map(|counter| {
                let start = Instant::now();
                let count = counter.run();
                (start.elapsed(), count)
            });
        assert_eq!(count, same);
        println!("N = {n}: {count} in {best:.3?}, or {held:.3?} held to AVX2");
    }
}
