//! Cloning only the lent results that are wanted.

use alloc::borrow::ToOwned;
use core::cmp::Ordering;
use core::iter::FusedIterator;

use super::Lender;

/// The iterator that [`Lender::filter_lent`] returns.
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct FilterLent<L, F> {
    pub(super) lender: L,
    pub(super) test: F,
}

impl<L: Lender, F: FnMut(&L::Lent) -> bool> Iterator for FilterLent<L, F> {
    type Item = L::Item;

    #[inline]
    fn next(&mut self) -> Option<L::Item> {
        self.lender.find_lent(|lent| (self.test)(lent).then(|| lent.to_owned()))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, self.lender.size_hint().1)
    }

    #[inline]
    fn fold<A, G: FnMut(A, L::Item) -> A>(self, init: A, mut g: G) -> A {
        let mut test = self.test;
        self.lender.fold_lent(
            init,
            move |acc, lent| if test(lent) { g(acc, lent.to_owned()) } else { acc },
        )
    }

    fn count(self) -> usize {
        let mut test = self.test;
        self.lender.fold_lent(0, move |count, lent| count + usize::from(test(lent)))
    }
}

impl<L: Lender + FusedIterator, F: FnMut(&L::Lent) -> bool> FusedIterator for FilterLent<L, F> {}

opaque_debug!(FilterLent<L, F>);

/// Replaces `best` if the order of `key` to its key `wins`. The clone reuses the loser's memory.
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
pub(super) fn best<L: Lender, K: Ord>(
    lender: L,
    mut key: impl FnMut(&L::Lent) -> K,
    wins: impl Fn(Ordering) -> bool,
) -> Option<L::Item> {
    let mut best = None;
    lender.fold_lent((), |(), lent| contest(&mut best, (key(lent), lent), &wins));
    Some(best?.1)
}
