//! Races between ways of doing one job.

#![allow(dead_code, reason = "each benchmark uses some of this")]

use std::hint::black_box;

use foldm::search::Lend;

/// Declares a group of benchmarks that share an input. The first is the reference, and every other
/// must give its answer.
macro_rules! race {
    ($group:ident($input:ident: $type:ty = $setup:expr) -> $answer:ty {
        $reference:ident: $expected:expr,
        $($name:ident: $work:expr,)*
    }) => {
        #[divan::bench_group(max_time = 0.4)]
        #[allow(clippy::ptr_arg)]
        mod $group {
            #[allow(unused_imports)]
            use super::*;

            fn expected($input: &$type) -> $answer {
                $expected
            }

            race!(@entry $input: $type = $setup, $answer, $reference: $expected);
            $(race!(@entry $input: $type = $setup, $answer, $name: $work);)*
        }
    };
    (@entry $input:ident: $type:ty = $setup:expr, $answer:ty, $name:ident: $work:expr) => {
        #[divan::bench]
        fn $name(bencher: divan::Bencher) {
            #[inline(never)]
            fn work($input: &$type) -> $answer {
                $work
            }

            let input: $type = $setup;
            assert_eq!(work(&input), expected(&input));
            bencher.bench_local(|| work(divan::black_box(&input)));
        }
    };
}

/// Drains an iterator as a `for` loop does, one `next` at a time.
#[inline(always)]
pub fn by_for<T>(items: impl IntoIterator<Item = T>, mut weigh: impl FnMut(T) -> u64) -> u64 {
    let mut total = 0u64;
    for item in items {
        total = total.wrapping_add(weigh(item));
    }
    total
}

/// Drains an iterator by `fold`.
#[inline(always)]
pub fn by_fold<T>(items: impl Iterator<Item = T>, mut weigh: impl FnMut(T) -> u64) -> u64 {
    items.fold(0, |total, item| total.wrapping_add(weigh(item)))
}

/// Drains an iterator one lent result at a time.
#[inline]
pub fn by_next_slice(mut results: impl Lend) -> u64 {
    let mut total = 0;
    while let Some(result) = results.next_slice() {
        total += lent(result);
    }
    total
}

/// Makes the result exist in memory, at a cost that does not grow with its length.
#[inline(always)]
pub fn lent<T>(result: &[T]) -> u64 {
    black_box(result.as_ptr());
    result.len() as u64
}
