//! Every ordering, with equal items not told apart.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::iter;
use core::ops::Range;

use super::arithmetic::multinomial;
use super::{Arrangements, Indices, Order};

/// Every ordering of `items` that differs from the others, in ascending order.
///
/// No duplicate is made and dropped, so the time follows the number of results. The items are
/// sorted first, and equal ones stay in the order given. [`Arrangements`] has the costs; lending only swaps items, and clones each once.
///
/// ```
/// let orders: Vec<_> = foldm::distinct_permutations([1, 2, 1]).collect();
/// assert_eq!(orders, [[1, 1, 2], [1, 2, 1], [2, 1, 1]]);
/// ```
pub fn distinct_permutations<T: Clone + Ord>(
    items: impl IntoIterator<Item = T>,
) -> Arrangements<T, Distinct> {
    let mut items = Vec::from_iter(items);
    items.sort();
    let sizes = items.chunk_by(|a, b| a.cmp(b).is_eq()).map(<[T]>::len).collect();
    let order = Distinct { sizes, groups: Indices::from_elem(0, items.len()) };
    Arrangements::new(items, order)
}

/// An [`Order`].
#[derive(Clone, Debug)]
pub struct Distinct {
    /// The size of each group of equal items.
    sizes: Indices,
    /// The group of the item at each place in the buffer.
    groups: Indices,
}

impl Order for Distinct {
    fn total(&self) -> u128 {
        multinomial(self.groups.len(), self.sizes.iter().copied())
    }

    fn seek_cost(&self) -> usize {
        4 * self.groups.len() * self.sizes.len()
    }

    fn seek<T>(&mut self, mut rank: u128, buffer: &mut Vec<T>, item: impl Fn(usize) -> T) {
        let mut end = 0;
        let indices_of = |&size| {
            end += size;
            end - size..end
        };
        let mut unplaced: VecDeque<(usize, Range<usize>)> =
            self.sizes.iter().map(indices_of).enumerate().collect();
        buffer.reserve(self.groups.len());
        for (after_this, group) in iter::zip((0..self.groups.len()).rev(), &mut self.groups) {
            let mut pick = 0;
            while rank > 0 {
                let sizes = unplaced
                    .iter()
                    .enumerate()
                    .map(|(at, (_, indices))| indices.len() - usize::from(at == pick));
                let Some(beyond) = rank.checked_sub(multinomial(after_this, sizes)) else { break };
                (rank, pick) = (beyond, pick + 1);
            }
            let (picked, indices) = &mut unplaced[pick];
            *group = *picked;
            buffer.extend(indices.next().map(&item));
            if Range::is_empty(indices) {
                unplaced.remove(pick);
            }
        }
    }

    /// Raises the last item that has a greater one after it, then puts what follows in order.
    #[inline]
    fn advance<T>(&mut self, buffer: &mut Vec<T>, _: impl Fn(usize) -> T) {
        let groups = &mut self.groups[..];
        let last = groups.len() - 1;
        let mut tail = last;
        while groups[tail - 1] >= groups[tail] {
            tail -= 1;
        }
        let mut greater = last;
        while groups[greater] <= groups[tail - 1] {
            greater -= 1;
        }
        let mut first_equal = greater;
        while first_equal > tail && groups[first_equal - 1] == groups[greater] {
            first_equal -= 1;
        }
        // Equal items keep their order, so it is the first of them that moves up.
        (first_equal..greater).for_each(|at| buffer.swap(at, at + 1));
        groups.swap(tail - 1, greater);
        buffer.swap(tail - 1, greater);

        groups[tail..].reverse();
        buffer[tail..].reverse();
        for equal in groups[tail..].chunk_by(usize::eq) {
            buffer[tail..][..equal.len()].reverse();
            tail += equal.len();
        }
    }
}
