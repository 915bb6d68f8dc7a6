//! The N-queens problem: place `n` queens on an `n` by `n` board so that none attacks another.
//!
//! [`recursive`], [`iterative`] and [`breadth_first`] yield the same boards in the same order.
//! [`Solver`] picks one at run time, applies it to a [`Puzzle`], and counts or traces its work.
//!
//! Rows read top first. Columns count from 0 in the API, and from 1 in text.
//!
//! ```
//! let solutions: Vec<_> = foldm::queens::iterative(4).map(|board| board.to_string()).collect();
//! assert_eq!(solutions, ["2413", "3142"]);
//! ```

mod board;
mod breadth_first;
#[cfg(feature = "pictures")]
mod chart;
mod columns;
#[cfg(feature = "counter")]
mod count;
mod error;
#[cfg(feature = "pictures")]
mod gallery;
mod grid;
mod iterative;
mod puzzle;
mod read;
mod recursive;
mod solver;
mod symmetry;
mod text;
#[cfg(feature = "std")]
mod work;

pub use board::Board;
pub use breadth_first::breadth_first;
#[cfg(feature = "pictures")]
pub use chart::chart;
#[cfg(feature = "counter")]
pub use count::{Counter, count, count_classes};
pub use error::{Error, Square};
#[cfg(feature = "pictures")]
pub use gallery::{GALLERY_SQUARES, gallery};
pub use grid::Style;
pub use iterative::{iterative, one_more_queen};
pub use puzzle::Puzzle;
pub use recursive::recursive;
pub use solver::Solver;
#[cfg(feature = "std")]
pub use work::Work;

/// [`Board::is_safe`], or a wrapper of it that also counts, traces, or knows of blocked squares.
trait SafetyTest: Fn(&Board, u8) -> bool + Copy + Send + Sync {}

impl<F: Fn(&Board, u8) -> bool + Copy + Send + Sync> SafetyTest for F {}

mod sealed {
    use super::Board;
    use crate::monad::Body;
    use crate::search::Divisible;

    /// The body of a search that folds rows into boards, and can be cloned, probed and divided.
    pub trait Placing:
        Divisible<Item = u8, Output = Board, State = Board, Node = Board, Exit = Board>
        + Body<Action: IntoIterator<IntoIter: Clone>>
    {
    }

    impl<B> Placing for B
    where
        B: Divisible<Item = u8, Output = Board, State = Board, Node = Board, Exit = Board>,
        B: Body<Action: IntoIterator<IntoIter: Clone>>,
    {
    }
}
