//! Jobs that should be linear: a hundred times the input, in about a hundred times the time.

#[macro_use]
mod common;

use std::hint::black_box;
use std::ops::ControlFlow::{Break, Continue};

use foldm::picture::{Beside, Colour, Picture};
use foldm::prelude::*;
use rayon::prelude::*;

macro_rules! linear {
    ($($name:ident: |$n:ident| $work:expr,)*) => {$(
        let $name = |$n: usize| _ = black_box($work);
        race!(stringify!($name); "10,000": $name(10_000), "100,000": $name(100_000), "1,000,000": $name(1_000_000),);
    )*};
}

fn main() {
    linear! {
        map_option: |n| (0..n).map_m(|x| Some(black_box(x))),
        writer_log: |n| (0..n).for_each_m(|x| Writer::tell(vec![x])),
        validation_errors: |n| (0..n).map_m(|x| Validated::<(), _>::from(Err(x))),
        deep_search_next: |n| (0..n).map_m(|x| [x]).next(),
        deep_search_fold: |n| (0..n).fold_m(0, |sum, x| [sum + x]).sum::<usize>(),
        deep_search_parallel: |n| (0..n).fold_m(0, |sum, x| [sum + x]).into_par_iter().sum::<usize>(),
        wide_search_parallel: |n| replicate_m(1, || 0..n).into_par_iter().count(),
        comb_parallel: |n| loop_m(0, |at| if at < n { Few::Two(Break(()), Continue(at + 1)) } else { Few::Zero })
            .into_par_iter()
            .count(),
        breadth_first: |n| loop_m(1, |at| [2 * at, 2 * at + 1].map(|it| if it < n { Continue(it) } else { Break(()) }))
            .breadth_first()
            .count(),
        fair_bind: |n| (0..n).fair_bind(|x| [x, x]).count(),
        nth_permutation: |n| foldm::permutations(0..n).nth(1_000_000),
        nth_distinct_permutation: |n| foldm::distinct_permutations(0..n).nth(1_000_000),
        nth_combination: |n| foldm::combinations(0..n, n / 2).nth(1_000_000),
        pictures_beside: |n| (0..n).fold_map(|_| Beside(Picture::square(1, Colour::INK))),
    }
}
