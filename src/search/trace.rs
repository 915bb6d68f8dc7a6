//! Recording the tree of a search.

use std::fmt::Debug;
use std::mem;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Mutex;

use super::lock;
use super::watch::{Seen, Watch};
use crate::plumbing::Body;

/// Every node that a search generated, with its parent, a label and its fate.
///
/// [`probed`](super::Search::probed) fills a `Trace<String>` with the `Debug` form of each result
/// so far. [`add`](Trace::add) takes any label. Memory grows with the number of nodes.
///
/// ```
/// use foldm::prelude::*;
/// use foldm::search::{Fate, Trace};
///
/// let trace = Trace::new();
/// assert_eq!((1..=1).filter_m(|_| [true, false]).probed(&trace).count(), 2);
///
/// let nodes = trace.into_nodes();
/// assert_eq!(nodes.iter().map(|node| &node.label).collect::<Vec<_>>(), ["[]", "[1]", "[]"]);
/// assert_eq!((nodes[1].parent, nodes[1].fate), (Some(0), Fate::Solved));
/// ```
#[derive(Debug)]
pub struct Trace<L> {
    nodes: Mutex<Vec<Node<L>>>,
    /// What a legend calls [`Fate::Kept`] and [`Fate::Dropped`].
    #[cfg_attr(not(feature = "pictures"), allow(dead_code))]
    pub(crate) words: [&'static str; 2],
}

/// One node of a [`Trace`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node<L> {
    /// The index of an earlier node; `None` for a root.
    pub parent: Option<usize>,
    /// What the node held.
    pub label: L,
    /// What became of it.
    pub fate: Fate,
}

/// What became of a node of a [`Trace`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    /// The search went on from it.
    Kept,
    /// It was generated, and then dropped by a filter or a beam, or merged into an equal one.
    Dropped,
    /// A placeholder for a node that the search was spared.
    NeverGenerated,
    /// It came out as a result.
    Solved,
}

impl<L> Trace<L> {
    /// No nodes yet.
    pub const fn new() -> Self {
        Self { nodes: Mutex::new(Vec::new()), words: ["kept", "dropped"] }
    }

    /// Records a node under the one at index `parent`, and returns its own index.
    pub fn add(&self, parent: Option<usize>, label: L, fate: Fate) -> usize {
        let mut nodes = lock(&self.nodes);
        nodes.push(Node { parent, label, fate });
        nodes.len() - 1
    }

    /// The nodes in the order recorded, which in a parallel search varies from run to run.
    pub fn into_nodes(self) -> Vec<Node<L>> {
        mem::take(&mut lock(&self.nodes))
    }
}

impl<L> Default for Trace<L> {
    fn default() -> Self {
        Self::new()
    }
}

impl<B: Body<Shown: Debug, Exit: Debug>> Watch<B> for &Trace<String> {
    /// A node's index.
    type Place = usize;

    const READS_TRAIL: bool = true;

    fn visit(&mut self, parent: Option<usize>, seen: Option<Seen<B>>) -> usize {
        let label = match seen {
            Some(Continue(so_far)) => format!("{so_far:?}"),
            Some(Break(result)) => format!("{result:?}"),
            None => "…".to_owned(),
        };
        self.add(parent, label, Fate::Kept)
    }

    fn dropped(&mut self, place: usize) {
        lock(&self.nodes)[place].fate = Fate::Dropped;
    }

    fn solved(&mut self, place: usize) {
        lock(&self.nodes)[place].fate = Fate::Solved;
    }
}
