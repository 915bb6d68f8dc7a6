//! Cases of `cheapest_by` that the model test does not draw: long paths, memory, odd costs and panics.

mod common;

use std::cell::Cell;
use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;
use std::iter::Repeat;
use std::ops::ControlFlow::{self, Break, Continue};

use common::{Tally, mix, seeded};
use foldm::prelude::*;
use foldm::search::{Divisible, Fate, Priced, Search, Trace};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;

/// A place, and the cost of getting there.
type Trip = (u8, i32);

/// Each road is where it starts, where it leads and what it costs. Place 2 is the goal.
fn trips(
    roads: &[(u8, u8, i32)],
) -> Search<
    Repeat<()>,
    impl Divisible<Item = (), State = Trip, Output = i32, Lent = ()> + Priced<i32>,
> {
    loop_m((0, 0), move |(at, cost): Trip| {
        let onward = roads.iter().filter(move |road| road.0 == at);
        onward
            .map(move |road| Continue((road.1, cost + road.2)))
            .chain((at == 2).then_some(Break(cost)))
    })
}

#[test]
fn the_cheapest_comes_first_however_many_steps_it_takes() {
    let best = trips(&[(0, 2, 10), (0, 1, 1), (1, 2, 1)]).cheapest_by(|it| it.0, |it| it.1);
    assert_eq!(best.collect_vec(), [(2, vec![(0, 0), (1, 1), (2, 2)])]);

    let last_states = (0..1).fold_m(0, |_, _| [5, 1]).cheapest_by(|&n| n, |&n| n);
    assert_eq!(last_states.map(|it| it.0).collect_vec(), [1, 5]);
}

#[test]
fn ties_come_in_the_order_found_and_errors_before_them() {
    let words = ["bb", "a", "cc", "", "d", "!"];
    let picks = (0..1).fold_m("-", |_, _| {
        Fallible::each(words.map(|it| if it < "a" { Err(it) } else { Ok(it) }))
    });
    let sorted = picks.cheapest_by(|&word| word, |word| word.len()).map(|it| it.0);
    assert_eq!(sorted.collect_vec(), [Err(""), Err("!"), Ok("a"), Ok("d"), Ok("bb"), Ok("cc")]);

    let exits =
        loop_m(
            0,
            |at| if at == 0 { Few::Two(Continue(2), Continue(1)) } else { Few::One(Break(7)) },
        );
    assert_eq!(
        exits.cheapest_by(|&at| at, |_| 0).collect_vec(),
        [(7, vec![0, 2]), (7, vec![0, 1])]
    );
}

#[test]
fn the_state_monad_can_hold_the_cost_of_a_for_each() {
    let sums = (1..=2).for_each_m(|n| State::over(move |sum: i32| [((), sum + n), ((), sum - n)]));
    let sorted = sums.run_over(0).cheapest_by(|it| it.1, |it| it.1);
    assert_eq!(sorted.map(|((_, sum), _)| sum).collect_vec(), [-3, -1, 1, 3]);
}

#[test]
fn a_cycle_that_costs_nothing_ends_whether_or_not_the_goal_is_reached() {
    for (roads, least) in
        [(&[(0, 1, 0), (1, 0, 0), (1, 2, 1)][..], Some(1)), (&[(0, 1, 1), (1, 0, 1)], None)]
    {
        let mut best = trips(roads).cheapest_by(|it| it.0, |it| it.1).in_order_of(|it| it.1);
        assert_eq!(best.next().map(|it| it.0), least);
    }
}

#[test]
#[should_panic(expected = "cycle")]
fn a_cycle_that_lowers_the_cost_is_refused() {
    trips(&[(0, 1, 1), (1, 0, -2), (1, 2, 1)]).cheapest_by(|it| it.0, |it| it.1).next();
}

