//! State, alone or over another monad, which is called the monad *underneath*.
//!
//! A `State` holds a *transition*: something that, applied to a state, gives an action of the monad
//! underneath, which yields a value and the next state. Alone, that monad is `Pure`. Binding builds a larger
//! transition and runs nothing. In `get().bind(|n| put(n + 1))`, applied to 4, the first transition gives
//! `Pure((4, 4))`, and the `bind` of `Pure` hands that pair on to give `Pure(((), 5))`.
//!
//! `chain.rs` has `bind`, `lift.rs` the actions of the monad underneath, and `threaded.rs` the loop.

pub(crate) mod chain;
pub(crate) mod lift;
pub(crate) mod threaded;

use core::marker::PhantomData;

use super::eager::Settle;
use super::{Either, Guard, Monad, Pure};
use crate::plumbing::join::{Definite, Join, PureKind};
use lift::Lifted;

/// An action that reads and replaces a state of type `S`, alone or over another monad.
///
/// Nothing runs until [`run`](State::run) or [`run_over`](State::run_over) supplies the first state.
/// The state moves from step to step, so put a large array in a `Box` or a `Vec`. Only [`get`](State::get)
/// clones it, and [`lift`](State::lift) over a list. To read a part of it, use [`gets`](State::gets).
///
/// ```
/// use foldm::prelude::*;
///
/// let number = |name| State::new(move |next: u32| ((next, name), next + 1));
/// let numbered = ["a", "b"].into_iter().map_m(number);
/// assert_eq!(numbered.run(5), (vec![(5, "a"), (6, "b")], 7));
/// ```
#[must_use = "a `State` does nothing until it is run"]
pub struct State<S, A>(A, PhantomData<fn(S) -> S>);

impl<S, A> State<S, A> {
    fn of(transition: A) -> Self {
        Self(transition, PhantomData)
    }
}

impl<S, T, F: FnOnce(S) -> (T, S)> State<S, Alone<F>> {
    /// The action that maps a state to a value and the next state.
    #[doc(alias = "state")]
    #[inline]
    pub fn new(f: F) -> Self {
        Self::of(Alone(f))
    }
}

impl<S, M, F: FnOnce(S) -> M> State<S, F> {
    /// The action that maps a state to an action of another monad, which yields `(value, next state)`.
    ///
    /// Over a list, each branch has a state of its own.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let spend = || State::over(|money: u32| (1..=money).map(move |cost| (cost, money - cost)));
    /// let ways: Vec<_> = replicate_m(2, spend).run_over(3).collect();
    /// assert_eq!(ways, [(vec![1, 1], 1), (vec![1, 2], 0), (vec![2, 1], 0)]);
    /// ```
    #[inline]
    pub fn over(f: F) -> Self {
        Self::of(f)
    }
}

impl<S: Clone> State<S, Get> {
    /// The action that yields a clone of the state.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let double = mdo! { for n in State::<u32, _>::get(); State::put(n * 2); yield n };
    /// assert_eq!(double.run(4), (4, 8));
    /// ```
    #[inline]
    pub fn get() -> Self {
        Self::of(Get)
    }
}

impl<S, T, F: FnOnce(&S) -> T> State<S, Gets<F>> {
    /// The action that yields what `read` finds in the state, which is not cloned. Like `get` and `put`, it
    /// also runs in a block over another monad.
    ///
    /// ```
    /// use foldm::prelude::*;
    /// use std::collections::HashMap;
    ///
    /// type Variables = HashMap<char, i32>;
    ///
    /// let look_up = |name| mdo! {
    ///     for value in State::gets(move |variables: &Variables| variables.get(&name).copied());
    ///     State::lift(value.ok_or(name))
    /// };
    /// let variables = Variables::from([('x', 3), ('y', 4)]);
    /// assert_eq!("xy".chars().map_m(look_up).run_over(variables.clone()).unwrap().0, [3, 4]);
    /// assert_eq!("xz".chars().map_m(look_up).run_over(variables), Err('z'));
    /// ```
    #[doc(alias = "inspect")]
    #[inline]
    pub fn gets(read: F) -> Self {
        Self::of(Gets(read))
    }
}

impl<S> State<S, Put<S>> {
    /// The action that replaces the state.
    #[inline]
    pub fn put(state: S) -> Self {
        Self::of(Put(state))
    }
}

impl<S, F: FnOnce(S) -> S> State<S, Modify<F>> {
    /// The action that maps the state through `f`.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// assert_eq!((1..=3).for_each_m(|n| State::modify(move |sum: u32| sum + n)).run(0), ((), 6));
    /// ```
    #[inline]
    pub fn modify(f: F) -> Self {
        Self::of(Modify(f))
    }
}

impl<S> State<S, ()> {
    /// An action of the monad underneath, which leaves the state as it is. A list clones the state
    /// for each value. Where nothing else names the state's type, write `State::<S, _>::lift`.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let buy = mdo! {
    ///     for money in State::<u32, _>::get();
    ///     for price in State::lift([2, 9, 4]);
    ///     if price <= money;
    ///     State::put(money - price);
    ///     yield price
    /// };
    /// assert_eq!(buy.run_over(5).collect::<Vec<_>>(), [(2, 3), (4, 1)]);
    /// ```
    #[inline]
    pub fn lift<M: Monad<Via>, Via>(action: M) -> Lifted<M, S, M::Kind, M::Value> {
        Lifted::new(action)
    }
}

