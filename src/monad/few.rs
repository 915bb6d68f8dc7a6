//! A list of up to two values.

use core::iter::FusedIterator;
use core::mem;

/// No, one or two choices, for the arms of an `if` or a `match`. It never allocates.
///
/// ```
/// use foldm::prelude::*;
///
/// // Spend or skip each price, while the money lasts.
/// let left = [4, 3].into_iter().fold_m(5, |money, price| match money - price {
///     ..0 => Few::One(money),
///     rest => Few::Two(rest, money),
/// });
/// assert_eq!(left.collect::<Vec<_>>(), [1, 2, 5]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub enum Few<T> {
    /// A dead end.
    Zero,
    /// One choice.
    One(T),
    /// Two choices, in this order.
    Two(T, T),
}

impl<T> Iterator for Few<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        match mem::replace(self, Self::Zero) {
            Self::Zero => None,
            Self::One(only) => Some(only),
            Self::Two(first, second) => {
                *self = Self::One(second);
                Some(first)
            }
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = match self {
            Self::Zero => 0,
            Self::One(_) => 1,
            Self::Two(..) => 2,
        };
        (len, Some(len))
    }
}

impl<T> ExactSizeIterator for Few<T> {}

impl<T> FusedIterator for Few<T> {}
