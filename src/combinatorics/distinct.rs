//! Every ordering, with equal items not told apart.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::ops::Range;
use core::{iter, mem};

use super::rank::multinomial;
use super::{Arrangements, Indices, Order, Rank, reverse};
use crate::plumbing::Sealed;

/// Every ordering of `items` that differs from the others, in ascending order.
///
/// No duplicate is made and dropped, so the time follows the number of results. The items are
/// sorted first, and equal ones stay in the order given. [`Arrangements`] has the costs; lending only
/// swaps items, and clones each once.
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

/// The order of [`distinct_permutations`].
#[derive(Clone, Debug)]
pub struct Distinct {
    /// The size of each group of equal items.
    sizes: Indices,
    /// The group of the item at each place in the buffer.
    groups: Indices,
}

impl Sealed for Distinct {}

impl<T: Clone> Order<T> for Distinct {
    fn total(&self) -> u128 {
        multinomial(self.groups.len(), self.sizes.iter().copied())
    }

    fn seek_cost(&self) -> usize {
        4 * self.groups.len() * self.sizes.len()
    }

    fn seek<U>(&mut self, mut rank: Rank, buffer: &mut Vec<U>, item: impl Fn(usize) -> U) {
        let mut end = 0;
        let indices_of = |&size| {
            end += size;
            end - size..end
        };
        let mut unplaced: VecDeque<(usize, Range<usize>)> =
            self.sizes.iter().map(indices_of).enumerate().collect();
        buffer.reserve(self.groups.len());
        for (after_this, group) in iter::zip((0..self.groups.len()).rev(), &mut self.groups) {
            let mut nth = 0;
            let pick = loop {
                let pick = rank.option(nth, unplaced.len());
                let sizes = unplaced
                    .iter()
                    .enumerate()
                    .map(|(at, it)| it.1.len() - usize::from(at == pick));
                if rank.steps == 0 || !rank.passes(multinomial(after_this, sizes)) {
                    break pick;
                }
                nth += 1;
            };
            let (picked, indices) = &mut unplaced[pick];
            *group = *picked;
            buffer.extend(indices.next().map(&item));
            if Range::is_empty(indices) {
                unplaced.remove(pick);
            }
        }
    }

    /// Raises the last item that has a greater one after it, then puts what follows in order.
    #[inline(always)]
    fn advance<U>(&mut self, buffer: &mut Vec<U>, _: impl Fn(usize) -> U) -> bool {
        let groups = &mut self.groups[..buffer.len()];
        // In about half of all advances, only the last two items change places.
        if let ([.., a, b], [.., first, second]) = (&mut *groups, &mut buffer[..])
            && a < b
        {
            mem::swap(a, b);
            mem::swap(first, second);
            return true;
        }
        let mut has_twins = false;
        let Some(tail) = (1..groups.len()).rfind(|&at| {
            has_twins |= groups[at - 1] == groups[at];
            groups[at - 1] < groups[at]
        }) else {
            return false;
        };
        let (raised, last) = (tail - 1, groups.len() - 1);
        let mut greater = last;
        while groups[greater] <= groups[raised] {
            has_twins |= groups[greater] == groups[raised];
            greater -= 1;
        }

        // Equal items must stay in the order given. So the first of the greater ones is the one that moves
        // up, and after the tail is reversed, each run of equal items in it is reversed back.
        let mut first = greater;
        while has_twins && first > tail && groups[first - 1] == groups[greater] {
            first -= 1;
        }
        (first..greater).for_each(|at| buffer.swap(at, at + 1));
        groups.swap(raised, greater);
        buffer.swap(raised, greater);
        reverse(&mut groups[tail..]);
        reverse(&mut buffer[tail..]);
        if has_twins {
            let mut start = tail;
            for run in groups[tail..].chunk_by(usize::eq) {
                reverse(&mut buffer[start..start + run.len()]);
                start += run.len();
            }
        }
        true
    }
}
