//! `merged`: the number of ways to each result.

use alloc::vec::{self, Vec};
use core::convert::Infallible;
use core::hash::Hash;
use core::iter::FusedIterator;
use core::mem;
use core::ops::ControlFlow::Continue;
use core::task::{Poll, ready};

use hashbrown::HashMap;
use hashbrown::hash_map::EntryRef;

use super::graph::{Graph, Id};
use super::ways::{TOO_MANY, Ways};
use super::{FIRST_CAPACITY, number};
use crate::search::budget::{Budget, Nodes, Unlimited};
use crate::search::cursor::Cursor;
use crate::search::levels::{Frontier, Levels, QueueIn, WaitingIn};
use crate::search::{Cloneable, Mergeable, Search, Searchable, Uncollected};

impl<I: Iterator<Item = B::Item>, B: Searchable> Search<I, B> {
    /// Yields each distinct result once, with the number of branches that reach it.
    ///
    /// Equal states are expanded once, so the time follows the distinct states and not the branches.
    /// The step must therefore depend on its state and its item alone.
    ///
    /// | On | States are equal | Memory follows |
    /// |---|---|---|
    /// | `fold_m` | after the same number of items | the widest level |
    /// | `loop_m` | at any depth | all the states, and the choices that join them |
    ///
    /// The whole search runs before the first result, so it must end. Results come in the order in
    /// which a breadth-first search first meets them.
    ///
    /// # Panics
    ///
    /// If a `loop_m` has a cycle, in which a state leads back to itself. And on yielding a result that
    /// has more than `u128::MAX` ways: for a count modulo a prime, or a larger number, use
    /// [`merged_by`](Search::merged_by).
    ///
    /// ```
    /// use foldm::prelude::*;
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// let mut sums = (1..=60).fold_m(0, |sum, n| [sum + n, sum - n]).merged();
    /// assert_eq!(sums.find(|&(sum, _)| sum == 0), Some((0, 3_360_682_669_655_028)));
    ///
    /// // Climb 100 stairs, one or two at a time. The step is taken 100 times.
    /// let climbs = loop_m(100, |left| {
    ///     (1..=left.min(2)).map(move |stride| if stride == left { Break(()) } else { Continue(left - stride) })
    /// });
    /// assert_eq!(climbs.merged().ways(), 573_147_844_013_817_084_101);
    /// ```
    #[doc(alias = "memoize", alias = "counts", alias = "count_paths")]
    pub fn merged(self) -> Merged<I, B>
    where
        B: Mergeable,
        B::Lent: Uncollected,
        B::State: Hash + Eq + Clone,
        B::Output: Hash + Eq,
    {
        let counting = if B::IS_ENDLESS {
            let mut graph = Graph::new();
            Counting::Loop(Levels::new(self, &mut graph, Id::START), graph)
        } else {
            let mut tally = Tally(HashMap::with_capacity(FIRST_CAPACITY));
            Counting::Fold(Levels::new(self, &mut tally, Ways::ONE), tally)
        };
        Merged { counting: Some(counting), found: Found::new(), results: vec::IntoIter::default() }
    }
}

/// The iterator that [`Search::merged`] returns.
#[must_use = "a search is lazy and does nothing unless consumed"]
pub struct Merged<I, B: Searchable> {
    /// `None` once the search has ended. It is taken out to be run, so no partial count follows a panic.
    counting: Option<Counting<I, B>>,
    found: Found<B::Output>,
    results: vec::IntoIter<(B::Output, Ways)>,
}

enum Counting<I, B: Searchable> {
    Fold(Levels<I, B, Ways>, Tally<B::State>),
    Loop(Levels<I, B, Id>, Graph<B::State>),
}

