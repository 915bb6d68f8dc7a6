//! Many paths that share their beginnings, kept as links from each step to the one before.

use alloc::vec::Vec;
use core::iter;

/// The end of one path. A longer path has a greater link than any path that it extends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link(usize);

impl Link {
    /// The path with no steps.
    pub(crate) const EMPTY: Self = Self(0);
}

/// All the steps lie in one `Vec`, so even a path of a million steps is dropped without recursion.
#[derive(Clone)]
pub struct Paths<T>(Vec<(T, Link)>);

impl<T> Paths<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// The path that is `path` and then `step`.
    #[inline]
    pub fn extend(&mut self, path: Link, step: T) -> Link {
        self.0.push((step, path));
        Link(self.0.len())
    }

    /// The last step of a path and the path before it, unless the path is empty.
    #[inline]
    pub fn split_last(&self, path: Link) -> Option<&(T, Link)> {
        Some(&self.0[path.0.checked_sub(1)?])
    }

    pub fn to_vec(&self, path: Link) -> Vec<T>
    where
        T: Clone,
    {
        let backwards = iter::successors(self.split_last(path), |(_, rest)| self.split_last(*rest));
        let mut steps = Vec::from_iter(backwards.map(|(step, _)| step.clone()));
        steps.reverse();
        steps
    }
}
