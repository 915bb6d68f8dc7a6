//! How much more work a search may do before it must pause.

use core::task::Poll;

/// A limit on the nodes that a search makes. The loops are written once, for both kinds of limit.
pub(super) trait Budget {
    fn spend(&mut self, nodes: usize);

    fn is_spent(&self) -> bool;
}

/// No limit. Every test of it is a constant, so a loop compiles as if it had no budget at all.
pub(super) struct Unlimited;

impl Unlimited {
    /// The answer of a loop that ran without a limit, and so cannot have paused.
    #[inline(always)]
    pub fn ready<T>(outcome: Poll<T>) -> T {
        let Poll::Ready(answer) = outcome else { unreachable!("only a budget pauses a search") };
        answer
    }
}

impl Budget for Unlimited {
    #[inline(always)]
    fn spend(&mut self, _: usize) {}

    #[inline(always)]
    fn is_spent(&self) -> bool {
        false
    }
}

/// This many more nodes. The number is signed, so that overspending needs no test of its own.
pub(super) struct Nodes(isize);

impl Nodes {
    pub fn new(nodes: usize) -> Self {
        Self(nodes.try_into().unwrap_or(isize::MAX))
    }

    #[cfg(feature = "rayon")]
    pub fn left(&self) -> usize {
        self.0.try_into().unwrap_or(0)
    }
}

impl Budget for Nodes {
    #[inline(always)]
    fn spend(&mut self, nodes: usize) {
        self.0 -= nodes as isize;
    }

    #[inline(always)]
    fn is_spent(&self) -> bool {
        self.0 <= 0
    }
}
