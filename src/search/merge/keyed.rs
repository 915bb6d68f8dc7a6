//! The frontier of `merged_by` and `cheapest_by`.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::Hash;
use core::mem;

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;

use super::ranked::Ranked;
use super::{Keep, Ranking, Thin};
use crate::search::Searchable;
use crate::search::cursor::Cursor;
use crate::search::levels::{Frontier, Queue, Waiting, WaitingIn};

pub type NodeOf<B, K, G> = WaitingIn<B, <G as Keep<B, K>>::Path>;

/// The frontier that keeps one node `N` for each key.
#[derive(Clone)]
pub struct ByKey<N, K, F, G, O, R, T> {
    /// Where each key is in the next level. If levels go by rank, it is filled only for thinning one.
    pub places: HashMap<K, usize>,
    /// All the nodes of later levels, if levels go by rank.
    pub ranked: Ranked<K, N, R>,
    pub key: F,
    pub keep: G,
    pub order: O,
    pub thin: T,
}

impl<B, K, F, G, O, T> Frontier<B> for ByKey<NodeOf<B, K, G>, K, F, G, O, O::Rank, T>
where
    B: Searchable,
    K: Hash + Eq,
    F: FnMut(&B::State) -> K,
    G: Keep<B, K>,
    O: Ranking<B::State>,
    T: Thin<B::State>,
{
    type Tag = G::Path;

    const IS_BY_DEPTH: bool = O::IS_BY_DEPTH;

    #[inline(always)]
    fn add(
        &mut self,
        node: NodeOf<B, K, G>,
        queue: &mut Queue<NodeOf<B, K, G>>,
        cursor: &mut Cursor<B>,
    ) {
        if !self.keep.admits(&node.state, &mut self.key) {
            return cursor.report_dropped(node.mark);
        }
        let key = (self.key)(&node.state);
        let mut merge = |kept: &mut NodeOf<B, K, G>, Waiting { state, mut mark, tag }| {
            if self.keep.merge(&mut kept.state, state) {
                kept.tag = tag;
                mem::swap(&mut kept.mark, &mut mark);
            }
            cursor.report_dropped(mark);
        };
        if !O::IS_BY_DEPTH {
            return self.ranked.add(key, node, |node| self.order.rank(&node.state), merge);
        }
        match self.places.entry(key) {
            Entry::Occupied(place) => merge(queue.at(*place.get()), node),
            Entry::Vacant(place) => _ = place.insert(queue.push(node)),
        }
    }

    #[inline]
    fn complete_level(
        &mut self,
        queue: &mut Queue<NodeOf<B, K, G>>,
        cursor: &mut Cursor<B>,
    ) -> bool {
        // Only paths and probes give a node more than its state, which must follow it through a thinning.
        let follows_nodes = T::IS_USED && (G::HAS_PATHS || B::IS_WATCHED);
        if !O::IS_BY_DEPTH {
            self.ranked.take_least(|key, node| {
                let place = queue.push(node);
                if follows_nodes {
                    self.places.insert(key, place);
                }
            });
        }
        if queue.is_empty() {
            self.keep.end(&mut self.key);
            return false;
        }
        if T::IS_USED {
            // The user sees plain states and may move them about, so each finds the rest of its node by its key.
            let take_apart = |Waiting { state, mark, tag }| {
                let copied =
                    if T::MAY_CHANGE_STATES { G::copy(&state) } else { Default::default() };
                (state, (copied, mark, tag))
            };
            let (mut states, mut rests): (Vec<_>, Vec<_>) =
                queue.drain_next().map(take_apart).unzip();
            self.thin.thin(&mut states);
            let mut is_dropped = vec![true; rests.len()];
            // All the keys are looked up first, so that the processor can wait for many cache misses at once.
            let place_of =
                |state| follows_nodes.then(|| self.places.get(&(self.key)(state)).copied())?;
            let places = Vec::from_iter(states.iter().map(place_of));
            for (mut state, place) in states.into_iter().zip(places) {
                // To a probe, a state that the user has made up stands where the level's first did.
                let at = place.unwrap_or(0);
                let (copied, mark, tag) = &mut rests[at];
                if T::MAY_CHANGE_STATES {
                    state = self
                        .keep
                        .restore(state, place.map(|_| mem::take(copied)).unwrap_or_default());
                }
                is_dropped[at] = false;
                queue.push(Waiting { state, mark: *mark, tag: *tag });
            }
            let dropped = rests.into_iter().zip(is_dropped).filter(|&(_, is_dropped)| is_dropped);
            dropped.for_each(|((_, mark, _), _)| cursor.report_dropped(mark));
        }
        if O::IS_BY_DEPTH || follows_nodes {
            super::reuse(&mut self.places);
        }
        self.keep
            .free_paths(queue.iter_mut().chain(self.ranked.iter_mut()).map(|node| &mut node.tag));
        true
    }

    #[inline(always)]
    fn open(&mut self, state: &B::State, path: G::Path) -> G::Path {
        self.keep.open(state, path, &mut self.key)
    }
}
