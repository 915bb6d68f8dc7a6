//! Cloning only the lent results that are wanted.

use alloc::borrow::ToOwned;
use core::cmp::Ordering;
use core::iter::FusedIterator;

use super::Lending;

/// The iterator that [`filter_lent`](super::Lend::filter_lent) returns.
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct FilterLent<L, F> {
    pub(super) results: L,
    pub(super) test: F,
}

impl<L: Lending, F: FnMut(&L::Lent) -> bool> Iterator for FilterLent<L, F> {
    type Item = L::Item;

    #[inline]
    fn next(&mut self) -> Option<L::Item> {
        self.results.find_lent(|lent| (self.test)(lent).then(|| lent.to_owned()))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, self.results.size_hint().1)
    }

    #[inline]
    fn fold<A, G: FnMut(A, L::Item) -> A>(self, init: A, mut g: G) -> A {
        let mut test = self.test;
        self.results.fold_lent(
            init,
            move |acc, lent| if test(lent) { g(acc, lent.to_owned()) } else { acc },
        )
    }

    fn count(self) -> usize {
        let mut test = self.test;
        self.results.fold_lent(0, move |count, lent| count + usize::from(test(lent)))
    }
}

impl<L: Lending + FusedIterator, F: FnMut(&L::Lent) -> bool> FusedIterator for FilterLent<L, F> {}

opaque_debug!(FilterLent<L, F>);

/// Makes `lent` the best so far, if `wins` accepts how its key compares with that of the best.
/// The clone reuses the memory of the result that it replaces.
#[inline(always)]
pub(super) fn contest<K: Ord, T: ToOwned + ?Sized>(
    best: &mut Option<(K, T::Owned)>,
    (key, lent): (K, &T),
    wins: impl Fn(Ordering) -> bool,
) {
    match best {
        Some((best_key, owned)) if wins(key.cmp(best_key)) => {
            *best_key = key;
            lent.clone_into(owned);
        }
        Some(_) => {}
        None => *best = Some((key, lent.to_owned())),
    }
}

#[inline]
pub(super) fn best<L: Lending, K: Ord>(
    results: L,
    mut key: impl FnMut(&L::Lent) -> K,
    wins: impl Fn(Ordering) -> bool,
) -> Option<L::Item> {
    let mut best = None;
    results.fold_lent((), |(), lent| contest(&mut best, (key(lent), lent), &wins));
    Some(best?.1)
}
