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
//! [`Bind`] and `From<Pure<T>>` add [`mdo!`](crate::mdo) blocks, and [`Fail`] adds their guards.
//! `examples/dice.rs` adds probability distributions this way.

mod bind;
pub(crate) mod body;
mod drive;
mod eager;
mod either;
mod fallible;
mod few;
mod fork;
mod future;
mod guard;
mod io;
pub(crate) mod join;
pub(crate) mod list;
mod mdo;
mod monoid;
mod pure;
pub(crate) mod replay;
mod short_circuit;
mod state;
mod validated;
mod writer;

pub use bind::{Bind, Continuation};
pub use body::{Body, Branching};
pub use drive::{Drive, Loop, Run};
pub use either::Either;
pub use fallible::Fallible;
pub use few::Few;
pub use fork::{Fork, Paused, Step};
pub use guard::{Fail, Guard, guard};
pub use io::{Effect, Io};
#[doc(hidden)]
pub use join::Unit;
pub use list::List;
pub use monoid::{Monoid, Product, Sum};
pub use pure::{Pure, pure};
pub use state::{State, Transition};
pub use validated::Validated;
pub use writer::Writer;

use bind::Closure;

/// An action of some monad, which yields values of type [`Value`](Monad::Value).
///
/// `Via` only keeps the blanket impls for iterators and futures from overlapping. The compiler
/// infers it; leave it out when you implement the trait.
///
/// ```
/// use foldm::prelude::*;
///
/// fn halve(n: u32) -> Option<u32> {
///     (n % 2 == 0).then_some(n / 2)
/// }
/// assert_eq!(Some(12).bind(halve).bind(halve), Some(3));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a monadic action",
    label = "expected an `Option`, a `Result`, an iterator, an array or another action",
    note = "wrap a plain value, as in `Some(value)`, `Ok(value)` or `[value]`",
    note = "wrap any other collection in `List(..)`"
)]
#[doc(alias = "Reader")]
pub trait Monad<Via = ()>: Sized {
    /// The empty type that names this action's monad.
    type Kind;
    /// What the action yields.
    type Value;

    /// Runs this action, then the action that `next` makes from its value.
    ///
    /// `next` runs when the monad does: at once for `Option`, on demand for a list. A list clones
    /// `next`, with its captures, for each value. Nothing is allocated.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let signed = [1, 2].bind(|n| [n, -n]);
    /// assert_eq!(signed.collect::<Vec<_>>(), [1, -1, 2, -2]);
    /// ```
    #[doc(alias = "flatMap", alias = "and_then", alias = "flat_map", alias = ">>=")]
    #[inline]
    fn bind<F, Next, NextVia, K, U>(
        self,
        next: F,
    ) -> <Self::Kind as Bind<Self, Closure<F, K, U>>>::Output
    where
        F: FnOnce(Self::Value) -> Next,
        Next: Monad<NextVia, Kind = K, Value = U>,
        Self::Kind: Bind<Self, Closure<F, K, U>>,
    {
        Self::Kind::bind(self, Closure::new(next))
    }
}
