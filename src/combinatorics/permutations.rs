//! Every ordering.

use alloc::vec::Vec;
use core::mem;

use super::arithmetic::{product, write_digits};
use super::{Arrangements, Indices, Order};

/// Every ordering of `items`, in lexicographic order of their positions, as in itertools.
///
/// It is this search, with the arithmetic and the costs of [`Arrangements`]. Lending only swaps
/// items, and clones each once.
///
/// ```
/// use foldm::prelude::*;
///
/// let derived = (0..3).fold_m((vec![], vec!['a', 'b', 'c']), |(chosen, choices), _| {
///     (0..choices.len()).map(move |pick| {
///         let (mut chosen, mut choices) = (chosen.clone(), choices.clone());
///         chosen.push(choices.remove(pick));
///         (chosen, choices)
///     })
/// });
/// assert!(foldm::permutations('a'..='c').eq(derived.map(|(chosen, _)| chosen)));
/// ```
pub fn permutations<T: Clone>(items: impl IntoIterator<Item = T>) -> Arrangements<T, Permutations> {
    let items = Vec::from_iter(items);
    let k = items.len();
    k_permutations(items, k)
}

/// Every ordering of `k` of the `items`, in the order of [`permutations`].
///
/// There is one if `k` is 0, and none if `k` is more than there are. [`Arrangements`] has the costs.
///
/// ```
/// let pairs: Vec<_> = foldm::k_permutations(1..=3, 2).collect();
/// assert_eq!(pairs, [[1, 2], [1, 3], [2, 1], [2, 3], [3, 1], [3, 2]]);
/// ```
pub fn k_permutations<T: Clone>(
    items: impl IntoIterator<Item = T>,
    k: usize,
) -> Arrangements<T, Permutations> {
    let items = Vec::from_iter(items);
    let len = items.len();
    // The last place of all has no choice to make.
    let picks = Indices::from_elem(0, k.min(len.saturating_sub(1)));
    Arrangements::new(items, Permutations { len, k, picks })
}

/// The buffer holds the `k` chosen items, then the others in their first order.
#[derive(Clone, Debug)]
pub struct Permutations {
    len: usize,
    k: usize,
    /// Which of the remaining items each place took: the rank, in the factorial base.
    picks: Indices,
}

impl Order for Permutations {
    fn total(&self) -> u128 {
        let Some(unused) = self.len.checked_sub(self.k) else { return 0 };
        product((unused..self.len).map(|choices| choices as u128 + 1))
    }

    fn seek_cost(&self) -> usize {
        self.len / 4 + 4 * self.k
    }

    fn seek<T>(&mut self, rank: u128, buffer: &mut Vec<T>, item: impl Fn(usize) -> T) {
        buffer.extend((0..self.len).map(item));
        write_digits(rank, &mut self.picks, |place| self.len - place);
        for (place, &pick) in self.picks.iter().enumerate().filter(|(_, pick)| **pick > 0) {
            buffer[place..=place + pick].rotate_right(1);
        }
    }

    #[inline]
    fn advance<T>(&mut self, buffer: &mut Vec<T>, _: impl Fn(usize) -> T) {
        for (place, pick) in self.picks.iter_mut().enumerate().rev() {
            let rest = &mut buffer[place..];
            *pick += 1;
            if *pick < rest.len() {
                return rest.swap(0, *pick);
            }
            // The greatest item goes back to the end. `rotate_left` is slow on the shortest slices.
            *pick = 0;
            match rest {
                [a, b] => mem::swap(a, b),
                [a, b, c] => {
                    mem::swap(a, b);
                    mem::swap(b, c);
                }
                _ => rest.rotate_left(1),
            }
        }
    }

    #[inline]
    fn shown<'a, T>(&self, buffer: &'a [T]) -> &'a [T] {
        &buffer[..self.k]
    }
}
