//! The strategies that merge nothing: depth first, breadth first and in parallel, under each watch.

use std::collections::{HashMap, HashSet};
use std::iter::Repeat;
use std::ops::ControlFlow::{Break, Continue};

use foldm::prelude::*;
use foldm::search::{BreadthFirst, Counts, Divisible, Fate, Search, Trace};
use itertools::Itertools;
use proptest::prelude::*;
use rayon::prelude::*;

use crate::common::{check_lending, mix};
use crate::graph::{Branch, Graph, branches, end_of, graphs, memory_after};
use crate::parallel::POOLS;
use crate::reading::{Reading, after, pauses, readings};
use crate::{Model, cases};

#[derive(Clone, Debug)]
struct Case {
    graph: Graph,
    /// Decides what the filter rejects.
    salt: u64,
    /// The choices that are made before the watches are attached.
    unwatched: usize,
    /// The choices that are made after that, before the strategy is chosen.
    watched: usize,
    reading: Reading,
    pool: usize,
}

fn a_case(has_cycles: bool) -> impl Strategy<Value = Case> {
    (graphs(7, has_cycles, 0), any::<u64>(), pauses(), pauses(), readings(), 0..POOLS.len())
        .prop_map(|(graph, salt, unwatched, watched, reading, pool)| Case {
            graph,
            salt,
            unwatched,
            watched,
            reading,
            pool,
        })
}

impl Case {
    /// Every element of `so_far` bears on the answer, so a search that shows the wrong path is caught.
    fn fits(&self, so_far: &[usize], next: usize) -> bool {
        let hash = so_far.iter().fold(self.salt, |hash, &place| mix(hash, place as u64));
        mix(mix(hash, next as u64), 0) % 7 > 1
    }

    fn left(&self, admits: impl FnMut(&[usize], usize, usize) -> bool) -> Vec<Branch> {
        let mut all = branches(&self.graph, admits);
        all.retain(|branch| branch.choices > self.unwatched + self.watched);
        all
    }

    fn left_by_the_filter(&self) -> Vec<Branch> {
        self.left(|so_far, next, choices| choices <= self.unwatched || self.fits(so_far, next))
    }

    fn check<B: Model<Item = ()> + Divisible<Output: Sync>>(
        &self,
        search: Search<Repeat<()>, B>,
        left: &[Branch],
        outcome: impl Fn(&Branch) -> B::Output,
    ) {
        let search = after(self.watched, search);
        let in_order = left.iter().map(&outcome).collect_vec();
        let by_steps = left.iter().sorted_by_key(|it| it.path.len()).map(&outcome).collect_vec();
        self.reading.check(search.clone(), Search::next_within, &in_order);
        self.reading.check(search.clone().breadth_first(), BreadthFirst::next_within, &by_steps);
        assert_eq!(POOLS[self.pool].install(|| Vec::from_par_iter(search)), in_order);
    }
}

/// Each node's label and fate, after the label of its parent.
fn edges_of(trace: Trace<String>) -> Vec<(Option<String>, String, Fate)> {
    let nodes = trace.into_nodes();
    let label = |at: usize| nodes[at].label.clone();
    nodes.iter().map(|it| (it.parent.map(label), it.label.clone(), it.fate)).sorted().collect()
}

macro_rules! paths {
    ($monad:ident, $graph:ident) => {
        search!($monad, unfold_m(0, |at| $graph[at], |edge| edge.place().map(|to| (to, to))))
    };
}

macro_rules! tests {
    ($monad:ident, $has_state:literal) => {
        proptest! {
            #![proptest_config(cases(96))]

            #[test]
            fn each_watch_under_each_strategy(case in a_case(false)) {
                let (graph, counts, trace) = (&case.graph, &Counts::new(), &Trace::new());
                let outcome = |it: &Branch| outcome!($monad, it.path.clone(), it.is_error, memory_after(&it.path));
                let search = after(case.unwatched, paths!($monad, graph));
                let (all, fitting) = (case.left(|_, _, _| true), case.left_by_the_filter());
                let fits = |so_far: &[usize], &next: &usize| case.fits(so_far, next);
                case.check(search.clone(), &all, outcome);
                case.check(search.clone().probed(counts), &all, outcome);
                case.check(search.clone().filter_choices(fits), &fitting, outcome);
                case.check(search.probed(trace).filter_choices(fits).probed(counts), &fitting, outcome);
            }

            #[test]
            fn skip_seen_reaches_each_state_once(case in a_case(true)) {
                let (graph, counts) = (&case.graph, &Counts::new());
                let outcome = |it: &Branch| outcome!($monad, it.path.clone(), it.is_error, memory_after(&it.path));
                let state = |path: &[usize]| (end_of(path), if $has_state { memory_after(path) } else { 0 });
                let mut seen = HashSet::from([(0, 0)]);
                let mut left = branches(graph, |path, next, _| seen.insert(state(&[path, &[next]].concat())));
                left.retain(|branch| branch.choices > case.watched);

                let search = after(case.watched, paths!($monad, graph).skip_seen(Clone::clone).probed(counts));
                case.reading.check(search, Search::next_within, &left.iter().map(outcome).collect_vec());

                // Breadth first the paths differ, so here a result is only the place that it leaves from.
                let ends = search!($monad, loop_m(0, |at| graph[at], |edge| edge.place().map_or(Break(at), Continue)));
                let ends = after(case.watched, ends.probed(counts).skip_seen(Clone::clone));
                let by_levels = case.reading.results(ends.breadth_first(), BreadthFirst::next_within);
                let end = |it: &Branch| outcome!($monad, end_of(&it.path), it.is_error, memory_after(&it.path));
                prop_assert_eq!(by_levels.into_iter().counts(), left.iter().map(end).counts());
            }
        }
    };
}

