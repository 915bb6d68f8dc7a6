//! Values that combine.

use alloc::collections::LinkedList;
use alloc::string::String;
use alloc::vec::Vec;
use core::{iter, ops};

/// A type with an associative way to combine two values, and a value that changes nothing.
///
/// The laws are `a.combine(b).combine(c) == a.combine(b.combine(c))` and
/// `empty().combine(a) == a == a.combine(empty())`.
///
/// ```
/// use foldm::prelude::*;
///
/// assert_eq!(vec![1].combine(vec![2]).combine(Vec::empty()), [1, 2]);
/// ```
pub trait Monoid: Sized {
    /// The identity of [`combine`](Monoid::combine).
    #[doc(alias = "mempty")]
    fn empty() -> Self;

    /// `self`, then `other`. Strings and vectors reuse the buffer of `self`.
    #[doc(alias = "mappend", alias = "<>")]
    #[must_use]
    fn combine(self, other: Self) -> Self;
}

impl Monoid for () {
    fn empty() {}

    fn combine(self, (): ()) {}
}

impl Monoid for String {
    #[inline]
    fn empty() -> Self {
        Self::new()
    }

    #[inline]
    fn combine(self, other: Self) -> Self {
        self + other.as_str()
    }
}

impl<T> Monoid for Vec<T> {
    fn empty() -> Self {
        Self::new()
    }

    #[inline]
    fn combine(mut self, other: Self) -> Self {
        self.extend(other);
        self
    }
}

/// Two lists join in constant time, whichever is longer.
impl<T> Monoid for LinkedList<T> {
    fn empty() -> Self {
        Self::new()
    }

    #[inline]
    fn combine(mut self, mut other: Self) -> Self {
        self.append(&mut other);
        self
    }
}

impl<M: Monoid> Monoid for Option<M> {
    fn empty() -> Self {
        None
    }

    fn combine(self, other: Self) -> Self {
        self.into_iter().chain(other).reduce(M::combine)
    }
}

impl<A: Monoid, B: Monoid> Monoid for (A, B) {
    fn empty() -> Self {
        (A::empty(), B::empty())
    }

    fn combine(self, other: Self) -> Self {
        (self.0.combine(other.0), self.1.combine(other.1))
    }
}

/// Numbers under `+`.
///
/// ```
/// use foldm::monad::Sum;
/// use foldm::prelude::*;
///
/// assert_eq!((1..=4).fold_map(Sum), Sum(10));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum<T>(pub T);

impl<T: iter::Sum + ops::Add<Output = T>> Monoid for Sum<T> {
    fn empty() -> Self {
        Self(iter::empty::<T>().sum())
    }

    fn combine(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// Numbers under `*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Product<T>(pub T);

impl<T: iter::Product + ops::Mul<Output = T>> Monoid for Product<T> {
    fn empty() -> Self {
        Self(iter::empty::<T>().product())
    }

    fn combine(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }
}
