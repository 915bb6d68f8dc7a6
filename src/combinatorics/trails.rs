//! The buffers that set partitions and derangements share among their branches.

use alloc::vec::Vec;
use core::ops::Range;

use super::Indices;
use crate::plumbing::trail::yields;
use crate::plumbing::{Sealed, Trail};

/// The trail of [`set_partitions`](crate::set_partitions): a choice is the block that an item joins.
#[derive(Clone)]
pub struct Blocks<T> {
    /// The blocks past the first `count` are empty, and are kept for their memory.
    blocks: Vec<Vec<T>>,
    count: usize,
    choices: Vec<usize>,
}

impl<T> Blocks<T> {
    pub(super) fn new() -> Self {
        Self { blocks: Vec::new(), count: 0, choices: Vec::new() }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }
}

impl<T> Sealed for Blocks<T> {}

impl<T> Trail for Blocks<T> {
    type Element = (usize, T);
    type Lent = [Vec<T>];
    type Mark = usize;

    #[inline(always)]
    fn push(&mut self, (block, item): (usize, T)) {
        if block == self.blocks.len() {
            self.blocks.push(Vec::new());
        }
        self.blocks[block].push(item);
        self.choices.push(block);
        self.count = self.count.max(block + 1);
    }

    #[inline]
    fn mark(&self) -> usize {
        self.choices.len()
    }

    #[inline(always)]
    fn pop_after(&mut self, mark: usize) -> Option<(usize, T)> {
        let block = self.choices.pop_after(mark)?;
        let item = self.blocks[block].pop()?;
        self.count -= usize::from(self.blocks[block].is_empty());
        Some((block, item))
    }

    #[inline]
    fn lent(&self) -> &[Vec<T>] {
        &self.blocks[..self.count]
    }

    fn changes(&self, _: Self::Mark) -> Range<usize> {
        self.choices.last().map_or(0..0, |&block| block..block + 1)
    }
}

/// The trail of [`derangements`](crate::derangements): a choice is which unpicked item comes next.
#[derive(Clone)]
pub struct Picks<T> {
    /// The `count` picked items, and then the others in their first order.
    items: Vec<T>,
    origins: Indices,
    count: usize,
}

impl<T> Picks<T> {
    pub(super) fn new(items: Vec<T>) -> Self {
        Self { origins: (0..items.len()).collect(), items, count: 0 }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// Where each unpicked item stood at first.
    #[inline]
    pub(super) fn unpicked(&self) -> &[usize] {
        &self.origins[self.count..]
    }

    #[inline(always)]
    fn swap_with_next(&mut self, place: usize) {
        self.items.swap(place, place + 1);
        self.origins.swap(place, place + 1);
    }
}

impl<T> Sealed for Picks<T> {}

impl<T> Trail for Picks<T> {
    type Element = (usize, ());
    type Lent = [T];
    type Mark = usize;

    #[inline]
    fn push(&mut self, (pick, ()): (usize, ())) {
        (self.count..self.count + pick).rev().for_each(|place| self.swap_with_next(place));
        self.count += 1;
    }

    #[inline]
    fn mark(&self) -> usize {
        self.count
    }

    #[inline]
    fn pop_after(&mut self, mark: usize) -> Option<(usize, ())> {
        self.count = self.count.checked_sub(1).filter(|&count| count >= mark)?;
        let mut place = self.count;
        while self.origins.get(place + 1).is_some_and(|&next| next < self.origins[place]) {
            self.swap_with_next(place);
            place += 1;
        }
        Some((place - self.count, ()))
    }

    #[inline]
    fn lent(&self) -> &[T] {
        &self.items[..self.count]
    }

    fn changes(&self, mark: usize) -> Range<usize> {
        mark..self.count
    }
}

yields! {
    [T] Picks<T>, () => Vec<T>, |(), picks| picks().items;
    [T] Blocks<T>, () => Vec<Vec<T>>, |(), trail| {
        let Blocks { mut blocks, count, .. } = trail();
        blocks.truncate(count);
        blocks
    };
}
