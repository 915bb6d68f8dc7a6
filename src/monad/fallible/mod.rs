//! Errors over any other monad, which is called the monad *underneath*.
//!
//! A `Fallible` is an action of that monad which yields a `Result`. So its `bind` is the `bind` underneath,
//! with a continuation that passes an `Err` on instead of running the rest: `UnlessError`. A block may
//! also have `pure` and `guard` lines, which `Outcomes` turns into actions that yield an `Ok`.

pub(crate) mod failing;

use core::marker::PhantomData;

use super::pure::Mapping;
use super::{Bind, Continuation, Either, Fail, Guard, Monad, Pure};
use crate::plumbing::bind::Bound;
use crate::plumbing::join::{Definite, GuardKind, Join, PureKind};

/// An action of another monad that yields a `Result`, of which only an `Ok` goes on.
///
/// A combinator over `Fallible` stops at the first error, pulls no further item, and returns an
/// action of the monad underneath that yields a `Result`. A block returns a `Fallible`: await it,
/// iterate over it, or call [`into_inner`](Fallible::into_inner). Nothing is allocated or cloned.
///
/// ```
/// use foldm::prelude::*;
///
/// async fn fetch(id: u32) -> Result<char, String> {
///     char::from_digit(id, 10).ok_or(format!("no user {id}"))
/// }
/// # pollster::block_on(async {
/// assert_eq!((1..3).map_m(|id| Fallible::over(fetch(id))).await, Ok(vec!['1', '2']));
/// assert_eq!((8..).map_m(|id| Fallible::over(fetch(id))).await, Err("no user 10".into()));
/// # });
/// ```
///
/// Over a list, an error ends its own branch and comes out as an `Err` in its place. The search
/// goes on after it, unless you collect it into a `Result`.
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
#[derive(Clone, Debug)]
#[must_use = "this may hold errors, which should be handled"]
pub struct Fallible<M>(M);

impl<M> Fallible<M> {
    /// An action that yields a `Result`: a future, an [`Io`](super::Io), a [`State`](super::State),
    /// a [`Writer`](super::Writer), a list, or the [`pure`](super::pure) of a `Result` at hand.
    pub fn over(action: M) -> Self {
        Self(action)
    }

    /// The action of the monad underneath, which yields a `Result`.
    pub fn into_inner(self) -> M {
        self.0
    }
}

type Succeeding<T, E> = Mapping<fn(T) -> Result<T, E>>;

impl Fallible<()> {
    /// An action of the monad underneath that cannot fail, for a block whose other lines can.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let read = mdo! {
    ///     for text in Fallible::lift(Io::new(|| "7"));
    ///     Fallible::over(pure(text.parse::<u8>()))
    /// };
    /// assert_eq!(read.into_inner().run(), Ok(7));
    /// ```
    #[expect(clippy::type_complexity, reason = "it names the `bind` that adds the `Ok`")]
    #[inline]
    pub fn lift<M: Monad<Via>, Via, E>(
        action: M,
    ) -> Fallible<Bound<M::Kind, M, Succeeding<M::Value, E>>>
    where
        M::Kind: Bind<M, Succeeding<M::Value, E>>,
    {
        Fallible(M::Kind::bind(action, Mapping(Ok)))
    }
}

impl<I: Iterator, E> Fallible<LookUp<I, E>> {
    /// The outcome of one look-up: its choices, or its error.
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

impl<M: IntoIterator> IntoIterator for Fallible<M> {
    type Item = M::Item;
    type IntoIter = M::IntoIter;

    #[inline]
    fn into_iter(self) -> M::IntoIter {
        self.0.into_iter()
    }
}

impl<M: IntoFuture> IntoFuture for Fallible<M> {
    type Output = M::Output;
    type IntoFuture = M::IntoFuture;

