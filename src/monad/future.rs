//! Any `Future`, on any runtime.

use core::future::{self, Ready};
use core::ops::ControlFlow::{Break, Continue};
use core::pin::Pin;
use core::task::{Context, Poll, ready};

use pin_project_lite::pin_project;

use super::{Bind, Body, Continuation, Drive, Either, Loop, Monad, Pure};
use crate::plumbing::join::{Join, kind};

kind! {
    /// The kind of every future.
    FutureKind
}

/// Marks the blanket impl of [`Monad`] for futures.
pub enum ViaFuture {}

impl<F: Future> Monad<ViaFuture> for F {
    type Kind = FutureKind;
    type Value = F::Output;
}

const POLLED_AFTER_END: &str = "a future was polled after it completed or panicked";

impl<T> IntoFuture for Pure<T> {
    type Output = T;
    type IntoFuture = Ready<T>;

    fn into_future(self) -> Ready<T> {
        future::ready(self.0)
    }
}

impl<L: IntoFuture, R: IntoFuture<Output = L::Output>> IntoFuture for Either<L, R> {
    type Output = L::Output;
    type IntoFuture = either::Either<L::IntoFuture, R::IntoFuture>;

    fn into_future(self) -> Self::IntoFuture {
        match self {
            Self::Left(left) => either::Either::Left(left.into_future()),
            Self::Right(right) => either::Either::Right(right.into_future()),
        }
    }
}

pin_project! {
    /// A future, and then the one made from its value.
    #[project = ThenProjection]
    #[derive(Clone)]
    #[must_use = "futures do nothing unless you `.await` or poll them"]
    #[allow(missing_docs, reason = "`pin_project!` takes no docs on fields")]
    pub enum FutureThen<A, C, B> {
        /// The first has not finished.
        First { #[pin] first: A, next: Option<C> },
        /// It has.
        Second { #[pin] second: B },
    }
}

opaque_debug!(FutureThen<A, C, B>);

impl<A, C, B> Future for FutureThen<A, C, B>
where
    A: Future,
    C: Continuation<A::Output, Action: IntoFuture<IntoFuture = B>>,
    B: Future,
{
    type Output = B::Output;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<B::Output> {
        loop {
            match self.as_mut().project() {
                ThenProjection::First { first, next } => {
                    let value = ready!(first.poll(context));
                    let second = next.take().expect(POLLED_AFTER_END).call(value).into_future();
                    self.set(Self::Second { second });
                }
                ThenProjection::Second { second } => return second.poll(context),
            }
        }
    }
}

impl<M, C> Bind<M, C> for FutureKind
where
    M: IntoFuture,
    C: Continuation<M::Output, Action: IntoFuture>,
    Self: Join<C::Kind>,
{
    type Output = FutureThen<M::IntoFuture, C, <C::Action as IntoFuture>::IntoFuture>;

    fn bind(action: M, next: C) -> Self::Output {
        FutureThen::First { first: action.into_future(), next: Some(next) }
    }
}

pin_project! {
    /// A loop that awaits each action in turn.
    // Each field's type is a parameter: a projection such as `B::State` would fail the `Send` check
    // of an `async` block that holds this.
    #[derive(Clone)]
    #[must_use = "futures do nothing unless you `.await` or poll them"]
    pub struct Awaiting<I, B, State, Trail, Paused, F> {
        // The fields drop in this order. As in an `async` block, the step in flight goes first, while
        // whatever the closure has captured, such as a lock's guard, is still alive.
        #[pin]
        action: Option<F>,
        paused: Option<Paused>,
        start: Option<State>,
        trail: Option<Trail>,
        input: I,
        body: B,
    }
}

opaque_debug!(Awaiting<I, B, State, Trail, Paused, F>);

type AwaitingOf<I, B> = Awaiting<
    I,
    B,
    <B as Body>::State,
    <B as Body>::Trail,
    (<B as Body>::Held, Option<<B as Body>::Item>),
    <<B as Body>::Action as IntoFuture>::IntoFuture,
>;

impl<I, B, State, Trail, Held, Item, F> Future
    for Awaiting<I, B, State, Trail, (Held, Option<Item>), F>
where
    I: Iterator<Item = Item>,
    B: Body<Item = Item, State = State, Trail = Trail, Held = Held, Value = F::Output>,
    B::Action: IntoFuture<IntoFuture = F>,
    F: Future,
{
    type Output = B::Output;

    #[inline]
    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<B::Output> {
        let mut this = self.project();
        let trail = this.trail.as_mut().expect(POLLED_AFTER_END);
        let mut flow = match this.start.take() {
            Some(state) => Continue(state),
            None => {
                let action = this.action.as_mut().as_pin_mut().expect(POLLED_AFTER_END);
                let value = ready!(action.poll(context));
                this.action.set(None);
                let (held, mut item) = this.paused.take().expect(POLLED_AFTER_END);
                this.body.resume(trail, held, &mut item, value)
            }
        };
        let exit = loop {
            let state = match flow {
                Continue(state) => state,
                Break(exit) => break exit,
            };
            let mut item @ Some(_) = this.input.next() else { break this.body.end(trail, state) };
            let (action, held) = this.body.step(trail, state, &mut item);
            this.action.set(Some(action.into_future()));
            let action = this.action.as_mut().as_pin_mut().expect("it was just set");
            let Poll::Ready(value) = action.poll(context) else {
                *this.paused = Some((held, item));
                return Poll::Pending;
            };
            this.action.set(None);
            flow = this.body.resume(trail, held, &mut item, value);
        };
        Poll::Ready(B::finish(exit, || this.trail.take().expect(POLLED_AFTER_END)))
    }
}

impl<I, B> Drive<I, B> for FutureKind
where
    I: Iterator<Item = B::Item>,
    B: Body<Action: IntoFuture<Output = B::Value>>,
{
    type Output = AwaitingOf<I, B>;

    #[inline]
    fn drive(Loop { input, body, start, trail }: Loop<I, B>) -> Self::Output {
        let trail = Some(trail);
        Awaiting { input, body, trail, start: Some(start), paused: None, action: None }
    }
}
