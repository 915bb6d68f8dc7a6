//! The parallel search on pools of several sizes, on the inputs that tempt it to hang or to hoard.

#![cfg(feature = "rayon")]

mod common;

use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicIsize, AtomicU64};
use std::time::Duration;

use common::{mix, on_threads};
use foldm::prelude::*;
use foldm::search::Counts;
use itertools::Itertools;
use rayon::iter::plumbing::{Consumer, Folder, Reducer, UnindexedConsumer};
use rayon::prelude::*;

fn on_each_pool(seeds: u64, test: impl Fn(u64) + Sync) {
    for threads in [1, 2, 6, 16] {
        on_threads(threads, || (1..=seeds).for_each(&test));
    }
}

/// The model test has every consumer on small trees. These are large enough to need several rounds.
#[test]
fn order_is_kept_on_large_random_trees() {
    on_each_pool(12, |seed| {
        let children = move |node: u64, _| {
            (0..6)
                .map(move |choice| mix(node, choice))
                .filter(move |child| child % 5 < 2 + seed % 2)
        };
        // The filter keeps the input from promising its items.
        let search = (0..9).filter(|_| true).fold_m(seed, children);
        let (all, shared) = (search.clone().collect_vec(), || search.clone().into_par_iter());
        let is_rare = |n: &u64| n % 997 == seed;
        assert_eq!(shared().collect::<Vec<_>>(), all);
        assert_eq!(shared().min_by_key(|n| n % 8), all.iter().copied().min_by_key(|n| n % 8));
        assert_eq!(shared().map(|n| n).find_first(is_rare), all.iter().copied().find(is_rare));
        assert_eq!(shared().map(|n| n).find_last(is_rare), all.iter().copied().rfind(is_rare));
    });
}

#[test]
fn a_barren_tree_is_searched_once() {
    let pigeons = (0..8).fold_m(0u32, |taken, _| {
        (0..7).filter(move |hole| taken >> hole & 1 == 0).map(move |hole| taken | 1 << hole)
    });
    on_each_pool(3, |_| {
        let counts = Counts::new();
        assert_eq!(pigeons.clone().probed(&counts).into_par_iter().find_first(|_| true), None);
        assert_eq!(counts.per_depth(), [7, 42, 210, 840, 2520, 5040, 5040]);
    });
}

#[test]
fn partial_results_are_reduced_as_they_finish() {
    struct Partial<'a>(u64, &'a AtomicIsize);

    impl Drop for Partial<'_> {
        fn drop(&mut self) {
            self.1.fetch_sub(1, Relaxed);
        }
    }

    on_each_pool(1, |_| {
        let (alive, most) = (AtomicIsize::new(0), AtomicIsize::new(0));
        let begin = || {
            most.fetch_max(alive.fetch_add(1, Relaxed) + 1, Relaxed);
            Partial(0, &alive)
        };
        let wide = (0..1).fold_m(0, |_, _| 0..6_000_000).into_par_iter();
        let parts = wide.fold(begin, |mut part, _| {
            part.0 += 1;
            part
        });
        let whole = parts.reduce_with(|mut left, right| {
            left.0 += right.0;
            left
        });
        assert_eq!(whole.unwrap().0, 6_000_000);
        let most = most.into_inner() as usize;
        assert!(most <= 24 * rayon::current_num_threads(), "{most} partial results at once");
    });
}

#[test]
fn a_choice_is_not_pulled_ahead_from_choices_with_no_upper_bound() {
    on_each_pool(20, |seed| {
        let tried = &AtomicU64::new(0);
        let is_perfect = move |&n: &u64| {
            tried.fetch_max(n, Relaxed);
            (1..n).filter(|d| n % d == 0).sum::<u64>() == n
        };
        let perfect = (0..1).fold_m(0, move |_, _| {
            if seed % 2 == 0 { Either::Left(2..) } else { Either::Right(2..i32::MAX as u64) }
                .into_iter()
                .filter(is_perfect)
        });
        assert_eq!(perfect.into_par_iter().find_first(|&n| n > 10), Some(28));
        assert_eq!(tried.load(Relaxed), 28);
    });
}

#[test]
fn one_thread_does_the_sequential_work_and_no_more() {
    let search = (0..40).fold_m(0u64, |n, _| [2 * n, 2 * n + 1]);
    let [alone, shared] = [Counts::new(), Counts::new()];
    search.clone().probed(&alone).find(|&n| n == 70_000);
    on_threads(1, || search.probed(&shared).into_par_iter().find_first(|&n| n == 70_000));
    assert_eq!(shared.per_depth(), alone.per_depth());

    let pulled = AtomicU64::new(0);
    let input = (0..40).inspect(|_| _ = pulled.fetch_add(1, Relaxed));
    on_threads(1, || {
        input.fold_m((), |(), at| vec![(); usize::from(at < 9)]).into_par_iter().count()
    });
    assert_eq!(pulled.into_inner(), 10);
}

