//! `merged` and `merged_by`, on loops and on folds, with their ranks, thinnings and beams.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::hash::Hash;
use std::ops::ControlFlow::{Break, Continue};
use std::panic::catch_unwind;

use foldm::prelude::*;
use foldm::search::{Counts, Divisible, Merged, MergedBy, Search, Trace};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::within;
use crate::graph::{Branch, Edge, Graph, branches, end_of, graphs, memory_after};
use crate::reading::{Reading, after, pauses, readings};
use crate::{Model, cases};

/// `left` is what the search would still yield unmerged.
fn check<I, B>(search: Search<I, B>, left: Vec<B::Output>, reading: &Reading)
where
    I: Iterator<Item = B::Item> + Clone,
    B: Model<Lent = (), State: Hash + Eq> + Divisible,
{
    let counted = reading.results(search.clone().merged(), Merged::next_within);
    let ways = left.iter().cloned().counts().into_iter().map(|(it, ways)| (it, ways as u128));
    assert_eq!(counted.into_iter().sorted().collect_vec(), ways.sorted().collect_vec());
    assert_eq!(search.clone().merged().ways(), left.len() as u128);

    // Merging by the whole state, with nothing to combine, loses only repeats of results.
    let (by_key, distinct) = (search.merged_by(Clone::clone, |_, _| {}), BTreeSet::from_iter(left));
    let thinned = by_key.clone().beam(usize::MAX, |_| 0).each_level(|level| level.reverse());
    assert_eq!(BTreeSet::from_iter(reading.results(by_key, MergedBy::next_within)), distinct);
    assert_eq!(BTreeSet::from_iter(reading.results(thinned, MergedBy::next_within)), distinct);
}

macro_rules! ends {
    ($monad:ident, $graph:ident) => {
        search!($monad, loop_m(0, |at| $graph[at], |edge| edge.place().map_or(Break(at), Continue)))
    };
}

macro_rules! tests {
    ($monad:ident, $has_state:literal) => {
        proptest! {
            #![proptest_config(cases(64))]

            #[test]
            fn a_loop_under_each_merge(graph in graphs(7, false, 0), pause in pauses(), reading in readings()) {
                let (graph, counts, trace) = (&graph, &Counts::new(), &Trace::new());
                let end = |it: &Branch| outcome!($monad, end_of(&it.path), it.is_error, memory_after(&it.path));
                let left = branches(graph, |_, _, _| true).iter().filter(|it| it.choices > pause).map(end).collect_vec();
                let search = after(pause, ends!($monad, graph));
                check(search.clone(), left.clone(), &reading);
                check(search.clone().probed(counts).probed(trace), left.clone(), &reading);

                let ranked = search.probed(counts).merged_by(Clone::clone, |_, _| {}).in_order_of(Clone::clone);
                prop_assert_eq!(BTreeSet::from_iter(reading.results(ranked, MergedBy::next_within)), BTreeSet::from_iter(left));
            }
        }
    };
}

for_each_monad!(tests);

/// A place, and the cost or the weight of getting there.
type Trip = (usize, i64);

/// The step of a fold, for which the item decides whose edges a place has.
fn onward(graph: &Graph, (at, cost): Trip, item: usize) -> impl Iterator<Item = Trip> + Clone {
    let edges = graph[(at + item) % graph.len()].iter();
    edges.map(move |edge| (edge.place().unwrap_or(0), cost + edge.cost()))
}

/// A search whose states carry their number of ways, which `merged_by` adds up.
macro_rules! weighted {
    ($graph:ident) => {
        search!(
            plain,
            loop_m(
                (0, 1),
                |(at, ways)| $graph[at],
                |edge| edge.place().map_or(Break(ways), |to| Continue((to, ways)))
            )
        )
    };
}

fn add_weights(kept: &mut Trip, other: Trip) {
    kept.1 += other.1;
}

fn reachable(graph: &Graph) -> BTreeSet<usize> {
    let mut places = BTreeSet::from([0]);
    branches(graph, |_, next, _| places.insert(next));
    places
}

