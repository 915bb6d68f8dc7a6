//! The nodes of the current level that are still to be opened, followed by those of the next level.

use alloc::collections::VecDeque;

/// A node that waits to be opened.
#[derive(Clone)]
pub struct Waiting<S, M, T> {
    pub state: S,
    /// Rewinding the trail to this mark tells a probe which node is meant.
    pub mark: M,
    /// What the frontier knows of the node's past, such as its number of ways or a link to its parent.
    pub tag: T,
}

/// One ring holds both levels, so the next level grows into the memory that the current one leaves.
#[derive(Clone)]
pub struct Queue<N> {
    nodes: VecDeque<N>,
    /// How many of the nodes belong to the current level.
    current: usize,
}

impl<N> Queue<N> {
    pub fn new() -> Self {
        Self { nodes: VecDeque::new(), current: 0 }
    }

    /// The next node of the current level.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<N> {
        self.current = self.current.checked_sub(1)?;
        self.nodes.pop_front()
    }

    /// Adds a node to the next level, and returns its place in that level.
    #[inline(always)]
    pub fn push(&mut self, node: N) -> usize {
        self.nodes.push_back(node);
        self.nodes.len() - 1 - self.current
    }

    /// The node at a place in the next level.
    #[inline(always)]
    pub fn at(&mut self, place: usize) -> &mut N {
        &mut self.nodes[self.current + place]
    }

    /// Takes out the whole of the next level.
    pub fn drain_next(&mut self) -> impl ExactSizeIterator<Item = N> {
        self.nodes.drain(self.current..)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut N> {
        self.nodes.iter_mut()
    }

    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// Makes the next level the current one.
    #[inline]
    pub fn start_level(&mut self) {
        self.current = self.nodes.len();
    }
}
