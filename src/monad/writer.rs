//! Values that come with a log.

use core::mem;

use super::eager::{Eager, Settle};
use super::{Bind, Body, Continuation, Drive, Loop, Monad, Monoid, Pure};
use crate::plumbing::join::{Join, kind};

/// A value and a log. Chained actions [`combine`](Monoid::combine) their logs, in order.
///
/// A combinator over `Writer` runs at once, clones nothing, and allocates only what the log does.
///
/// ```
/// use foldm::prelude::*;
///
/// let total = (1..=3).fold_m(0, |sum, n| Writer::new(sum + n, format!("+{n}")));
/// assert_eq!(total, Writer::new(6, "+1+2+3".to_owned()));
/// ```
///
/// **In a recursion, log to a `LinkedList`.** Each call puts its own entries before those of the calls
/// below it. A `Vec` or a `String` would copy those again at every level, and take quadratic time.
///
/// ```
/// use foldm::prelude::*;
/// use std::collections::LinkedList;
///
/// fn gcd(a: u32, b: u32) -> Writer<u32, LinkedList<u32>> {
///     if b == 0 { pure(a).into() } else { mdo! { Writer::tell([b].into()); gcd(b, a % b) } }
/// }
/// assert_eq!(gcd(21, 15), Writer::new(3, [15, 6, 3].into()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Writer<T, W> {
    /// What the action yields.
    pub value: T,
    /// What it has written.
    pub log: W,
}

impl<T, W> Writer<T, W> {
    /// The action that writes `log` and yields `value`.
    pub fn new(value: T, log: W) -> Self {
        Self { value, log }
    }
}

impl<W> Writer<(), W> {
    /// The action that only writes `log`.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let told = mdo! { Writer::tell(vec!["start"]); Writer::tell(vec!["stop"]); yield 1 };
    /// assert_eq!(told, Writer::new(1, vec!["start", "stop"]));
    /// ```
    #[inline]
    pub fn tell(log: W) -> Self {
        Self::new((), log)
    }
}

kind! {
    /// The kind of [`Writer`].
    WriterKind<W>
}

impl<T, W: Monoid> Monad for Writer<T, W> {
    type Kind = WriterKind<W>;
    type Value = T;
}

impl<T, W: Monoid> From<Pure<T>> for Writer<T, W> {
    #[inline]
    fn from(Pure(value): Pure<T>) -> Self {
        Self::new(value, W::empty())
    }
}

impl<W: Monoid> Eager for WriterKind<W> {
    type Of<T> = Writer<T, W>;
}

impl<T, W: Monoid> Settle<WriterKind<W>> for Writer<T, W> {
    type Value = T;

    fn settle(self) -> Self {
        self
    }
}

impl<M: Settle<Self>, W: Monoid, C> Bind<M, C> for WriterKind<W>
where
    C: Continuation<M::Value>,
    Self: Join<C::Kind>,
    C::Action: Settle<Self, Value = C::Value>,
{
    type Output = Writer<C::Value, W>;

    #[inline]
    fn bind(action: M, next: C) -> Self::Output {
        let first = action.settle();
        let second = next.call(first.value).settle();
        Writer::new(second.value, first.log.combine(second.log))
    }
}

impl<I, B, W: Monoid> Drive<I, B> for WriterKind<W>
where
    I: Iterator<Item = B::Item>,
    B: Body<Action: Settle<Self, Value = B::Value>>,
{
    type Output = Writer<B::Output, W>;

    #[inline]
    fn drive(steps: Loop<I, B>) -> Self::Output {
        let mut log = W::empty();
        let output = steps.run(|action| {
            let action = action.settle();
            log = mem::replace(&mut log, W::empty()).combine(action.log);
            action.value
        });
        Writer::new(output, log)
    }
}
