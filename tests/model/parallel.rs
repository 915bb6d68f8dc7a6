//! Each of rayon's consumers, directly and behind a `map`, on trees with barren parts and slow steps.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use foldm::prelude::*;
use itertools::Itertools;
use proptest::prelude::*;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::cases;
use crate::common::mix;
use crate::reading::{after, pauses};

pub static POOLS: LazyLock<[ThreadPool; 4]> = LazyLock::new(|| {
    [1, 2, 4, 8].map(|threads| ThreadPoolBuilder::new().num_threads(threads).build().unwrap())
});

/// A node's number is its choices, read as the digits of a number in base `width`.
#[derive(Clone, Debug)]
struct Tree {
    width: u64,
    depth: u32,
    /// Only these leaves can be results, so the parts of the tree on either side of them are barren.
    fertile: Range<u64>,
    /// Of every eight nodes, about this many are dropped.
    thinning: u64,
    /// Of every eight steps, about this many sleep, which lets the other threads overtake.
    slowness: u64,
    /// Whether the choices promise their least number, and their greatest.
    hints: [bool; 2],
    salt: u64,
}

fn trees() -> impl Strategy<Value = Tree> {
    let shapes = prop_oneof![(Just(2u64), 1..8u32), (3..6u64, 1..4u32), (6..60u64, Just(1))];
    shapes.prop_flat_map(|(width, depth)| {
        let leaves = width.pow(depth);
        let fertile = prop_oneof![
            Just(0..leaves),
            (0..leaves, 1..9u64).prop_map(|(first, many)| first..first + many)
        ];
        (fertile, 0..2u64, 0..9u64, any::<[bool; 2]>(), any::<u64>()).prop_map(
            move |(fertile, thinning, slowness, hints, salt)| Tree {
                width,
                depth,
                fertile,
                thinning,
                slowness,
                hints,
                salt,
            },
        )
    })
}

/// Choices with only the `size_hint` that the tree allows.
#[derive(Clone)]
struct Choices(std::vec::IntoIter<u64>, [bool; 2]);

impl Iterator for Choices {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (if self.1[0] { self.0.len() } else { 0 }, self.1[1].then_some(self.0.len()))
    }
}

impl Tree {
    fn eighths(&self, node: u64, purpose: u32) -> u64 {
        mix(mix(self.salt, node), purpose.into()) % 8
    }

    fn children(&self, node: u64, depth: u32) -> Vec<u64> {
        let all = node * self.width..(node + 1) * self.width;
        let is_fertile = |child: &u64| depth + 1 < self.depth || self.fertile.contains(child);
        all.filter(is_fertile)
            .filter(|&child| self.eighths(child, depth) >= self.thinning)
            .collect()
    }

    fn step(&self, node: u64, depth: u32) -> Choices {
        if self.eighths(node, 100 + depth) < self.slowness {
            std::thread::sleep(Duration::from_micros(20));
        }
        Choices(self.children(node, depth).into_iter(), self.hints)
    }

    /// In the tree of a loop, some nodes are results before the last depth.
    fn ends_early(&self, node: u64, depth: u32) -> bool {
        self.eighths(node, 200 + depth) == 0
    }

    /// Plain recursion.
    fn results(&self, node: u64, depth: u32, is_loop: bool) -> Vec<u64> {
        if depth == self.depth || is_loop && depth > 0 && self.ends_early(node, depth) {
            return vec![node * self.width.pow(self.depth - depth)];
        }
        let below = |child| self.results(child, depth + 1, is_loop);
        self.children(node, depth).into_iter().flat_map(below).collect()
    }
}

