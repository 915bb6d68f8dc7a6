//! What the scheduler needs of the work that it shares out.

use std::ops::ControlFlow;

use crate::plumbing::Sealed;

/// A run of consecutive results, which can stop part way and give away its later part.
pub trait Piece: Send + Sized + Sealed {
    /// A result.
    type Owned: Send;
    /// A result, where it was built.
    type Lent: ?Sized;
    /// A piece shows each result as an exit and a buffer, from which either of those two can be made.
    type Exit;
    /// Where the result was built.
    type Buffer: ?Sized;

    /// Clones a result.
    fn own(exit: Self::Exit, buffer: &Self::Buffer) -> Self::Owned;

    /// Borrows a result.
    fn lend(buffer: &Self::Buffer) -> &Self::Lent;

    /// Reads results into `acc` until they end, `read` breaks or all of `nodes` are spent.
    fn drain<A>(
        &mut self,
        acc: A,
        nodes: &mut usize,
        read: impl FnMut(&mut A, Self::Exit, &Self::Buffer) -> ControlFlow<()>,
    ) -> (A, Progress);

    /// Gives away some work, all of which comes after the work that is kept. To do so it may pull
    /// choices ahead, in proportion to the `nodes` that the whole search has made.
    fn split(&mut self, nodes: usize) -> Option<Self>;

    /// Whether a split gives about half. Otherwise a split keeps one choice and gives all the others.
    fn can_be_halved(&self) -> bool {
        true
    }

    /// About how many nodes take as long as the copying in a split.
    fn split_cost(&self) -> usize;

    /// The number of results, if arithmetic gives it.
    fn known_count(&self) -> Option<usize> {
        None
    }

    /// Gives away the last results, if the piece can find them without passing the others.
    fn split_last(&mut self, _results: u128) -> Option<Self> {
        None
    }
}

/// Why a [`Piece`] stopped.
#[derive(PartialEq)]
pub enum Progress {
    /// It has no more results.
    Finished,
    /// Its reader asked it to stop, or its nodes are spent.
    Paused,
    /// It needs an item, and another piece is pulling one from the input.
    Blocked,
}