fn edit_distance(old: &[u8], new: &[u8]) -> usize {
    let first = Vec::from_iter(0..=new.len());
    let last = old.iter().fold(first, |above, from| {
        new.iter().enumerate().fold(vec![above[0] + 1], |mut row, (j, to)| {
            row.push((above[j] + usize::from(from != to)).min(above[j + 1] + 1).min(row[j] + 1));
            row
        })
    });
    last[new.len()]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_rank_that_some_steps_keep_gives_the_edit_distance(old in vec(0..3u8, 0..12), new in vec(0..3u8, 0..12)) {
        let edits = loop_m((0, 0, 0), |(i, j, cost): (usize, usize, usize)| {
            let (from, to) = (old.get(i), new.get(j));
            let replace = from.and(to).map(|_| Continue((i + 1, j + 1, cost + usize::from(from != to))));
            let (delete, insert) = (from.map(|_| Continue((i + 1, j, cost + 1))), to.map(|_| Continue((i, j + 1, cost + 1))));
            [replace, delete, insert, from.or(to).is_none().then_some(Break(cost))].into_iter().flatten()
        });
        let scripts = edits.cheapest_by(|it| (it.0, it.1), |it| it.2).in_order_of(|it| it.0);
        prop_assert_eq!(scripts.map(|it| it.0).collect_vec(), [edit_distance(&old, &new)]);
    }
}

#[test]
fn only_the_paths_that_are_yielded_are_built() {
    const ENDS: usize = 2000;
    let clones = &Cell::new(0);
    let chain = || {
        let step = |(at, _): (usize, Tally)| {
            let onward = (at + 1 < ENDS).then(|| Continue((at + 1, Tally(clones))));
            onward.into_iter().chain([Break(Reverse(at))])
        };
        loop_m((0, Tally(clones)), step).cheapest_by(|it| it.0, |it| Reverse(it.0))
    };
    assert_eq!(chain().next().map(|it| it.1.len()), Some(ENDS));
    assert_eq!(chain().nth(ENDS - 2).map(|it| it.1.len()), Some(2));
    assert_eq!((chain().last().map(|it| it.1.len()), chain().count()), (Some(1), ENDS));
    assert_eq!(clones.get(), 5 * ENDS + 3);
}

/// Each sweep of the paths allocates, so this would notice a search that swept at every level.
#[test]
fn a_long_path_is_swept_only_as_it_grows_several_times_longer() {
    let memory = allocation_counter::measure(|| {
        let mut chain = (0..10_000).fold_m(0, |n, _| [n + 1]).cheapest_by(|&n| n, |&n| n);
        assert_eq!(chain.next().unwrap().1.len(), 10_001);
    });
    assert!(memory.count_total < 100, "{memory:?}");
}

#[test]
fn a_beam_frees_the_paths_of_the_states_that_it_drops() {
    const ITEMS: u64 = 10_000;
    let memory = allocation_counter::measure(|| {
        let step = |(at, cost): (u64, u64), item| {
            [0, 1].map(|bit| ((2 * at + bit) % 1024, cost + mix(mix(at, item), bit) % 99))
        };
        let mut beam =
            (0..ITEMS).fold_m((0, 0), step).cheapest_by(|it| it.0, |it| it.1).beam(32, |it| it.1);
        assert_eq!(beam.next().unwrap().1.len() as u64, ITEMS + 1);
    });
    assert!(memory.bytes_max < 300 * ITEMS, "{memory:?}");
}

#[test]
fn a_loop_that_never_comes_back_to_a_key_keeps_no_table_of_them() {
    const SIDES: (u64, u64) = (50, 2000);
    let memory = allocation_counter::measure(|| {
        let step = |((x, y), cost): ((u64, u64), u64)| {
            let onward = [x.wrapping_sub(1), x, x + 1]
                .map(|x| (x, y + 1))
                .into_iter()
                .filter(|to| to.0 < SIDES.0 && to.1 < SIDES.1);
            onward.map(move |to| Continue::<u64, _>((to, cost + mix(mix(to.0, 0), to.1) % 99)))
        };
        assert_eq!(loop_m(((0, 0), 0), step).cheapest_by(|it| it.0, |it| it.1).count(), 0);
    });
    assert!(memory.bytes_max < SIDES.0 * SIDES.1 * 16, "{memory:?}");
}

