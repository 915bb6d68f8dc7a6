//! Counting the nodes of a search.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;

use super::AtomicU64;
use super::watch::{Seen, Watch};
use crate::plumbing::Body;

/// How many nodes a search generated at each depth. The first step's choices have depth 0.
///
/// Attach it with [`probed`](super::Search::probed), or call [`record`](Counts::record) in a step
/// to count choices that the step itself rejects. Threads can share it. It allocates each time the
/// greatest depth doubles.
///
/// ```
/// use foldm::prelude::*;
/// use foldm::search::Counts;
///
/// let tried = &Counts::new();
/// let rising = (0..2).fold_m(0, |last, depth| {
///     (1..=3).inspect(move |_| tried.record(depth)).filter(move |&n| n > last)
/// });
/// assert_eq!(rising.count(), 3);
/// assert_eq!((tried.per_depth(), tried.total()), (vec![3, 9], 12));
/// ```
pub struct Counts {
    /// Block `b` holds `2^b` depths. Blocks never move, so counting takes no lock. With a `Vec` in a mutex,
    /// a probed search took 1.6 times as long on one thread, and 4 times as long on two.
    blocks: [OnceLock<Box<[AtomicU64]>>; usize::BITS as usize],
}

impl Counts {
    /// No nodes yet.
    pub const fn new() -> Self {
        Self { blocks: [const { OnceLock::new() }; usize::BITS as usize] }
    }

    /// Counts one node at `depth`.
    #[inline]
    pub fn record(&self, depth: usize) {
        let position = depth.saturating_add(1);
        let block = position.ilog2() as usize;
        let counters = self.blocks[block]
            .get_or_init(|| (0..1usize << block).map(|_| AtomicU64::new(0)).collect());
        counters[position - (1 << block)].fetch_add(1, Relaxed);
    }

    /// The count at each depth, down to the deepest that has a node.
    pub fn per_depth(&self) -> Vec<u64> {
        let mut counts = Vec::new();
        for (block, counters) in self.blocks.iter().enumerate() {
            if let Some(counters) = counters.get() {
                counts.resize((1 << block) - 1, 0);
                counts.extend(counters.iter().map(|counter| counter.load(Relaxed)));
            }
        }
        while counts.pop_if(|count| *count == 0).is_some() {}
        counts
    }

    /// The nodes at all depths.
    pub fn total(&self) -> u64 {
        self.per_depth().iter().sum()
    }
}

impl Default for Counts {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Counts {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Counts").field(&self.per_depth()).finish()
    }
}

impl<B: Body> Watch<B> for &Counts {
    /// The depth of a node's children.
    type Place = usize;

    #[inline]
    fn visit(&mut self, parent: Option<usize>, seen: Option<Seen<B>>) -> usize {
        let Some(depth) = parent else { return 0 };
        if seen.is_some() {
            self.record(depth);
        }
        depth + 1
    }
}
