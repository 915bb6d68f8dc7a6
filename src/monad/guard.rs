//! The action that may end a branch.

use core::option;

use super::eager::Settle;
use super::{Bind, Continuation, Monad};
use crate::plumbing::join::{GuardKind, PureKind};

/// An action that ends the branch unless `condition` holds.
///
/// It takes on the monad of the actions around it, which must be able to fail without a reason:
/// `Option`, a list, a fallible search, or state over one of them.
///
/// ```
/// use foldm::prelude::*;
///
/// let even = |n: u32| guard(n % 2 == 0).bind(move |()| pure(n));
/// assert_eq!((1..=4).bind(even).collect::<Vec<_>>(), [2, 4]);
/// assert_eq!(Some(3).bind(even), None);
/// ```
#[inline]
pub fn guard(condition: bool) -> Guard<()> {
    Guard(condition.then_some(()))
}

/// What [`guard`] returns: a value or a failure, in a monad that is not decided yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "a guard only ends a branch when it is bound or returned"]
pub struct Guard<T>(pub Option<T>);

impl<T> Monad for Guard<T> {
    type Kind = GuardKind;
    type Value = T;
}

/// A kind with an action that yields nothing, so that a [`guard`] can come before its action `M`.
///
/// [`Bind`] has an example.
#[diagnostic::on_unimplemented(
    message = "a guard cannot end this block, whose monad has no way to fail without a reason",
    note = "in a `Result` block, write `condition.then_some(()).ok_or(error);`"
)]
pub trait Fail<M> {
    /// An action that may be `M`, or may yield nothing.
    type Output;

    /// The given action, or else the one that yields nothing.
    fn or_fail(action: Option<M>) -> Self::Output;
}

impl<M, C> Bind<M, C> for GuardKind
where
    M: IntoIterator,
    C: Continuation<M::Item, Kind: Fail<C::Action>>,
{
    type Output = <C::Kind as Fail<C::Action>>::Output;

    #[inline]
    fn bind(action: M, next: C) -> Self::Output {
        C::Kind::or_fail(action.into_iter().next().map(|value| next.call(value)))
    }
}

impl<M: Settle<Self>> Fail<M> for PureKind {
    type Output = Guard<M::Value>;

    #[inline]
    fn or_fail(action: Option<M>) -> Self::Output {
        Guard(action.map(|action| action.settle().0))
    }
}

impl<M: IntoIterator> Fail<M> for GuardKind {
    type Output = Guard<M::Item>;

    #[inline]
    fn or_fail(action: Option<M>) -> Self::Output {
        Guard(action.and_then(|action| action.into_iter().next()))
    }
}

impl<T> IntoIterator for Guard<T> {
    type Item = T;
    type IntoIter = option::IntoIter<T>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
