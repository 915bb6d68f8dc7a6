//! `merged_by` and `cheapest_by`: one state for each key, which carries its own weight or cost.

use alloc::vec::Vec;
use core::hash::Hash;
use core::iter::{self, FusedIterator};
use core::ops::ControlFlow::{Break, Continue};
use core::task::Poll;

use hashbrown::HashMap;

use super::keyed::{ByKey, NodeOf};
use super::ranked::Ranked;
use super::{Beam, ByDepth, Cheapest, EachLevel, InOrderOf, Keep, Priced, Ranking, Thin};
use crate::search::budget::{Budget, Nodes, Unlimited};
use crate::search::levels::Levels;
use crate::search::{Cloneable, Endless, Mergeable, Search, Searchable, Uncollected};

impl<I: Iterator<Item = B::Item>, B: Searchable> Search<I, B> {
    /// Like [`merged`](Search::merged), but the states of a level are the same if their `key`s are, and
    /// `combine` folds each later one into the first. The state carries the weight or the cost.
    ///
    /// A level is the states of one depth, and memory follows the widest. If a `loop_m` meets its states
    /// at many depths, add [`in_order_of`](MergedBy::in_order_of).
    ///
    /// A fold yields its last states, one for each key. A result that leaves early, as by `Break`, comes
    /// out at once and unmerged. So a [`loop_m`](crate::loop_m) need not end, and you add its results up,
    /// or take the least.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// // The most value for each amount of room left.
    /// let bags = [(3, 4), (4, 5), (2, 3)].into_iter().fold_m((6, 0), |(room, value), (size, worth)| {
    ///     [(room, value), (room - size, value + worth)].into_iter().filter(|bag| bag.0 >= 0)
    /// });
    /// let best = bags.merged_by(|bag| bag.0, |kept, other| kept.1 = other.1.max(kept.1));
    /// assert_eq!(best.map(|bag| bag.1).max(), Some(8));
    /// ```
    pub fn merged_by<K, F, G>(self, key: F, combine: G) -> MergedBy<I, B, K, F, G>
    where
        B: Mergeable,
        B::Lent: Uncollected,
        K: Hash + Eq,
        F: FnMut(&B::State) -> K,
        G: FnMut(&mut B::State, B::State),
    {
        self.by_key(key, combine)
    }

    /// Finds the best way: `cheapest_by(key, cost).next()` is the cheapest result, with its path.
    ///
    /// Of the states with one `key`, only that of least `cost` is expanded, or the first on a tie. The key
    /// must hold everything that later steps read but the cost, such as a limit on their number. A cost
    /// may be a float, and a NaN costs the most.
    ///
    /// - The whole search runs first, so it must meet only finitely many keys. It may have cycles.
    /// - Results then come cheapest first, and in the order found on a tie. A fold's result is a state,
    ///   which `cost` prices. A `loop_m` must break with its final cost. Errors under `Fallible` come first.
    /// - These are the best path to each *end*, which is a key that gives a result. They are not the k
    ///   best paths.
    /// - A path is the states from the first to the one that gave the result. It is built when its result
    ///   is yielded, so take the best with `next`, not with `min`.
    ///
    /// Memory follows the waiting states, the results and the paths to those. A loop that expands some key
    /// twice also keeps the least cost of every key from then on.
    ///
    /// # Panics
    ///
    /// - If a cycle lowers the cost, as no path is then the cheapest.
    /// - If two costs cannot be compared. [`each_level`](MergedBy::each_level) is for several costs at once.
    /// - If the search has been partly read, as the states that its paths begin with are then gone.
    ///
    /// ```
    /// use foldm::prelude::*;
    /// use std::cmp::Reverse;
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// // A knapsack that takes any number of each item, and may stop with room to spare.
    /// let (items, room) = ([("tent", 5, 11), ("rope", 3, 6), ("lamp", 4, 7)], 12);
    /// let bags = loop_m(("", 0, 0), |(_, weight, value): (&str, u32, u32)| {
    ///     let fitting = items.iter().filter(move |item| weight + item.1 <= room);
    ///     let fuller = fitting.map(move |&(name, more, worth)| Continue((name, weight + more, value + worth)));
    ///     fuller.chain([Break(Reverse(value))])
    /// });
    /// let (Reverse(value), path) = bags.cheapest_by(|bag| bag.1, |bag| Reverse(bag.2)).next().unwrap();
    /// let packed: Vec<_> = path[1..].iter().map(|bag| bag.0).collect();
    /// assert_eq!((value, packed), (24, vec!["tent", "rope", "lamp"]));
    /// ```
    #[doc(alias = "viterbi", alias = "shortest_path", alias = "traceback")]
    #[track_caller]
    #[expect(clippy::type_complexity, reason = "an alias would only hide the `MergedBy`")]
    pub fn cheapest_by<K, F, C, G>(
        self,
        key: F,
        cost: G,
    ) -> MergedBy<I, B, K, F, Cheapest<G, B::State, K, C, B::Output>>
    where
        B: Mergeable,
        B::Lent: Uncollected,
        B: Priced<C>,
        B::State: Clone,
        K: Hash + Eq,
        F: FnMut(&B::State) -> K,
        C: PartialOrd,
        G: FnMut(&B::State) -> C,
    {
        assert!(
            self.cursor.stack.is_empty(),
            "`cheapest_by` must come before the search is read, or its paths would lack their first states"
        );
        self.by_key(key, Cheapest::new(cost))
    }

