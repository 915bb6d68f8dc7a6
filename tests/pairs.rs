//! Every watch, wrapper monad, strategy and reading with every other, against plain recursion.
//!
//! Each search is also read part of the way first. `refusals.rs` has the pairs that do not compile.

#![cfg(feature = "rayon")]

mod common;

use std::collections::{HashMap, HashSet};
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::ControlFlow::{Break, Continue};
use std::task::Poll;

use common::{by_fold, by_next, check_lending, on_threads, seeded, within};
use foldm::prelude::*;
use foldm::search::{Counts, Fate, Trace};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use rayon::prelude::*;

const PLACES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Edge {
    To(usize),
    Exit,
    Error,
}

/// The edges from each place. They lead only to later places, often by paths of different lengths.
type Graph = Vec<Vec<Edge>>;

fn graphs() -> impl Strategy<Value = Graph> {
    let edge = |from: usize, kind| match kind {
        0 => Edge::Error,
        1..4 if from + kind < PLACES => Edge::To(from + kind),
        4..6 if from + 1 < PLACES => Edge::To(from + 1),
        _ => Edge::Exit,
    };
    let rows = vec(prop_oneof![1 => Just(vec![]), 9 => vec(0..7usize, 1..4)], PLACES);
    rows.prop_map(move |rows| {
        rows.iter()
            .enumerate()
            .map(|(from, row)| row.iter().map(|&kind| edge(from, kind)).collect())
            .collect()
    })
}

/// The places that a branch went through after 0, and whether it ended in an error.
type Branch = (Vec<usize>, bool);

/// The oracle. `admits` is asked about each step from a path to a place.
fn branches(
    graph: &Graph,
    path: &[usize],
    admits: &mut dyn FnMut(&[usize], usize) -> bool,
) -> Vec<Branch> {
    let follow = |&edge: &Edge| match edge {
        Edge::To(place) if admits(path, place) => {
            branches(graph, &[path, &[place]].concat(), admits)
        }
        Edge::To(_) => vec![],
        end => vec![(path.to_vec(), end == Edge::Error)],
    };
    graph[end_of(path)].iter().flat_map(follow).collect()
}

fn end_of(path: &[usize]) -> usize {
    path.last().copied().unwrap_or(0)
}

fn fits(so_far: &[usize], next: &usize) -> bool {
    (so_far.iter().sum::<usize>() + next) % 5 != 4
}

fn counted<T: Hash + Eq>(merged: impl IntoIterator<Item = (T, u128)>) -> HashMap<T, usize> {
    merged.into_iter().map(|(result, ways)| (result, ways as usize)).into_grouping_map().sum()
}

/// The readings that every strategy has must agree, and this is what they give.
macro_rules! read {
    ($search:expr) => {{
        let (search, mut budgeted) = ($search, $search);
        let all = by_next(search.clone());
        assert_eq!(by_fold(search.clone()), all);
        assert_eq!(search.clone().count(), all.len());
        assert_eq!(search.clone().find(|_| true).as_ref(), all.first());
        assert_eq!(within(|| budgeted.next_within(2)), all);
        all
    }};
}

/// Runs `$check` on the search after each of several numbers of choices, with the oracle's results that
/// are `$left`. The oracle gives each result with its number of steps.
macro_rules! partly_read {
    ($search:expr, $oracle:expr, |$rest:ident, $left:ident| $check:expr) => {
        for choices in [0, 1, 2, 3, 5, 9, 20] {
            let (mut $rest, oracle) = ($search, $oracle);
            let seen = (0..choices)
                .filter(|_| matches!($rest.next_within(1), Poll::Ready(Some(_))))
                .count();
            let $left = &oracle[seen..];
            $check
        }
    };
}

fn results<T: Clone>(oracle: &[(usize, T)]) -> Vec<T> {
    oracle.iter().map(|(_, result)| result.clone()).collect()
}

fn by_steps<T: Clone>(oracle: &[(usize, T)]) -> Vec<T> {
    results(&oracle.iter().cloned().sorted_by_key(|it| it.0).collect_vec())
}

fn in_parallel<T: PartialEq + Debug + Send>(
    search: impl IntoParallelIterator<Item = T> + Clone + Send,
    expected: Vec<T>,
) {
    on_threads(3, move || {
        assert_eq!(search.clone().into_par_iter().count(), expected.len());
        assert_eq!(search.clone().into_par_iter().find_first(|_| true).as_ref(), expected.first());
        assert_eq!(Vec::from_par_iter(search), expected);
    });
}

macro_rules! unmerged {
    ($search:expr, $oracle:expr) => {
        partly_read!($search, $oracle, |rest, left| {
            assert_eq!(read!(rest.clone()), results(left));
            assert_eq!(read!(rest.clone().breadth_first()), by_steps(left));
            in_parallel(rest, results(left));
        })
    };
}

