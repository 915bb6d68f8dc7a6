//! `merged_by` and `cheapest_by`: one state for each key, which carries its own weight or cost.

use alloc::vec::Vec;
use core::hash::Hash;
use core::iter::FusedIterator;
use core::ops::ControlFlow::Break;
use core::task::Poll;

use hashbrown::HashMap;

use super::keyed::{ByKey, NodeOf};
use super::ranked::Ranked;
use super::{Beam, ByDepth, Cheapest, EachLevel, InOrderOf, Keep, Ranking, Thin};
use crate::search::budget::{Budget, Nodes, Unlimited};
use crate::search::levels::{Frontier, Levels, Paths};
use crate::search::{Endless, Mergeable, Search, Searchable, Uncollected};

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
        MergedBy::new(self, key, combine)
    }

    /// Like [`merged_by`](Search::merged_by), keeping the state of least `cost` for each key, or the
    /// first on a tie. Each result comes with its path: the states from the first to the one that gave it.
    ///
    /// No path is cloned on the way. Each state that is expanded is kept once, with a link to its parent,
    /// so memory follows the states expanded. A cost may be a float, and a NaN costs the most.
    ///
    /// # Panics
    ///
    /// If the search has been partly read, as the states that its paths begin with are then gone.
    ///
    /// ```
    /// use foldm::prelude::*;
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// // An edit script. A state is how much of each word is done, and the number of edits so far.
    /// let (old, new) = (b"kitten", b"sitting");
    /// let edits = loop_m((0, 0, 0), |(i, j, cost): (usize, usize, usize)| {
    ///     let (from, to) = (old.get(i), new.get(j));
    ///     let replace = from.and(to).map(|_| Continue((i + 1, j + 1, cost + usize::from(from != to))));
    ///     let delete = from.map(|_| Continue((i + 1, j, cost + 1)));
    ///     let insert = to.map(|_| Continue((i, j + 1, cost + 1)));
    ///     replace.into_iter().chain(delete).chain(insert).chain(from.or(to).is_none().then_some(Break(cost)))
    /// });
    /// let mut best = edits.cheapest_by(|&(i, j, _)| (i, j), |state| state.2).in_order_of(|&(i, j, _)| i + j);
    /// let (cost, path) = best.next().unwrap();
    ///
    /// let script = path.windows(2).filter(|pair| pair[0].2 < pair[1].2).map(|pair| {
    ///     let [from, to] = [&old[pair[0].0..pair[1].0], &new[pair[0].1..pair[1].1]];
    ///     format!("{}>{}", from.escape_ascii(), to.escape_ascii())
    /// });
    /// assert_eq!((cost, script.collect::<Vec<_>>().join(" ")), (3, "k>s e>i >g".to_owned()));
    /// ```
    #[doc(alias = "viterbi", alias = "shortest_path", alias = "traceback")]
    #[track_caller]
    pub fn cheapest_by<K, F, C, G>(
        self,
        key: F,
        cost: G,
    ) -> MergedBy<I, B, K, F, Cheapest<G, B::State>>
    where
        B: Mergeable,
        B::Lent: Uncollected,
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
        MergedBy::new(self, key, Cheapest { cost, paths: Paths::new() })
    }
}

/// The iterator that [`Search::merged_by`] and [`Search::cheapest_by`] return.
///
/// [`in_order_of`](Self::in_order_of), [`each_level`](Self::each_level) and [`beam`](Self::beam) can be
/// added in any order. The last two see each level in the order in which they were added.
#[must_use = "a search is lazy and does nothing unless consumed"]
pub struct MergedBy<
    I,
    B: Searchable,
    K,
    F,
    G: Keep<B::State>,
    O: Ranking<B::State> = ByDepth,
    T = (),
> {
    levels: Levels<I, B, G::Path>,
    frontier: ByKey<NodeOf<B, G>, K, F, G, O, O::Rank, T>,
}

impl<I, B, K, F, G> MergedBy<I, B, K, F, G>
where
    I: Iterator<Item = B::Item>,
    B: Searchable,
    K: Hash + Eq,
    F: FnMut(&B::State) -> K,
    G: Keep<B::State>,
{
    fn new(search: Search<I, B>, key: F, keep: G) -> Self {
        let (places, ranked) = (HashMap::new(), Ranked::new());
        let mut frontier = ByKey { places, ranked, key, keep, order: ByDepth, thin: () };
        Self { levels: Levels::new(search, &mut frontier, G::Path::default()), frontier }
    }
}