    fn by_key<K: Hash + Eq, F: FnMut(&B::State) -> K, G: Keep<B, K>>(
        self,
        key: F,
        keep: G,
    ) -> MergedBy<I, B, K, F, G> {
        let (places, ranked) = (HashMap::new(), Ranked::new());
        let mut frontier = ByKey { places, ranked, key, keep, order: ByDepth, thin: () };
        MergedBy { levels: Levels::new(self, &mut frontier, G::Path::default()), frontier }
    }
}

/// The iterator that [`Search::merged_by`] and [`Search::cheapest_by`] return.
///
/// [`in_order_of`](Self::in_order_of), [`each_level`](Self::each_level) and [`beam`](Self::beam) can be
/// added in any order. The last two see each level in the order in which they were added.
#[must_use = "a search is lazy and does nothing unless consumed"]
pub struct MergedBy<I, B: Searchable, K, F, G: Keep<B, K>, O: Ranking<B::State> = ByDepth, T = ()> {
    levels: Levels<I, B, G::Path>,
    #[expect(clippy::type_complexity, reason = "it is written only here")]
    frontier: ByKey<NodeOf<B, K, G>, K, F, G, O, O::Rank, T>,
}

impl<I, B, K, F, G, O, T> MergedBy<I, B, K, F, G, O, T>
where
    I: Iterator<Item = B::Item>,
    B: Searchable,
    K: Hash + Eq,
    F: FnMut(&B::State) -> K,
    G: Keep<B, K>,
    O: Ranking<B::State>,
    T: Thin<B::State>,
{
    /// Makes a level of a `loop_m` the states of one `rank`, least first, whatever their depths.
    ///
    /// A step may keep the rank or raise it. A state that comes again after its level is expanded again,
    /// so the rank changes only the time and the memory. The best rank is worked out from the key, and
    /// rises along every step. Then each state is expanded once and forgotten. For `cheapest_by` on a
    /// graph with cycles, the best rank is the cost.
    ///
    /// # Panics
    ///
    /// If a step lowers the rank. Wrap a rank that counts down in [`Reverse`](core::cmp::Reverse).
    ///
    /// ```
    /// use foldm::prelude::*;
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// // The ordered ways to pay 4,000, modulo a prime. The step is taken 4,001 times.
    /// const PRIME: u64 = 1_000_000_007;
    /// let payments = loop_m((0, 1), |(paid, ways): (u32, u64)| {
    ///     let coins = [1, 2, 5, 10, 20, 50, 100, 200].into_iter().filter(move |coin| paid + coin <= 4000);
    ///     coins.map(move |coin| Continue((paid + coin, ways))).chain((paid == 4000).then_some(Break(ways)))
    /// });
    /// let totals = payments.merged_by(|it| it.0, |kept, other| kept.1 = (kept.1 + other.1) % PRIME);
    /// assert_eq!(totals.in_order_of(|it| it.0).collect::<Vec<_>>(), [100_872_512]);
    /// ```
    #[doc(alias = "topological")]
    pub fn in_order_of<R: Ord, H>(self, mut rank: H) -> MergedBy<I, B, K, F, G, InOrderOf<H>, T>
    where
        I: Endless,
        H: FnMut(&B::State) -> R,
    {
        // The search may have been partly read, so the nodes that are waiting are ranked anew.
        let Self { mut levels, frontier: ByKey { ranked: mut old, mut key, keep, thin, .. } } =
            self;
        let (places, mut ranked) = (HashMap::new(), Ranked::new());
        let mut add = |key, node| {
            let rank = |node: &NodeOf<B, K, G>| rank(&node.state);
            ranked.add(key, node, rank, |_, _| {
                unreachable!("each waiting node has a key of its own")
            });
        };
        levels.queue.drain_next().for_each(|node| add(key(&node.state), node));
        while old.take_least(&mut add) {}
        MergedBy {
            levels,
            frontier: ByKey { places, ranked, key, keep, order: InOrderOf(rank), thin },
        }
    }

    /// Shows `thin` each whole level before it is expanded, to sort it or to drop some of its states. The
    /// last level of a fold, whose states are its results, is shown too.
    ///
    /// # Panics
    ///
    /// After `cheapest_by`, if `thin` adds a state, or changes a key or a cost, as no path leads to the new
    /// state. That search goes on from each state as its step made it, whatever else `thin` has changed.
    ///
    /// ```
    /// use foldm::prelude::*;
    /// use std::cmp::Reverse;
    ///
    /// // A knapsack with huge weights. A bag is *dominated* if a lighter one is worth as much.
    /// let items = (1..=40u64).map(|n| (n.pow(7) % 999_983 * 1000, n * n % 97));
    /// let bags = items.fold_m((0, 0), |(weight, value), (size, worth)| {
    ///     [(weight, value), (weight + size, value + worth)].into_iter().filter(|bag| bag.0 <= 5_000_000_000)
    /// });
    /// let mut undominated = bags.cheapest_by(|bag| bag.0, |bag| Reverse(bag.1)).each_level(|bags| {
    ///     bags.sort_unstable();
    ///     bags.dedup_by(|heavier, lighter| heavier.1 <= lighter.1);
    /// });
    /// let ((_, value), path) = undominated.next().unwrap();
    /// assert_eq!((value, path.len()), (1139, 41));
    /// ```
    #[doc(alias = "dominance", alias = "pareto")]
    pub fn each_level<H: FnMut(&mut Vec<B::State>)>(
        self,
        thin: H,
    ) -> MergedBy<I, B, K, F, G, O, EachLevel<T, H>> {
        self.thinned(|earlier| EachLevel(earlier, thin))
    }

    /// Keeps only the `width` states of each level that `score` least, or the first of them on a tie.
    ///
    /// The best result may be lost, unless [`has_cut`](Self::has_cut) says that nothing was. A score may
    /// be a float, and a NaN scores the most. A level is whole before it is cut, so memory follows the width
    /// times the choices of a step.
    ///
    /// # Panics
    ///
    /// If two scores cannot be compared.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// // Signs for these numbers, to bring their sum near 0. Widen the beam until the answer is proved.
    /// let sums = || [31, 17, 13, 11, 7, 5].into_iter().fold_m(0i32, |sum, n| [sum + n, sum - n]);
    /// let proved = (0..).find_map(|doublings| {
    ///     let mut beam = sums().merged_by(|&sum| sum, |_, _| {}).beam(1 << doublings, |sum| sum.abs());
    ///     let nearest = beam.by_ref().map(i32::abs).min();
    ///     nearest.filter(|_| !beam.has_cut())
    /// });
    /// assert_eq!(proved, Some(0));
    /// ```
    pub fn beam<C: PartialOrd, H>(
        self,
        width: usize,
        score: H,
    ) -> MergedBy<I, B, K, F, G, O, Beam<T, H>>
    where
        H: FnMut(&B::State) -> C,
    {
        self.thinned(|earlier| Beam { earlier, width, score, has_cut: false })
    }

    /// Whether a [`beam`](Self::beam) has dropped any state so far. If a search ends without that, its
    /// results are those of the search with no beam. What `each_level` drops does not count.
    ///
    /// A panic in one of the closures ends the search early, so this is `true` after that too.
    pub fn has_cut(&self) -> bool {
        self.frontier.thin.has_cut() || self.levels.is_broken
    }

    /// [`Search::next_within`], for a merged search.
    pub fn next_within(&mut self, nodes: usize) -> Poll<Option<G::Yield>> {
        self.advance(Nodes::new(nodes)).map(|next| self.finish(next))
    }

    /// The next result, with a path that has not been built.
    #[inline]
    fn advance(&mut self, budget: impl Budget) -> Poll<Option<(B::Output, G::Path)>> {
        let at_once =
            self.levels.run(&mut self.frontier, budget, |frontier, cursor, exit, path| {
                frontier.keep.hold(cursor.result(exit), path).map_or(Continue(()), Break)
            });
        at_once.map(|next| next.or_else(|| self.frontier.keep.release()))
    }

    /// The results with their paths unbuilt, for the readings that pass over some.
    #[inline]
    fn unfinished(&mut self) -> impl Iterator<Item = (B::Output, G::Path)> {
        iter::from_fn(|| Unlimited::ready(self.advance(Unlimited)))
    }

    #[inline]
    fn finish(&self, next: Option<(B::Output, G::Path)>) -> Option<G::Yield> {
        next.map(|(result, path)| self.frontier.keep.finish(result, path))
    }

    fn thinned<U>(self, add: impl FnOnce(T) -> U) -> MergedBy<I, B, K, F, G, O, U> {
        let ByKey { places, ranked, key, keep, order, thin } = self.frontier;
        let frontier = ByKey { places, ranked, key, keep, order, thin: add(thin) };
        MergedBy { levels: self.levels, frontier }
    }
}

