//! A search whose steps may fail as well as branch.

mod failing;

use core::iter::{self, Once};
use core::marker::PhantomData;

use itertools::Either::{Left, Right};

use super::join::{Join, kind};
use super::list::{FlatMap, OrEmpty};
use super::{Bind, Continuation, Either, Fail, Guard, Monad, Pure};

/// Choices that may hold errors. An error ends its branch and comes out as an `Err` item, in its place.
///
/// A combinator over `Fallible` returns a [`Search`](crate::search::Search) of `Result`s, which
/// goes on after an error: collect it into a `Result` to stop at the first. A block returns a
/// `Fallible`; call `into_iter` to read it, or pass a search to [`each`](Fallible::each) to chain it.
///
/// ```
/// use foldm::prelude::*;
///
/// let roads = |town| match town {
///     'a' => Ok(vec!['b', 'c']),
///     'c' => Ok(vec!['d']),
///     _ => Err(format!("no map of {town}")),
/// };
/// let two_hops: Vec<_> = (0..2).fold_m('a', |town, _| Fallible::new(roads(town))).collect();
/// assert_eq!(two_hops, [Err("no map of b".to_owned()), Ok('d')]);
/// ```
#[doc(alias = "ExceptT", alias = "EitherT")]
#[derive(Clone, Debug)]
#[must_use = "this may hold errors, which should be handled"]
pub struct Fallible<I>(I);

impl<I: Iterator, E> Fallible<LookUp<I, E>> {
    /// The outcome of one look-up: its choices, or its error.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// assert_eq!(Vec::from_iter(Fallible::new(Ok::<_, ()>([1, 2]))), [Ok(1), Ok(2)]);
    /// ```
    #[inline]
    pub fn new(outcome: Result<impl IntoIterator<IntoIter = I>, E>) -> Self {
        Self(LookUp(outcome.map(IntoIterator::into_iter).map_err(Some)))
    }
}

impl<I: Iterator<Item = Result<T, E>>, T, E> Fallible<I> {
    /// Choices of which any one may be an error.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let doubled = mdo! {
    ///     for n in Fallible::each(["1", "x", "3"].map(|text| text.parse::<u8>().or(Err(text))));
    ///     if n > 1;
    ///     yield n * 2
    /// };
    /// assert_eq!(Vec::from_iter(doubled), [Err("x"), Ok(6)]);
    /// ```
    #[inline]
    pub fn each(outcomes: impl IntoIterator<IntoIter = I>) -> Self {
        Self(outcomes.into_iter())
    }
}

impl<I: Iterator> IntoIterator for Fallible<I> {
    type Item = I::Item;
    type IntoIter = I;

    #[inline]
    fn into_iter(self) -> I {
        self.0
    }
}

/// All of `I` as `Ok`s, or one `Err`.
#[derive(Clone, Debug)]
pub struct LookUp<I, E>(Result<I, Option<E>>);

impl<I: Iterator, E> Iterator for LookUp<I, E> {
    type Item = Result<I::Item, E>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.0 {
            Ok(choices) => choices.next().map(Ok),
            Err(error) => error.take().map(Err),
        }
    }
}

kind! {
    /// The kind of [`Fallible`].
    FallibleKind<E>
}

impl<I: Iterator<Item = Result<T, E>>, T, E> Monad for Fallible<I> {
    type Kind = FallibleKind<E>;
    type Value = T;
}

/// An action that can run in a search whose errors are `E`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a step of a search that can fail with `{E}`",
    note = "wrap it in `Fallible::new(..)` or `Fallible::each(..)`"
)]
pub trait Outcomes<E> {
    type Value;
    type Iter: Iterator<Item = Result<Self::Value, E>>;

    fn outcomes(self) -> Self::Iter;
}

impl<I: Iterator<Item = Result<T, E>>, T, E> Outcomes<E> for Fallible<I> {
    type Value = T;
    type Iter = I;

    #[inline]
    fn outcomes(self) -> I {
        self.0
    }
}

impl<T, E> Outcomes<E> for Pure<T> {
    type Value = T;
    type Iter = Once<Result<T, E>>;

    #[inline]
    fn outcomes(self) -> Self::Iter {
        iter::once(Ok(self.0))
    }
}

impl<T, E> Outcomes<E> for Guard<T> {
    type Value = T;
    type Iter = core::option::IntoIter<Result<T, E>>;

    #[inline]
    fn outcomes(self) -> Self::Iter {
        self.0.map(Ok).into_iter()
    }
}

impl<L: Outcomes<E>, R: Outcomes<E, Value = L::Value>, E> Outcomes<E> for Either<L, R> {
    type Value = L::Value;
    type Iter = itertools::Either<L::Iter, R::Iter>;

    #[inline]
    fn outcomes(self) -> Self::Iter {
        match self {
            Self::Left(left) => Left(left.outcomes()),
            Self::Right(right) => Right(right.outcomes()),
        }
    }
}

/// A continuation that passes errors on instead of running.
#[derive(Clone)]
pub struct UnlessError<C>(C);

impl<T, E, C: Continuation<T>> Continuation<Result<T, E>> for UnlessError<C> {
    type Action = OrError<C::Action, C::Value, E>;
    type Kind = super::list::ListKind;
    type Value = Result<C::Value, E>;

    #[inline]
    fn call(self, outcome: Result<T, E>) -> Self::Action {
        OrError(outcome.map(|value| self.0.call(value)), PhantomData)
    }
}

/// An action that yields a `U`, or the error that came before it. With the choice made only here,
/// the compiler looks at each line of a block once, and not again for each line above it.
pub struct OrError<A, U, E>(Result<A, E>, PhantomData<fn() -> U>);

impl<A: Outcomes<E, Value = U>, U, E> IntoIterator for OrError<A, U, E> {
    type Item = Result<U, E>;
    type IntoIter = itertools::Either<A::Iter, Once<Result<U, E>>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        match self.0 {
            Ok(action) => Left(action.outcomes()),
            Err(error) => Right(iter::once(Err(error))),
        }
    }
}

impl<M, C, E> Bind<M, C> for FallibleKind<E>
where
    M: Outcomes<E>,
    C: Continuation<M::Value> + Clone,
    Self: Join<C::Kind>,
    C::Action: Outcomes<E, Value = C::Value>,
{
    type Output = Fallible<FlatMap<M::Iter, UnlessError<C>>>;

    #[inline]
    fn bind(action: M, next: C) -> Self::Output {
        Fallible(FlatMap::new(action.outcomes(), UnlessError(next)))
    }
}

impl<M: Outcomes<E>, E> Fail<M> for FallibleKind<E> {
    type Output = Fallible<OrEmpty<M::Iter>>;

    #[inline]
    fn or_fail(action: Option<M>) -> Self::Output {
        Fallible(OrEmpty(action.map(M::outcomes)))
    }
}
