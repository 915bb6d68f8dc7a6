//! The bounds by which a function returns a search.

use crate::monad::fallible::failing::Failing;
use crate::monad::state::threaded::Threaded;
use crate::plumbing::combinator::Applied;
use crate::plumbing::{Body, Branching};

/// A [`Body`] whose actions are lists. It serves as [`Divisible`] does, for a search that stays on one thread.
pub trait Searchable: Branching<Action: IntoIterator<Item = <Self as Body>::Value>> {}

impl<B: Branching<Action: IntoIterator<Item = B::Value>>> Searchable for B {}

/// A [`Searchable`] body that several threads can search: its closures are `Clone + Send`.
///
/// Name it to return a [`Search`](super::Search), or to keep one in a struct. The search stays `Send`
/// and parallel. If it collects, name [`Lent`](Body::Lent) too, and it still lends and can be pruned.
///
/// ```
/// use foldm::prelude::*;
/// use foldm::search::{Divisible, Search};
/// use rayon::prelude::*;
/// use std::ops::Range;
///
/// fn words(len: u8) -> Search<Range<u8>, impl Divisible<Item = u8, Output = Vec<char>, Lent = [char]>> {
///     (0..len).map_m(|_| 'a'..='c')
/// }
///
/// struct Dictionary<B: Divisible>(Search<Range<u8>, B>);
///
/// let mut dictionary = Dictionary(words(2));
/// assert_eq!(dictionary.0.next_slice(), Some(&['a', 'a'][..]));
/// assert_eq!(words(3).filter_choices(|so_far, c| !so_far.contains(c)).into_par_iter().count(), 6);
/// ```
///
/// A struct without parameters can name the body in full, from [`types`](crate::types), if the step
/// is a function pointer.
#[diagnostic::on_unimplemented(
    message = "this search cannot run in parallel",
    label = "a part of it cannot go to another thread",
    note = "its closures must be `Clone + Send`, and its items and values `Send`"
)]
pub trait Divisible:
    Searchable<Item: Send, Value: Send, Output: Send, State: Send, Held: Send, Trail: Send>
    + Body<Action: IntoIterator<IntoIter: Send>>
    + Separable
    + Clone
    + Send
{
}

impl<B> Divisible for B
where
    B: Searchable<Item: Send, Value: Send, Output: Send, State: Send, Held: Send, Trail: Send>,
    B: Body<Action: IntoIterator<IntoIter: Send>> + Separable + Clone + Send,
{
}

/// A body, or a part of one, that does not need to hear of every branch, so each thread can have a clone.
#[diagnostic::on_unimplemented(
    message = "this search cannot run in parallel",
    label = "its branches depend on each other",
    note = "`skip_seen` keeps one set of states for all branches"
)]
pub trait Separable {}

impl<C, T, V> Separable for Applied<C, T, V> {}

impl<B: Separable, S> Separable for Threaded<B, S> {}

impl<B: Separable, E> Separable for Failing<B, E> {}
