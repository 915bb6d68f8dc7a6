//! Every subset of one size.

use alloc::vec::Vec;

use super::arithmetic::binomial;
use super::{Arrangements, Indices, Order};

/// Every choice of `k` of the `items`, in lexicographic order of their positions, as in itertools.
///
/// There is one if `k` is 0, and none if `k` is more than there are. It is this search, with the
/// arithmetic and the costs of [`Arrangements`]:
///
/// ```
/// use foldm::prelude::*;
///
/// let derived = (0..2).build_m(|chosen: &[u8], _| chosen.last().map_or(0, |last| last + 1)..23);
/// assert!(foldm::combinations(0..23, 2).eq(derived));
/// assert_eq!(foldm::combinations(0..23, 2).count(), 253);
/// ```
pub fn combinations<T: Clone>(
    items: impl IntoIterator<Item = T>,
    k: usize,
) -> Arrangements<T, Combinations> {
    let items = Vec::from_iter(items);
    let order = Combinations { len: items.len(), k, chosen: Indices::new() };
    Arrangements::new(items, order)
}

/// An [`Order`].
#[derive(Clone, Debug)]
pub struct Combinations {
    len: usize,
    k: usize,
    chosen: Indices,
}

impl Order for Combinations {
    fn total(&self) -> u128 {
        binomial(self.len, self.k)
    }

    fn seek_cost(&self) -> usize {
        8 * self.len
    }

    fn seek<T>(&mut self, mut rank: u128, buffer: &mut Vec<T>, item: impl Fn(usize) -> T) {
        self.chosen.clear();
        for index in 0..self.len {
            let Some(after_this) = (self.k - self.chosen.len()).checked_sub(1) else { break };
            let with_this = if rank == 0 { 1 } else { binomial(self.len - index - 1, after_this) };
            match rank.checked_sub(with_this) {
                Some(beyond) => rank = beyond,
                None => self.chosen.push(index),
            }
        }
        buffer.extend(self.chosen.iter().map(|&index| item(index)));
    }

    #[inline]
    fn advance<T>(&mut self, buffer: &mut Vec<T>, item: impl Fn(usize) -> T) {
        let chosen = &mut self.chosen[..];
        let unchosen = self.len - self.k;
        let mut place = self.k - 1;
        while chosen[place] == place + unchosen {
            place -= 1;
        }
        chosen[place] += 1;
        buffer[place] = item(chosen[place]);
        for place in place + 1..self.k {
            chosen[place] = chosen[place - 1] + 1;
            buffer[place] = item(chosen[place]);
        }
    }
}
