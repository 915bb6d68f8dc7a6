//! foldm

#![cfg_attr(not(feature = "std"), no_std)]

extern crate alloc;

#[macro_use]
mod macros;

mod combinator;
mod combinatorics;
pub mod monad;
#[cfg(feature = "pictures")]
pub mod picture;
pub mod queens;
pub mod search;

pub use combinator::{IteratorM, loop_m, replicate_m};
pub use combinatorics::{
    Arrangements, combinations, distinct_permutations, k_permutations, permutations,
    permutations_with_repetition, powerset,
};

/// The names that most programs need. None clashes with a method of std, itertools or rayon.
///
/// ```
/// use foldm::prelude::*;
///
/// assert_eq!("12".chars().map_m(|c| c.to_digit(10)), Some(vec![1, 2]));
/// ```
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::monad::{
        Either, Fallible, Few, Io, List, Monad, Monoid, State, Validated, Writer, guard, pure,
    };
    #[doc(no_inline)]
    pub use crate::search::Lend;
    #[doc(no_inline)]
    pub use crate::{IteratorM, loop_m, mdo, replicate_m};
}
