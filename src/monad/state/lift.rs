//! An action of the monad underneath, in a block of state.
//!
//! A lifted action could be an ordinary transition, but then a block with four of them takes over 40 s to
//! check, instead of 0.3 s. So it has a `bind` of its own, and [`Starts`] says why that helps.

use core::convert::identity;

use super::chain::{Stateful, Under};
use super::{State, StateKind, Transition};
use crate::monad::pure::Mapping;
use crate::monad::{Bind, Continuation, Monad};

tagged_struct! {
    /// An action of kind `K` that yields a `T`, in a block of state `S`.
    #[must_use = "a `State` does nothing until it is run"]
    Lifted<S, K, T>
}

opaque_debug!(Lifted<M, S, K, T>);

impl<M, S, K, T> Monad for Lifted<M, S, K, T> {
    type Kind = StateKind<S, K>;
    type Value = T;
}

impl<M, S, K: Bind<M, WithState<Finish<T>, S>>, T> Transition<S> for Lifted<M, S, K, T> {
    type Inner = K::Output;

    #[inline]
    fn apply(self, state: S) -> K::Output {
        K::bind(self.0, WithState(state, Mapping(identity)))
    }
}

type Finish<T> = Mapping<fn(T) -> T>;

impl<M, S, K, T> Lifted<M, S, K, T> {
    /// [`State::run_over`].
    #[inline]
    pub fn run_over(self, state: S) -> <Self as Transition<S>>::Inner
    where
        Self: Transition<S>,
    {
        self.apply(state)
    }
}

tagged_struct! {
    /// A lifted action and its continuation, over the monad of kind `K`.
    LiftedThen<K>
}

/// A state from which the lifted action `M`, and then its continuation `C`, can be run.
///
/// A lifted action says nothing of the state's type, so the compiler would try each line of a block before
/// it knew that type, and again afterwards. It postpones a trait of an unknown type, so making this a
/// trait of the state has each line checked once.
pub trait Starts<K, M, C> {
    /// The action of the monad underneath.
    type Inner;

    /// Binds `action` to `next`, which goes on from this state.
    fn start(self, action: M, next: C) -> Self::Inner;
}

impl<S, K: Bind<M, WithState<C, S>>, M, C> Starts<K, M, C> for S {
    type Inner = K::Output;

    #[inline]
    fn start(self, action: M, next: C) -> K::Output {
        K::bind(action, WithState(self, next))
    }
}

impl<S: Starts<K, M, C>, K, M, C> Transition<S> for LiftedThen<(M, C), K> {
    type Inner = S::Inner;

    #[inline]
    fn apply(self, state: S) -> S::Inner {
        let (action, next) = self.0;
        state.start(action, next)
    }
}

impl<M, S, K, T, C> Bind<Lifted<M, S, K, T>, C> for StateKind<S, K>
where
    LiftedThen<(M, C), K>: Transition<S>,
{
    type Output = State<S, LiftedThen<(M, C), K>>;

    #[inline]
    fn bind(action: Lifted<M, S, K, T>, next: C) -> Self::Output {
        State::of(LiftedThen::new((action.0, next)))
    }
}

/// The rest of a block after a lifted action, with the state that the action left alone.
#[derive(Clone)]
pub struct WithState<C, S>(S, C);

impl<S, T, C> Continuation<T> for WithState<C, S>
where
    C: Continuation<T, Kind: Under<S>, Action: Transition<S>>,
{
    type Action = <C::Action as Transition<S>>::Inner;
    type Kind = <C::Kind as Under<S>>::Kind;
    type Value = (C::Value, S);

    #[inline]
    fn call(self, value: T) -> Self::Action {
        Stateful(self.1).call((value, self.0))
    }
}
