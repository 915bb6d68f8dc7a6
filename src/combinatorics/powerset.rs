//! Every subset.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Continue};

use super::rank::power;
use super::{Arrangements, Indices, Order, Rank, Read};
use crate::plumbing::Sealed;

/// Every subset of `items`, from the whole set down to the empty one.
///
/// itertools' `powerset` goes by size instead, as [`powerset_by_size`](crate::powerset_by_size) does.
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
    let order = Powerset { kept: Indices::from_elem(0, items.len()), size: 0 };
    Arrangements::new(items, order)
}

/// The order of [`powerset`]. A rank, in binary, has a 1 for each item that is left out.
#[derive(Clone, Debug)]
pub struct Powerset {
    /// The index of the item at each place. Like the buffer, it has room for all, and `size` are in use.
    kept: Indices,
    size: usize,
}

impl Sealed for Powerset {}

impl<T: Clone> Order<T> for Powerset {
    fn total(&self) -> u128 {
        power(2, self.kept.len())
    }

    fn seek_cost(&self) -> usize {
        4 * self.kept.len()
    }

    fn seek<U>(&mut self, rank: Rank, buffer: &mut Vec<U>, item: impl Fn(usize) -> U) {
        self.size = 0;
        for (index, bit) in (0..self.kept.len()).rev().enumerate() {
            if (bit >= 128 || rank.steps >> bit & 1 == 0) != rank.from_end {
                self.kept[self.size] = index;
                self.size += 1;
            }
        }
        buffer.extend(self.kept.iter().map(|&index| item(index)));
    }

    #[inline(always)]
    fn advance<U>(&mut self, buffer: &mut Vec<U>, item: impl Fn(usize) -> U) -> bool {
        let Some(mut size) = self.size.checked_sub(1) else { return false };
        let kept = &mut self.kept[..buffer.len()];
        for index in kept[size] + 1..kept.len() {
            (kept[size], buffer[size]) = (index, item(index));
            size += 1;
        }
        self.size = size;
        true
    }

    #[inline(always)]
    fn read_endings<A>(
        &mut self,
        buffer: &mut [T],
        items: &[T],
        mut acc: A,
        read: &mut impl Read<A, T>,
    ) -> ControlFlow<A, A> {
        let (Some(head), [.., y, z]) = (self.size.checked_sub(3), items) else {
            return read(acc, &buffer[..self.size]);
        };
        let buffer = &mut buffer[..head + 3];
        acc = read(acc, buffer)?;
        if self.kept[head] + 3 == items.len() {
            // It ends with the last three items, x, y and z. Next come xy, xz, x, yz, y, z and none.
            acc = read(acc, &buffer[..head + 2])?;
            for (place, item, size) in [(1, z, 2), (0, y, 2), (0, z, 1)] {
                buffer[head + place].clone_from(item);
                acc = read(acc, &buffer[..head + size])?;
                acc = read(acc, &buffer[..head + size - 1])?;
            }
            self.size = head;
        }
        Continue(acc)
    }

    #[inline]
    fn shown<'a, U>(&self, buffer: &'a [U]) -> &'a [U] {
        &buffer[..self.size]
    }
}
