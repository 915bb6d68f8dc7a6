//! `bind` and `guard` for state, each in terms of the monad underneath.

use super::{State, StateKind, Transition};
use crate::monad::{Bind, Continuation, Either, Fail};
use crate::plumbing::join::{GuardKind, PureKind};

/// Finds the kind of the monad underneath, from the kind of a line in a block of state `S`.
#[diagnostic::on_unimplemented(
    message = "these actions belong to different monads",
    label = "state of type `{S}` meets `{Self}` here",
    note = "wrap an action of the monad underneath in `State::lift(..)`"
)]
pub trait Under<S> {
    /// That kind.
    type Kind;
}

impl<S, K> Under<S> for StateKind<S, K> {
    type Kind = K;
}

impl<S> Under<S> for PureKind {
    type Kind = Self;
}

impl<S> Under<S> for GuardKind {
    type Kind = Self;
}

/// The rest of a block, as the monad underneath sees it: given a value and a state, it makes the next
/// action from the value, and applies that to the state.
#[derive(Clone)]
pub struct Stateful<C>(pub(super) C);

impl<S, T, C> Continuation<(T, S)> for Stateful<C>
where
    C: Continuation<T, Kind: Under<S>, Action: Transition<S>>,
{
    type Action = <C::Action as Transition<S>>::Inner;
    type Kind = <C::Kind as Under<S>>::Kind;
    type Value = (C::Value, S);

    #[inline]
    fn call(self, (value, state): (T, S)) -> Self::Action {
        self.0.call(value).apply(state)
    }
}

tagged_struct! {
    /// An action and its continuation, over the monad of kind `K`.
    StateThen<K>
}

impl<S, K, M, C> Transition<S> for StateThen<(M, C), K>
where
    M: Transition<S>,
    K: Bind<M::Inner, Stateful<C>>,
{
    type Inner = K::Output;

    #[inline]
    fn apply(self, state: S) -> K::Output {
        let (action, next) = self.0;
        K::bind(action.apply(state), Stateful(next))
    }
}

/// Every state action but a lifted one, which has a `bind` of its own.
pub trait NotLifted {}

impl<S, A> NotLifted for State<S, A> {}

impl<L, R> NotLifted for Either<L, R> {}

impl<S, K, M: NotLifted, C> Bind<M, C> for StateKind<S, K>
where
    StateThen<(M, C), K>: Transition<S>,
{
    type Output = State<S, StateThen<(M, C), K>>;

    #[inline]
    fn bind(action: M, next: C) -> Self::Output {
        State::of(StateThen::new((action, next)))
    }
}

tagged_struct! {
    /// An action that a guard may have removed, over the monad of kind `K`.
    OrFail<K>
}

impl<S, K: Fail<M::Inner>, M: Transition<S>> Transition<S> for OrFail<Option<M>, K> {
    type Inner = K::Output;

    #[inline]
    fn apply(self, state: S) -> K::Output {
        K::or_fail(self.0.map(|action| action.apply(state)))
    }
}

impl<S, K: Fail<M::Inner>, M: Transition<S>> Fail<M> for StateKind<S, K> {
    type Output = State<S, OrFail<Option<M>, K>>;

    #[inline]
    fn or_fail(action: Option<M>) -> Self::Output {
        State::of(OrFail::new(action))
    }
}