/// Merging by the whole state, with nothing to combine, loses only repeats of results.
macro_rules! merged {
    ($search:expr, $oracle:expr) => {
        partly_read!($search, $oracle, |rest, left| {
            assert_eq!(counted(read!(rest.clone().merged())), results(left).into_iter().counts());
            assert_eq!(rest.clone().merged().ways(), left.len() as u128);
            let by_key = rest.merged_by(Clone::clone, |_, _| {});
            let expected = HashSet::<_>::from_iter(results(left));
            assert_eq!(HashSet::from_iter(read!(by_key.clone())), expected);
            assert_eq!(
                HashSet::from_iter(read!(
                    by_key.clone().beam(usize::MAX, |_| 0).each_level(|it| it.reverse())
                )),
                expected
            );
        })
    };
}

/// All the pairs for one wrapper monad. `$memory` is what its own state holds after a path. `$wrap` makes
/// its action from a place's edges, and a function from an edge to a value.
/// `$start` starts a loop, and `$outcome` is its result for a branch.
macro_rules! wrapper {
    ($name:ident, $memory:expr, |$edges:ident, $value:ident| $wrap:expr, |$loop:ident| $start:expr, |$branch:ident, $plain:ident| $outcome:expr) => {
        proptest! {
            #![proptest_config(seeded(24))]

            #[test]
            fn $name(graph in graphs()) {
                let (graph, counts, trace) = (&graph, &Counts::new(), &Trace::new());
                macro_rules! action {
                    ($from:expr, $of_edge:expr) => {{
                        let ($edges, $value) = (graph[$from].iter().copied(), $of_edge);
                        $wrap
                    }};
                }
                macro_rules! start {
                    ($made:expr) => {{
                        let $loop = $made;
                        $start
                    }};
                }
                macro_rules! oracle {
                    ($admits:expr, $of_path:expr) => {
                        branches(graph, &[], &mut $admits).iter().map(|$branch: &Branch| {
                            let $plain = $of_path(&$branch.0[..]);
                            ($branch.0.len(), $outcome)
                        }).collect_vec()
                    };
                }
                let place = |edge| if let Edge::To(place) = edge { Some(place) } else { None };

                let paths = start!(unfold_m(0, move |at| action!(at, move |edge| place(edge).map(|to| (to, to)))));
                unmerged!(paths.clone(), oracle!(|_, _| true, <[_]>::to_vec));
                unmerged!(paths.clone().probed(counts), oracle!(|_, _| true, <[_]>::to_vec));
                let fitting = oracle!(|path, next| fits(path, &next), <[_]>::to_vec);
                unmerged!(paths.clone().filter_choices(fits), &fitting);
                unmerged!(paths.clone().probed(trace).filter_choices(fits).probed(counts), &fitting);

                let ends = start!(loop_m(0, move |at| action!(at, move |edge| place(edge).map_or(Break(at), Continue))));
                let all_ends = oracle!(|_, _| true, end_of);
                unmerged!(ends.clone(), &all_ends);
                merged!(ends.clone(), &all_ends);
                merged!(ends.clone().probed(counts).probed(trace), &all_ends);
                let expected = HashSet::<_>::from_iter(results(&all_ends));
                let cheapest = ends.clone().probed(counts).cheapest_by(Clone::clone, |_| 0);
                prop_assert_eq!(&HashSet::from_iter(read!(cheapest.clone()).into_iter().map(|it| it.0)), &expected);
                partly_read!(ends.clone(), &all_ends, |rest, left| {
                    let ranked = rest.probed(counts).merged_by(Clone::clone, |_, _| {}).in_order_of(Clone::clone);
                    assert_eq!(HashSet::<_>::from_iter(read!(ranked.clone())), HashSet::from_iter(results(left)));
                });

                // Whatever was read first, `skip_seen` reaches each state once, and so leaves by each exit once.
                let mut seen = HashSet::new();
                let state = |path: &[usize], next| (next, $memory([path, &[next]].concat()));
                let once = oracle!(|path, next| seen.insert(state(path, next)), end_of);
                partly_read!(ends.clone().probed(counts).skip_seen(Clone::clone).probed(trace), &once, |rest, left| {
                    assert_eq!(read!(rest.clone()), results(left));
                    assert_eq!(read!(rest.clone().breadth_first()).into_iter().counts(), results(left).into_iter().counts());
                });
            }
        }
    };
}

fn memory_of(path: Vec<usize>) -> usize {
    path.iter().sum::<usize>() % 3
}

fn remember(memory: usize, edge: Edge) -> usize {
    if let Edge::To(place) = edge { (memory + place) % 3 } else { memory }
}

