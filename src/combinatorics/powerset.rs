//! Every subset.

use alloc::vec::Vec;

use super::arithmetic::power;
use super::{Arrangements, Indices, Order};

/// Every subset of `items`, from the whole set down to the empty one.
///
/// It is this search, with the arithmetic and the costs of [`Arrangements`]:
///
/// ```
/// use foldm::prelude::*;
///
/// let derived = (1..=3).filter_m(|_| [true, false]);
/// assert!(foldm::powerset(1..=3).eq(derived));
/// assert_eq!(foldm::powerset(1..=3).nth(2), Some(vec![1, 3]));
/// ```
pub fn powerset<T: Clone>(items: impl IntoIterator<Item = T>) -> Arrangements<T, Powerset> {
    let items = Vec::from_iter(items);
    let order = Powerset { len: items.len(), kept: Indices::from_elem(0, items.len()) };
    Arrangements::new(items, order)
}

/// A rank, in binary, has a 1 for each item that is left out.
#[derive(Clone, Debug)]
pub struct Powerset {
    len: usize,
    /// The index of the item at each place in the buffer.
    kept: Indices,
}

impl Powerset {
    #[inline]
    fn keep<T>(&mut self, index: usize, buffer: &mut Vec<T>, item: impl Fn(usize) -> T) {
        self.kept[buffer.len()] = index;
        buffer.push(item(index));
    }
}

impl Order for Powerset {
    fn total(&self) -> u128 {
        power(2, self.len)
    }

    fn seek_cost(&self) -> usize {
        self.len
    }

    fn seek<T>(&mut self, rank: u128, buffer: &mut Vec<T>, item: impl Fn(usize) -> T) {
        buffer.reserve(self.len);
        for (index, bit) in (0..self.len).rev().enumerate() {
            if bit >= 128 || rank >> bit & 1 == 0 {
                self.keep(index, buffer, &item);
            }
        }
    }

    #[inline]
    fn advance<T>(&mut self, buffer: &mut Vec<T>, item: impl Fn(usize) -> T) {
        buffer.pop();
        for index in self.kept[buffer.len()] + 1..self.len {
            self.keep(index, buffer, &item);
        }
    }
}
