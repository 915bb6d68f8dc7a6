//! The bound by which a function returns a search, and the parts that it is made of.

use super::pairs::Separable;
use crate::plumbing::{Body, Branching};

/// A [`Body`] whose actions are lists: the least that a [`Search`](super::Search) needs.
///
/// Write this bound to take any search as an argument. To return one, [`Divisible`] promises more.
pub trait Searchable: Branching<Action: IntoIterator<Item = <Self as Body>::Value>> {}

impl<B: Branching<Action: IntoIterator<Item = B::Value>>> Searchable for B {}

/// A search that can be cloned, even part way, because its closures, states and choices are `Clone`.
///
/// Add it to [`Divisible`] when the caller of a function needs to clone the search that it returns.
pub trait Cloneable:
    Searchable<State: Clone, Action: IntoIterator<IntoIter: Clone>> + Clone
{
}

impl<B: Searchable<State: Clone, Action: IntoIterator<IntoIter: Clone>> + Clone> Cloneable for B {}

/// The bound to write when you return a [`Search`](super::Search), or keep one in a struct.
///
/// It hides the closures, and the caller can still run the search in parallel. Name the
/// [types](Body) that the caller needs: `Item` and `Output` always, `Lent` to lend or prune, and
/// `State` with `Lent = ()` to merge.
///
/// ```
/// use foldm::prelude::*;
/// use foldm::search::{Divisible, Search};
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
/// assert_eq!(words(3).filter_choices(|so_far, c| !so_far.contains(c)).count(), 6);
/// ```
///
/// The closures must be `Clone + Send`. Return a search that must stay on one thread, such as one with
/// a `Cell` or with `skip_seen`, as `impl Iterator` or `impl Lend`. A struct without parameters can
/// [name the body in full](crate::combinator), if the step is a function pointer.
#[diagnostic::on_unimplemented(
    message = "this search cannot run in parallel",
    label = "a part of it cannot go to another thread",
    note = "its closures must be `Clone + Send`, and its items and values `Send`",
    note = "`skip_seen` keeps one set of states for all branches: drop it, or read the search on one thread"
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
