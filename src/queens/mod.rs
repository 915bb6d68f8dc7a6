//! The N-queens problem: place `n` queens on an `n` by `n` board so that none attacks another.
//!
//! [`recursive`], [`iterative`] and [`breadth_first`] yield the same boards in the same order.
//! [`Solver`] picks one at run time, applies it to a [`Puzzle`], and counts or traces its work.
//! For a large or hard puzzle, [`complete`] finds one solution and [`solutions`] lists them.
//!
//! Rows read top first. Columns count from 0 in the API, and from 1 in text.
//!
//! ```
//! let solutions: Vec<_> = foldm::queens::iterative(4).map(|board| board.to_string()).collect();
//! assert_eq!(solutions, ["2413", "3142"]);
//! ```

mod board;
mod breadth_first;
mod complete;
#[cfg(feature = "counter")]
mod count;
#[cfg(feature = "pictures")]
mod draw;
mod error;
mod iterative;
mod puzzle;
mod recursive;
mod solver;
#[cfg(feature = "std")]
mod work;

pub use board::{Board, BoardSearch, Columns, Position};
pub use breadth_first::breadth_first;
pub use complete::{complete, solutions};
#[cfg(feature = "counter")]
pub use count::{Counter, count, count_classes};
#[cfg(feature = "pictures")]
pub use draw::{GALLERY_SQUARES, chart, gallery};
pub use error::Error;
pub use iterative::{iterative, one_more_queen};
pub use puzzle::{Puzzle, Square, Style};
pub use recursive::recursive;
pub use solver::Solver;
#[cfg(feature = "std")]
pub use work::Work;
