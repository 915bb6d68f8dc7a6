//! When a job splits, and how long it works between two looks at the other threads.
//!
//! Everything is measured in nodes, never by a clock, so the search also runs where there is no clock.
//! A split takes some microseconds, so splits are paid for with the nodes that have been made. Without
//! that, a long chain with a dead end at each link would be split at every link.

use std::sync::atomic::Ordering::Relaxed;

use crate::search::AtomicU64;

/// The most nodes in one turn. With more, an idle thread would wait longer for work, and a search that
/// has its answer would stop later. With fewer, cheap nodes would spend their time pausing.
const LONGEST_TURN: u64 = 1 << 15;

/// A turn is the nodes so far, divided by this and by the threads, so that a small tree of slow nodes gets
/// short turns. With a smaller number, threads would idle at the end of such a tree. With a larger one,
/// a small tree of quick nodes would pause at nearly every node.
const TURNS_PER_THREAD: u64 = 32;

/// The nodes that pay for one split. With fewer, splitting could take longer than the search. With more,
/// a lopsided tree would run on one thread while it saved up for the next split.
const NODES_PER_SPLIT: u64 = 1 << 17;

/// The splits that each thread gets for nothing, each time that the nodes double. With fewer, a small
/// tree of slow nodes would not be shared evenly. With more, a small tree of quick nodes would be slower.
const FREE_SPLITS: u64 = 6;

/// A piece that cannot be halved needs one split for each of its choices, which it could not pay for. So
/// it splits for nothing if its last split was of use: if another thread stole the piece, or if the piece
/// stayed queued for this many nodes. With fewer, a wide level of tiny subtrees would be split at each.
/// With more, a wide level of larger subtrees would run on one thread.
const USEFUL_WAIT: u64 = 1 << 12;

/// The accounts of one parallel search.
pub struct Pace {
    threads: u64,
    nodes: AtomicU64,
    spent_on_splits: AtomicU64,
}

impl Pace {
    pub fn new() -> Self {
        let threads = rayon::current_num_threads() as u64;
        Self { threads, nodes: AtomicU64::new(0), spent_on_splits: AtomicU64::new(0) }
    }

    /// The nodes that all jobs have made so far.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn add_nodes(&self, nodes: usize) {
        self.nodes.fetch_add(nodes as u64, Relaxed);
    }

    /// How many nodes the next turn may make.
    pub fn turn(&self) -> usize {
        (self.nodes() / (TURNS_PER_THREAD * self.threads)).clamp(1, LONGEST_TURN) as usize
    }

    /// Whether this thread has nothing queued for others to steal, and a split can be afforded.
    pub fn wants_a_split(&self, is_free: bool) -> bool {
        let nodes = self.nodes();
        let free = FREE_SPLITS * self.threads * u64::from((nodes + 2).ilog2());
        self.threads > 1
            && rayon_core::current_thread_has_pending_tasks() != Some(true)
            && (is_free || self.spent_on_splits.load(Relaxed) < nodes + free * NODES_PER_SPLIT)
    }

    /// Pays for the copying that an attempt to split does, and for the split itself if `is_charged`.
    pub fn pay(&self, copying: usize, is_charged: bool) {
        self.spent_on_splits
            .fetch_add(copying as u64 + u64::from(is_charged) * NODES_PER_SPLIT, Relaxed);
    }

    /// Whether a piece that was queued when the search had made `nodes` has waited long enough to be of use.
    pub fn has_waited_since(&self, nodes: u64) -> bool {
        self.nodes() - nodes >= USEFUL_WAIT
    }
}
