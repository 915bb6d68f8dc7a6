//! Cases of each strategy that the model test does not draw.

#![cfg(feature = "rayon")]

mod common;

use std::cell::Cell;
use std::ops::ControlFlow::{Break, Continue};
use std::task::Poll;

use common::{Tally, by_next, check_lending, check_overrides, check_parallel, on_threads, seeded};
use foldm::prelude::*;
use foldm::search::{Counts, Fate, Trace};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use rayon::prelude::*;

fn tables() -> impl Strategy<Value = Vec<Vec<usize>>> {
    vec(prop_oneof![1 => Just(vec![]), 8 => vec(0..30usize, 1..5)], 1..12)
}

proptest! {
    #![proptest_config(seeded(64))]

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
fn probes_count_and_draw_each_strategy() {
    let fates = |trace: Trace<String>| {
        trace.into_nodes().into_iter().map(|it| format!("{}{:?}", it.label, it.fate)).join(" ")
    };
    let (counts, trace) = (Counts::new(), Trace::new());
    let heads = (0..2).fold_m(0, |heads, _| [heads, heads + 1]);
    assert_eq!(heads.probed(&counts).probed(&trace).merged().count(), 3);
    assert_eq!(
        (counts.per_depth(), fates(trace).as_str()),
        (vec![2, 4], "0Kept 0Kept 1Kept 0Solved 1Solved 1Dropped 2Solved")
    );

    let trace = Trace::new();
    let ring = loop_m(0, |at| [Continue::<(), _>(1 - at)]).probed(&trace).skip_seen(|&at| at);
    assert_eq!((ring.count(), fates(trace).as_str()), (0, "0Kept 1Kept 0Dropped"));

    let trace = Trace::new();
    let sums = (1..2).in_place_m(5, |_, n| [n, -n], |sum, n| *sum += n, |sum, n| *sum -= n);
    assert_eq!(sums.probed(&trace).map_state(|&sum| sum).sum::<i32>(), 10);
    assert_eq!(
        trace.into_nodes().pop().map(|it| (it.label, it.fate)),
        Some(("4".into(), Fate::Solved))
    );

    let trace = Trace::new();
    assert_eq!(unfold_m(1, |n| [(n > 0).then(|| ('a', n - 1))]).probed(&trace).count(), 1);
    assert_eq!(fates(trace), "[]Kept ['a']Kept ['a']Solved");
}

#[test]
fn a_budget_of_exactly_the_depth_reaches_a_result() {
    let search = (1..=5).fold_m(0, |sum, n| [sum + n, sum - n]);
    assert_eq!(search.clone().next_within(5), Poll::Ready(Some(15)));
    assert_eq!(search.clone().next_within(4), Poll::Pending);
}

#[test]
fn a_begun_search_goes_on_breadth_first_in_order_of_steps() {
    let mut compositions = unfold_m(4, |left| {
        (1..=left).map(move |part| Some((part, left - part))).chain((left == 0).then_some(None))
    });
    assert_eq!(compositions.next_within(3), Poll::Pending);
    assert_eq!(compositions.breadth_first().next(), Some(vec![4]));
}

#[test]
fn a_family_that_collects_as_it_ends_goes_breadth_first_and_is_traced() {
    assert!(
        foldm::partitions(12).breadth_first().eq(foldm::partitions(12).sorted_by_key(Vec::len))
    );
    let trace = Trace::new();
    assert_eq!(foldm::partitions(2).probed(&trace).count(), 2);
    assert_eq!(trace.into_nodes().iter().map(|node| &node.label).join(" "), "[] [1] [1, 1] [2]");
}

#[test]
fn a_test_that_is_moved_into_the_step_keeps_the_route_that_skip_seen_would_lose() {
    let roads = |at| match at {
        0 => vec![Some(("toll", 1)), Some(("free", 1))],
        _ => vec![None],
    };
    let free =
        unfold_m(0, |at| roads(at).into_iter().filter(|road| road.is_none_or(|it| it.0 != "toll")));
    assert_eq!(free.skip_seen(|&at| at).collect_vec(), [["free"]]);
}

#[test]
fn breadth_first_clones_an_element_only_for_a_result() {
    let clones = &Cell::new(0);
    let corridor = unfold_m(0u32, |at| {
        [at.saturating_sub(1), at + 1].map(|to| (at < 100_000).then_some((Tally(clones), to)))
    });
    assert_eq!(corridor.skip_seen(|&at| at).breadth_first().next().unwrap().len(), 100_000);
    assert!(clones.get() <= 200_000, "{clones:?}");
}