proptest! {
    #![proptest_config(cases(128))]

    #[test]
    fn a_fold_under_each_merge(graph in graphs(7, true, 0), items in 0..5usize, pause in pauses(), reading in readings()) {
        let step = |trip, item| onward(&graph, trip, item);
        let all = (0..items).fold(vec![(0, 0)], |level, item| level.into_iter().flat_map(|trip| step(trip, item)).collect());
        let (search, counts) = (after(pause, (0..items).fold_m((0, 0), step)), &Counts::new());
        let left = all[all.len() - search.clone().count()..].to_vec();
        check(search.clone(), left.clone(), &reading);
        check(search.clone().probed(counts), left.clone(), &reading);

        let cheapest = search.merged_by(|trip| trip.0, |kept, other| kept.1 = kept.1.min(other.1));
        prop_assert!(cheapest.sorted().eq(left.into_iter().into_grouping_map().min().into_iter().sorted()));
        prop_assert!((0..items).fold_m((0, 0), step).merged().map(|it| it.0).eq(all.into_iter().unique()));
    }

    #[test]
    fn merged_takes_one_step_for_each_state_or_finds_a_cycle(graph in any::<bool>().prop_flat_map(|has_cycles| graphs(7, has_cycles, 0))) {
        let graph = &graph;
        let mut has_cycle = false;
        let all = branches(graph, |path, next, _| {
            has_cycle |= next == 0 || path.contains(&next);
            !has_cycle
        });
        let outcome = catch_unwind(|| {
            let steps = &RefCell::new(vec![]);
            let step = |at: usize| {
                steps.borrow_mut().push(at);
                graph[at].iter().map(move |edge| edge.place().map_or(Break(at), Continue))
            };
            (loop_m(0, step).merged().map(|it| it.0).collect_vec(), steps.take())
        });
        match outcome {
            Ok((ends, steps)) => {
                prop_assert!(!has_cycle && steps.into_iter().sorted().eq(reachable(graph)));
                prop_assert!(all.iter().sorted_by_key(|it| it.path.len()).map(|it| end_of(&it.path)).unique().eq(ends));
            }
            Err(panic) => prop_assert!(has_cycle && panic.downcast_ref::<&str>().unwrap().contains("cycle")),
        }
    }

    #[test]
    fn any_rank_that_never_falls_counts_each_branch_once(graph in graphs(9, false, 0), rises in vec(0..2usize, 9), pause in pauses(), reading in readings()) {
        let (graph, rank) = (&graph, |trip: &Trip| rises[..trip.0].iter().sum::<usize>());
        let total = branches(graph, |_, _, _| true).len() as i64;
        let counted = weighted!(graph).merged_by(|trip| trip.0, add_weights);
        prop_assert_eq!(reading.results(counted.clone().in_order_of(rank), MergedBy::next_within).iter().sum::<i64>(), total);

        // The order can be changed part way, from depths or from another rank.
        let (mut by_depth, mut by_place) = (counted.clone(), counted.in_order_of(|trip| trip.0));
        let early = [by_depth.next_within(pause), by_place.next_within(pause)].map(|it| if let std::task::Poll::Ready(Some(ways)) = it { ways } else { 0 });
        prop_assert_eq!([early[0] + by_depth.in_order_of(rank).sum::<i64>(), early[1] + by_place.in_order_of(rank).sum::<i64>()], [total; 2]);
    }

    #[test]
    fn a_level_is_all_the_waiting_states_of_the_least_rank(graph in graphs(12, false, 0), rises in vec(0..2usize, 12)) {
        let (graph, rank) = (&graph, |place: usize| rises[..place].iter().sum::<usize>());
        let (mut waiting, mut expected) = (BTreeSet::from([0]), vec![]);
        while let Some(least) = waiting.iter().map(|&place| rank(place)).min() {
            let level: BTreeSet<usize>;
            (level, waiting) = waiting.into_iter().partition(|&place| rank(place) == least);
            waiting.extend(level.iter().flat_map(|&at| &graph[at]).filter_map(|edge| edge.place()));
            expected.push(level);
        }
        let mut levels = vec![];
        let search = weighted!(graph).merged_by(|trip| trip.0, add_weights).in_order_of(|trip| rank(trip.0));
        search.each_level(|level| levels.push(BTreeSet::from_iter(level.iter().map(|trip| trip.0)))).count();
        prop_assert_eq!(levels, expected);
    }

    #[test]
    fn beams_and_thinnings_act_in_the_order_written(graph in graphs(9, true, 0), items in 0..90usize, widths in [0..7usize, 1..7usize], banned in 0..12usize) {
        let end = |path: &Vec<Trip>| path[path.len() - 1];
        let (mut level, has_cut) = (vec![vec![(0, 0)]], &Cell::new(false));
        let beam = |level: Vec<Vec<Trip>>, width: usize, score: fn(&Trip) -> i64| {
            has_cut.set(has_cut.get() || level.len() > width);
            let kept = (0..level.len()).sorted_by_key(|&at| score(&end(&level[at]))).take(width).sorted();
            kept.map(|at| level[at].clone()).collect_vec()
        };
        let (by_cost, by_place) = (|trip: &Trip| trip.1, |trip: &Trip| -(trip.0 as i64));
        for item in 0..=items {
            level = beam(level, widths[0], by_cost);
            level.retain(|path| end(path).0 != banned);
            level = beam(level, widths[1], by_place);
            if item < items {
                let longer = level.iter().flat_map(|path| onward(&graph, end(path), item).map(|trip| [&path[..], &[trip]].concat())).collect_vec();
                let cheapest = |place| longer.iter().filter(|path| end(path).0 == place).min_by_key(|path| end(path).1).unwrap().clone();
                level = longer.iter().map(|path| end(path).0).unique().map(cheapest).collect();
            }
        }

        let search = (0..items).fold_m((0, 0), |trip, item| onward(&graph, trip, item));
        let ban = |level: &mut Vec<Trip>| level.retain(|trip| trip.0 != banned);
        let by_key = search.clone().merged_by(|trip| trip.0, |kept, other| kept.1 = kept.1.min(other.1));
        let mut by_key = by_key.beam(widths[0], by_cost).each_level(ban).beam(widths[1], by_place);
        prop_assert!(by_key.by_ref().eq(level.iter().map(end)) && by_key.has_cut() == has_cut.get());

        let mut cheapest = search.cheapest_by(|trip| trip.0, by_cost).beam(widths[0], by_cost).each_level(ban).beam(widths[1], by_place);
        let expected = level.into_iter().map(|path| (end(&path), path)).sorted_by_key(|it| it.0.1).collect_vec();
        prop_assert_eq!((within(|| cheapest.next_within(3)), cheapest.has_cut()), (expected, has_cut.get()));
    }

    #[test]
    fn a_budget_bounds_the_choices_and_the_steps_of_every_strategy(graph in graphs(9, false, 0), nodes in 1..5usize) {
        let (counts, steps, offered) = (&Counts::new(), &Cell::new(0), &Cell::new(0));
        let step = |(at, cost): Trip| {
            steps.set(steps.get() + 1);
            let edges = graph[at].iter().inspect(|_| offered.set(offered.get() + 1));
            edges.map(move |&edge: &Edge| edge.place().map_or(Break(cost), |to| Continue((to, cost + edge.cost()))))
        };
        let search = || loop_m((0, 0), step).probed(counts);
        macro_rules! check {
            ($search:expr) => {
                let (expected, mut search) = ($search.collect_vec(), $search);
                let found = within(|| {
                    let before = (counts.total(), steps.get());
                    let next = search.next_within(nodes);
                    let (choices, steps) = ((counts.total() - before.0) as usize, steps.get() - before.1);
                    assert!(choices <= nodes && steps <= nodes + 1, "{choices} choices, {steps} steps");
                    next
                });
                prop_assert_eq!((found, counts.total()), (expected, offered.get()));
            };
        }
        check!(search());
        check!(search().breadth_first());
        check!(search().merged());
        check!(search().merged_by(|trip| trip.0, add_weights).each_level(|level| level.sort()));
        check!(search().cheapest_by(|trip| trip.0, |trip| trip.1).in_order_of(|trip| trip.0 / 2).beam(1, |trip| trip.1));
    }
}