for_each_monad!(tests);

proptest! {
    #![proptest_config(cases(96))]

    #[test]
    fn probes_see_the_same_tree_under_each_strategy(case in a_case(false)) {
        let graph = &case.graph;
        let search = after(case.unwatched, paths!(plain, graph)).filter_choices(|so_far, &next| case.fits(so_far, next));
        let [deep, wide, shared] = [(); 3].map(|()| (Counts::new(), Trace::new()));
        let probed = |(counts, trace)| after(case.watched, search.clone().probed(counts).probed(trace));
        probed((&deep.0, &deep.1)).count();
        probed((&wide.0, &wide.1)).breadth_first().count();
        POOLS[case.pool].install(|| probed((&shared.0, &shared.1)).into_par_iter().count());

        let [deep, wide, shared] = [deep, wide, shared].map(|(counts, trace)| (counts.per_depth(), edges_of(trace)));
        prop_assert_eq!((&wide, &shared), (&deep, &deep));
        let solved = deep.1.into_iter().filter(|it| it.2 == Fate::Solved).map(|it| it.1).sorted();
        let fitting = Case { watched: 0, ..case.clone() }.left_by_the_filter();
        assert!(solved.eq(fitting.iter().map(|it| format!("{:?}", it.path)).sorted()));
    }

    #[test]
    fn lent_results_are_the_owned_ones(case in a_case(false)) {
        let graph = &case.graph;
        let search = after(case.unwatched, paths!(plain, graph)).filter_choices(|so_far, &next| case.fits(so_far, next));
        let search = after(case.watched, search);
        check_lending(&search);

        let left = case.left_by_the_filter().into_iter().map(|it| it.path).collect_vec();
        let (shared, is_odd) = (|| search.clone().into_par_iter(), |path: &[usize]| path.len() % 2 == 1);
        let odd = left.iter().filter(|it| is_odd(it)).cloned().collect_vec();
        POOLS[case.pool].install(|| {
            assert_eq!(Vec::from_par_iter(shared().map_slice(<[_]>::to_vec)), left);
            assert_eq!(shared().map_slice(is_odd).count(), left.len());
            assert_eq!(Vec::from_par_iter(shared().filter_lent(is_odd)), odd);
            assert_eq!(shared().filter_lent(is_odd).count(), odd.len());
            assert_eq!(shared().min_lent_by_key(<[_]>::len), left.iter().cloned().min_by_key(Vec::len));
            assert_eq!(shared().max_lent_by_key(<[_]>::len), left.iter().cloned().max_by_key(Vec::len));
        });
    }

    #[test]
    fn skip_seen_then_breadth_first_takes_the_fewest_steps(graph in graphs(9, true, 0)) {
        let graph = &graph;
        let simple = branches(graph, |path, next, _| next != 0 && !path.contains(&next));
        let fewest = simple.iter().map(|it| (end_of(&it.path), it.path.len())).into_grouping_map().min();
        let found = paths!(plain, graph).skip_seen(|&at| at).breadth_first().collect_vec();
        prop_assert!(found.is_sorted_by_key(Vec::len) && found.iter().all(|path| simple.iter().any(|it| it.path == *path)));
        prop_assert_eq!(HashMap::from_iter(found.iter().map(|path| (end_of(path), path.len()))), fewest);
    }

    #[test]
    fn skip_seen_attached_part_way_loses_no_place(case in a_case(false)) {
        let graph = &case.graph;
        let search = after(case.unwatched + case.watched, paths!(plain, graph)).skip_seen(|&at| at);
        let ends = HashSet::<_>::from_iter(case.left(|_, _, _| true).iter().map(|it| end_of(&it.path)));
        prop_assert_eq!(&HashSet::from_iter(search.clone().map(|path| end_of(&path))), &ends);
        prop_assert_eq!(&HashSet::from_iter(search.breadth_first().map(|path| end_of(&path))), &ends);
    }
}
