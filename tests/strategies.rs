//! Each strategy against the plain depth-first search, on random trees and graphs.

#![cfg(feature = "rayon")]

mod common;

use std::cell::Cell;
use std::collections::{BTreeSet, HashMap};
use std::ops::ControlFlow::{Break, Continue};
use std::task::Poll;

use common::{
    by_next, check_lending, check_overrides, check_parallel, on_threads, partly_consumed, seeded,
};
use foldm::prelude::*;
use foldm::search::{Counts, Fate, Trace};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use rayon::prelude::*;

fn tables() -> impl Strategy<Value = Vec<Vec<usize>>> {
    vec(prop_oneof![1 => Just(vec![]), 8 => vec(0..30usize, 1..5)], 1..12)
}

fn counted<T: Eq + std::hash::Hash>(merged: impl Iterator<Item = (T, u128)>) -> HashMap<T, usize> {
    let all = by_next(merged);
    assert!(all.iter().map(|(result, _)| result).all_unique());
    all.into_iter().map(|(result, ways)| (result, ways as usize)).collect()
}

/// The results, and how many calls they took.
fn in_calls<T>(mut next: impl FnMut() -> Poll<Option<T>>) -> (Vec<T>, u64) {
    let mut calls = 0;
    let all = common::within(|| {
        calls += 1;
        next()
    });
    (all, calls)
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn merged_is_the_counts_of_the_search(xs in vec(0..10usize, 0..6), table in tables()) {
        let row = |key: usize| table[key % table.len()].iter().copied();
        let fold = xs.iter().fold_m(1, |acc, &x| row(acc + x).map(move |y| (acc + y) % 40));
        partly_consumed(&fold, |rest, left| assert_eq!(counted(rest.merged()), left.iter().copied().counts()));
        check_overrides(&fold.clone().merged());
        prop_assert!(fold.clone().merged().map(|(result, _)| result).eq(fold.unique()));

        let walk = loop_m(0, |at| row(at).map(move |y| if at > 25 { Break(y % 12) } else { Continue(at + 6 + y % 4) }));
        partly_consumed(&walk, |rest, left| assert_eq!(counted(rest.merged()), left.iter().copied().counts()));

        let checked = xs.iter().fold_m(1, |acc, &x| Fallible::each(row(acc + x).map(|y| if y < 25 { Ok(y) } else { Err(y) })));
        prop_assert_eq!(counted(checked.clone().merged()), checked.counts());
        let stateful = xs.iter().fold_m(1, |acc, &x| State::over(move |s: usize| row(x + s).map(move |y| (acc % 2, y)))).run_over(0);
        prop_assert_eq!(counted(stateful.clone().merged()), stateful.counts());
    }

    #[test]
    fn merged_by_keeps_the_best_path_to_each_key(xs in vec(0..10usize, 0..6), table in tables()) {
        let paths = xs.iter().fold_m((0, 0, vec![]), |(at, cost, path), &x| {
            table[(at + x) % table.len()].iter().map(move |&y| (y % 10, cost + y, [&path[..], &[y]].concat()))
        });
        let expected = paths.clone().into_grouping_map_by(|it| it.0).min();
        let best = paths.merged_by(|it| it.0, |kept, other| *kept = other.min(kept.clone()));
        check_overrides(&best);
        prop_assert_eq!(best.sorted().collect_vec(), expected.into_values().sorted().collect_vec());
    }

    #[test]
    fn skip_seen_visits_what_can_be_reached_once(graph in tables()) {
        let edges = |at: usize| graph[at].iter().map(|to| to % graph.len());
        let (mut distances, mut level) = (HashMap::new(), BTreeSet::from([0]));
        for distance in 0..graph.len() {
            level.iter().for_each(|&at| _ = distances.entry(at).or_insert(distance));
            level = level.into_iter().flat_map(edges).collect();
        }
        let walks = unfold_m(0, |at| [None].into_iter().chain(edges(at).map(|to| Some((to, to))))).skip_seen(|&at| at);
        let end = |path: &Vec<usize>| path.last().copied().unwrap_or(0);
        check_overrides(&walks);
        prop_assert!(walks.clone().map(|path| end(&path)).sorted().eq(distances.keys().copied().sorted()));
        prop_assert_eq!(HashMap::from_iter(walks.breadth_first().map(|path| (end(&path), path.len()))), distances);
    }

    #[test]
    fn a_budget_loses_nothing_and_is_kept(xs in vec(0..10usize, 0..6), table in tables(), nodes in 1..9u64) {
        let row = |key: usize| table[key % table.len()].iter().copied();
        let counts = Counts::new();
        macro_rules! check {
            ($search:expr) => {{
                let (expected, before) = ($search.collect_vec(), counts.total());
                let mut search = $search;
                let (found, calls) = in_calls(|| {
                    let before = counts.total();
                    let next = search.next_within(nodes as usize);
                    let spent = counts.total() - before;
                    assert!(spent == nodes || spent < nodes && next.is_ready());
                    next
                });
                prop_assert!(calls >= (counts.total() - before) / nodes);
                prop_assert_eq!(found, expected);
            }};
        }
        check!(xs.iter().map_m(|&x| row(x)).filter_choices(|so_far, y| !so_far.contains(y)).probed(&counts));
        let walk = loop_m(0, |at| row(at).map(move |y| if at > 20 { Break(y) } else { Continue(at + 6 + y % 4) }));
        check!(walk.clone().probed(&counts));
        check!(walk.clone().probed(&counts).breadth_first());
    }

    #[test]
    fn unfold_m_is_a_loop_that_carries_its_list(table in tables()) {
        let step = |at: usize| table[at % table.len()].iter().map(move |&y| (at + y < 35 && at < 20).then_some((y, at + 5 + y % 4)));
        let carried = loop_m((0, vec![]), |(at, path)| {
            step(at).map(move |more| more.map_or(Break(path.clone()), |(y, at)| Continue((at, [&path[..], &[y]].concat()))))
        });
        let search = unfold_m(0, step);
        prop_assert_eq!(by_next(search.clone()), carried.clone().collect_vec());
        prop_assert!(search.clone().breadth_first().eq(carried.breadth_first()));
        check_overrides(&search);
        check_lending(&search);
        check_parallel(&search);
    }

    #[test]
    fn a_state_changed_in_place_is_a_fold_that_clones_it(xs in vec(0..10usize, 0..6), table in tables()) {
        let choices = |text: &String, x: &usize| table[(text.len() + x) % table.len()].clone();
        let expected = xs.iter().fold_m(String::new(), |text, x| choices(&text, x).into_iter().map(move |y| format!("{text}{y}"))).collect_vec();
        let search = xs.iter().in_place_m(
            String::new(),
            choices,
            |text, y| *text += &y.to_string(),
            |text, y| *text = text.strip_suffix(&y.to_string()).unwrap().to_owned(),
        );
        prop_assert_eq!(&by_next(search.clone()), &expected);
        check_overrides(&search);
        check_parallel(&search);
        check_overrides(&search.clone().map_state(String::clone));
        prop_assert_eq!(&Vec::from_par_iter(search.clone().into_par_iter().map_state(String::clone)), &expected);
        prop_assert_eq!(search.clone().min_lent_by_key(String::len), expected.iter().cloned().min_by_key(String::len));
        prop_assert_eq!(search.clone().max_lent_by_key(String::len), expected.iter().cloned().max_by_key(String::len));
        prop_assert!(search.clone().filter_lent(|text| text.len() > 4).eq(expected.iter().filter(|text| text.len() > 4).cloned()));
        prop_assert_eq!(search.clone().next_state().cloned(), expected.first().cloned());
        prop_assert_eq!(search.into_par_iter().max_lent_by_key(String::len), expected.into_iter().max_by_key(String::len));
    }

    #[test]
    fn what_is_kept_of_lent_results_is_what_std_keeps(xs in vec(0..10usize, 0..9), threads in 1..5usize) {
        let key = |subset: &[usize]| subset.iter().sum::<usize>() % 5;
        macro_rules! check {
            ($lender:expr) => {
                let (least, most) = ($lender.min_by_key(|it| key(it)), $lender.max_by_key(|it| key(it)));
                prop_assert_eq!((&$lender.min_lent_by_key(key), &$lender.max_lent_by_key(key)), (&least, &most));
                let shared = || $lender.into_par_iter();
                prop_assert_eq!(on_threads(threads, || (shared().min_lent_by_key(key), shared().max_lent_by_key(key))), (least, most));
                let passing = $lender.filter_lent(|it| key(it) == 1);
                prop_assert_eq!(by_next(passing.clone()), $lender.filter(|it| key(it) == 1).collect_vec());
                check_overrides(&passing);
                prop_assert_eq!(Vec::from_par_iter(shared().filter_lent(|it| key(it) == 1)), by_next(passing));
            };
        }
        check!(xs.iter().copied().filter_m(|_| [true, false]));
        check!(foldm::powerset(xs.clone()));
    }
}

