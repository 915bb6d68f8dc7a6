//! Each kind of search on all cores, beside its fastest sequential form.

#[macro_use]
mod common;

use std::hint::black_box;

use foldm::prelude::*;
use foldm::queens;
use rayon::prelude::*;

fn mix(acc: u64, item: u64) -> u64 {
    (acc ^ item).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(17)
}

fn cost(route: &[u32]) -> u64 {
    route.iter().fold(0, |cost, &stop| mix(cost, stop.into())) >> 40
}

fn length(result: &[u32]) -> u64 {
    black_box(result.as_ptr());
    result.len() as u64
}

macro_rules! summed {
    ($group:ident($n:ident = $size:expr), $search:expr, $weigh:expr) => {
        race!($group($n: u32 = $size) -> u64 {
            sequential: $search.map($weigh).sum(),
            parallel: $search.into_par_iter().map($weigh).sum(),
        });
    };
}

summed!(queens_13(n = 13), queens::iterative(*n as u8), |_| 1);
summed!(cheap_step(n = 25), (0..*n).fold_m(1, |acc, _| [mix(acc, 1), mix(acc, 2)]), |acc| acc
    >> 61);
summed!(
    lopsided(n = 36),
    (0..*n).fold_m(1, |acc: u64, _| if acc & 1 == 0 {
        Few::One(mix(acc, 1) | 1)
    } else {
        Few::Two(mix(acc, 2) | 1, acc - 1)
    }),
    |acc| acc >> 61
);
summed!(
    narrow_top(n = 200),
    (0..*n).fold_m(1, |acc, depth| (0..if depth < 192 { 1 } else { 8 })
        .map(move |choice| mix(acc, choice))),
    |acc| acc >> 61
);
summed!(powerset_lent(n = 22), foldm::powerset(0..*n).map_slice(cost), |cost| cost);
summed!(powerset_lent_unread(n = 24), foldm::powerset(0..*n).map_slice(length), |len| len);
summed!(powerset_owned(n = 22), foldm::powerset(0..*n), |subset| length(&subset));
summed!(filter_m_lent(n = 22), (0..*n).filter_m(|_| [true, false]).map_slice(cost), |cost| cost);
summed!(permutations_lent(n = 10), foldm::permutations(0..*n).map_slice(cost), |cost| cost);
summed!(permutations_owned(n = 10), foldm::permutations(0..*n), |order| length(&order));
summed!(permutations_of_3(n = 3), foldm::permutations(0..*n).map_slice(cost), |cost| cost);

fn main() {
    divan::main();
}
