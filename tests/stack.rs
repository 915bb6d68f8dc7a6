//! A million steps in every monad, on a 256 KB thread.

#![cfg(feature = "rayon")]

use std::hint::black_box;
use std::iter::once;
use std::ops::ControlFlow::{Break, Continue};
use std::task::Poll::Ready;

use foldm::monad::Sum;
use foldm::prelude::*;
use rayon::prelude::*;

const STEPS: u64 = 1_000_000;
const STACK: usize = 256 * 1024;

fn on_a_small_stack(test: impl FnOnce() + Send) {
    rayon::ThreadPoolBuilder::new().num_threads(3).stack_size(STACK).build().unwrap().install(test);
}

#[test]
fn monads_that_do_not_branch() {
    on_a_small_stack(|| {
        assert_eq!((0..STEPS).fold_m(0, |n, _| Some(n + 1)), Some(STEPS));
        assert_eq!((0..STEPS).fold_m(0, |n, _| Ok::<_, ()>(n + 1)), Ok(STEPS));
        assert_eq!((0..STEPS).fold_m(0, |n, _| Continue::<(), _>(n + 1)), Continue(STEPS));
        assert_eq!((0..STEPS).fold_m(0, |n, _| Io::new(move || n + 1)).run(), STEPS);
        assert_eq!((0..STEPS).for_each_m(|_| State::modify(|n| n + 1)).run(0), ((), STEPS));
        assert_eq!((0..STEPS).for_each_m(|_| Writer::tell(Sum(1))).log, Sum(STEPS));
        assert_eq!(pollster::block_on((0..STEPS).fold_m(0, |n, _| async move { n + 1 })), STEPS);
        let fallible =
            (0..STEPS).fold_m(0, |n, _| Fallible::over(async move { Ok::<_, ()>(n + 1) }));
        assert_eq!(pollster::block_on(fallible), Ok(STEPS));
        let errors =
            (0..STEPS).map_m(|n| Validated::<(), _>::from(Err(n))).into_result().unwrap_err();
        assert_eq!(errors.len() as u64, STEPS);
        assert_eq!(
            loop_m(0, |n| Io::new(move || if n < STEPS { Continue(n + 1) } else { Break(n) }))
                .run(),
            STEPS
        );
    });
}

macro_rules! by_next_and_fold {
    ($search:expr, $only_result:expr) => {
        assert!($search.eq(once($only_result)));
        assert!(
            $search
                .fold(None, |before, result| Some(before.is_none() && result == $only_result))
                .unwrap()
        );
    };
}

#[test]
fn searches() {
    on_a_small_stack(|| {
        by_next_and_fold!((0..STEPS).fold_m(0, |n, _| [n + 1]), STEPS);
        by_next_and_fold!((0..STEPS).map_m(|n| [n]), Vec::from_iter(0..STEPS));
        by_next_and_fold!(
            (0..STEPS).fold_m(0, |n, _| Fallible::each([Ok::<_, ()>(n + 1)])),
            Ok(STEPS)
        );
        by_next_and_fold!(
            (0..STEPS).for_each_m(|_| State::over(|n| [((), n + 1)])).run_over(0),
            ((), STEPS)
        );
        let count_up = || loop_m(0, |n| [if n < STEPS { Continue(n + 1) } else { Break(n) }]);
        by_next_and_fold!(count_up(), STEPS);
        by_next_and_fold!(count_up().breadth_first(), STEPS);
        by_next_and_fold!(count_up().merged(), (STEPS, 1));
        by_next_and_fold!(
            count_up().cheapest_by(|&n| n, |_| 0).in_order_of(|&n| n),
            (STEPS, Vec::from_iter(0..=STEPS))
        );
        by_next_and_fold!(
            unfold_m(0, |n| [(n < STEPS).then_some((n, n + 1))]).breadth_first(),
            Vec::from_iter(0..STEPS)
        );
        by_next_and_fold!(
            unfold_m(0, |n| [(n < STEPS).then_some((n, n + 1))]),
            Vec::from_iter(0..STEPS)
        );
        by_next_and_fold!((0..=STEPS).fair_bind(|n| once(n).filter(|&n| n == STEPS)), STEPS);
    });
}