#[test]
fn merging_expands_each_state_once() {
    let steps = Cell::new(0);
    let heads = (0..100).fold_m(0, |heads, _| {
        steps.set(steps.get() + 1);
        [heads, heads + 1]
    });
    assert_eq!(heads.merged().map(|(_, ways)| ways).sum::<u128>(), 1 << 100);
    assert_eq!(steps.get(), 100 * 101 / 2);
}

#[test]
fn a_count_is_exact_up_to_the_greatest_u128() {
    let is_any_kept = |bits| (0..bits).fold_m(false, |any, _| [any, true]).merged();
    assert_eq!(is_any_kept(128).collect_vec(), [(false, 1), (true, u128::MAX)]);
    // Too many ways to a state that then dies do no harm.
    let doomed =
        (0..200).fold_m(0, |n, at| [n, 1].into_iter().filter(move |&n| at < 199 || n == 0));
    assert_eq!(doomed.merged().collect_vec(), [(0, 1)]);
}

#[test]
#[should_panic(expected = "more than `u128::MAX` ways")]
fn a_count_past_u128_says_so() {
    (0..128).fold_m((), |(), _| [(), ()]).merged().next();
}

#[test]
fn merged_by_yields_early_results_of_an_endless_loop() {
    let walks = loop_m((0i32, 1), |(at, ways)| match at {
        3 => Few::One(Break(ways)),
        _ => Few::Two(Continue((at - 1, ways)), Continue((at + 1, ways))),
    });
    let first_passages = walks.merged_by(|it| it.0, |kept, other| kept.1 += other.1);
    assert_eq!(first_passages.take(5).collect_vec(), [1, 3, 9, 28, 90]);
}