#[test]
fn the_input_may_itself_use_rayon() {
    on_each_pool(10, |seed| {
        let input = (0..11).map(|n| (0..2000u64).into_par_iter().map(|x| mix(x, seed + n)).max());
        // Each level lets only its later branches through, so the pieces race to the next item.
        let search = input.filter(|_| true).fold_m(0, |node, item| {
            (0..3)
                .filter(move |&choice| choice > 0 || node % 2 == 1)
                .map(move |choice| mix(node, choice ^ item.unwrap()))
        });
        assert_eq!(search.clone().into_par_iter().count(), search.count());
    });
}

#[test]
fn a_long_chain_with_a_dead_end_at_each_link() {
    on_each_pool(2, |seed| {
        let chain = loop_m(Some(0), |link| match link {
            None => Few::Zero,
            Some(200_000) => Few::One(Break(())),
            Some(at) if seed == 1 => Few::Two(Continue(None), Continue(Some(at + 1))),
            Some(at) => Few::Two(Continue(Some(at + 1)), Continue(None)),
        });
        assert_eq!(chain.into_par_iter().count(), 1);
    });
}

#[test]
fn a_search_inside_the_predicate_of_an_endless_one() {
    let numbers = |bits| (0..bits).fold_m(0u64, |n, _| [2 * n, 2 * n + 1]).into_par_iter();
    on_each_pool(4, |seed| {
        let sought = 100 + mix(seed, 0) % 100;
        let is_sought = |&n: &u64| numbers(6).map(|low| low + n).max() == Some(sought + 63);
        assert_eq!(numbers(60).find_first(is_sought), Some(sought));
    });
}

#[test]
fn a_predicate_that_lends_its_thread_to_rayon_gets_it_back() {
    on_each_pool(4, |_| {
        let numbers = (0..60).fold_m(0u64, |n, _| [2 * n, 2 * n + 1]).into_par_iter();
        let is_sought = |&n: &u64| {
            if n == 100 {
                (0..50).for_each(|_| _ = rayon::yield_now());
            }
            n == 100
        };
        assert_eq!(numbers.find_first(is_sought), Some(100));
    });
}

/// Rayon numbers its consumers with 64 bits, and so cannot order those that have split more often than that.
#[test]
fn find_first_ends_the_jobs_past_its_answer_after_many_splits() {
    const LINKS: u32 = 150;
    let chain = loop_m(0, |at| match at {
        ..LINKS => Few::Two(Break(at), Continue(at + 1)),
        _ if at < LINKS + 60 => Few::Two(Continue(at + 1), Continue(at + 1)),
        _ => Few::Zero,
    });
    let is_sought = |&at: &u32| {
        std::thread::sleep(Duration::from_micros(200));
        at == LINKS - 1
    };
    on_each_pool(2, |_| {
        assert_eq!(chain.clone().into_par_iter().find_first(is_sought), Some(LINKS - 1))
    });
}

/// A consumer of no items, which counts how often it is asked whether it is full.
#[derive(Clone, Copy)]
struct Polls<'a>(&'a AtomicU64);

impl Consumer<u8> for Polls<'_> {
    type Folder = Self;
    type Reducer = Self;
    type Result = ();

    fn split_at(self, _: usize) -> (Self, Self, Self) {
        (self, self, self)
    }

    fn into_folder(self) -> Self {
        self
    }

    fn full(&self) -> bool {
        self.0.fetch_add(1, Relaxed);
        false
    }
}

impl UnindexedConsumer<u8> for Polls<'_> {
    fn split_off_left(&self) -> Self {
        *self
    }

    fn to_reducer(&self) -> Self {
        *self
    }
}

impl Folder<u8> for Polls<'_> {
    type Result = ();

    fn consume(self, _: u8) -> Self {
        self
    }

    fn complete(self) {}

    fn full(&self) -> bool {
        false
    }
}

impl Reducer<()> for Polls<'_> {
    fn reduce(self, (): (), (): ()) {}
}

#[test]
fn turns_grow_with_the_search_but_never_stop_coming() {
    let barren = (0..20).fold_m(0u8, |_, at| 0..if at < 19 { 2 } else { 0 });
    let polls = AtomicU64::new(0);
    on_threads(1, || barren.into_par_iter().drive_unindexed(Polls(&polls)));
    assert!((100..1000).contains(&polls.load(Relaxed)), "{polls:?} turns for a million nodes");
}

#[test]
fn what_arithmetic_answers_is_not_searched_for() {
    on_each_pool(1, |_| {
        assert_eq!(foldm::permutations(0..20).into_par_iter().count(), 2_432_902_008_176_640_000);
        let orders = foldm::permutations(0..27);
        assert_eq!(orders.clone().into_par_iter().find_last(|_| true), orders.clone().last());
        let ends = orders.into_par_iter().map_slice(|order| (order[19], order[26]));
        assert_eq!(ends.find_last(|&(_, last)| last == 7), Some((6, 7)));
    });
}
