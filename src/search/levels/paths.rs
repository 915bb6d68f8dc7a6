//! Many paths that share their beginnings, kept as links from each step to the one before.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

/// The steps are swept when they are this many times what the last sweep had to keep. A smaller number
/// spends more time on sweeps, and a larger one keeps more dead steps in memory.
const GROWTH_BETWEEN_SWEEPS: usize = 4;

/// Fewer steps than this take too little memory to be worth a sweep.
const FEWEST_TO_SWEEP: usize = 64;

/// The end of one path. A longer path has a greater link than any path that it extends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link(usize);

impl Link {
    /// The path with no steps.
    pub(crate) const EMPTY: Self = Self(0);
}

/// All the steps lie in one `Vec`, so even a path of a million steps is dropped without recursion.
#[derive(Clone)]
pub struct Paths<T> {
    steps: Vec<(T, Link)>,
    /// How many steps there must be for a sweep to be worth its time.
    next_sweep: usize,
}

impl<T> Paths<T> {
    pub fn new() -> Self {
        Self { steps: Vec::new(), next_sweep: FEWEST_TO_SWEEP }
    }

    /// The path that is `path` and then `step`.
    #[inline]
    pub fn extend(&mut self, path: Link, step: T) -> Link {
        self.steps.push((step, path));
        Link(self.steps.len())
    }

    /// The last step of a path and the path before it, unless the path is empty.
    #[inline]
    pub fn split_last(&self, path: Link) -> Option<&(T, Link)> {
        Some(&self.steps[path.0.checked_sub(1)?])
    }

    #[inline]
    pub fn last(&self, path: Link) -> &T {
        &self.split_last(path).expect("the path is not empty").0
    }

    /// The steps of a path, from the last to the first.
    #[inline]
    pub fn backwards(&self, mut path: Link) -> impl Iterator<Item = &T> {
        iter::from_fn(move || {
            let (step, rest) = self.split_last(path)?;
            path = *rest;
            Some(step)
        })
    }

    /// Sweeps away every step that is on none of the `needed` paths, if enough steps have been added since the
    /// last time. The others move up, and the links follow them.
    #[inline]
    pub fn keep_only<'a>(&mut self, needed: impl Iterator<Item = &'a mut Link>) {
        if self.steps.len() < self.next_sweep {
            return;
        }
        let paths = Vec::from_iter(needed);
        let mut is_needed = vec![false; self.steps.len() + 1];
        paths.iter().for_each(|path| is_needed[path.0] = true);
        // A step lies after the one before it on its path, so one pass backwards marks each whole path.
        for (at, (_, rest)) in self.steps.iter().enumerate().rev() {
            is_needed[rest.0] |= is_needed[at + 1];
        }

        // A step that is not needed moves too, and the next one takes its place. A jump would be mispredicted.
        let (mut new_links, mut kept) = (vec![0; is_needed.len()], 0);
        for (at, &is_needed) in is_needed[1..].iter().enumerate() {
            self.steps[at].1 = Link(new_links[self.steps[at].1.0]);
            self.steps.swap(kept, at);
            kept += usize::from(is_needed);
            new_links[at + 1] = kept;
        }
        self.steps.truncate(kept);
        self.next_sweep = (GROWTH_BETWEEN_SWEEPS * (kept + paths.len())).max(FEWEST_TO_SWEEP);
        paths.into_iter().for_each(|path| *path = Link(new_links[path.0]));
    }
}
