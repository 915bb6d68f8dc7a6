//! Monads whose actions have already run, and so have one type each.

use super::{Either, Pure};

/// A kind whose actions are all of one generic type.
pub trait Eager {
    /// The action that yields a `T`.
    type Of<T>: From<Pure<T>>;
}

/// An action that can run in the [`Eager`] kind `K`: one of its own, a `pure`, or an `Either` of those.
#[diagnostic::on_unimplemented(message = "`{Self}` is not an action of `{K}`")]
pub trait Settle<K: Eager> {
    /// What it yields.
    type Value;

    #[doc(hidden)]
    fn settle(self) -> K::Of<Self::Value>;
}

impl<K: Eager, T> Settle<K> for Pure<T> {
    type Value = T;

    #[inline]
    fn settle(self) -> K::Of<T> {
        self.into()
    }
}

impl<K: Eager, L: Settle<K>, R: Settle<K, Value = L::Value>> Settle<K> for Either<L, R> {
    type Value = L::Value;

    #[inline]
    fn settle(self) -> K::Of<L::Value> {
        match self {
            Self::Left(left) => left.settle(),
            Self::Right(right) => right.settle(),
        }
    }
}
