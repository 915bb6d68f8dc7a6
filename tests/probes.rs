//! Counts and traces of a user's own search.

#![cfg(feature = "rayon")]

mod common;

use std::ops::ControlFlow::{Break, Continue};

use common::{by_next, on_threads};
use foldm::prelude::*;
use foldm::search::{Counts, Fate, Node, Trace};
use itertools::Itertools;
use rayon::prelude::*;

fn per_depth(run: impl FnOnce(&Counts) -> usize) -> (usize, Vec<u64>) {
    let counts = Counts::new();
    (run(&counts), counts.per_depth())
}

#[test]
fn every_way_of_searching_counts_the_same() {
    let search = replicate_m(4, || 0..4).filter_choices(|so_far, next| !so_far.contains(next));
    let expected = (24, vec![4, 16, 48, 96]);
    assert_eq!(per_depth(|counts| by_next(search.clone().probed(counts)).len()), expected);
    assert_eq!(per_depth(|counts| search.clone().probed(counts).count()), expected);
    assert_eq!(per_depth(|counts| search.clone().probed(counts).map_slice(|_| 1).sum()), expected);
    assert_eq!(
        per_depth(|counts| on_threads(3, || search.clone().probed(counts).into_par_iter().count())),
        expected
    );

    let stairs = loop_m(4, |left| {
        (1..=left.min(2)).map(move |n| if n == left { Break(()) } else { Continue(left - n) })
    });
    let expected = (5, vec![2, 4, 4, 1]);
    assert_eq!(per_depth(|counts| stairs.clone().probed(counts).count()), expected);
    assert_eq!(per_depth(|counts| stairs.clone().probed(counts).breadth_first().count()), expected);
}

#[test]
fn counts_cover_only_what_ran() {
    let search = replicate_m(3, || 0..2);
    assert_eq!(
        per_depth(|counts| search.clone().probed(counts).take(3).count()),
        (3, vec![1, 2, 3])
    );

    let mut begun = search;
    begun.nth(2);
    assert_eq!(per_depth(|counts| begun.probed(counts).count()), (5, vec![1, 2, 5]));
}

#[test]
fn counts_take_any_depth_in_any_order() {
    let counts = Counts::default();
    [9, 0, 9, 2].into_iter().for_each(|depth| counts.record(depth));
    assert_eq!(format!("{counts:?}"), "Counts([1, 0, 1, 0, 0, 0, 0, 0, 0, 2])");
    assert_eq!(counts.total(), 4);
}

/// Each node as its path of labels, with its fate, in sorted order.
fn paths(trace: Trace<String>) -> Vec<(String, Fate)> {
    let nodes = trace.into_nodes();
    let path = |node: &Node<String>| {
        let upwards = std::iter::successors(Some(node), |node| Some(&nodes[node.parent?]));
        upwards.map(|node| &node.label).collect_vec().into_iter().rev().join(" ")
    };
    nodes.iter().map(|node| (path(node), node.fate)).sorted().collect()
}

#[test]
fn a_trace_tells_fates_apart() {
    let trace = Trace::new();
    assert_eq!(replicate_m(2, || 0..2).filter_choices(|_, &n| n == 1).probed(&trace).count(), 1);
    let expected = [
        ("[]", Fate::Kept),
        ("[] [0]", Fate::Dropped),
        ("[] [1]", Fate::Kept),
        ("[] [1] [1, 0]", Fate::Dropped),
        ("[] [1] [1, 1]", Fate::Solved),
    ];
    let expected = expected.map(|(path, fate)| (path.to_owned(), fate));
    assert_eq!(paths(trace), expected);

    let trace = Trace::new();
    assert_eq!(replicate_m(2, || 0..2).probed(&trace).filter_choices(|_, &n| n == 1).count(), 1);
    assert_eq!(paths(trace), expected);
}

#[test]
fn a_trace_is_the_same_tree_in_any_order() {
    let search =
        loop_m(1, |n| [2 * n, 2 * n + 1].map(|n| if n > 20 { Break(n) } else { Continue(n) }));
    let [depth_first, breadth_first, parallel] = [(); 3].map(|()| Trace::default());
    assert_eq!(search.clone().probed(&depth_first).count(), 21);
    assert_eq!(search.clone().probed(&breadth_first).breadth_first().count(), 21);
    assert_eq!(search.probed(&parallel).into_par_iter().count(), 21);
    let expected = paths(depth_first);
    assert!(expected.contains(&("1 2 5 10 21".to_owned(), Fate::Solved)));
    assert_eq!(paths(breadth_first), expected);
    assert_eq!(paths(parallel), expected);
}
