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
//! | Write a function that returns one loop, in any monad | the bound [`Runs`] |
//! | Write a combinator | [`Combinator`] |
//! | Add a monad | [`Drive`], as [`monad`](crate::monad#adding-a-monad) explains |
//!
//! # Words
//!
//! Take `(1..=3).map_m(|n| [n, -n])`.
//!
//! | Word | Meaning | Here |
//! |---|---|---|
//! | item | What the input yields | 1, 2 and 3 |
//! | step | One call of the user's closure | `1` gives `[1, -1]` |
//! | action | What a step returns | `[1, -1]` |
//! | value | What an action yields, any number of times | 1, and later -1 |
//! | kind | An empty type that names an action's monad | that of lists |
//! | body | The two halves of the loop, as a monad sees them: a [`Body`] | `map_m`, with its closure |
//! | state | What one step hands to the next, such as the accumulator of a fold | `()` |
//! | trail | The elements that the loop has collected so far: a [`Trail`] | `[1, -2]` |
//! | mark | How far a trail had grown at some moment, to rewind it to | a length |
//! | exit | What the loop leaves with. The result is made from the exit and the trail | `()` |
//!
//! The [`State`](crate::monad::State) monad is another thing: it adds the user's state to that of the loop.
//!
//! # How the parts fit
//!
//! - **Inference.** [`Monad`] maps the closure's return type to its kind, and the kind implements
//!   [`Drive`]. `pure` and `guard` have kinds of their own, which [`Join`] merges into their neighbours'.
//! - **Stacking.** `State` and `Fallible` have no loop of their own. Each wraps the body in another, and
//!   hands that to the monad underneath. A search's filters and probes wrap the body in the same way.
//! - **Collecting.** The monad holds the trail, and a combinator can only add to it. A list search rewinds
//!   the one trail for each branch instead of cloning it, which is what makes lending possible.

pub(crate) mod bind;
pub(crate) mod body;
pub(crate) mod combinator;
pub(crate) mod drive;
pub(crate) mod fork;
pub(crate) mod join;
pub(crate) mod replay;
pub(crate) mod trail;
mod values;

// A search of the docs finds an alias only if the alias is on the name that is exported.
#[doc(alias = "Reader")]
pub use bind::Monad;
pub use bind::{Bind, Continuation};
pub use body::{Body, Branching};
pub(crate) use body::{Flow, Mark};
pub use combinator::{Applied, Combinator, Independent, Runs, Slot};
pub use drive::{Drive, Loop, Run};
pub use fork::{Fork, Paused, Step};
pub use join::Join;
pub use trail::{Trail, TrailAnd, Yields};
pub use values::{SameAs, Statement, Unit};

// Signatures mention the rest, so each can be named, but users have no need to.
#[doc(hidden)]
pub use {
    bind::{Bound, Closure},
    join::{Definite, GuardKind, PureKind},
};

/// Keeps other crates from implementing a trait whose methods are hidden.
#[expect(unnameable_types, reason = "that is what seals")]
pub(crate) mod sealed {
    pub trait Sealed {}
}
pub(crate) use sealed::Sealed;
