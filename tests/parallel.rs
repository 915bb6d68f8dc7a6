//! Order, balance and early stops on several threads.

#![cfg(feature = "rayon")]

mod common;

use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Condvar, Mutex};
use std::time::Duration;

use common::on_threads;
use foldm::prelude::*;
use foldm::queens;
use itertools::Itertools;
use rayon::prelude::*;

#[test]
fn collect_keeps_the_sequential_order() {
    macro_rules! same {
        ($search:expr) => {
            assert!($search.into_par_iter().collect::<Vec<_>>() == $search.collect_vec());
        };
    }
    for threads in [1, 2, 7] {
        on_threads(threads, || {
            same!(queens::iterative(9));
            same!((0..14).filter_m(|_| [true, false]));
            let sum = |subset: &[u32]| subset.iter().sum::<u32>();
            let subsets = (0..14).filter_m(|_| [true, false]);
            assert!(
                Vec::from_par_iter(subsets.clone().into_par_iter().map_slice(sum))
                    == subsets.map_slice(sum).collect_vec()
            );
            same!((0..1).fold_m(0, |_, _| 0..200_000));
            same!([0..3, 0..5000, 0..3].into_iter().sequence());
            same!(foldm::permutations(0..7));
            let fives = foldm::combinations(0..18, 5);
            assert!(
                Vec::from_par_iter(fives.clone().into_par_iter().map_slice(sum))
                    == fives.map_slice(sum).collect_vec()
            );
        });
    }
}

#[test]
fn the_input_is_pulled_once() {
    let pulled = Mutex::new(vec![]);
    let input = (0..12).inspect(|&n| pulled.lock().unwrap().push(n));
    assert_eq!(
        on_threads(4, || input.fold_m(0, |sum, n| [sum, sum + n]).into_par_iter().count()),
        4096
    );
    assert_eq!(pulled.into_inner().unwrap(), Vec::from_iter(0..12));
}

#[test]
fn finding_stops_early_in_searches_that_never_end() {
    for threads in [1, 2, 5] {
        on_threads(threads, || {
            let numbers = || (0..60).fold_m(0u64, |n, _| [2 * n, 2 * n + 1]).into_par_iter();
            assert_eq!(numbers().find_first(|&n| n >= 30_000), Some(30_000));
            assert_eq!(numbers().find_any(|&n| n == 30_000), Some(30_000));

            let wide = (0..1).fold_m(0, |_, _| 0u64..).into_par_iter();
            assert_eq!(wide.find_first(|&n| n == 3_000_000), Some(3_000_000));
            let deep = loop_m(0u64, |n| [Break(n), Continue(n + 1)]).into_par_iter();
            assert_eq!(deep.find_first(|&n| n == 5000), Some(5000));

            // The right half has no results, so only the nodes can notice that the search is over.
            let barren = (0..61)
                .fold_m(0u64, |n, at| (2 * n..2 * n + 2).filter(move |&n| at < 60 || n == 999));
            assert_eq!(barren.into_par_iter().find_any(|_| true), Some(999));

            let sought = foldm::permutations(0..50).nth(5000);
            assert_eq!(
                foldm::permutations(0..50)
                    .into_par_iter()
                    .find_first(|it| Some(it) == sought.as_ref()),
                sought
            );
        });
    }
}

#[test]
fn find_last_still_sees_the_last() {
    for (depth, threads) in (10..17).cartesian_product([2, 4, 7]) {
        let numbers = (0..depth).fold_m(0, |n, _| [2 * n, 2 * n + 1]);
        let last = on_threads(threads, || numbers.into_par_iter().find_last(|n| n % 100 == 0));
        assert_eq!(last, Some((1 << depth) / 100 * 100));
    }
}

/// Holds each caller up until two threads have called, which only a search that splits achieves.
#[derive(Default)]
struct Meeting(Mutex<HashSet<Option<usize>>>, Condvar);

impl Meeting {
    fn attend(&self) {
        let mut threads = self.0.lock().unwrap();
        threads.insert(rayon::current_thread_index());
        self.1.notify_all();
        drop(
            self.1.wait_timeout_while(threads, Duration::from_millis(20), |threads| {
                threads.len() < 2
            }),
        );
    }
}

fn threads_used<T>(
    search: impl IntoParallelIterator<Item = T> + Send,
    matters: impl Fn(&T) -> bool + Sync,
) -> usize {
    let meeting = Meeting::default();
    on_threads(2, || search.into_par_iter().filter(&matters).for_each(|_| meeting.attend()));
    meeting.0.into_inner().unwrap().len()
}

#[test]
fn narrow_lopsided_and_wide_trees_are_shared() {
    let narrow_top = (0..300).fold_m(0, |_, at| 0..if at < 292 { 1 } else { 2 });
    assert_eq!(threads_used(narrow_top, |_| true), 2);

    for side in [0, 1] {
        let lopsided = loop_m((0, 0), move |(depth, _)| {
            (0..2).map(move |choice| match depth {
                ..100 if choice != side => Break(false),
                108 => Break(true),
                _ => Continue((depth + 1, choice)),
            })
        });
        assert_eq!(threads_used(lopsided, |&deep| deep), 2);
    }
    assert_eq!(threads_used(replicate_m(1, || 0..300), |_| true), 2);
    assert_eq!(threads_used(foldm::powerset(0..12), |subset| subset.starts_with(&[0, 1, 2, 3])), 2);
}

