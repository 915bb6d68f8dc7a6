//! Searching for a limited number of nodes.

/// How many more nodes may be made. `()` is no limit, and costs nothing.
pub(super) trait Budget {
    /// Counting a node costs as much as making a cheap one. So a level that is reached by recursion
    /// pays only after this many choices, and makes up for the remainder by paying to begin.
    const ROUNDING: usize = 1;

    #[inline(always)]
    fn spend(&mut self, _nodes: usize) {}

    #[inline(always)]
    fn is_spent(&self) -> bool {
        false
    }
}

impl Budget for () {}

pub(super) struct Nodes<const ROUNDING: usize>(pub usize);

impl<const ROUNDING: usize> Budget for Nodes<ROUNDING> {
    const ROUNDING: usize = ROUNDING;

    #[inline(always)]
    fn spend(&mut self, nodes: usize) {
        self.0 = self.0.saturating_sub(nodes);
    }

    #[inline(always)]
    fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
