//! What the results of each kind of search cost, by which `cheapest_by` sorts them.
//!
//! Here are the wrappers of a body. Each combinator whose results have a cost says so in its own file.

use core::cmp::Ordering;

use crate::monad::fallible::failing::Failing;
use crate::monad::state::threaded::Threaded;
use crate::plumbing::Body;
use crate::search::watch::Watched;

/// A search whose results have a cost of type `C`, as [`cheapest_by`](crate::search::Search::cheapest_by) needs.
///
/// A fold is one, because its results are states. A `loop_m` is one if it breaks with a `C`. Add this
/// bound to [`Divisible`](crate::search::Divisible) when a function returns such a search.
#[diagnostic::on_unimplemented(
    message = "`cheapest_by` cannot tell what the results of this search cost",
    label = "this needs a `fold_m`, or a `loop_m` that breaks with its final cost",
    note = "write `Break(cost)`, with the type that the `cost` closure returns; the last state of the path has the rest of the answer",
    note = "if a function returns the search, add `+ foldm::search::Priced<{C}>` to its bound"
)]
pub trait Priced<C>: Body {
    /// Orders two results. `by_state` orders them by the cost of the state that gave each.
    #[doc(hidden)]
    fn compare(_results: [&Self::Output; 2], by_state: impl FnOnce() -> Ordering) -> Ordering {
        by_state()
    }
}

#[diagnostic::do_not_recommend]
impl<B: Priced<C>, E, C> Priced<C> for Failing<B, E>
where
    Self: Body<Output = Result<B::Output, E>>,
{
    fn compare([a, b]: [&Self::Output; 2], by_state: impl FnOnce() -> Ordering) -> Ordering {
        match (a, b) {
            (Ok(a), Ok(b)) => B::compare([a, b], by_state),
            _ => a.is_ok().cmp(&b.is_ok()),
        }
    }
}

#[diagnostic::do_not_recommend]
impl<B: Priced<C>, S, C> Priced<C> for Threaded<B, S>
where
    Self: Body<Output = (B::Output, S)>,
{
    fn compare([a, b]: [&Self::Output; 2], by_state: impl FnOnce() -> Ordering) -> Ordering {
        B::compare([&a.0, &b.0], by_state)
    }
}

#[diagnostic::do_not_recommend]
impl<B: Priced<C>, W, C> Priced<C> for Watched<B, W>
where
    Self: Body<Output = B::Output>,
{
    fn compare([a, b]: [&B::Output; 2], by_state: impl FnOnce() -> Ordering) -> Ordering {
        B::compare([a, b], by_state)
    }
}