#[test]
fn a_grid_with_roads_both_ways_takes_about_one_step_for_each_cell() {
    const SIDE: u64 = 60;
    let steps = &Cell::new(0);
    let walks = loop_m(((0, 0), 0), |((x, y), cost): ((u64, u64), u64)| {
        steps.set(steps.get() + 1);
        let next =
            [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))].into_iter();
        let next = next.filter(|it| it.0.max(it.1) < SIDE);
        next.map(move |to| Continue::<u64, _>((to, cost + 1 + mix(mix(to.0, 0), to.1) % 999)))
    });
    assert_eq!(walks.cheapest_by(|it| it.0, |it| it.1).in_order_of(|it| it.1).count(), 0);
    assert!((SIDE * SIDE..SIDE * SIDE * 11 / 10).contains(&steps.get()), "{steps:?}");
}

fn stairs((left, cost): Trip) -> impl Iterator<Item = ControlFlow<i32, Trip>> + Clone {
    let strides = (1..=left.min(2))
        .map(move |stride| Continue((left - stride, cost + i32::from(stride * left))));
    strides.chain((left == 0).then_some(Break(cost)))
}

#[test]
#[should_panic(expected = "before the search is read")]
fn paths_are_refused_for_a_search_that_has_lost_their_start() {
    let mut begun = loop_m((5, 0), stairs);
    begun.next();
    _ = begun.cheapest_by(|it| it.0, |it| it.1);
}

#[test]
fn each_level_cannot_make_up_a_path() {
    let changes: [fn(&mut Vec<Trip>); 4] = [
        |level| level.push((99, 0)),
        |level| level.push(level[0]),
        |level| level[0].1 -= 1,
        |level| {
            let keys = level.iter().map(|it| it.0).rev().collect_vec();
            level.iter_mut().zip(keys).for_each(|(state, key)| state.0 = key);
        },
    ];
    for change in changes {
        let best = || {
            loop_m((5, 0), stairs)
                .cheapest_by(|it| it.0, |it| it.1)
                .each_level(change)
                .beam(9, |_| 0)
                .next()
        };
        let panic = std::panic::catch_unwind(best).unwrap_err();
        assert!(panic.downcast_ref::<String>().unwrap().contains("knows no path"));
    }

    // Where the costs are equal, swapped keys cannot be told from a sort. The paths stay true all the same.
    let digits =
        (0..2).fold_m((0, 0), |(_, number), _| [1, 2].map(|digit| (digit, 10 * number + digit)));
    let swap = |level: &mut Vec<(u8, u8)>| {
        level.iter_mut().filter(|it| it.0 > 0).for_each(|it| it.0 = 3 - it.0)
    };
    let paths = digits.cheapest_by(|it| it.0, |_| 0).each_level(swap).map(|it| it.1);
    assert_eq!(paths.collect_vec(), [[(0, 0), (2, 2), (2, 22)], [(0, 0), (2, 2), (1, 21)]]);
}

/// A cost that is less than another only if neither of its parts is greater.
#[derive(Clone, Copy, PartialEq)]
struct Pareto(u8, u8);

impl PartialOrd for Pareto {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let (first, second) = (self.0.cmp(&other.0), self.1.cmp(&other.1));
        (first.is_eq() || first != second.reverse()).then_some(first.then(second))
    }
}

#[test]
#[should_panic(expected = "each_level")]
fn costs_that_cannot_be_compared_are_refused() {
    (0..1)
        .fold_m(Pareto(0, 0), |_, _| [Pareto(1, 9), Pareto(2, 1)])
        .cheapest_by(|_| (), |&it| it)
        .next();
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
fn a_trace_shows_what_a_merge_and_a_beam_drop() {
    let trace = Trace::new();
    let choices = [('a', 5), ('b', 1), ('a', 0), ('c', 9)];
    let search =
        (0..1).fold_m(('-', 0), |_, _| choices).probed(&trace).cheapest_by(|it| it.0, |it| it.1);
    assert_eq!(search.each_level(|level| level.reverse()).beam(2, |it| it.1).count(), 2);
    let fates = trace.into_nodes().into_iter().skip(1).map(|node| node.fate);
    let expected = [Fate::Dropped, Fate::Solved, Fate::Solved, Fate::Dropped];
    assert_eq!(
        BTreeMap::from_iter(choices.into_iter().zip(fates)),
        choices.into_iter().zip(expected).collect()
    );
}
