//! Recording a search. A search without a probe carries no trace of one.

use super::watch::{Watch, Watched};
use super::{Search, Searchable};

impl<I, B: Searchable> Search<I, B> {
    /// Reports each node from here on to a [`&Counts`](super::Counts), or to a
    /// [`&Trace<String>`](super::Trace) if the results are `Debug`.
    ///
    /// A node is a choice that the search tries. That includes one that
    /// [`filter_choices`](Search::filter_choices) then drops, but not one that the closure never offers.
    ///
    /// ```
    /// use foldm::prelude::*;
    /// use foldm::search::Counts;
    ///
    /// let counts = Counts::new();
    /// let sums = (1..=3).fold_m(0, |sum, n| [sum + n, sum - n]);
    /// assert_eq!(sums.probed(&counts).max(), Some(6));
    /// assert_eq!(counts.per_depth(), [2, 4, 8]);
    /// ```
    #[doc(alias = "instrument")]
    pub fn probed<P: Watch<B>>(self, probe: P) -> Search<I, Watched<B, P>> {
        self.watched(probe)
    }
}
