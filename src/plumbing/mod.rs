//! How a combinator meets a monad, and how to write either.
//!
//! Rust has no higher-kinded types, so a combinator cannot be written in terms of `bind`. Instead it
//! is the body of a loop, cut in two at its effect, and each monad supplies the loop:
//!
//! ```text
//! for item in input {                        // the monad's
//!     (action, held) = step(state, item)     // the combinator's: calls the user's closure
//!     value = perform(action)                // the monad's: never, later, once or many times
//!     state = resume(held, value)?           // the combinator's: may collect, or leave the loop
//! }
//! end(state)
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Write a function that works in every monad | the bound [`Runs`] |
//! | Write a combinator | [`Combinator`] |
//! | Add a monad | [`Drive`], as [`monad`](crate::monad#adding-a-monad) explains |
//!
//! - **Inference.** [`Monad`] maps the closure's return type to a *kind*, an empty type that names
//!   the monad. `pure` and `guard` have kinds of their own, which [`Join`] merges into their neighbours'.
//! - **Stacking.** A monad sees a combinator as a [`Body`]. `State` and `Fallible` wrap that body and
//!   hand it to the monad underneath. Filters and probes wrap it too, so a search without them pays nothing.
//! - **Collecting.** Elements go on one [`Trail`] that the monad holds. The list search rewinds it,
//!   which is what makes lending possible. A combinator can only add to it.

pub(crate) mod bind;
pub(crate) mod body;
pub(crate) mod combinator;
pub(crate) mod drive;
pub(crate) mod fork;
pub(crate) mod join;
pub(crate) mod replay;
pub(crate) mod trail;

pub(crate) use bind::Monad;
pub(crate) use body::{Body, Branching, Flow, Mark};
pub use combinator::{Combinator, Independent, Runs, Slot};
pub(crate) use drive::{Drive, Loop};
pub use join::{Is, Join, Unit};
pub use trail::{And, Trail, Yields};

/// Keeps other crates from implementing a trait whose methods are hidden.
#[expect(unnameable_types, reason = "that is what seals")]
pub(crate) mod sealed {
    pub trait Sealed {}
}
pub(crate) use sealed::Sealed;
