//! Every way to split an amount.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Continue};

use super::rank::{binomial, gaps_cost};
use super::{Arrangements, Indices, Order, Rank, Read};
use crate::plumbing::Sealed;

/// Every list of `parts` numbers that add up to `total`, zeros allowed, in ascending order.
///
/// With no parts there is one if `total` is 0, and otherwise none. [`Arrangements`] has the costs.
///
/// ```
/// let splits: Vec<_> = foldm::weak_compositions(2, 2).collect();
/// assert_eq!(splits, [[0, 2], [1, 1], [2, 0]]);
/// assert_eq!(foldm::weak_compositions(100, 4).count(), 176_851);
/// ```
pub fn weak_compositions(total: usize, parts: usize) -> Arrangements<usize, WeakCompositions> {
    Arrangements::new(
        Vec::new(),
        WeakCompositions { total, parts, amounts: Indices::new(), last_used: 0 },
    )
}

/// The order of [`weak_compositions`]: that of the ways to put `parts - 1` bars among `total` stars.
#[derive(Clone, Debug)]
pub struct WeakCompositions {
    total: usize,
    parts: usize,
    amounts: Indices,
    /// The last place that is not 0, if any is.
    last_used: usize,
}

impl Sealed for WeakCompositions {}

impl Order<usize> for WeakCompositions {
    fn total(&self) -> u128 {
        match self.parts.checked_sub(1) {
            Some(bars) => binomial(self.total as u128 + bars as u128, bars as u128),
            None => (self.total == 0).into(),
        }
    }

    fn seek_cost(&self) -> usize {
        gaps_cost(self.total.saturating_add(self.parts), self.parts)
    }

    fn seek<U>(&mut self, rank: Rank, buffer: &mut Vec<U>, item: impl Fn(usize) -> U) {
        let Some(bars) = self.parts.checked_sub(1) else { return };
        self.amounts = rank.gaps(self.total as u128 + bars as u128, bars).collect();
        self.amounts.push(self.total - self.amounts.iter().sum::<usize>());
        self.last_used = self.amounts.iter().rposition(|&amount| amount > 0).unwrap_or(0);
        buffer.extend(self.amounts.iter().map(|&amount| item(amount)));
    }

    /// Takes the last amount that is not 0, adds 1 of it to the place before, and moves the rest to the end.
    /// So `[0, 3, 0, 0]` becomes `[1, 0, 0, 2]`.
    #[inline(always)]
    fn advance<U>(&mut self, buffer: &mut Vec<U>, item: impl Fn(usize) -> U) -> bool {
        let Some(before) = self.last_used.checked_sub(1) else { return false };
        let (amounts, end) = (&mut self.amounts[..buffer.len()], buffer.len() - 1);
        let (raised, rest) = (amounts[before] + 1, amounts[before + 1] - 1);
        for (place, amount) in [(before, raised), (before + 1, 0), (end, rest)] {
            (amounts[place], buffer[place]) = (amount, item(amount));
        }
        self.last_used = if rest > 0 { end } else { before };
        true
    }

    #[inline(always)]
    fn read_endings<A>(
        &mut self,
        buffer: &mut [usize],
        _: &[usize],
        mut acc: A,
        read: &mut impl Read<A, usize>,
    ) -> ControlFlow<A, A> {
        acc = read(acc, buffer)?;
        if let [.., first, last @ (1..)] = &mut self.amounts[..buffer.len()] {
            let (both, place) = (*first + *last, buffer.len() - 2);
            for rest in (0..*last).rev() {
                (buffer[place], buffer[place + 1]) = (both - rest, rest);
                acc = read(acc, buffer)?;
            }
            (*first, *last, self.last_used) = (both, 0, place);
        }
        Continue(acc)
    }

    #[inline(always)]
    fn item(_: &[usize], amount: usize) -> usize {
        amount
    }
}
