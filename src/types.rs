//! Every other type and trait that a signature mentions, for when you must write one out.
//!
//! A search's body is its combinator, [`Applied`] to the types of its items and values:
//!
//! ```
//! use foldm::prelude::*;
//! use foldm::search::Search;
//! use foldm::types::{Applied, Combinations, FoldM};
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

pub use crate::combinator::collect::*;
pub use crate::combinator::early_exit::{FindM, UntilM};
pub use crate::combinator::fold_m::{FoldM, ForEachM};
pub use crate::combinator::in_place::{InPlaceM, Journal};
pub use crate::combinator::loop_m::LoopM;
pub use crate::combinator::unfold_m::UnfoldM;
pub use crate::combinatorics::types::*;
pub use crate::monad::boxed::Erase;
pub use crate::monad::eager::{Eager, Settle};
pub use crate::monad::either::Arm;
pub use crate::monad::fallible::failing::Failing;
pub use crate::monad::fallible::{Beneath, FallibleKind, LookUp, Outcomes, UnlessError};
pub use crate::monad::future::{Awaiting, FutureKind, FutureThen, ViaFuture};
pub use crate::monad::io::{IoKind, IoThen};
pub use crate::monad::list::{FlatMap, ListAction, ListKind, OrEmpty, ViaIterator};
pub use crate::monad::pure::Mapping;
pub use crate::monad::short_circuit::{ControlFlowKind, OptionKind, ResultKind};
pub use crate::monad::state::chain::{NotLifted, OrFail, StateThen, Stateful, Under};
pub use crate::monad::state::lift::{Lifted, LiftedThen, Starts, WithState};
pub use crate::monad::state::threaded::{Threaded, Waiting};
pub use crate::monad::state::{Alone, Get, Gets, Modify, Plain, Put, StateKind};
pub use crate::monad::validated::{Check, Followed, Stateless, ValidatedKind};
pub use crate::monad::writer::WriterKind;
pub use crate::plumbing::bind::{Bound, Closure};
pub use crate::plumbing::combinator::Applied;
pub use crate::plumbing::join::{Definite, GuardKind, PureKind};
pub use crate::search::{FairBind, FilterChoices, IfThenElse, Placed, SkipSeen, Watch, Watched};
#[cfg(feature = "rayon")]
pub use crate::search::{Parallel, Piece, Progress, Subtrees};