    #[inline]
    fn into_future(self) -> M::IntoFuture {
        self.0.into_future()
    }
}

/// The list inside [`Fallible::new`]: each choice of `I` as an `Ok`, or else one `Err`.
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

/// The kind of [`Fallible`] with errors `E`, over the monad of kind `K`.
pub struct FallibleKind<E, K>(PhantomData<fn(E, K)>);

impl<E, K> Definite for FallibleKind<E, K> {}

impl<E, K: Join<Other>, Other> Join<FallibleKind<E, Other>> for FallibleKind<E, K> {
    type Kind = FallibleKind<E, K::Kind>;
}

impl<M: Monad<Via, Value = Result<T, E>>, Via, T, E> Monad<(Via,)> for Fallible<M> {
    type Kind = FallibleKind<E, M::Kind>;
    type Value = T;
}

/// Finds the kind of the monad underneath, from the kind of a line in a block whose errors are `E`.
///
/// `Under` does the same for state. They are two traits so that each can have its own message.
#[diagnostic::on_unimplemented(
    message = "these actions belong to different monads",
    label = "a `Fallible` with errors of type `{E}` meets `{Self}` here",
    note = "wrap each line in `Fallible::over(..)` or `Fallible::lift(..)`",
    note = "give every line the same type of error, with `map_err` on the `Result` inside"
)]
pub trait Beneath<E> {
    /// That kind.
    type Kind;
}

impl<E, K> Beneath<E> for FallibleKind<E, K> {
    type Kind = K;
}

impl<E> Beneath<E> for PureKind {
    type Kind = Self;
}

impl<E> Beneath<E> for GuardKind {
    type Kind = Self;
}

/// A line that can run in a block whose errors are `E`: a `Fallible`, a `pure`, a `guard` or an `Either` of those.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an action that can fail with `{E}`",
    note = "wrap it in `Fallible::over(..)` or `Fallible::lift(..)`"
)]
pub trait Outcomes<E> {
    /// The action of the monad underneath, which yields a `Result`.
    type Inner;

    #[doc(hidden)]
    fn outcomes(self) -> Self::Inner;
}

impl<M, E> Outcomes<E> for Fallible<M> {
    type Inner = M;

    fn outcomes(self) -> M {
        self.0
    }
}

impl<T, E> Outcomes<E> for Pure<T> {
    type Inner = Pure<Result<T, E>>;

    fn outcomes(self) -> Self::Inner {
        Pure(Ok(self.0))
    }
}

impl<T, E> Outcomes<E> for Guard<T> {
    type Inner = Guard<Result<T, E>>;

    #[inline]
    fn outcomes(self) -> Self::Inner {
        Guard(self.0.map(Ok))
    }
}

impl<L: Outcomes<E>, R: Outcomes<E>, E> Outcomes<E> for Either<L, R> {
    type Inner = Either<L::Inner, R::Inner>;

    #[inline]
    fn outcomes(self) -> Self::Inner {
        match self {
            Self::Left(left) => Either::Left(left.outcomes()),
            Self::Right(right) => Either::Right(right.outcomes()),
        }
    }
}

/// A continuation that passes errors on instead of running.
#[derive(Clone)]
pub struct UnlessError<C>(C);

impl<T, E, C> Continuation<Result<T, E>> for UnlessError<C>
where
    C: Continuation<T, Kind: Beneath<E>, Action: Outcomes<E>>,
{
    type Action = Either<<C::Action as Outcomes<E>>::Inner, Pure<Self::Value>>;
    type Kind = <C::Kind as Beneath<E>>::Kind;
    type Value = Result<C::Value, E>;

    #[inline]
    fn call(self, outcome: Result<T, E>) -> Self::Action {
        match outcome {
            Ok(value) => Either::Left(self.0.call(value).outcomes()),
            Err(error) => Either::Right(Pure(Err(error))),
        }
    }
}

impl<M: Outcomes<E>, C, E, K: Bind<M::Inner, UnlessError<C>>> Bind<M, C> for FallibleKind<E, K> {
    type Output = Fallible<K::Output>;

    #[inline]
    fn bind(action: M, next: C) -> Self::Output {
        Fallible(K::bind(action.outcomes(), UnlessError(next)))
    }
}

impl<M: Outcomes<E>, E, K: Fail<M::Inner>> Fail<M> for FallibleKind<E, K> {
    type Output = Fallible<K::Output>;

    #[inline]
    fn or_fail(action: Option<M>) -> Self::Output {
        Fallible(K::or_fail(action.map(M::outcomes)))
    }
}