impl<I, B, K, F, G, O, T> Iterator for MergedBy<I, B, K, F, G, O, T>
where
    I: Iterator<Item = B::Item>,
    B: Searchable,
    K: Hash + Eq,
    F: FnMut(&B::State) -> K,
    G: Keep<B, K>,
    O: Ranking<B::State>,
    T: Thin<B::State>,
{
    type Item = G::Yield;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let next = self.unfinished().next();
        self.finish(next)
    }

    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        let nth = self.unfinished().nth(n);
        self.finish(nth)
    }

    fn count(mut self) -> usize {
        self.unfinished().count()
    }

    fn last(mut self) -> Option<Self::Item> {
        let last = self.unfinished().last();
        self.finish(last)
    }
}

impl<I, B: Searchable, K, F, G: Keep<B, K>, O: Ranking<B::State>, T> FusedIterator
    for MergedBy<I, B, K, F, G, O, T>
where
    Self: Iterator,
{
}

clone_fields! {
    MergedBy<I, B, K, F, G, O, T> { levels, frontier }
    where I: Clone, B: Cloneable, K: Clone, F: Clone, G: Keep<B, K> + Clone, O: Ranking<B::State, Rank: Clone> + Clone, T: Clone
}

opaque_debug!(MergedBy<I, B, K, F, G, O, T> where B: Searchable, G: Keep<B, K>, O: Ranking<B::State>);
