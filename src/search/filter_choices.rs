//! Pruning a search by looking at its shared buffer.

use super::watch::{Watch, Watched};
use super::{Collected, Element, Filterable, Search, Searchable};
use crate::plumbing::{Body, Flow, Mark, Sealed, Trail};

impl<I, B: Searchable> Search<I, B> {
    /// Keeps a branch only if `keep(so_far, element)` holds for each element as it is collected.
    ///
    /// `so_far` borrows the buffer that all branches share, so nothing is cloned or allocated. A
    /// choice that fails is dropped with everything below it, unlike a result that fails a
    /// [`filter`](Iterator::filter). Choices already made are not tested.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let stripes = replicate_m(3, || ['r', 'g']).filter_choices(|so_far, next| so_far.last() != Some(next));
    /// assert_eq!(stripes.map(String::from_iter).collect::<Vec<_>>(), ["rgr", "grg"]);
    /// ```
    #[doc(alias = "prune")]
    #[inline]
    pub fn filter_choices<F>(self, keep: F) -> Search<I, Watched<B, FilterChoices<F>>>
    where
        B::Lent: Collected,
        B: Filterable,
        F: FnMut(&[Element<B::Lent>], &Element<B::Lent>) -> bool,
    {
        self.watched(FilterChoices(keep))
    }
}

/// The test that [`Search::filter_choices`] applies.
#[derive(Clone)]
pub struct FilterChoices<F>(F);

impl<F> Sealed for FilterChoices<F> {}

impl<T, B: Body<Lent: Collected<Element = T>>, F: FnMut(&[T], &T) -> bool> Watch<B>
    for FilterChoices<F>
{
    type Place = ();

    const READS_TRAIL: bool = true;

    #[inline]
    fn admits(&mut self, trail: &B::Trail, mark: Mark<B>, _: &Flow<B>) -> bool {
        let all = trail.lent().as_slice();
        trail.changes(mark).all(|at| self.0(&all[..at], &all[at]))
    }
}