#[test]
fn a_few_slow_results_are_shared_if_their_choices_have_an_upper_bound() {
    for bound in [8, 16] {
        let filtered = (0..1).fold_m(0, |_, _| (0..bound).filter(|n| n % 5 > 0));
        assert_eq!(threads_used(filtered, |_| true), 2);
    }
    let chain =
        loop_m(0, |n| [Break(n), Continue(n + 1)].into_iter().take(if n < 12 { 2 } else { 0 }));
    assert_eq!(threads_used(chain, |_| true), 2);
}

#[test]
#[should_panic(expected = "at the leaf")]
fn a_panic_reaches_the_caller() {
    (0..10)
        .fold_m(0, |n, _| [2 * n, 2 * n + 1])
        .into_par_iter()
        .for_each(|n| assert_ne!(n, 700, "at the leaf"));
}

#[test]
fn finding_stops_inside_an_endless_last_level() {
    let choices = |n: u64, at| 2 * n..if at == 3 && n > 0 { u64::MAX } else { 2 * n + 2 };
    let search = (0..4).fold_m(0, choices);
    assert_eq!(on_threads(1, || search.into_par_iter().find_first(|&n| n == 1000)), Some(1000));
}

#[test]
fn a_wide_level_is_read_only_a_little_ahead() {
    let (pulled, seen) = (&AtomicU64::new(0), AtomicU64::new(0));
    let wide = (0..1)
        .fold_m(0, |_, _| (0..3_000_000u64).inspect(move |_| _ = pulled.fetch_add(1, Relaxed)));
    let ahead = |_| pulled.load(Relaxed).saturating_sub(seen.fetch_add(1, Relaxed));
    let most = on_threads(2, || wide.into_par_iter().map(ahead).max()).unwrap();
    assert!(most < 1_000_000, "{most} choices were waiting");
}

#[test]
fn the_threads_share_one_closure_for_lent_results() {
    let seen = Mutex::new(HashSet::new());
    let orders = foldm::permutations([1, 1, 2, 2, 3, 3, 4, 4]).into_par_iter();
    let is_new = move |order: &[u8]| seen.lock().unwrap().insert(order.to_vec());
    assert_eq!(on_threads(4, || orders.filter_lent(is_new).count()), 2520);

    let next = AtomicU64::new(0);
    let draws =
        foldm::powerset(0..16).into_par_iter().map_slice(move |_| next.fetch_add(1, Relaxed));
    assert_eq!(on_threads(4, || HashSet::<_>::from_par_iter(draws).len()), 65_536);
}

#[test]
fn the_first_item_ends_an_endless_search_whatever_lies_to_its_left() {
    for (threads, barren) in [1, 2, 5].into_iter().cartesian_product([0, 1, 50, 5000, 300_000]) {
        let search = (0..2).fold_m(0u64, move |side, at| match (at, side) {
            (0, _) => Either::Left(0..2),
            (_, 0) => Either::Right((0..barren).filter(|_| false)),
            _ => Either::Left(7..u64::MAX),
        });
        on_threads(threads, || {
            assert_eq!(search.clone().into_par_iter().map(|n| n).find_first(|&n| n == 7), Some(7));
            assert_eq!(search.into_par_iter().map(|n| n).find_any(|&n| n == 7), Some(7));
        });
    }
}

#[test]
fn one_result_to_the_right_of_an_endless_barren_half_is_found() {
    let search = loop_m(0, |depth| match depth {
        0 => Few::Two(Continue(1), Break(7)),
        60 => Few::Zero,
        _ => Few::Two(Continue(depth + 1), Continue(depth + 1)),
    });
    for threads in [2, 4, 8] {
        let items = || search.clone().into_par_iter().map(|n| n);
        on_threads(threads, || {
            assert_eq!(items().find_any(|_| true), Some(7));
            assert_eq!(Vec::from_par_iter(items().take_any(1)), [7]);
            assert_eq!(items().try_for_each(Err), Err(7));
        });
    }
}

/// The second thread can reach the result only if the first gives away every choice that it has left.
#[test]
fn a_result_just_after_an_endless_barren_subtree_is_found_anywhere_in_a_level() {
    const WIDTH: u32 = 24;
    for barren in 0..WIDTH - 1 {
        // A chain comes first, so that the search has made enough nodes to pull choices in batches.
        let search = loop_m((0, 0), move |(depth, choice)| {
            let width = match depth {
                ..100 => 1,
                100 => WIDTH,
                101..160 if depth > 101 || choice == barren => 2,
                _ => 0,
            };
            let is_result = move |choice| depth == 100 && choice == barren + 1;
            (0..width)
                .map(move |it| if is_result(it) { Break(it) } else { Continue((depth + 1, it)) })
        });
        assert_eq!(on_threads(2, || search.into_par_iter().find_any(|_| true)), Some(barren + 1));
    }
}