fn checked<T>(edge: Edge, value: T) -> Result<T, ()> {
    if edge == Edge::Error { Err(()) } else { Ok(value) }
}

wrapper!(plain, drop, |edges, value| edges.map(value), |search| search, |branch, plain| plain);
wrapper!(
    fallible,
    drop,
    |edges, value| Fallible::each(edges.map(move |edge| checked(edge, value(edge)))),
    |search| search,
    |branch, plain| if branch.1 { Err(()) } else { Ok(plain) }
);
wrapper!(
    state,
    memory_of,
    |edges, value| State::over(
        move |memory| edges.map(move |edge| (value(edge), remember(memory, edge)))
    ),
    |action| action.run_over(0),
    |branch, plain| (plain, memory_of(branch.0.clone()))
);
wrapper!(
    fallible_over_state,
    memory_of,
    |edges, value| Fallible::over(State::over(
        move |memory| edges.map(move |edge| (checked(edge, value(edge)), remember(memory, edge)))
    )),
    |action| action.run_over(0),
    |branch, plain| (if branch.1 { Err(()) } else { Ok(plain) }, memory_of(branch.0.clone()))
);

fn paths(graph: &Graph, at: usize) -> impl Iterator<Item = Option<(usize, usize)>> + Clone {
    graph[at]
        .iter()
        .map(|&edge| if let Edge::To(place) = edge { Some((place, place)) } else { None })
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn lending_under_each_watch(graph in graphs()) {
        let (search, counts) = (unfold_m(0, |at| paths(&graph, at)), Counts::new());
        check_lending(&search.clone().skip_seen(|&at| at).probed(&counts));
        let filtered = search.probed(&counts).filter_choices(fits);
        check_lending(&filtered);

        let oracle = branches(&graph, &[], &mut |path, next| fits(path, &next)).into_iter().map(|it| (0, it.0)).collect_vec();
        partly_read!(filtered.clone(), &oracle, |rest, left| {
            let (left, shared) = (results(left), || rest.clone().into_par_iter());
            let is_odd = |path: &[usize]| path.len() % 2 == 1;
            assert_eq!(Vec::from_par_iter(shared().map_slice(<[_]>::to_vec)), left);
            assert_eq!(Vec::from_par_iter(shared().filter_lent(is_odd)), left.iter().filter(|it| is_odd(it)).cloned().collect_vec());
            assert_eq!(shared().filter_lent(is_odd).count(), left.iter().filter(|it| is_odd(it)).count());
            assert_eq!(shared().min_lent_by_key(<[_]>::len), left.iter().cloned().min_by_key(Vec::len));
        });
    }

    #[test]
    fn a_watch_attached_part_way_under_each_strategy(graph in graphs()) {
        let oracle = branches(&graph, &[], &mut |_, _| true).into_iter().map(|it| (it.0.len(), it.0)).collect_vec();
        partly_read!(unfold_m(0, |at| paths(&graph, at)), &oracle, |rest, left| {
            let filtered = rest.clone().filter_choices(fits);
            assert_eq!(filtered.clone().breadth_first().collect_vec(), filtered.sorted_by_key(Vec::len).collect_vec());

            let ends = |paths: Vec<Vec<usize>>| HashSet::<_>::from_iter(paths.iter().map(|path| end_of(path)));
            assert_eq!(ends(rest.clone().skip_seen(|&at| at).collect()), ends(results(left)));
            assert_eq!(ends(rest.clone().skip_seen(|&at| at).breadth_first().collect()), ends(results(left)));

            let [deep, wide] = [Counts::new(), Counts::new()];
            let trace = Trace::new();
            assert_eq!(rest.clone().probed(&deep).count(), left.len());
            assert_eq!(rest.probed(&wide).probed(&trace).breadth_first().collect_vec(), by_steps(left));
            assert_eq!(wide.per_depth(), deep.per_depth());
            let solved = trace.into_nodes().into_iter().filter(|node| node.fate == Fate::Solved).map(|node| node.label);
            assert_eq!(solved.collect_vec(), by_steps(left).iter().map(|path| format!("{path:?}")).collect_vec());
        });
    }

    #[test]
    fn a_fold_under_each_merge(graph in graphs()) {
        let step = |at: usize, item: usize| paths(&graph, (at + item) % PLACES).map(|edge| edge.map_or(0, |it| it.0));
        let oracle = (0..4).fold(vec![0], |level, item| level.into_iter().flat_map(|at| step(at, item)).collect());
        let (oracle, counts) = (oracle.into_iter().map(|end| (4, end)).collect_vec(), &Counts::new());
        merged!((0..4).fold_m(0, step), &oracle);
        merged!((0..4).fold_m(0, step).probed(counts), &oracle);
    }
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
