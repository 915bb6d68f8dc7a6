//! The combinators of [`IteratorM`](crate::IteratorM) as types, for a bound such as
//! [`Runs`](crate::plumbing::Runs) or the field of a struct.
//!
//! Each is a [`Combinator`](crate::plumbing::Combinator), which is written once and names no monad.
//! A search's body is its combinator, [`Applied`](crate::plumbing::Applied) to the types of its items and values:
//!
//! ```
//! use foldm::prelude::*;
//! use foldm::search::Search;
//! use foldm::{combinator::FoldM, combinatorics::Combinations, plumbing::Applied};
//! use std::ops::Range;
//!
//! type Step = fn(i32, i32) -> [i32; 2];
//!
//! struct Game {
//!     sums: Search<Range<i32>, Applied<FoldM<Step, i32>, i32, i32>>,
//!     hands: foldm::Arrangements<u8, Combinations>,
//! }
//!
//! let step: Step = |sum, n| [sum + n, sum - n];
//! let mut game = Game { sums: (1..4).fold_m(0, step), hands: foldm::combinations(0..52, 2) };
//! assert_eq!((game.sums.next(), game.hands.next()), (Some(6), Some(vec![0, 1])));
//! ```

mod collect;
mod early_exit;
mod fold_m;
mod in_place;
pub(crate) mod iterator_m;
pub(crate) mod loop_m;
pub(crate) mod unfold_m;

pub use collect::{BuildM, FilterM, FilterMapM, MapM, PartitionM, ReplicateM, Sequence, ZipWithM};
pub use early_exit::{FindM, UntilM};
pub use fold_m::{FoldM, ForEachM};
pub use in_place::InPlaceM;
pub use loop_m::LoopM;
pub use unfold_m::UnfoldM;

// Signatures mention these, so each can be named, but users have no need to.
#[doc(hidden)]
pub use {collect::BuildOnto, in_place::Journal};
