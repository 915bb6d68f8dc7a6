//! Expanding equal states once.

mod levels;
mod table;

use alloc::collections::VecDeque;
use alloc::vec;
use core::hash::Hash;
use core::iter::FusedIterator;

use super::{Search, Searchable};
use levels::{Levels, Rule};
use table::Table;

impl<I: Iterator<Item = B::Item>, B: Searchable<Lent = ()>> Search<I, B> {
    /// Yields each distinct result once, with the number of branches that reach it.
    ///
    /// It goes level by level and expands equal states once, so its time follows the distinct states,
    /// not the branches. The step must therefore depend on its state and its item alone. Memory
    /// follows the widest level, plus the results. The whole search runs at the first call of `next`,
    /// so it must end. Results come in the order in which the levels first meet them.
    ///
    /// # Panics
    ///
    /// On yielding a result that has more than `u128::MAX` ways. For a count modulo a prime, or a
    /// larger number, use [`merged_by`](Search::merged_by).
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let mut sums = (1..=60).fold_m(0, |sum, n| [sum + n, sum - n]).merged();
    /// assert_eq!(sums.find(|&(sum, _)| sum == 0), Some((0, 3_360_682_669_655_028)));
    /// ```
    #[doc(alias = "memoize", alias = "counts", alias = "count_paths")]
    pub fn merged(self) -> Merged<I, B>
    where
        B::State: Hash + Eq,
        B::Output: Hash + Eq,
    {
        Merged { levels: Some(Levels::new(self)), results: vec::IntoIter::default() }
    }

    /// Like [`merged`](Search::merged), but states are the same if their `key`s are, and `combine`
    /// folds each later one into the first. The state carries the weight, cost or path.
    ///
    /// A fold yields its last states, one for each key. A result that leaves early, as by `Break`, comes
    /// out unmerged when its level ends, so a [`loop_m`](crate::loop_m) need not end.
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
        K: Hash + Eq,
        F: FnMut(&B::State) -> K,
        G: FnMut(&mut B::State, B::State),
    {
        MergedBy {
            levels: Some(Levels::new(self)),
            rule: ByKey(key, combine),
            results: VecDeque::new(),
        }
    }
}

/// A number of ways, less one, which leaves the greatest value free to mean "too many".
#[derive(Clone, Copy, Default)]
struct Ways(u128);

impl Ways {
    #[inline]
    fn add(&mut self, other: Self) {
        self.0 = self.0.saturating_add(other.0).saturating_add(1);
    }

    fn get(self) -> u128 {
        self.0
            .checked_add(1)
            .expect("a result has more than `u128::MAX` ways; count by `merged_by`")
    }
}

struct Counting;

impl<S: Hash + Eq> Rule<S> for Counting {
    type Key = S;
    type Tag = Ways;
    type Weight = Ways;

    #[inline]
    fn tag(&mut self, _: &S, ways: Ways) -> Ways {
        ways
    }

    #[inline]
    fn weight(ways: &Ways) -> Ways {
        *ways
    }

    #[inline]
    fn key<'a>(state: &'a S, _: &Ways) -> &'a S {
        state
    }

    #[inline]
    fn merge(&mut self, (_, kept): (&mut S, &mut Ways), (_, other): (S, Ways)) {
        kept.add(other);
    }
}

#[derive(Clone)]
struct ByKey<F, G>(F, G);

impl<S, K: Hash + Eq, F: FnMut(&S) -> K, G: FnMut(&mut S, S)> Rule<S> for ByKey<F, G> {
    type Key = K;
    type Tag = K;
    type Weight = ();

    #[inline]
    fn tag(&mut self, state: &S, (): ()) -> K {
        self.0(state)
    }

    fn weight(_: &K) {}

    #[inline]
    fn key<'a>(_: &S, key: &'a K) -> &'a K {
        key
    }

    #[inline]
    fn merge(&mut self, (kept, _): (&mut S, &mut K), (other, _): (S, K)) {
        self.1(kept, other);
    }
}

/// The iterator that [`Search::merged`] returns.
#[must_use = "a search is lazy and does nothing unless consumed"]
pub struct Merged<I, B: Searchable> {
    /// Taken while it runs, so that no partial count follows a panic.
    levels: Option<Levels<I, B, Ways>>,
    results: vec::IntoIter<(B::Output, Ways)>,
}

impl<I: Iterator<Item = B::Item>, B: Searchable<State: Hash + Eq, Output: Hash + Eq>> Iterator
    for Merged<I, B>
{
    type Item = (B::Output, u128);

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(mut levels) = self.levels.take() {
            let mut results = Table::<(_, Ways)>::new();
            let mut tally = |result, ways| {
                if let Some((kept, _)) = results.insert((result, ways), |it| &it.0) {
                    kept.1.add(ways);
                }
            };
            while levels.descend(&mut Counting, &mut tally) {}
            self.results = results.values.into_iter();
        }
        self.results.next().map(|(result, ways)| (result, ways.get()))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.results.len(), self.levels.is_none().then_some(self.results.len()))
    }
}

/// The iterator that [`Search::merged_by`] returns.
#[must_use = "a search is lazy and does nothing unless consumed"]
pub struct MergedBy<I, B: Searchable, K, F, G> {
    /// Taken while it runs, so that no half-merged level follows a panic.
    levels: Option<Levels<I, B, K>>,
    rule: ByKey<F, G>,
    results: VecDeque<B::Output>,
}

impl<I: Iterator<Item = B::Item>, B: Searchable, K: Hash + Eq, F, G> Iterator
    for MergedBy<I, B, K, F, G>
where
    F: FnMut(&B::State) -> K,
    G: FnMut(&mut B::State, B::State),
{
    type Item = B::Output;

    fn next(&mut self) -> Option<B::Output> {
        if self.results.is_empty() {
            let mut levels = self.levels.take()?;
            while self.results.is_empty() {
                levels
                    .descend(&mut self.rule, |result, ()| self.results.push_back(result))
                    .then_some(())?;
            }
            self.levels = Some(levels);
        }
        self.results.pop_front()
    }
}

impl<I, B: Searchable> FusedIterator for Merged<I, B> where Self: Iterator {}

impl<I, B: Searchable, K, F, G> FusedIterator for MergedBy<I, B, K, F, G> where Self: Iterator {}

impl<I: Clone, B> Clone for Merged<I, B>
where
    B: Searchable<State: Clone, Output: Clone, Action: IntoIterator<IntoIter: Clone>> + Clone,
{
    fn clone(&self) -> Self {
        Self { levels: self.levels.clone(), results: self.results.clone() }
    }
}

impl<I: Clone, B, K: Clone, F: Clone, G: Clone> Clone for MergedBy<I, B, K, F, G>
where
    B: Searchable<State: Clone, Output: Clone, Action: IntoIterator<IntoIter: Clone>> + Clone,
{
    fn clone(&self) -> Self {
        Self { levels: self.levels.clone(), rule: self.rule.clone(), results: self.results.clone() }
    }
}

opaque_debug!(Merged<I, B> where B: Searchable);
opaque_debug!(MergedBy<I, B, K, F, G> where B: Searchable);
