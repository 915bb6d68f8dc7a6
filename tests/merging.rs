//! Merging across depths, paths and beams, against brute force on random graphs.

mod common;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow::{self, Break, Continue};
use std::task::Poll;

use common::{Tally, by_next, check_overrides, seeded, within};
use foldm::prelude::*;
use foldm::search::{Counts, Fate, Trace};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;

const PLACES: usize = 9;

/// Each place's roads, as where they lead and what they cost. They lead to later places, or to the goal past the last.
type Roads = Vec<Vec<(usize, u32)>>;
/// A place, and the cost or the weight of getting there.
type Trip = (usize, u32);

fn roads() -> impl Strategy<Value = Roads> {
    let onward = |(from, row): (usize, Vec<(usize, u32)>)| {
        row.into_iter().map(|(stride, cost)| (PLACES.min(from + stride), cost)).collect()
    };
    vec(vec((1..4usize, 0..4u32), 0..4), PLACES)
        .prop_map(move |rows| rows.into_iter().enumerate().map(onward).collect())
}

fn step(roads: &Roads, (at, cost): Trip) -> Vec<ControlFlow<u32, Trip>> {
    let Some(row) = roads.get(at) else { return vec![Break(cost)] };
    row.iter().map(|&(to, more)| Continue((to, cost + more))).collect()
}

/// The oracle: every path from a trip to the goal.
fn all_paths(roads: &Roads, trip: Trip) -> Vec<Vec<Trip>> {
    let below = |flow: ControlFlow<u32, Trip>| {
        flow.continue_value().map_or(vec![vec![]], |next| all_paths(roads, next))
    };
    step(roads, trip)
        .into_iter()
        .flat_map(below)
        .map(|rest| [&[trip], &rest[..]].concat())
        .collect()
}

fn reachable(roads: &Roads) -> BTreeSet<usize> {
    (0..PLACES).fold(BTreeSet::from([0]), |mut places, at| {
        places.extend(
            roads[at].iter().map(|road| road.0).filter(|_| places.contains(&at)).collect_vec(),
        );
        places
    })
}