impl<I, B, K, F, G, O, T> MergedBy<I, B, K, F, G, O, T>
where
    I: Iterator<Item = B::Item>,
    B: Searchable,
    K: Hash + Eq,
    F: FnMut(&B::State) -> K,
    G: Keep<B::State>,
    O: Ranking<B::State>,
    T: Thin<B::State>,
{
    /// Makes a level of a `loop_m` the states of one `rank`, least first, whatever their depths.
    ///
    /// Any rank gives right answers, because a state that comes again after its level is expanded again.
    /// The best rank is worked out from the key, and grows along every step. Then each state is expanded
    /// once and forgotten, so memory follows only the states that are waiting.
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
    pub fn in_order_of<R: Ord, H>(self, rank: H) -> MergedBy<I, B, K, F, G, InOrderOf<H>, T>
    where
        I: Endless,
        H: FnMut(&B::State) -> R,
    {
        // The search may have been partly read, so the nodes that are waiting are ranked anew.
        let Self { mut levels, frontier: ByKey { mut ranked, key, keep, thin, .. } } = self;
        let mut waiting = Vec::from_iter(levels.queue.drain_next());
        while ranked.take_least(|_, node| waiting.push(node)) {}
        let (places, ranked) = (HashMap::new(), Ranked::new());
        let mut frontier = ByKey { places, ranked, key, keep, order: InOrderOf(rank), thin };
        waiting
            .into_iter()
            .for_each(|node| frontier.add(node, &mut levels.queue, &mut levels.cursor));
        MergedBy { levels, frontier }
    }

    /// Shows `thin` each whole level before it is expanded, to sort it or to drop some of its states. The
    /// last level of a fold, whose states are its results, is shown too.
    ///
    /// # Panics
    ///
    /// After `cheapest_by`, if `thin` leaves a state with a key that the level did not have, as no path
    /// leads to that state.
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
    /// let undominated = bags.cheapest_by(|bag| bag.0, |bag| Reverse(bag.1)).each_level(|bags| {
    ///     bags.sort_unstable();
    ///     bags.dedup_by(|heavier, lighter| heavier.1 <= lighter.1);
    /// });
    /// let ((_, value), path) = undominated.last().unwrap();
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
    /// be a float, and a NaN scores the most.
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
    pub fn has_cut(&self) -> bool {
        self.frontier.thin.has_cut()
    }

    /// [`Search::next_within`], for a merged search.
    pub fn next_within(&mut self, nodes: usize) -> Poll<Option<G::Yield<B::Output>>> {
        self.advance(Nodes::new(nodes))
    }

    #[inline]
    fn advance(&mut self, budget: impl Budget) -> Poll<Option<G::Yield<B::Output>>> {
        self.levels.run(&mut self.frontier, budget, |frontier, cursor, exit, path| {
            Break(frontier.keep.finish(cursor.result(exit), path))
        })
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
    G: Keep<B::State>,
    O: Ranking<B::State>,
    T: Thin<B::State>,
{
    type Item = G::Yield<B::Output>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        Unlimited::ready(self.advance(Unlimited))
    }
}

impl<I, B: Searchable, K, F, G: Keep<B::State>, O: Ranking<B::State>, T> FusedIterator
    for MergedBy<I, B, K, F, G, O, T>
where
    Self: Iterator,
{
}

impl<I: Clone, B, K: Clone, F: Clone, G, O, T: Clone> Clone for MergedBy<I, B, K, F, G, O, T>
where
    B: Searchable<State: Clone, Action: IntoIterator<IntoIter: Clone>> + Clone,
    G: Keep<B::State> + Clone,
    O: Ranking<B::State, Rank: Clone> + Clone,
{
    fn clone(&self) -> Self {
        Self { levels: self.levels.clone(), frontier: self.frontier.clone() }
    }
}

opaque_debug!(MergedBy<I, B, K, F, G, O, T> where B: Searchable, G: Keep<B::State>, O: Ranking<B::State>);
