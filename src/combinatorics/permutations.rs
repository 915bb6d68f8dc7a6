//! Every ordering.

use alloc::vec::Vec;
use core::array;
use core::mem::needs_drop;
use core::ops::ControlFlow::{self, Continue};

use super::rank::product;
use super::{Arrangements, Indices, Order, Rank, Read, reverse};
use crate::plumbing::Sealed;

/// Every ordering of `items`, in lexicographic order of their positions, as in itertools.
///
/// It is this search, with the arithmetic and the costs of [`Arrangements`]. Lending swaps items
/// that own memory, and so clones each only once.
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

/// The order of [`permutations`] and [`k_permutations`].
// The buffer holds the `k` chosen items, then the others in their first order.
#[derive(Clone, Debug)]
pub struct Permutations {
    len: usize,
    k: usize,
    /// Which of the remaining items each place took: the rank, in the factorial base.
    picks: Indices,
}

impl Sealed for Permutations {}

impl<T: Clone> Order<T> for Permutations {
    fn total(&self) -> u128 {
        let Some(unused) = self.len.checked_sub(self.k) else { return 0 };
        product((unused..self.len).map(|choices| choices as u128 + 1))
    }

    fn seek_cost(&self) -> usize {
        self.len / 4 + 4 * self.k
    }

    fn seek<U>(&mut self, rank: Rank, buffer: &mut Vec<U>, item: impl Fn(usize) -> U) {
        buffer.extend((0..self.len).map(item));
        rank.write_digits(&mut self.picks, |place| self.len - place);
        for (place, &pick) in self.picks.iter().enumerate().filter(|(_, pick)| **pick > 0) {
            buffer[place..=place + pick].rotate_right(1);
        }
    }

    #[inline(always)]
    fn advance<U>(&mut self, buffer: &mut Vec<U>, _: impl Fn(usize) -> U) -> bool {
        let (picks, len) = (&mut self.picks[..], buffer.len());
        let mut place = picks.len();
        let pick = loop {
            let Some(before) = place.checked_sub(1) else { return false };
            place = before;
            picks[place] += 1;
            if place + picks[place] < len {
                break picks[place];
            }
            picks[place] = 0;
        };
        // The places that have run out hold the greatest items, in falling order. They go back to the end.
        if place + 1 < picks.len() {
            reverse(&mut buffer[picks.len()..]);
            reverse(&mut buffer[place + 1..]);
        }
        buffer.swap(place, place + pick);
        true
    }

    #[inline(always)]
    fn read_endings<A>(
        &mut self,
        buffer: &mut [T],
        _: &[T],
        mut acc: A,
        read: &mut impl Read<A, T>,
    ) -> ControlFlow<A, A> {
        let (k, place) = (self.k, self.picks.len().wrapping_sub(1));
        match &mut self.picks[..] {
            // The last four items are in their first order, so all 24 orders of them follow. Each swap would
            // wait for the one before it, so items that are cheap to clone are written from a copy instead.
            [.., fourth @ 0, third @ 0, second @ 0]
                if place + 2 == buffer.len() && !needs_drop::<T>() =>
            {
                // The slice tells the compiler that all four places exist.
                let head = buffer.len() - 4;
                let buffer = &mut buffer[..head + 4];
                let mut four: [T; 4] = array::from_fn(|at| buffer[head + at].clone());
                for leader in 0..4 {
                    four.swap(0, leader);
                    buffer[head] = four[0].clone();
                    for rest in [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]] {
                        for (place, at) in (1..4).zip(rest) {
                            buffer[head + place] = four[at].clone();
                        }
                        acc = read(acc, &buffer[..k])?;
                    }
                }
                (*fourth, *third, *second) = (3, 2, 1);
            }
            [.., last] => {
                acc = read(acc, &buffer[..k])?;
                for other in place + *last + 1..buffer.len() {
                    buffer.swap(place, other);
                    acc = read(acc, &buffer[..k])?;
                }
                *last = buffer.len() - 1 - place;
            }
            [] => return read(acc, &buffer[..k]),
        }
        Continue(acc)
    }

    #[inline]
    fn shown<'a, U>(&self, buffer: &'a [U]) -> &'a [U] {
        &buffer[..self.k]
    }
}
