//! What lets the solvers that users call also count their work, and keep off blocked squares.

use super::{Board, Columns};
use crate::plumbing::Sealed;
use crate::search::{Cloneable, Divisible};

/// A [`Board`], as a solver sees it. [`Solver`](crate::queens::Solver) passes one that reports each
/// safety test.
pub trait Position: Clone + Send + Sealed {
    /// [`Board::size`].
    fn size(&self) -> u8 {
        self.board().size()
    }

    /// [`Board::empty_columns`].
    #[inline]
    fn empty_columns(&self) -> Columns {
        self.board().empty_columns()
    }

    /// [`Board::is_safe`].
    fn is_safe(&self, column: u8) -> bool;

    /// [`Board::place`], for a square that is known to exist.
    #[doc(hidden)]
    fn with_queen(&self, column: u8) -> Self;

    #[doc(hidden)]
    fn board(&self) -> &Board;
}

impl Sealed for Board {}

impl Position for Board {
    #[inline]
    fn is_safe(&self, column: u8) -> bool {
        self.is_safe(column)
    }

    #[inline(always)]
    fn with_queen(&self, column: u8) -> Self {
        self.with_queen(column)
    }

    fn board(&self) -> &Board {
        self
    }
}

/// A board whose safety test is a wrapper of [`Board::is_safe`].
#[derive(Clone)]
pub(in crate::queens) struct Refereed<F>(pub Board, pub F);

impl<F> Sealed for Refereed<F> {}

impl<F: Fn(&Board, u8) -> bool + Copy + Send> Position for Refereed<F> {
    #[inline]
    fn is_safe(&self, column: u8) -> bool {
        self.1(&self.0, column)
    }

    #[inline(always)]
    fn with_queen(&self, column: u8) -> Self {
        Self(self.0.with_queen(column), self.1)
    }

    fn board(&self) -> &Board {
        &self.0
    }
}

/// The body of a search that folds rows into boards, and can be cloned, probed and divided.
pub trait BoardSearch<B>:
    Divisible<Item = u8, Output = B, State = B, Shown = B, Exit = B, Lent = ()> + Cloneable
{
}

impl<S, B> BoardSearch<B> for S where
    S: Divisible<Item = u8, Output = B, State = B, Shown = B, Exit = B, Lent = ()> + Cloneable
{
}