/// Two chains, so that `fold` recurses down the second with the whole input known.
#[test]
fn a_second_branch_as_deep_as_the_first() {
    on_a_small_stack(|| {
        let chains =
            (0..STEPS).fold_m(0, |n, at| if at == 0 { Few::Two(1, 2) } else { Few::One(n + 1) });
        assert_eq!(chains.sum::<u64>(), 2 * STEPS + 1);
    });
}

#[test]
fn a_kilobyte_accumulator_at_any_depth() {
    on_a_small_stack(|| {
        for depth in [1, 16, 100, 128, 200, 1000, 20_000] {
            let step = |mut acc: [u64; 128], at: u64| {
                acc[at as usize % 128] += 1;
                if at == 0 { Few::Two(acc, acc) } else { Few::One(black_box(acc)) }
            };
            let search = || (0..depth).fold_m([0; 128], step);
            let total = |acc: [u64; 128]| acc.iter().sum::<u64>();
            assert_eq!(search().map(total).sum::<u64>(), 2 * depth);
            assert_eq!(search().nth(1).map(total), Some(depth));
            assert!(search().all(|acc| total(acc) == depth));
            assert_eq!(
                search().next_within(usize::MAX).map(|it| it.map(total)),
                Ready(Some(depth))
            );
            assert_eq!(search().into_par_iter().map(total).sum::<u64>(), 2 * depth);
        }
    });
}

#[test]
fn parallel_searches() {
    on_a_small_stack(|| {
        let comb =
            loop_m(
                0,
                |n| if n < STEPS / 5 { Few::Two(Break(n), Continue(n + 1)) } else { Few::Zero },
            );
        assert!(comb.into_par_iter().collect::<Vec<_>>().into_iter().eq(0..STEPS / 5));
        let chains =
            (0..STEPS).fold_m(0, |n, at| if at == 0 { Few::Two(1, 2) } else { Few::One(n + 1) });
        assert_eq!(chains.into_par_iter().sum::<u64>(), 2 * STEPS + 1);
    });
}

/// A microcontroller may have no more. Frames are several times larger in a debug build.
#[test]
#[cfg(not(debug_assertions))]
fn every_sequential_reading_on_24_kilobytes() {
    const DEPTH: u64 = 100_000;
    let readings = || {
        // The dead ends come first, so that the search recurses down the chain rather than follow it on the heap.
        let chain = || {
            loop_m(Some(0), |link| match link {
                None => Few::Zero,
                Some(DEPTH) => Few::One(Break(1)),
                Some(at) => Few::Two(Continue(None), Continue(Some(at + 1))),
            })
        };
        let fold = || (0..DEPTH).fold_m(1, |alive, _| (0..2 * alive).map(|choice| choice % 2));
        let path = || (0..DEPTH).map_m(|_| [false, true]).filter_choices(|_, &is_alive| is_alive);
        macro_rules! read {
            ($search:expr, $results:expr) => {
                assert_eq!(
                    [$search.count(), $search.fold(0, |n, _| n + 1), Vec::from_iter($search).len()],
                    [$results; 3]
                );
                assert!(
                    !$search.any(|_| false)
                        && $search.last().is_some()
                        && $search.nth($results).is_none()
                );
                assert!($search.next_within(usize::MAX).is_ready());
            };
        }
        read!(chain(), 1);
        read!(fold(), 2);
        read!(path(), 1);
        read!(chain().skip_seen(|&link| link).breadth_first(), 1);
        read!(chain().merged(), 1);
        read!(fold().merged_by(|&alive| alive, |_, _| {}), 2);
        let rank = |link: &Option<u64>| link.unwrap_or(u64::MAX);
        read!(chain().cheapest_by(|&link| link, |_| 0).in_order_of(rank).beam(1, |_| 0), 1);
        assert_eq!(path().map_slice(<[_]>::len).sum::<usize>() as u64, DEPTH);
        assert!(
            path().filter_lent(<[_]>::is_empty).next().is_none()
                && path().min_lent_by_key(<[_]>::len).is_some()
        );
    };
    std::thread::Builder::new().stack_size(24 * 1024).spawn(readings).unwrap().join().unwrap();
}
