//! Haskell's `mapM`, `filterM` and `foldM` for every iterator. The closure's return type picks the
//! monad, and with a list they become a lazy backtracking search.
//!
//! ```
//! use foldm::prelude::*;
//!
//! assert_eq!("12".chars().map_m(|c| c.to_digit(10)), Some(vec![1, 2]));
//!
//! let sums = (1..=2).fold_m(0, |sum, n| [sum + n, sum - n]);
//! assert_eq!(sums.collect::<Vec<_>>(), [3, -1, 1, -3]);
//! ```
//!
//! Start with the [`tutorial`]. Then there are two guides: [`searching`], and [`errors_and_async`].
//! [`IteratorM`] has the combinators, [`monad`] the monads, and [`search`] what a list search can do.
//! [`plumbing`] and [`combinator`] are for generic code.
//!
//! # Coming from Haskell, Cats or itertools
//!
//! Searching these docs for a name in the table finds ours.
//!
//! | Haskell | Cats | itertools, std | foldm |
//! |---|---|---|---|
//! | `foldM` | `foldM` | `try_fold` | [`fold_m`](IteratorM::fold_m) |
//! | `foldrM` | | `try_rfold` | [`rfold_m`](IteratorM::rfold_m) |
//! | `mapM`, `forM` | `traverse` | `multi_cartesian_product` | [`map_m`](IteratorM::map_m); for fixed lists, [`product`] |
//! | `mapM_`, `forM_` | `traverse_`, `traverseVoid` | `try_for_each` | [`for_each_m`](IteratorM::for_each_m) |
//! | `filterM` | `filterA` | | [`filter_m`](IteratorM::filter_m) |
//! | `mapMaybeM`, `wither` | `traverseFilter` | | [`filter_map_m`](IteratorM::filter_map_m) |
//! | `sequence` | `sequence` | | [`sequence`](IteratorM::sequence) |
//! | `replicateM` | `replicateA` | | [`replicate_m`] |
//! | `zipWithM` | | | [`zip_with_m`](IteratorM::zip_with_m) |
//! | `anyM`, `allM`, `findM` | `existsM`, `forallM`, `findM` | `any`, `all`, `find` | [`any_m`](IteratorM::any_m), [`all_m`](IteratorM::all_m), [`find_m`](IteratorM::find_m) |
//! | `partitionM` | | `partition` | [`partition_m`](IteratorM::partition_m) |
//! | `loopM` | `tailRecM` | | [`loop_m`] |
//! | `unfoldrM` | | | [`unfold_m`] |
//! | `>>=` | `flatMap` | `and_then`, `flat_map` | [`bind`](monad::Monad::bind) |
//! | `pure`, `guard` | `pure`, `guard` | | [`pure`](monad::pure), [`guard`](monad::guard) |
//! | `do` | `for` | `iproduct!` | [`mdo!`] |
//! | `mconcat`, `foldMap` | `combineAll`, `foldMap` | `concat` | [`combine_all`](IteratorM::combine_all), [`fold_map`](IteratorM::fold_map) |
//! | `State`, `StateT` | `State`, `StateT` | | [`State`](monad::State) |
//! | `gets` | `inspect` | | [`State::gets`](monad::State::gets) |
//! | `Writer`, `IO` | `Writer`, `IO` | | [`Writer`](monad::Writer), [`Io`](monad::Io) |
//! | `Reader` | `Reader` | | a closure's captures |
//! | `ExceptT` | `EitherT` | | [`Fallible`](monad::Fallible). A false guard drops the branch, and gives no error |
//! | `Validation` | `ValidatedNel` | | [`Validated`](monad::Validated) |
//! | `>>-`, `ifte` | | | [`fair_bind`](IteratorM::fair_bind), [`if_then_else`](IteratorM::if_then_else) |
//! | `interleave`, `once` | | `interleave`, `take(1)` | use those |
//! | `subsequences` | | | [`powerset`], in `filterM`'s order |
//! | | | `powerset` | [`powerset_by_size`], in itertools' order |
//! | `permutations` | | `permutations(k)` | [`permutations`], [`k_permutations`], in itertools' order |
//!
//! [`combinatorics`] lists the other subsets, orderings and partitions.
//!
//! # Features
//!
//! Only `std` is on by default. Without it, the crate is `no_std` and needs only `alloc`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` | Counts and traces of a search |
//! | `rayon` | `into_par_iter` on searches and arrangements |
//! | `counter` | The SIMD N-queens counter; implies `rayon` |
//! | `pictures` | Pictures, search trees and charts as SVG |

#![cfg_attr(not(feature = "std"), no_std)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;

#[macro_use]
mod macros;

pub mod combinator;
pub mod combinatorics;
#[doc = include_str!("../docs/errors-and-async.md")]
pub mod errors_and_async {}
pub mod monad;
#[cfg(feature = "pictures")]
pub mod picture;
pub mod plumbing;
pub mod queens;
pub mod search;
// Some of its examples run in parallel, so they are tested only with that feature.
#[cfg_attr(any(not(doctest), feature = "rayon"), doc = include_str!("../docs/searching.md"))]
pub mod searching {}
pub mod tutorial;

// A search of the docs finds an alias only if the alias is on the name that is exported.
pub use combinator::iterator_m::IteratorM;
#[doc(alias = "replicateM", alias = "replicateA")]
pub use combinator::iterator_m::replicate_m;
#[doc(alias = "tailRecM", alias = "loopM")]
pub use combinator::loop_m::loop_m;
#[doc(alias = "unfoldrM")]
pub use combinator::unfold_m::unfold_m;
pub use combinatorics::arrangements::Arrangements;
#[doc(alias = "choose")]
pub use combinatorics::combinations::combinations;
pub use combinatorics::combinations::{combinations_with_replacement, powerset_by_size};
pub use combinatorics::compositions::weak_compositions;
#[doc(alias = "multiset_permutations", alias = "next_permutation")]
pub use combinatorics::distinct::distinct_permutations;
pub use combinatorics::permutations::{k_permutations, permutations};
#[doc(alias = "subsequences", alias = "subsets")]
pub use combinatorics::powerset::powerset;
#[doc(alias = "cartesian_power")]
pub use combinatorics::product::permutations_with_repetition;
#[doc(alias = "multi_cartesian_product", alias = "cartesian_product")]
pub use combinatorics::product::product;
pub use combinatorics::searches::{derangements, partitions, set_partitions};

/// The names that most programs need. None clashes with a method of std, itertools, rayon or futures.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::monad::{
        BoxIo, BoxState, BoxStateOver, Either, Fallible, Few, Io, List, Monad, Monoid, State,
        Validated, Writer, guard, pure,
    };
    #[doc(no_inline)]
    pub use crate::search::Lend;
    #[doc(no_inline)]
    pub use crate::{IteratorM, loop_m, mdo, replicate_m, unfold_m};
}

#[cfg(all(doctest, feature = "rayon"))]
#[doc = include_str!("../README.md")]
mod readme {}
