//! The action that does nothing.

use core::iter;

use super::eager::{Eager, Settle};
use super::{Bind, Body, Continuation, Drive, Loop, Monad};
use crate::plumbing::join::PureKind;

/// An action that only yields `value`. It takes on the monad of the actions around it.
///
/// ```
/// use foldm::prelude::*;
///
/// assert_eq!(Some(1).bind(|n| pure(n + 1)), Some(2));
/// assert_eq!([1, 2].bind(|n| pure(n + 1)).collect::<Vec<_>>(), [2, 3]);
/// ```
pub fn pure<T>(value: T) -> Pure<T> {
    Pure(value)
}

/// What [`pure`] returns. On its own it is the identity monad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Pure<T>(pub T);

impl<T> Monad for Pure<T> {
    type Kind = PureKind;
    type Value = T;
}

impl Eager for PureKind {
    type Of<T> = Pure<T>;
}

impl<M: Settle<Self>, C: Continuation<M::Value>> Bind<M, C> for PureKind {
    type Output = C::Action;

    #[inline]
    fn bind(action: M, next: C) -> C::Action {
        next.call(action.settle().0)
    }
}

impl<I, B> Drive<I, B> for PureKind
where
    I: Iterator<Item = B::Item>,
    B: Body<Action: Settle<Self, Value = B::Value>>,
{
    type Output = Pure<B::Output>;

    #[inline]
    fn drive(steps: Loop<I, B>) -> Self::Output {
        Pure(steps.run(|action| action.settle().0))
    }
}

impl<T> IntoIterator for Pure<T> {
    type Item = T;
    type IntoIter = iter::Once<T>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        iter::once(self.0)
    }
}

/// The continuation that only applies a function to its value.
#[derive(Clone, Copy)]
pub struct Mapping<F>(pub(crate) F);

impl<T, U, F: FnOnce(T) -> U> Continuation<T> for Mapping<F> {
    type Action = Pure<U>;
    type Kind = PureKind;
    type Value = U;

    #[inline]
    fn call(self, value: T) -> Self::Action {
        Pure(self.0(value))
    }
}