fn add_weights(kept: &mut Trip, other: Trip) {
    kept.1 += other.1;
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn merged_takes_the_step_once_for_each_state(roads in roads()) {
        let steps = RefCell::new(vec![]);
        let search = loop_m(0, |at| {
            steps.borrow_mut().push(at);
            step(&roads, (at, 0)).into_iter().map(|flow| flow.map_continue(|trip| trip.0))
        });
        prop_assert_eq!(search.merged().ways(), all_paths(&roads, (0, 0)).len() as u128);
        prop_assert!(steps.take().into_iter().sorted().eq(reachable(&roads)));

        let by_cost = loop_m((0, 0), |trip| step(&roads, trip));
        let expected = by_cost.clone().counts();
        let in_order = by_cost.clone().breadth_first().unique().map(|cost| (cost, expected[&cost] as u128));
        prop_assert_eq!(by_next(by_cost.merged()), in_order.collect_vec());
    }

    #[test]
    fn merged_panics_just_where_there_is_a_cycle(graph in vec(vec(0..8usize, 0..3), 6)) {
        let next = |at: usize| graph[at].iter().map(|&to| if to < 6 { Continue(to) } else { Break(()) });
        // A walk of six steps among six places has been to one of them twice.
        let has_cycle = (0..6).fold_m(0, |at, _| next(at).filter_map(ControlFlow::continue_value)).next().is_some();
        let outcome = std::panic::catch_unwind(|| loop_m(0, next).merged().ways());
        match outcome {
            Ok(ways) => prop_assert!(!has_cycle && ways == loop_m(0, next).count() as u128),
            Err(panic) => prop_assert!(has_cycle && panic.downcast_ref::<&str>().unwrap().contains("cycle")),
        }
    }

    #[test]
    fn any_rank_gives_right_answers(roads in roads(), ranks in vec(0..5u32, PLACES + 1), weight_matters in 0..2u32) {
        let rank = |&(at, weight): &Trip| ranks[at] + weight_matters * (weight % 3);
        let paths = all_paths(&roads, (0, 0));
        let ways = loop_m((0, 1), |(at, ways)| step(&roads, (at, 0)).into_iter().map(move |it| it.map_break(|_| ways).map_continue(|to| (to.0, ways))));
        let counted = ways.merged_by(|trip| trip.0, add_weights);
        prop_assert_eq!(counted.clone().in_order_of(rank).sum::<u32>() as usize, paths.len());
        check_overrides(&counted.clone().in_order_of(rank));
        for choices in [1, 3, 7] {
            let mut begun = counted.clone().in_order_of(|trip| trip.0);
            let first = if let Poll::Ready(Some(ways)) = begun.next_within(choices) { ways } else { 0 };
            prop_assert_eq!((first + begun.in_order_of(rank).sum::<u32>()) as usize, paths.len());
        }

        let cheapest = loop_m((0, 0), |trip| step(&roads, trip)).cheapest_by(|trip| trip.0, |trip| trip.1);
        let least = paths.iter().map(|path| path[path.len() - 1].1).min();
        let shuffled = cheapest.clone().each_level(|level| level.reverse()).in_order_of(rank).beam(PLACES + 1, |_| 0);
        for results in [by_next(cheapest.clone()), by_next(cheapest.in_order_of(rank)), by_next(shuffled)] {
            prop_assert_eq!(results.iter().map(|it| it.0).min(), least);
            prop_assert!(results.iter().all(|(cost, path)| paths.contains(path) && path[path.len() - 1].1 == *cost));
        }
    }

    #[test]
    fn a_level_is_the_waiting_states_of_the_least_rank(roads in roads()) {
        let search = loop_m((0, 0), |trip| step(&roads, trip)).cheapest_by(|trip| trip.0, |trip| trip.1);
        let mut levels = vec![];
        search.clone().in_order_of(|trip| trip.0).each_level(|level| levels.push(level.iter().map(|trip| trip.0).collect_vec())).count();
        prop_assert!(levels.into_iter().eq(reachable(&roads).into_iter().map(|place| vec![place])));

        // A merge lowers a cost, and so a rank. Costs never fall along a road, so the levels must not either.
        let mut costs = vec![];
        let results = search.in_order_of(|trip| trip.1).each_level(|level| costs.push(level.iter().map(|trip| trip.1).all_equal_value().unwrap()));
        let first = results.collect_vec().first().map(|it| it.0);
        prop_assert!(costs.is_sorted());
        prop_assert_eq!(first, all_paths(&roads, (0, 0)).iter().map(|path| path[path.len() - 1].1).min());
    }

    #[test]
    fn a_beam_keeps_what_sorting_each_level_would(roads in roads(), width in 0..5usize) {
        let onward = |(at, cost): Trip, item: usize| roads[(at + item) % PLACES].iter().map(move |&(to, more)| (to, cost + more));
        let (mut level, mut has_cut) = (vec![vec![(0, 0)]], false);
        for item in 0..=5 {
            let end = |path: &Vec<Trip>| path[path.len() - 1];
            let kept = (0..level.len()).sorted_by_key(|&at| end(&level[at]).1).take(width).sorted();
            (has_cut, level) = (has_cut || level.len() > width, kept.map(|at| level[at].clone()).collect());
            if item < 5 {
                let longer = level.iter().flat_map(|path| onward(end(path), item).map(|trip| [&path[..], &[trip]].concat())).collect_vec();
                let cheapest = |place| longer.iter().filter(|path| end(path).0 == place).min_by_key(|path| end(path).1).unwrap().clone();
                level = longer.iter().map(|path| end(path).0).unique().map(cheapest).collect();
            }
        }

        let search = (0..5).fold_m((0, 0), onward);
        let mut beam = search.clone().cheapest_by(|trip| trip.0, |trip| trip.1).beam(width, |trip| f64::from(trip.1));
        prop_assert_eq!(within(|| beam.next_within(3)).into_iter().map(|it| it.1).collect_vec(), level.clone());
        prop_assert_eq!(beam.has_cut(), has_cut);

        let mut by_key = search.merged_by(|trip| trip.0, |kept, other| kept.1 = kept.1.min(other.1)).beam(width, |trip| trip.1).each_level(|_| {});
        prop_assert!(by_key.by_ref().eq(level.iter().map(|path| path[5])) && by_key.has_cut() == has_cut);
    }

    #[test]
    fn dropping_dominated_bags_keeps_the_best(items in vec((1..1000u32, 0..20u32), 0..10)) {
        let bags = items.iter().fold_m((0, 0), |(weight, value), (size, worth)| [(weight, value), (weight + size, value + worth)].into_iter().filter(|bag| bag.0 < 2000));
        let mut undominated = bags.clone().merged_by(|bag| bag.0, |kept, other| kept.1 = other.1.max(kept.1)).each_level(|bags| {
            bags.sort_unstable();
            bags.dedup_by(|heavier, lighter| heavier.1 <= lighter.1);
        });
        prop_assert_eq!(undominated.by_ref().last().map(|bag| bag.1), bags.map(|bag| bag.1).max());
        prop_assert!(!undominated.has_cut());
    }

    #[test]
    fn probes_count_each_choice_of_every_merge_and_a_budget_is_kept(roads in roads(), nodes in 1..5u64) {
        let (counts, offered) = (&Counts::new(), &Cell::new(0));
        let search = || loop_m((0, 0), |trip| step(&roads, trip).into_iter().inspect(|_| offered.set(offered.get() + 1))).probed(counts);
        macro_rules! check {
            ($merged:expr) => {
                let (expected, mut merged) = ($merged.collect_vec(), $merged);
                let found = within(|| {
                    let before = counts.total();
                    let next = merged.next_within(nodes as usize);
                    assert!(counts.total() - before == nodes || counts.total() - before < nodes && next.is_ready());
                    next
                });
                prop_assert_eq!((found, counts.total()), (expected, offered.get()));
            };
        }
        check!(search().merged());
        check!(search().merged_by(|trip| trip.0, add_weights).each_level(|level| level.sort()));
        check!(search().cheapest_by(|trip| trip.0, |trip| trip.1).in_order_of(|trip| trip.0 / 2).beam(1, |trip| trip.1));
    }
}