#[test]
fn probes_count_and_draw_each_strategy() {
    let fates = |trace: Trace<String>| {
        trace.into_nodes().into_iter().map(|it| format!("{}{:?}", it.label, it.fate)).join(" ")
    };
    let (counts, trace) = (Counts::new(), Trace::new());
    let heads = (0..2).fold_m(0, |heads, _| [heads, heads + 1]);
    assert_eq!(heads.probed(&counts).probed(&trace).merged().count(), 3);
    assert_eq!(
        (counts.per_depth(), fates(trace).as_str()),
        (vec![2, 4], "0Safe 0Safe 1Safe 0Solved 1Solved 1Unsafe 2Solved")
    );

    let trace = Trace::new();
    let ring = loop_m(0, |at| [Continue::<(), _>(1 - at)]).probed(&trace).skip_seen(|&at| at);
    assert_eq!((ring.count(), fates(trace).as_str()), (0, "0Safe 1Safe 0Unsafe"));

    let trace = Trace::new();
    let sums = (1..2).in_place_m(5, |_, n| [n, -n], |sum, n| *sum += n, |sum, n| *sum -= n);
    assert_eq!(sums.probed(&trace).map_state(|&sum| sum).sum::<i32>(), 10);
    assert_eq!(
        trace.into_nodes().pop().map(|it| (it.label, it.fate)),
        Some(("4".into(), Fate::Solved))
    );

    let trace = Trace::new();
    assert_eq!(unfold_m(1, |n| [(n > 0).then(|| ('a', n - 1))]).probed(&trace).count(), 1);
    assert_eq!(fates(trace), "[]Safe ['a']Safe ['a']Solved");
}

#[test]
fn a_budget_of_exactly_the_depth_reaches_a_result() {
    let search = (1..=5).fold_m(0, |sum, n| [sum + n, sum - n]);
    assert_eq!(search.clone().next_within(5), Poll::Ready(Some(15)));
    assert_eq!(search.clone().next_within(4), Poll::Pending);
}
