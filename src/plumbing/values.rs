//! Bounds on what an action yields. Each is there for the message that a wrong type gets.

/// The type `Expected` itself.
///
/// A combinator asks for this as well as for the type, so that the compiler blames a wrong value and not
/// its monad.
#[diagnostic::on_unimplemented(
    message = "this action yields `{Self}`, but it must yield `{Expected}`",
    label = "the value inside the action must be `{Expected}`"
)]
pub trait SameAs<Expected> {}

impl<T> SameAs<T> for T {}

/// `()`, the only value that may be dropped without a word.
#[diagnostic::on_unimplemented(
    message = "this action yields `{Self}`, which would be lost",
    label = "the action must yield `()`",
    note = "if that is a `Result`, wrap the action in `Fallible::over(..)` to stop at the first error",
    note = "to drop the value on purpose, write `action.bind(|_| pure(()))`, or `for _ in action;` in a block"
)]
pub trait Unit: Sized {
    #[doc(hidden)]
    fn discard(self) {}
}

impl Unit for () {}

/// `()`, which a line `name!(..);` of a block must give.
#[diagnostic::on_unimplemented(
    message = "this macro gives a `{Self}`, which would be lost",
    label = "a line `name!(..);` is a statement, and must have the type `()`",
    note = "if the macro makes an action, write `for () in name!(..);`",
    note = "to drop the value on purpose, write `let _ = name!(..);`"
)]
pub trait Statement {
    #[doc(hidden)]
    fn check(&self) {}
}

impl Statement for () {}
