//! Searching a graph that has cycles.

use core::hash::Hash;
use core::iter::Repeat;
use core::ops::ControlFlow::{Break, Continue};

use hashbrown::HashSet;

use super::watch::{Watch, Watched};
use super::{Search, Searchable};
use crate::plumbing::{Body, Flow, Mark, Sealed};

impl<B: Searchable<Item = ()>> Search<Repeat<()>, B> {
    /// Makes a [`loop_m`](crate::loop_m) or [`unfold_m`](crate::unfold_m) search drop each state whose
    /// key it has met, so that it ends on a graph with cycles.
    ///
    /// It keeps every key, in one set, so it does not run in parallel. Followed by
    /// [`breadth_first`](Search::breadth_first), it finds the results with the fewest steps first. For
    /// the shortest path by weight, use the `pathfinding` crate.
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
    /// ```
    #[doc(alias = "visited")]
    pub fn skip_seen<K: Hash + Eq, F: FnMut(&B::State) -> K>(
        self,
        mut key: F,
    ) -> Search<Repeat<()>, Watched<B, SkipSeen<F, K>>> {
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
