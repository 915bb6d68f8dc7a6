//! Searching a graph that has cycles.

use core::hash::Hash;
use core::ops::ControlFlow::{Break, Continue};

use hashbrown::HashSet;

use super::watch::{Watch, Watched};
use super::{Endless, Search, Searchable, Unfiltered};
use crate::plumbing::{Body, Flow, Mark, Sealed};

impl<I, B: Searchable> Search<I, B> {
    /// Makes a [`loop_m`](crate::loop_m) or [`unfold_m`](crate::unfold_m) search drop each state whose
    /// key it has met, so that it ends on a graph with cycles.
    ///
    /// The key says which states have the same future, so **it must hold everything that later steps
    /// read**. If the step stops at a depth or a cost, that number belongs in the key.
    ///
    /// Followed by [`breadth_first`](Search::breadth_first), it finds the results with the fewest
    /// steps first. It keeps every key, in one set, and only the first path to each. So it does not
    /// compile with `into_par_iter`, with `filter_choices` or with a merge.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// // The fewest doublings and additions of 3 that take 1 to 0, modulo 11.
    /// let routes = unfold_m(1, |at| match at {
    ///     0 => Few::One(None),
    ///     _ => Few::Two(Some(('*', at * 2 % 11)), Some(('+', (at + 3) % 11))),
    /// });
    /// assert_eq!(routes.skip_seen(|&at| at).breadth_first().next(), Some(vec!['+', '*', '+']));
    ///
    /// // With a limit on the cost, a town is worth a second visit by a cheaper road.
    /// let roads = [("a", "b", 9), ("a", "b", 2), ("b", "c", 3)];
    /// let trips = unfold_m(("a", 0), |(town, cost)| {
    ///     let onward = roads.iter().filter(move |road| road.0 == town && cost + road.2 <= 10);
    ///     onward.map(move |&(_, to, toll)| Some((toll, (to, cost + toll)))).chain((town == "c").then_some(None))
    /// });
    /// assert_eq!(trips.skip_seen(|&(town, cost)| (town, cost)).next(), Some(vec![2, 3]));
    /// ```
    #[doc(alias = "visited")]
    pub fn skip_seen<K: Hash + Eq, F: FnMut(&B::State) -> K>(
        self,
        mut key: F,
    ) -> Search<I, Watched<B, SkipSeen<F, K>>>
    where
        I: Endless,
        B: Unfiltered,
    {
        let seen = self.cursor.pending.iter().map(&mut key).collect();
        self.watched(SkipSeen { key, seen })
    }
}

/// The set that [`Search::skip_seen`] keeps.
#[derive(Clone)]
pub struct SkipSeen<F, K> {
    key: F,
    seen: HashSet<K>,
}

impl<F, K> Sealed for SkipSeen<F, K> {}

impl<B: Body, K: Hash + Eq, F: FnMut(&B::State) -> K> Watch<B> for SkipSeen<F, K> {
    type Place = ();

    #[inline]
    fn admits(&mut self, _: &B::Trail, _: Mark<B>, node: &Flow<B>) -> bool {
        match node {
            Continue(state) => self.seen.insert((self.key)(state)),
            Break(_) => true,
        }
    }
}
