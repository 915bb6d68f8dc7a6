//! `cheapest_by` on loops, with cycles and without, under every rank that suits the graph.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};
use std::panic::{AssertUnwindSafe, catch_unwind};

use foldm::prelude::*;
use foldm::search::{Counts, MergedBy};
use itertools::Itertools;
use proptest::prelude::*;

use crate::cases;
use crate::graph::{Edge, Graph, graphs, remember};
use crate::reading::readings;

/// A place, and what the `State` monad holds there. That is always 0 in a search without one.
type Key = (usize, usize);

/// Reads the state of a search, with the `State` monad or without, as a key and a cost.
trait Trip {
    fn read(&self) -> (Key, i64);
}

impl Trip for (usize, i64) {
    fn read(&self) -> (Key, i64) {
        ((self.0, 0), self.1)
    }
}

impl Trip for ((usize, i64), usize) {
    fn read(&self) -> (Key, i64) {
        ((self.0.0, self.1), self.0.1)
    }
}

struct Map<'a> {
    graph: &'a Graph,
    has_state: bool,
}

impl Map<'_> {
    fn onward(&self, ((at, memory), cost): (Key, i64)) -> impl Iterator<Item = (Key, i64)> {
        self.graph[at].iter().filter_map(move |&edge| {
            let memory = if self.has_state { remember(memory, edge) } else { 0 };
            Some(((edge.place()?, memory), cost + edge.cost()))
        })
    }

    /// Plain recursion, which goes on from a key whenever it is reached more cheaply than before.
    /// `None` if that happens on a path that has been to the key already.
    fn visit(
        &self,
        (key, cost): (Key, i64),
        path: &[Key],
        least: &mut BTreeMap<Key, i64>,
    ) -> Option<()> {
        if least.get(&key).is_some_and(|&known| known <= cost) {
            return Some(());
        }
        (!path.contains(&key)).then(|| least.insert(key, cost))?;
        let path = [path, &[key]].concat();
        self.onward((key, cost)).try_for_each(|next| self.visit(next, &path, least))
    }

    fn is_true(&self, path: &[impl Trip]) -> bool {
        let is_step = |(from, to)| self.onward(from).contains(&to);
        path[0].read() == ((0, 0), 0) && path.iter().map(Trip::read).tuple_windows().all(is_step)
    }
}

/// Larger graphs have paths to free, and are expanded long enough for a cycle to go unnoticed at first.
fn any_graph() -> impl Strategy<Value = (Graph, bool, bool)> {
    (prop_oneof![2..8usize, 8..50usize], any::<bool>(), any::<bool>()).prop_flat_map(
        |(places, has_cycles, has_gains)| {
            (graphs(places, has_cycles, -i64::from(has_gains)), Just(has_cycles), Just(has_gains))
        },
    )
}

macro_rules! tests {
    ($monad:ident, $has_state:literal) => {
        proptest! {
            #![proptest_config(cases(128))]

            #[test]
            fn the_best_path_to_each_end_cheapest_first((graph, has_cycles, has_gains) in any_graph(), pause in 0..200usize, reading in readings()) {
                let (graph, counts) = (&graph, &Counts::new());
                let map = Map { graph, has_state: $has_state };
                let search = search!($monad, loop_m((0, 0), |(at, cost)| graph[at], |edge| {
                    let cost: i64 = cost + edge.cost();
                    edge.place().map_or(Break(cost), |to| Continue((to, cost)))
                }));
                let by_depth = search.clone().cheapest_by(|it| it.read().0, |it| it.read().1);

                let mut least = BTreeMap::new();
                if map.visit(((0, 0), 0), &[], &mut least).is_none() {
                    let panic = catch_unwind(AssertUnwindSafe(|| by_depth.clone().next())).unwrap_err();
                    prop_assert!(panic.downcast_ref::<&str>().unwrap().contains("cycle"));
                    return Ok(());
                }
                let exits = least.iter().flat_map(|(&key, &cost)| {
                    let exits = graph[key.0].iter().filter(|edge| edge.place().is_none());
                    exits.map(move |&edge| (outcome!($monad, cost + edge.cost(), edge == Edge::Error, key.1), (key, cost)))
                });
                let expected = exits.sorted().collect_vec();

                let check = |found: Vec<(_, Vec<_>)>| {
                    assert!(found.iter().all(|(_, path)| map.is_true(path)));
                    let ends = found.into_iter().map(|(result, path)| (result, Trip::read(path.last().unwrap()))).collect_vec();
                    assert!(ends.iter().map(|it| price!($monad, it.0)).is_sorted());
                    assert_eq!(ends.into_iter().sorted().collect_vec(), expected);
                };
                check(reading.results(by_depth.clone(), MergedBy::next_within));
                let thinned = search.probed(counts).cheapest_by(|it| it.read().0, |it| it.read().1);
                let thinned = thinned.each_level(|level| level.reverse()).beam(usize::MAX, |_| 0);
                check(reading.results(thinned.clone(), MergedBy::next_within));

                // A rank may read the place only if no road leads back, and the cost only if no road lowers it.
                for [by_place, by_cost] in [[0, 0], [1, 0], [0, 1], [1, 1]] {
                    if has_cycles && by_place == 1 || has_gains && by_cost == 1 {
                        continue;
                    }
                    let rank = move |((at, _), cost): (Key, i64)| by_place * at as i64 / 2 + by_cost * cost;
                    check(reading.results(by_depth.clone().in_order_of(move |it| rank(it.read())), MergedBy::next_within));
                    let mut begun = by_depth.clone();
                    if begun.next_within(pause).is_pending() {
                        check(begun.in_order_of(move |it| rank(it.read())).collect());
                    }
                    check(thinned.clone().in_order_of(move |it| rank(it.read())).collect());
                }
            }
        }
    };
}

/// What a result is sorted by. An error is `None`, which comes first.
macro_rules! price {
    (plain, $result:expr) => {
        $result
    };
    (fallible, $result:expr) => {
        Result::<i64, ()>::ok($result)
    };
    (state, $result:expr) => {
        <(i64, usize)>::clone(&$result).0
    };
    (both, $result:expr) => {
        <(Result<i64, ()>, usize)>::clone(&$result).0.ok()
    };
}

for_each_monad!(tests);