impl<S, A: Transition<S>> State<S, A> {
    /// Runs the action from `state`, and returns its value and the last state.
    #[doc(alias = "runState")]
    #[inline]
    pub fn run<T>(self, state: S) -> T
    where
        A::Inner: Plain + Settle<PureKind, Value = T>,
    {
        self.apply(state).settle().0
    }

    /// Starts the action from `state`, and returns the action of the monad underneath.
    #[doc(alias = "runStateT")]
    #[inline]
    pub fn run_over(self, state: S) -> A::Inner {
        self.apply(state)
    }
}

impl<S, A: Clone> Clone for State<S, A> {
    fn clone(&self) -> Self {
        Self::of(self.0.clone())
    }
}

impl<S, A: Copy> Copy for State<S, A> {}

opaque_debug!(State<S, A>);

/// What a [`State`] holds. Name it to return a `State` from a function.
///
/// ```
/// use foldm::monad::{Pure, Transition};
/// use foldm::prelude::*;
///
/// fn tick() -> State<u32, impl Transition<u32, Inner = Pure<(u32, u32)>>> {
///     State::new(|n| (n, n + 1))
/// }
/// assert_eq!(replicate_m(3, tick).run(0), (vec![0, 1, 2], 3));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an action on a state of type `{S}`",
    note = "wrap an action of the monad underneath in `State::lift(..)`"
)]
pub trait Transition<S> {
    /// The action of the monad underneath, which yields `(value, next state)`.
    type Inner;

    #[doc(hidden)]
    fn apply(self, state: S) -> Self::Inner;
}

/// What a [`State`] that is over no other monad has underneath.
#[diagnostic::on_unimplemented(
    message = "this action yields its value inside `{Self}`",
    note = "for state over another monad, call `run_over` instead of `run`"
)]
pub trait Plain {}

impl<T> Plain for Pure<T> {}

impl<L: Plain, R: Plain> Plain for Either<L, R> {}

/// The kind of [`State`] over the monad of kind `K`.
pub struct StateKind<S, K>(PhantomData<fn(S, K)>);

impl<S, K> Definite for StateKind<S, K> {}

impl<S, K: Join<Other>, Other> Join<StateKind<S, Other>> for StateKind<S, K> {
    type Kind = StateKind<S, K::Kind>;
}

impl<S, T, A, Via> Monad<(Via,)> for State<S, A>
where
    A: Transition<S, Inner: Monad<Via, Value = (T, S)>>,
{
    type Kind = StateKind<S, <A::Inner as Monad<Via>>::Kind>;
    type Value = T;
}

/// What [`State::new`] holds.
#[derive(Clone, Copy)]
pub struct Alone<F>(F);

/// What [`State::get`] holds.
#[derive(Clone, Copy)]
pub struct Get;

/// What [`State::gets`] holds.
#[derive(Clone, Copy)]
pub struct Gets<F>(F);

/// What [`State::put`] holds.
#[derive(Clone, Copy)]
pub struct Put<S>(S);

/// What [`State::modify`] holds.
#[derive(Clone, Copy)]
pub struct Modify<F>(F);

/// Each row reads: for these parameters, this type maps a state to this inner action, thus.
macro_rules! transitions {
    ($([$($params:tt)*] $type:ty => $inner:ty, |$this:pat_param, $state:pat_param| $body:expr;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($params)*> Transition<S> for $type {
            type Inner = $inner;

            #[inline]
            fn apply(self, $state: S) -> $inner {
                let $this = self;
                $body
            }
        }
    )*};
}

transitions! {
    [S, M, F: FnOnce(S) -> M] F => M, |f, state| f(state);
    [S, T, F: FnOnce(S) -> (T, S)] Alone<F> => Pure<(T, S)>, |Alone(f), state| Pure(f(state));
    [S: Clone] Get => Pure<(S, S)>, |Get, state| Pure((state.clone(), state));
    [S, T, F: FnOnce(&S) -> T] Gets<F> => Pure<(T, S)>, |Gets(read), state| Pure((read(&state), state));
    [S] Put<S> => Pure<((), S)>, |Put(next), _| Pure(((), next));
    [S, F: FnOnce(S) -> S] Modify<F> => Pure<((), S)>, |Modify(f), state| Pure(((), f(state)));
    [S, T] Pure<T> => Pure<(T, S)>, |Pure(value), state| Pure((value, state));
    [S, T] Guard<T> => Guard<(T, S)>, |Guard(value), state| Guard(value.zip(Some(state)));
    [S, A: Transition<S>] State<S, A> => A::Inner, |State(inner, _), state| inner.apply(state);
    [S, L: Transition<S>, R: Transition<S>] Either<L, R> => Either<L::Inner, R::Inner>,
        |either, state| match either {
            Either::Left(left) => Either::Left(left.apply(state)),
            Either::Right(right) => Either::Right(right.apply(state)),
        };
}
