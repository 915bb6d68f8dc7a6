//! Side effects that wait to be run.

use super::{Bind, Body, Continuation, Drive, Either, Loop, Monad, Pure};
use crate::plumbing::join::{Join, kind};

/// A side effect that has not happened yet.
///
/// Nothing runs until [`run`](Io::run), not even a combinator's closure. Nothing is boxed or cloned.
///
/// ```
/// use foldm::prelude::*;
/// use std::cell::RefCell;
///
/// let said = &RefCell::new(String::new());
/// let say = |word| Io::new(move || said.borrow_mut().push_str(word));
/// let speech = ["to ", "be"].into_iter().for_each_m(say);
/// assert_eq!(*said.borrow(), "");
/// speech.run();
/// assert_eq!(*said.borrow(), "to be");
/// ```
#[derive(Clone, Copy)]
#[must_use = "an `Io` does nothing until it is run"]
pub struct Io<E>(E);

impl<T, F: FnOnce() -> T> Io<F> {
    /// The action that calls `effect` when it is run.
    pub fn new(effect: F) -> Self {
        Self(effect)
    }
}

impl<E: Effect> Io<E> {
    /// Performs the effects, in order.
    #[doc(alias = "unsafeRunSync")]
    #[inline]
    pub fn run(self) -> E::Value {
        self.0.perform()
    }
}

opaque_debug!(Io<E>);

/// What an [`Io`] holds. Name it to return an `Io` from a function.
///
/// ```
/// use foldm::monad::Effect;
/// use foldm::prelude::*;
///
/// fn answer() -> Io<impl Effect<Value = u32>> {
///     Io::new(|| 6).bind(|n| pure(n * 7))
/// }
/// assert_eq!(answer().run(), 42);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an `Io` action that yields what is expected here",
    label = "this needs another action, or another type of value",
    note = "every action must be an `Io`, and any `Fallible` ones must share one type of error: convert with `map_err`"
)]
pub trait Effect {
    /// What the effect yields.
    type Value;

    #[doc(hidden)]
    fn perform(self) -> Self::Value;
}

kind! {
    /// The kind of [`Io`].
    IoKind
}

impl<E: Effect> Monad for Io<E> {
    type Kind = IoKind;
    type Value = E::Value;
}

#[diagnostic::do_not_recommend]
impl<T, F: FnOnce() -> T> Effect for F {
    type Value = T;

    #[inline]
    fn perform(self) -> T {
        self()
    }
}

impl<E: Effect> Effect for Io<E> {
    type Value = E::Value;

    #[inline]
    fn perform(self) -> E::Value {
        self.run()
    }
}

impl<T> Effect for Pure<T> {
    type Value = T;

    fn perform(self) -> T {
        self.0
    }
}

impl<L: Effect, R: Effect<Value = L::Value>> Effect for Either<L, R> {
    type Value = L::Value;

    #[inline]
    fn perform(self) -> L::Value {
        match self {
            Self::Left(left) => left.perform(),
            Self::Right(right) => right.perform(),
        }
    }
}

/// An effect, and what follows it.
#[derive(Clone, Copy)]
pub struct IoThen<M, C>(M, C);

impl<M: Effect, C: Continuation<M::Value, Action: Effect>> Effect for IoThen<M, C> {
    type Value = <C::Action as Effect>::Value;

    #[inline]
    fn perform(self) -> Self::Value {
        self.1.call(self.0.perform()).perform()
    }
}

impl<M, C> Bind<M, C> for IoKind
where
    M: Effect,
    C: Continuation<M::Value, Action: Effect>,
    Self: Join<C::Kind>,
{
    type Output = Io<IoThen<M, C>>;

    fn bind(action: M, next: C) -> Self::Output {
        Io(IoThen(action, next))
    }
}

impl<I, B> Effect for Loop<I, B>
where
    I: Iterator<Item = B::Item>,
    B: Body<Action: Effect<Value = B::Value>>,
{
    type Value = B::Output;

    #[inline]
    fn perform(self) -> B::Output {
        self.run(Effect::perform)
    }
}

impl<I, B: Body> Drive<I, B> for IoKind
where
    Loop<I, B>: Effect,
{
    type Output = Io<Loop<I, B>>;

    fn drive(steps: Loop<I, B>) -> Self::Output {
        Io(steps)
    }
}
