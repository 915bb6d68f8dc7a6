//! The monads, and the traits that admit new ones.
//!
//! | A closure that returns | Makes a combinator return |
//! |---|---|
//! | `Option`, `Result`, `ControlFlow` | the same type, at once; the first failure ends the loop |
//! | an `Iterator`, array, `Vec`, `SmallVec`, a borrow of one, [`Few`] or [`List`] | a lazy [`Search`](crate::search::Search) |
//! | [`Fallible`] | a `Result` in the monad underneath; the first error ends the loop, or the branch |
//! | [`Validated`] | every error, at once |
//! | [`Writer`] | the result and the combined log, at once |
//! | [`State`] | an action that waits for its first state |
//! | [`Io`] | an action that waits for [`Io::run`] |
//! | a `Future` | a future that awaits each step in turn |
//!
//! There is no Reader: a closure's captures do that job.
//!
//! # Adding a monad
//!
//! A monad is a family of action types and a *kind*: an empty type that names the family.
//! Implement [`Monad`] for the actions and [`Drive`] for the kind, and every combinator works.
//! `examples/dice.rs` adds probability distributions this way.
//!
//! | For | Also implement |
//! |---|---|
//! | [`mdo!`](crate::mdo) blocks | [`Bind`] and `From<Pure<T>>` |
//! | Their guards | [`Fail`] and `From<Guard<T>>` |
//! | Blocks of [`Fallible`] over it | `From<Either<L, R>>` |

pub(crate) mod boxed;
pub(crate) mod eager;
pub(crate) mod either;
pub(crate) mod fallible;
mod few;
pub(crate) mod future;
mod guard;
pub(crate) mod io;
#[doc(hidden)]
pub mod lines;
pub(crate) mod list;
mod mdo;
mod methods;
mod monoid;
pub(crate) mod pure;
pub(crate) mod short_circuit;
pub(crate) mod state;
pub(crate) mod validated;
pub(crate) mod writer;

// A search of the docs finds an alias only if the alias is on the name that is exported.
pub use boxed::{BoxFuture, BoxIo, BoxList, BoxState, BoxStateOver};
pub use either::Either;
#[doc(alias = "ExceptT", alias = "EitherT")]
pub use fallible::Fallible;
pub use few::Few;
#[doc(alias = "MonadPlus", alias = "Alternative", alias = "mzero")]
pub use guard::Fail;
pub use guard::{Guard, guard};
pub use io::Effect;
#[doc(alias = "IO")]
pub use io::Io;
pub use list::List;
pub use monoid::{Monoid, Product, Sum};
#[doc(alias = "Identity")]
pub use pure::Pure;
#[doc(alias = "return", alias = "unit")]
pub use pure::pure;
#[doc(alias = "StateT")]
pub use state::State;
pub use state::Transition;
#[doc(alias = "Validation", alias = "ValidatedNel")]
pub use validated::Validated;
pub use writer::Writer;

// The author of a monad needs these too.
#[doc(no_inline)]
pub use crate::plumbing::{
    Bind, Body, Branching, Continuation, Drive, Fork, Loop, Monad, Paused, Run, Step,
};

// The compiler's messages name these bounds.
pub use {
    eager::Settle,
    fallible::{Beneath, Outcomes},
    list::ListAction,
    state::{Plain, chain::Under},
    validated::{Check, Followed, Stateless},
};

// Signatures mention the rest, so each can be named, but users have no need to.
#[doc(hidden)]
pub use {
    boxed::Erase,
    eager::Eager,
    either::Arm,
    fallible::failing::Failing,
    fallible::{FallibleKind, LookUp, UnlessError},
    future::{Awaiting, FutureKind, FutureThen, ViaFuture},
    io::{IoKind, IoThen},
    list::{FlatMap, ListKind, OrEmpty, ViaIterator},
    pure::Mapping,
    short_circuit::{ControlFlowKind, OptionKind, ResultKind},
    state::chain::{NotLifted, OrFail, StateThen, Stateful},
    state::lift::{Lifted, LiftedThen, Starts, WithState},
    state::threaded::{Threaded, Waiting},
    state::{Alone, Get, Gets, Modify, Put, StateKind},
    validated::ValidatedKind,
    writer::WriterKind,
};
