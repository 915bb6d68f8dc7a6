//! Chaining two actions of different types.

/// A kind whose action `M` can be followed by the continuation `C`.
///
/// ```
/// use foldm::monad::{Bind, Continuation};
/// use foldm::prelude::*;
///
/// struct Both<T>(T, T);
/// enum BothKind {}
///
/// impl<T> Monad for Both<T> {
///     type Kind = BothKind;
///     type Value = T;
/// }
///
/// impl<T, U, C> Bind<Both<T>, C> for BothKind
/// where
///     C: Continuation<T, Action = Both<U>> + Clone,
/// {
///     type Output = Both<U>;
///
///     fn bind(Both(left, right): Both<T>, next: C) -> Both<U> {
///         Both(next.clone().call(left).0, next.call(right).1)
///     }
/// }
///
/// let Both(left, right) = Both(1, 2).bind(|n| Both(n * 10, n * 100));
/// assert_eq!((left, right), (10, 200));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{M}` cannot be followed by this action",
    label = "the actions of one block must all belong to one monad",
    note = "convert one of them, as with `.ok_or(..)`, `.ok()`, `Fallible::new(..)` or `State::lift(..)`",
    note = "nothing can follow a `Validated`: use `zip`, or call `into_result` first"
)]
pub trait Bind<M, C> {
    /// The action that does both.
    type Output;

    /// Feeds the values of `action` to `next`.
    fn bind(action: M, next: C) -> Self::Output;
}

/// The rest of a computation, waiting for a `T`: the closure given to [`bind`](super::Monad::bind).
///
/// It stands in for `FnOnce`, which a monad stacked on another could not implement for a type that
/// it can name. [`Bind`] has an example.
pub trait Continuation<T> {
    /// The action that comes next.
    type Action;
    /// That action's [`Kind`](super::Monad::Kind).
    type Kind;
    /// That action's [`Value`](super::Monad::Value).
    type Value;

    /// Makes the next action.
    fn call(self, value: T) -> Self::Action;
}

tagged_struct! {
    /// A user's closure, with the kind and the value of the action that it returns.
    // Working them out again at each use would make a block's compile time exponential.
    Closure<K, U>
}

impl<T, F: FnOnce(T) -> Next, Next, K, U> Continuation<T> for Closure<F, K, U> {
    type Action = Next;
    type Kind = K;
    type Value = U;

    #[inline]
    fn call(self, value: T) -> Next {
        (self.0)(value)
    }
}

/// The continuation that only applies a function to its value.
#[derive(Clone, Copy)]
pub struct Mapping<F>(pub(crate) F);

impl<T, U, F: FnOnce(T) -> U> Continuation<T> for Mapping<F> {
    type Action = super::Pure<U>;
    type Kind = super::pure::PureKind;
    type Value = U;

    #[inline]
    fn call(self, value: T) -> Self::Action {
        super::Pure(self.0(value))
    }
}
