//! An input that many branches can read.

use alloc::vec::Vec;

/// Pulls each item once, when the first branch reaches it, and keeps it for the others.
#[derive(Clone, Debug)]
pub(crate) struct Replay<I, T> {
    pub seen: Vec<T>,
    /// `None` once the input has ended.
    pub rest: Option<I>,
}

impl<I: Iterator<Item = T>, T> Replay<I, T> {
    pub fn new(input: I) -> Self {
        Self { seen: Vec::new(), rest: Some(input) }
    }

    #[inline]
    pub fn has_ended(&self) -> bool {
        self.rest.is_none()
    }

    /// The item at `depth`, if the input is that long.
    pub fn get(&mut self, depth: usize) -> Option<&T> {
        while depth >= self.seen.len() {
            match self.rest.as_mut()?.next() {
                Some(item) => self.seen.push(item),
                None => self.rest = None,
            }
        }
        self.seen.get(depth)
    }
}