/// `all` is in rising order. `wanted` picks about one item in `rarity`.
fn check_consumers<P: ParallelIterator<Item = u64>>(
    items: impl Fn() -> P,
    all: &[u64],
    rarity: u64,
) {
    let (each, is_wanted) = (|| all.iter().copied(), |n: &u64| mix(*n, 0).is_multiple_of(rarity));
    let (wanted, others): (Vec<u64>, Vec<u64>) = each().partition(is_wanted);
    let (pick, pass) = (|n| is_wanted(&n).then_some(n), |n| (!is_wanted(&n)).then_some(n));
    let is_some_of =
        |some: &[u64]| some.is_sorted_by(|a, b| a < b) && some.iter().all(|n| all.contains(n));
    let is_any_wanted =
        |found: Option<u64>| found.map_or(wanted.is_empty(), |n| wanted.contains(&n));

    assert_eq!(items().find_first(is_wanted), wanted.first().copied());
    assert_eq!(items().find_last(is_wanted), wanted.last().copied());
    assert!(is_any_wanted(items().find_any(is_wanted)));
    assert_eq!(items().find_map_first(pick), wanted.first().copied());
    assert_eq!(items().find_map_last(pick), wanted.last().copied());
    assert!(is_any_wanted(items().find_map_any(pick)));
    assert_eq!(items().any(|n| is_wanted(&n)), !wanted.is_empty());
    assert_eq!(items().all(|n| is_wanted(&n)), others.is_empty());

    assert_eq!(Vec::from_par_iter(items()), all);
    assert_eq!(items().collect::<BTreeSet<_>>(), each().collect());
    assert_eq!(items().partition(is_wanted), (wanted.clone(), others.clone()));
    assert_eq!(items().map(|n| (n, n)).unzip(), (all.to_vec(), all.to_vec()));
    assert_eq!(items().count(), all.len());
    assert_eq!(items().sum::<u64>(), each().sum());
    assert_eq!(items().min_by_key(|n| n % 3), each().min_by_key(|n| n % 3));
    assert_eq!(items().max_by_key(|n| n % 3), each().max_by_key(|n| n % 3));
    assert_eq!(items().reduce_with(|_, right| right), each().next_back());
    let (push, join) = (|list: Vec<u64>, n| [list, vec![n]].concat(), |a, b| [a, b].concat());
    assert_eq!(items().fold(Vec::new, push).reduce(Vec::new, join), all);
    let seen = Mutex::new(vec![]);
    items().for_each(|n| seen.lock().unwrap().push(n));
    assert!(seen.into_inner().unwrap().into_iter().sorted().eq(each()));

    let unless_wanted = wanted.is_empty().then(|| all.to_vec());
    assert_eq!(items().try_for_each(|n| pass(n).map(drop)).is_some(), wanted.is_empty());
    assert_eq!(items().map(pass).collect::<Option<Vec<_>>>(), unless_wanted);
    let lists = items().try_fold(Vec::new, |list, n| Some(push(list, pass(n)?)));
    assert_eq!(lists.try_reduce(Vec::new, |a, b| Some(join(a, b))), unless_wanted);

    let taken = Vec::from_par_iter(items().take_any(3));
    assert!(is_some_of(&taken) && taken.len() == all.len().min(3));
    let unskipped = Vec::from_par_iter(items().skip_any(3));
    assert!(is_some_of(&unskipped) && unskipped.len() == all.len().saturating_sub(3));
    let before = Vec::from_par_iter(items().take_any_while(|n| !is_wanted(n)));
    assert!(is_some_of(&before) && (before == all) == wanted.is_empty());

    // Rayon gives the two sides of a `chain` consumers of their own, which must keep their order too.
    assert_eq!(items().chain(items()).find_last(is_wanted), wanted.last().copied());
    assert_eq!(Vec::from_par_iter(items().chain([7])), [all, &[7]].concat());
    // As after rayon's own `filter`, a separator may come first.
    let separated = Vec::from_par_iter(items().intersperse(u64::MAX));
    let separated = separated.strip_prefix(&[u64::MAX]).unwrap_or(&separated);
    assert_eq!(separated, Itertools::intersperse(each(), u64::MAX).collect_vec());
}

fn check<S>(search: S, all: Vec<u64>, rarity: u64, pool: usize)
where
    S: Iterator<Item = u64> + IntoParallelIterator<Item = u64> + Clone + Send,
{
    let left = &all[all.len() - search.clone().count()..];
    POOLS[pool].install(move || {
        check_consumers(|| search.clone().into_par_iter(), left, rarity);
        check_consumers(|| search.clone().into_par_iter().map(|n| n), left, rarity);
    });
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases(48) })]

    #[test]
    fn every_consumer_of_a_fold(tree in trees(), pause in pauses(), rarity in 1..6u64, pool in 0..POOLS.len()) {
        let depths = (0..tree.depth).filter(|_| true);
        let search = after(pause / 4, depths.fold_m(0, |node, depth| tree.step(node, depth)));
        check(search, tree.results(0, 0, false), rarity, pool);
    }

    /// Races are hardest to hit where a few results lie between barren parts, so those trees get more runs.
    #[test]
    fn the_ends_of_a_few_slow_results(first in 0..58u64, many in 2..7u64, salt in any::<u64>()) {
        let tree = Tree { width: 2, depth: 6, fertile: first..first + many, thinning: 0, slowness: 8, hints: [true; 2], salt };
        let items = || (0..6).fold_m(0, |node, depth| tree.step(node, depth)).into_par_iter().map(|n| n);
        for pool in POOLS[2..].iter().cycle().take(8) {
            let ends = pool.install(|| (items().find_first(|_| true), items().find_last(|_| true)));
            prop_assert_eq!(ends, (Some(first), Some(first + many - 1)));
        }
    }

    #[test]
    fn every_consumer_of_a_loop(tree in trees(), pause in pauses(), rarity in 1..6u64, pool in 0..POOLS.len()) {
        let tree = &tree;
        let search = loop_m((0, 0), |(node, depth)| {
            tree.step(node, depth).map(move |child| match depth + 1 {
                depth if depth < tree.depth && !tree.ends_early(child, depth) => Continue((child, depth)),
                depth => Break(child * tree.width.pow(tree.depth - depth)),
            })
        });
        check(after(pause / 4, search), tree.results(0, 0, true), rarity, pool);
    }
}
