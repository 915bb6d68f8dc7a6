//! What `cheapest_by` keeps: the paths that are still needed, and the results until the search has ended.

use alloc::vec::{self, Vec};
use core::hash::Hash;
use core::mem;

use hashbrown::HashMap;

use super::repeats::Repeats;
use super::{Keep, Priced, compare};
use crate::plumbing::Body;
use crate::search::levels::{Link, Paths};

/// The closure `G` that gives each state `S` its cost `C`, with all that `cheapest_by` remembers of those
/// states, their keys `K` and the results `R`.
#[derive(Clone)]
pub struct Cheapest<G, S, K, C, R> {
    cost: G,
    paths: Paths<S>,
    repeats: Repeats<K, C>,
    found: Vec<(R, Link)>,
    /// Empty until the search has ended, so that a search which panics yields nothing.
    sorted: vec::IntoIter<(R, Link)>,
}

impl<G: FnMut(&S) -> C, S, K: Hash + Eq, C: PartialOrd, R> Cheapest<G, S, K, C, R> {
    pub(super) fn new(cost: G) -> Self {
        let (found, sorted) = Default::default();
        Self { cost, paths: Paths::new(), repeats: Repeats::new(), found, sorted }
    }

    /// A loop may expand a key again when it finds a cheaper way there. Only the results of the cheapest
    /// expansion are best paths.
    fn drop_outdone_results(&mut self, mut key: impl FnMut(&S) -> K) {
        let mut cheapest = HashMap::new();
        for &(_, path) in &self.found {
            let state = self.paths.last(path);
            let known = cheapest.entry(key(state)).or_insert(path);
            if compare(&(self.cost)(state), &(self.cost)(self.paths.last(*known))).is_lt() {
                *known = path;
            }
        }
        self.found.retain(|&(_, path)| cheapest[&key(self.paths.last(path))] == path);
    }
}

impl<B, K, C, G> Keep<B, K> for Cheapest<G, B::State, K, C, B::Output>
where
    B: Body<State: Clone> + Priced<C>,
    K: Hash + Eq,
    C: PartialOrd,
    G: FnMut(&B::State) -> C,
{
    type Path = Link;
    type Copied = Option<B::State>;
    type Yield = (B::Output, Vec<B::State>);

    const HAS_PATHS: bool = true;

    #[inline(always)]
    fn admits(&mut self, state: &B::State, mut key: impl FnMut(&B::State) -> K) -> bool {
        !B::IS_ENDLESS || self.repeats.admit(|| (key(state), (self.cost)(state)))
    }

    #[inline(always)]
    fn merge(&mut self, kept: &mut B::State, other: B::State) -> bool {
        let is_cheaper = compare(&(self.cost)(&other), &(self.cost)(kept)).is_lt();
        if is_cheaper {
            *kept = other;
        }
        is_cheaper
    }

    #[inline(always)]
    fn open(&mut self, state: &B::State, path: Link, mut key: impl FnMut(&B::State) -> K) -> Link {
        let path = self.paths.extend(path, state.clone());
        // In a fold a key means something else at each depth, so it never comes again.
        if B::IS_ENDLESS {
            let expanded = key(state);
            let steps = self.paths.backwards(path).map(|state| (key(state), (self.cost)(state)));
            self.repeats.count_expansion(expanded, steps);
        }
        path
    }

    fn copy(state: &B::State) -> Option<B::State> {
        Some(state.clone())
    }

    /// A path must hold only states that a step made, so the search goes on from the copy.
    #[inline]
    fn restore(&mut self, left: B::State, copied: Option<B::State>) -> B::State {
        copied.filter(|copy| compare(&(self.cost)(copy), &(self.cost)(&left)).is_eq()).expect(
            "`each_level` added a state, or changed a key or a cost, and `cheapest_by` knows no path to \
             the new state. Only sort the level and drop states, and make any change in the step",
        )
    }

    #[inline]
    fn free_paths<'a>(&'a mut self, waiting: impl Iterator<Item = &'a mut Link>) {
        self.paths.keep_only(self.found.iter_mut().map(|(_, path)| path).chain(waiting));
    }

    #[inline]
    fn hold(&mut self, result: B::Output, path: Link) -> Option<(B::Output, Link)> {
        self.found.push((result, path));
        None
    }

    fn end(&mut self, key: impl FnMut(&B::State) -> K) {
        if self.found.is_empty() {
            return;
        }
        if B::IS_ENDLESS {
            self.drop_outdone_results(key);
        }
        self.found.sort_by(|(a, a_path), (b, b_path)| {
            let mut cost = |path| (self.cost)(self.paths.last(path));
            B::compare([a, b], || compare(&cost(*a_path), &cost(*b_path)))
        });
        self.sorted = mem::take(&mut self.found).into_iter();
    }

    fn release(&mut self) -> Option<(B::Output, Link)> {
        self.sorted.next()
    }

    fn finish(&self, result: B::Output, path: Link) -> Self::Yield {
        let mut states = Vec::from_iter(self.paths.backwards(path).cloned());
        states.reverse();
        (result, states)
    }
}
