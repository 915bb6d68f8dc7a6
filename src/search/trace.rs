//! Recording the tree of a search.

use std::fmt::Debug;
use std::mem;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Mutex;

use super::lock;
use super::probe::{Probe, Seen};
use crate::monad::Body;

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
pub struct Trace<L>(Mutex<Vec<Node<L>>>);

/// One node of a [`Trace`].
///
/// ```
/// use foldm::search::{Fate, Trace};
///
/// let trace = Trace::new();
/// trace.add(None, "root", Fate::Safe);
/// assert_eq!(trace.into_nodes()[0].label, "root");
/// ```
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
///
/// ```
/// use foldm::prelude::*;
/// use foldm::search::{Fate, Trace};
///
/// let trace = Trace::new();
/// replicate_m(1, || [0]).filter_choices(|_, _| false).probed(&trace).count();
/// assert_eq!(trace.into_nodes()[1].fate, Fate::Unsafe);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    /// The search went on from it.
    Safe,
    /// It was generated, tested and dropped.
    Unsafe,
    /// A placeholder for a node that the search was spared.
    NeverGenerated,
    /// It came out as a result.
    Solved,
}

impl<L> Trace<L> {
    /// No nodes yet.
    ///
    /// ```
    /// assert!(foldm::search::Trace::<String>::new().into_nodes().is_empty());
    /// ```
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// Records a node under the one at index `parent`, and returns its own index.
    ///
    /// ```
    /// use foldm::search::{Fate, Trace};
    ///
    /// let trace = Trace::new();
    /// let root = trace.add(None, "start", Fate::Safe);
    /// assert_eq!(trace.add(Some(root), "goal", Fate::Solved), 1);
    /// ```
    pub fn add(&self, parent: Option<usize>, label: L, fate: Fate) -> usize {
        let mut nodes = lock(&self.0);
        nodes.push(Node { parent, label, fate });
        nodes.len() - 1
    }

    /// The nodes in the order recorded, which in a parallel search varies from run to run.
    ///
    /// ```
    /// use foldm::search::{Fate, Trace};
    ///
    /// let trace = Trace::new();
    /// let root = trace.add(None, 'a', Fate::Safe);
    /// trace.add(Some(root), 'b', Fate::Solved);
    /// assert_eq!(String::from_iter(trace.into_nodes().iter().map(|node| node.label)), "ab");
    /// ```
    pub fn into_nodes(self) -> Vec<Node<L>> {
        mem::take(&mut lock(&self.0))
    }
}

impl<L> Default for Trace<L> {
    fn default() -> Self {
        Self::new()
    }
}

/// A node's place is its index.
impl<B: Body<Node: Debug, Exit: Debug>> Probe<B> for &Trace<String> {
    fn visit(self, parent: Option<usize>, seen: Option<Seen<B>>) -> usize {
        let label = match seen {
            Some(Continue(so_far)) => format!("{so_far:?}"),
            Some(Break(result)) => format!("{result:?}"),
            None => "…".to_owned(),
        };
        self.add(parent, label, Fate::Safe)
    }

    fn rejected(self, place: usize) {
        lock(&self.0)[place].fate = Fate::Unsafe;
    }

    fn solved(self, place: usize) {
        lock(&self.0)[place].fate = Fate::Solved;
    }
}
