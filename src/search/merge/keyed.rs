//! The frontier of `merged_by` and `cheapest_by`.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::Hash;
use core::mem;

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;

use super::ranked::Ranked;
use super::{Keep, Ranking, Thin};
use crate::plumbing::{Body, Mark};
use crate::search::Searchable;
use crate::search::cursor::Cursor;
use crate::search::levels::{Frontier, Queue, Waiting};

pub type NodeOf<B, G> = Waiting<<B as Body>::State, Mark<B>, <G as Keep<<B as Body>::State>>::Path>;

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

impl<B, K, F, G, O, T> Frontier<B> for ByKey<NodeOf<B, G>, K, F, G, O, O::Rank, T>
where
    B: Searchable,
    K: Hash + Eq,
    F: FnMut(&B::State) -> K,
    G: Keep<B::State>,
    O: Ranking<B::State>,
    T: Thin<B::State>,
{
    type Tag = G::Path;

    const IS_BY_DEPTH: bool = O::IS_BY_DEPTH;

    #[inline(always)]
    fn add(&mut self, node: NodeOf<B, G>, queue: &mut Queue<NodeOf<B, G>>, cursor: &mut Cursor<B>) {
        let key = (self.key)(&node.state);
        let mut merge = |kept: &mut NodeOf<B, G>, Waiting { state, mut mark, tag }| {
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
    fn complete_level(&mut self, queue: &mut Queue<NodeOf<B, G>>, cursor: &mut Cursor<B>) -> bool {
        // Only paths and probes give a node more than its state.
        let has_tags = size_of::<(Mark<B>, G::Path)>() > 0;
        if !O::IS_BY_DEPTH {
            self.ranked.take_least(|key, node| {
                let place = queue.push(node);
                if T::IS_USED && has_tags {
                    self.places.insert(key, place);
                }
            });
        }
        if queue.is_empty() {
            return false;
        }
        if T::IS_USED {
            // The user sees plain states and may move them about, so each gets its tag back by its key.
            let (mut states, tags): (Vec<_>, Vec<_>) =
                queue.drain_next().map(|node| (node.state, (node.mark, node.tag))).unzip();
            self.thin.thin(&mut states);
            let mut is_dropped = vec![true; tags.len()];
            for state in states {
                let place = has_tags.then(|| self.places.get(&(self.key)(&state))).flatten();
                assert!(
                    place.is_some() || size_of::<G::Path>() == 0,
                    "`each_level` left a state with a new key, to which `cheapest_by` knows no path"
                );
                // To a probe, a state that the user has made up stands where the level's first did.
                let place = place.copied().unwrap_or(0);
                is_dropped[place] = false;
                queue.push(Waiting { state, mark: tags[place].0, tag: tags[place].1 });
            }
            let dropped = tags.into_iter().zip(is_dropped).filter(|&(_, is_dropped)| is_dropped);
            dropped.for_each(|((mark, _), _)| cursor.report_dropped(mark));
        }
        if O::IS_BY_DEPTH || T::IS_USED {
            super::reuse(&mut self.places);
        }
        true
    }

    #[inline(always)]
    fn open(&mut self, state: &B::State, path: G::Path) -> G::Path {
        self.keep.extend(path, state)
    }
}
