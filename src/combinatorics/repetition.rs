//! Every sequence of one length.

use alloc::vec::Vec;

use super::arithmetic::{power, write_digits};
use super::{Arrangements, Indices, Order};

/// Every sequence of `k` items, where an item can come any number of times.
///
/// It is this search, with the arithmetic and the costs of [`Arrangements`]:
///
/// ```
/// use foldm::prelude::*;
///
/// assert!(foldm::permutations_with_repetition(1..=4, 4).eq(replicate_m(4, || 1..=4)));
/// assert_eq!(foldm::permutations_with_repetition(1..=4, 4).count(), 256);
/// ```
#[doc(alias = "cartesian_power")]
pub fn permutations_with_repetition<T: Clone>(
    items: impl IntoIterator<Item = T>,
    k: usize,
) -> Arrangements<T, Repetition> {
    let items = Vec::from_iter(items);
    let order = Repetition { len: items.len(), k, digits: Indices::new() };
    Arrangements::new(items, order)
}

/// An odometer: the rank, in base `len`.
#[derive(Clone, Debug)]
pub struct Repetition {
    len: usize,
    k: usize,
    digits: Indices,
}

impl Order for Repetition {
    fn total(&self) -> u128 {
        power(self.len, self.k)
    }

    fn seek<T>(&mut self, rank: u128, buffer: &mut Vec<T>, item: impl Fn(usize) -> T) {
        self.digits.resize(self.k, 0);
        write_digits(rank, &mut self.digits, |_| self.len);
        buffer.extend(self.digits.iter().map(|&digit| item(digit)));
    }

    #[inline]
    fn advance<T>(&mut self, buffer: &mut Vec<T>, item: impl Fn(usize) -> T) {
        for (digit, slot) in self.digits.iter_mut().zip(buffer).rev() {
            if *digit + 1 < self.len {
                *digit += 1;
                *slot = item(*digit);
                return;
            }
            *digit = 0;
            *slot = item(0);
        }
    }
}