fn stairs(left: u32) -> impl Iterator<Item = ControlFlow<(), u32>> {
    (1..=left.min(2))
        .map(move |stride| if stride == left { Break(()) } else { Continue(left - stride) })
}

#[test]
fn a_state_that_comes_at_many_depths_takes_one_step() {
    let steps = Cell::new(0);
    let counted = |left| (steps.set(steps.get() + 1), stairs(left)).1;
    assert_eq!(loop_m(10, stairs).merged().ways(), 89);
    assert_eq!(
        (loop_m(100, counted).merged().ways(), steps.take()),
        (573_147_844_013_817_084_101, 100)
    );

    let short_cuts = loop_m(0, |at| {
        steps.set(steps.get() + 1);
        (at + 1..=if at == 0 { 16_000 } else { at + 1 })
            .map(|to| if to == 16_000 { Break(()) } else { Continue(to) })
    });
    assert_eq!((short_cuts.merged().ways(), steps.get()), (16_000, 16_000));
}

#[test]
fn of_two_roads_to_one_place_the_cheaper_is_kept_and_the_first_on_a_tie() {
    let trips = (0..1).fold_m(("start", 0.0), |_, _| {
        [("unknown", f64::NAN), ("toll", 9.0), ("free", 2.0), ("also free", 2.0)]
    });
    assert_eq!(
        trips.clone().cheapest_by(|_| (), |trip| trip.1).collect_vec(),
        [(("free", 2.0), vec![("start", 0.0), ("free", 2.0)])]
    );
    assert_eq!(
        trips.merged_by(|trip| trip.0, |_, _| {}).beam(1, |trip| trip.1).collect_vec(),
        [("free", 2.0)]
    );
}

#[test]
#[should_panic(expected = "more than `u128::MAX` ways")]
fn a_total_past_u128_says_so() {
    (1..=130).fold_m(0, |sum, n| [sum + n, sum - n]).merged().ways();
}

#[test]
fn a_loop_counts_exactly_up_to_the_greatest_u128() {
    let doubling = |last: u32| {
        loop_m(0, move |at| {
            [Break(()), Continue(at + 1), Continue(at + 1)].into_iter().take(if at < last {
                3
            } else {
                1
            })
        })
    };
    assert_eq!(doubling(127).merged().ways(), u128::MAX);
    assert!(std::panic::catch_unwind(|| doubling(128).merged().ways()).is_err());
}

#[test]
#[should_panic(expected = "cycle")]
fn a_cycle_is_found_in_a_graph_that_never_ends() {
    loop_m(0i64, |at| [at - 1, at + 1].map(Continue::<(), _>)).merged().next();
}

#[test]
#[should_panic(expected = "before the search is read")]
fn paths_are_refused_for_a_search_that_has_lost_their_start() {
    let mut begun = loop_m(5, stairs);
    begun.next();
    _ = begun.cheapest_by(|&left| left, |_| 0);
}

#[test]
#[should_panic(expected = "knows no path")]
fn a_path_is_refused_for_a_state_that_was_made_up() {
    loop_m(5, stairs).cheapest_by(|&left| left, |_| 0).each_level(|level| level.push(99)).next();
}

#[test]
fn a_trace_shows_what_a_merge_and_a_beam_drop() {
    let trace = Trace::new();
    let choices = [('a', 5), ('b', 1), ('a', 0), ('c', 9)];
    let search =
        (0..1).fold_m(('-', 0), |_, _| choices).probed(&trace).cheapest_by(|it| it.0, |it| it.1);
    assert_eq!(search.each_level(|level| level.reverse()).beam(2, |it| it.1).count(), 2);
    let fates = trace.into_nodes().into_iter().skip(1).map(|node| node.fate);
    let expected = [Fate::Unsafe, Fate::Solved, Fate::Solved, Fate::Unsafe];
    assert_eq!(
        BTreeMap::from_iter(choices.into_iter().zip(fates)),
        choices.into_iter().zip(expected).collect()
    );
}

#[test]
fn a_good_rank_forgets_each_state() {
    let memory = allocation_counter::measure(|| {
        let climbs = loop_m(100_000, stairs).merged_by(|&left| left, |_, _| {});
        assert_eq!(climbs.in_order_of(|&left| std::cmp::Reverse(left)).count(), 2);
    });
    assert!(memory.bytes_max < 2000, "{memory:?}");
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