impl<I, B> Merged<I, B>
where
    I: Iterator<Item = B::Item>,
    B: Searchable<State: Hash + Eq + Clone, Output: Hash + Eq>,
{
    /// The ways of all the results together: what `count` would give without merging.
    ///
    /// # Panics
    ///
    /// If they are more than `u128::MAX`.
    #[doc(alias = "total")]
    pub fn ways(self) -> u128 {
        self.map(|(_, ways)| ways).try_fold(0, u128::checked_add).expect(TOO_MANY)
    }

    /// [`Search::next_within`], for a merged search.
    pub fn next_within(&mut self, nodes: usize) -> Poll<Option<(B::Output, u128)>> {
        self.advance(Nodes::new(nodes))
    }

    #[inline]
    fn advance(&mut self, budget: impl Budget) -> Poll<Option<(B::Output, u128)>> {
        if self.counting.is_some() {
            ready!(self.count_ways(budget));
        }
        Poll::Ready(self.results.next().map(|(result, ways)| (result, ways.get())))
    }

    fn count_ways(&mut self, budget: impl Budget) -> Poll<()> {
        let (mut counting, found) = (self.counting.take(), &mut self.found);
        let outcome: Poll<Option<Infallible>> = match &mut counting {
            Some(Counting::Fold(levels, tally)) => {
                levels.run(tally, budget, |_, cursor, exit, ways| {
                    found.add(cursor.result(exit), ways);
                    Continue(())
                })
            }
            Some(Counting::Loop(levels, graph)) => {
                levels.run(graph, budget, |graph, cursor, exit, id| {
                    graph.add_exit(id, found.add(cursor.result(exit), Ways::ONE));
                    Continue(())
                })
            }
            None => return Poll::Ready(()),
        };
        if outcome.is_pending() {
            self.counting = counting;
            return Poll::Pending;
        }
        if let Some(Counting::Loop(_, graph)) = counting {
            graph.pass_ways_to(&mut found.ways);
        }
        self.results = mem::replace(found, Found::new()).into_vec().into_iter();
        Poll::Ready(())
    }
}

impl<I, B> Iterator for Merged<I, B>
where
    I: Iterator<Item = B::Item>,
    B: Searchable<State: Hash + Eq + Clone, Output: Hash + Eq>,
{
    type Item = (B::Output, u128);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        Unlimited::ready(self.advance(Unlimited))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.results.len(), self.counting.is_none().then_some(self.results.len()))
    }
}

impl<I, B: Searchable> FusedIterator for Merged<I, B> where Self: Iterator {}

impl<I: Clone, B: Cloneable<Output: Clone>> Clone for Merged<I, B> {
    fn clone(&self) -> Self {
        let counting = self.counting.as_ref().map(|counting| match counting {
            Counting::Fold(levels, tally) => Counting::Fold(levels.clone(), tally.clone()),
            Counting::Loop(levels, graph) => Counting::Loop(levels.clone(), graph.clone()),
        });
        Self { counting, found: self.found.clone(), results: self.results.clone() }
    }
}

opaque_debug!(Merged<I, B> where B: Searchable);

/// The frontier of a merged fold: where each state is in the next level.
#[derive(Clone)]
struct Tally<S>(HashMap<S, u32>);

impl<B: Searchable<State: Hash + Eq + Clone>> Frontier<B> for Tally<B::State> {
    type Tag = Ways;

    #[inline(always)]
    fn add(
        &mut self,
        node: WaitingIn<B, Ways>,
        queue: &mut QueueIn<B, Ways>,
        cursor: &mut Cursor<B>,
    ) {
        match self.0.entry_ref(&node.state) {
            EntryRef::Occupied(place) => {
                queue.at(*place.get() as usize).tag.add(node.tag);
                cursor.report_dropped(node.mark);
            }
            EntryRef::Vacant(place) => {
                let place = place.insert_with_key(node.state.clone(), 0);
                *place = number(queue.push(node));
            }
        }
    }

    #[inline]
    fn complete_level(&mut self, queue: &mut QueueIn<B, Ways>, _: &mut Cursor<B>) -> bool {
        super::reuse(&mut self.0);
        !queue.is_empty()
    }
}

/// The distinct results so far, numbered in the order in which they were met.
#[derive(Clone)]
struct Found<R> {
    numbers: HashMap<R, usize>,
    ways: Vec<Ways>,
}

impl<R: Hash + Eq> Found<R> {
    fn new() -> Self {
        Self { numbers: HashMap::new(), ways: Vec::new() }
    }

    /// Returns the result's number.
    #[inline]
    fn add(&mut self, result: R, ways: Ways) -> usize {
        let number = *self.numbers.entry(result).or_insert(self.ways.len());
        match self.ways.get_mut(number) {
            Some(earlier) => earlier.add(ways),
            None => self.ways.push(ways),
        }
        number
    }

    fn into_vec(self) -> Vec<(R, Ways)> {
        let mut in_order = Vec::from_iter(self.ways.iter().map(|_| None));
        self.numbers.into_iter().for_each(|(result, number)| in_order[number] = Some(result));
        in_order.into_iter().flatten().zip(self.ways).collect()
    }
}
