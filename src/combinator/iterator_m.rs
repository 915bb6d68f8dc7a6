//! The methods that users call. Each hands its combinator to the monad that the closure returns.

use core::iter::{Rev, Zip};
use core::ops::Range;

use super::{
    BuildM, FilterM, FilterMapM, FindM, FoldM, ForEachM, InPlaceM, Journal, MapM, PartitionM,
    ReplicateM, Sequence, UntilM, ZipWithM,
};
use crate::monad::Monoid;
use crate::monad::list::ListAction;
use crate::plumbing::{Monad, Runs, SameAs, Unit};
use crate::search::{FairBind, IfThenElse};

/// Monadic loops over any iterator. The closure's return type [picks the monad](crate::monad).
///
/// # When the closure runs
///
/// Effects happen in input order. Over `Option`, `Result`, `ControlFlow`, `Writer` and `Validated`
/// the loop runs at once; over `Io`, `State` and futures, when the result is run. The closure is
/// called once per item, and after a failure no further item is pulled.
///
/// Over a list, the closure runs on demand, once for each branch that reaches an item, just as the
/// body of nested loops would.
///
/// # Clones and allocations
///
/// A monad that does not branch clones nothing, and allocates only the `Vec` that it yields. A list
/// keeps the items that it has pulled, and clones one each time a branch takes it. Its branches
/// share one buffer, cloned for each owned result and never for a [lent](crate::search::Lend) one.
pub trait IteratorM: Iterator + Sized {
    /// `((A, T) → M<A>) → M<A>`: [`fold`](Iterator::fold), where each step is an action that yields the next accumulator.
    ///
    /// The accumulator is moved, never cloned.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let add_digit = |sum, n| (n <= 9).then_some(sum + n);
    /// assert_eq!([2, 8, 3, 1].into_iter().fold_m(0, add_digit), Some(14));
    /// assert_eq!([2, 11, 3, 1].into_iter().fold_m(0, add_digit), None);
    ///
    /// let sums = (1..=2).fold_m(0, |sum, n| [sum + n, sum - n]);
    /// assert_eq!(sums.collect::<Vec<_>>(), [3, -1, 1, -3]);
    /// ```
    #[doc(alias = "foldM", alias = "foldlM", alias = "foldLeftM", alias = "try_fold")]
    fn fold_m<A, M, Via, F>(self, init: A, step: F) -> M::Output
    where
        F: FnMut(A, Self::Item) -> M,
        M: Monad<Via, Value: SameAs<A>> + Runs<Self, FoldM<F, A>, Via, Value = A>,
    {
        M::run(self, init, FoldM::new(step))
    }

    /// `((A, T) → M<A>) → M<A>`: [`fold_m`](IteratorM::fold_m) from the back.
    ///
    /// As in [`rfold`](DoubleEndedIterator::rfold),
    /// the accumulator is the closure's first argument.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let reversed = "123".chars().rfold_m(0, |n, c| Some(10 * n + c.to_digit(10)?));
    /// assert_eq!(reversed, Some(321));
    /// ```
    #[doc(alias = "foldrM", alias = "try_rfold")]
    fn rfold_m<A, M, Via, F>(self, init: A, step: F) -> M::Output
    where
        Self: DoubleEndedIterator,
        F: FnMut(A, Self::Item) -> M,
        M: Monad<Via, Value: SameAs<A>> + Runs<Rev<Self>, FoldM<F, A>, Via, Value = A>,
    {
        self.rev().fold_m(init, step)
    }

    /// `(A → M<B>) → M<Vec<B>>`: runs an action for each item, and collects their values.
    ///
    /// Over a list this is the cartesian product of the choices, which each branch asks for anew.
    /// For lists that are fixed, [`product`](crate::product) is quicker and knows its size.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// assert_eq!("12".chars().map_m(|c| c.to_digit(10)), Some(vec![1, 2]));
    ///
    /// let signs = [1, 2].into_iter().map_m(|n| [n, -n]);
    /// assert_eq!(signs.collect::<Vec<_>>(), [[1, 2], [1, -2], [-1, 2], [-1, -2]]);
    /// ```
    #[doc(alias = "mapM", alias = "forM", alias = "traverse")]
    fn map_m<M, Via, F>(self, f: F) -> M::Output
    where
        F: FnMut(Self::Item) -> M,
        M: Runs<Self, MapM<F>, Via>,
    {
        M::run(self, (), MapM(f))
    }

    /// `((&[B], A) → M<B>) → M<Vec<B>>`: [`map_m`](IteratorM::map_m), with the values so far in view.
    ///
    /// The action must not keep that borrow. To test each choice against the values before it,
    /// use [`filter_choices`](crate::search::Search::filter_choices).
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let rising = (0..3).build_m(|so_far: &[u8], _| so_far.last().map_or(1, |n| n + 1)..=4);
    /// assert_eq!(rising.collect::<Vec<_>>(), [[1, 2, 3], [1, 2, 4], [1, 3, 4], [2, 3, 4]]);
    /// ```
    #[doc(alias = "constructN")]
    fn build_m<T, M, Via, F>(self, f: F) -> M::Output
    where
        F: FnMut(&[T], Self::Item) -> M,
        M: Monad<Via, Value: SameAs<T>> + Runs<Self, BuildM<F, T>, Via, Value = T>,
    {
        M::run(self, (), BuildM::new(f))
    }

    /// `(&A → M<bool>) → M<Vec<A>>`: collects the items for which the predicate's action yields `true`.
    ///
    /// A list clones an item only for a branch that keeps it. The action cannot borrow the item;
    /// [errors and async](crate::errors_and_async#borrowing-across-an-await) shows the way round.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let even = "1234".chars().filter_m(|c| c.to_digit(10).map(|digit| digit % 2 == 0));
    /// assert_eq!(even, Some(vec!['2', '4']));
    ///
    /// let subsets = (1..=2).filter_m(|_| [true, false]);
    /// assert_eq!(subsets.collect::<Vec<_>>(), [vec![1, 2], vec![1], vec![2], vec![]]);
    /// ```
    #[doc(alias = "filterM", alias = "filterA")]
    fn filter_m<M, Via, F>(self, predicate: F) -> M::Output
    where
        F: FnMut(&Self::Item) -> M,
        M: Monad<Via, Value: SameAs<bool>> + Runs<Self, FilterM<F>, Via, Value = bool>,
    {
        M::run(self, (), FilterM(predicate))
    }

    /// `(A → M<Option<B>>) → M<Vec<B>>`: runs an action for each item, and collects the `Some` values.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let number = |line: &str| (!line.is_empty()).then(|| line.parse::<u8>()).transpose();
    /// assert_eq!("1\n\n3".lines().filter_map_m(number), Ok(vec![1, 3]));
    /// ```
    #[doc(alias = "mapMaybeM", alias = "wither", alias = "traverseFilter")]
    fn filter_map_m<T, M, Via, F>(self, f: F) -> M::Output
    where
        F: FnMut(Self::Item) -> M,
        M: Monad<Via, Value: SameAs<Option<T>>>
            + Runs<Self, FilterMapM<F, T>, Via, Value = Option<T>>,
    {
        M::run(self, (), FilterMapM::new(f))
    }

    /// `(A → M<()>) → M<()>`: runs an action for each item.
    ///
    /// For one that yields a `Result`, such as an async function, use
    /// [`Fallible::over`](crate::monad::Fallible::over).
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let check = |n| if n < 3 { Ok(()) } else { Err(n) };
    /// assert_eq!((1..).for_each_m(check), Err(3));
    /// ```
    #[doc(
        alias = "mapM_",
        alias = "forM_",
        alias = "traverse_",
        alias = "traverseVoid",
        alias = "try_for_each"
    )]
    fn for_each_m<M, Via, F>(self, f: F) -> M::Output
    where
        F: FnMut(Self::Item) -> M,
        M: Runs<Self, ForEachM<F>, Via>,
        M::Value: Unit,
    {
        M::run(self, (), ForEachM(f))
    }

    /// `[M<A>] → M<Vec<A>>`: runs the items, which are actions, and collects their values.
    ///
    /// A list clones each action for every branch that reaches it.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// assert_eq!([Some(1), Some(2)].into_iter().sequence(), Some(vec![1, 2]));
    /// assert_eq!([0..2, 5..6].into_iter().sequence().collect::<Vec<_>>(), [[0, 5], [1, 5]]);
    /// ```
    #[doc(alias = "sequenceA")]
    fn sequence<M, Via>(self) -> M::Output
    where
        Self: Iterator<Item = M>,
        M: Runs<Self, Sequence, Via>,
    {
        M::run(self, (), Sequence)
    }

    /// `((A, B) → M<C>) → M<Vec<C>>`: [`map_m`](IteratorM::map_m) over two inputs, until the shorter ends.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// assert_eq!([8, 9].into_iter().zip_with_m([2, 3, 0], u8::checked_div), Some(vec![4, 3]));
    /// ```
    #[doc(alias = "zipWithM")]
    fn zip_with_m<J, M, Via, F>(self, other: J, f: F) -> M::Output
    where
        J: IntoIterator,
        F: FnMut(Self::Item, J::Item) -> M,
        M: Runs<Zip<Self, J::IntoIter>, ZipWithM<F>, Via>,
    {
        M::run(self.zip(other), (), ZipWithM(f))
    }

    /// `(&A → M<bool>) → M<(Vec<A>, Vec<A>)>`: the items whose action yields `true`, and the others.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let mut teams = "abc".chars().partition_m(|_| [true, false]);
    /// assert_eq!(teams.nth(2), Some((vec!['a', 'c'], vec!['b'])));
    /// ```
    #[doc(alias = "partitionM")]
    fn partition_m<M, Via, F>(self, predicate: F) -> M::Output
    where
        F: FnMut(&Self::Item) -> M,
        M: Monad<Via, Value: SameAs<bool>> + Runs<Self, PartitionM<F>, Via, Value = bool>,
    {
        M::run(self, (), PartitionM(predicate))
    }

    /// `(A → M<bool>) → M<bool>`: whether some item's action yields `true`. It stops at the first that does.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// assert_eq!((250u8..).any_m(|n| Some(n.checked_add(1)? == 253)), Some(true));
    /// ```
    #[doc(alias = "anyM", alias = "existsM")]
    fn any_m<M, Via, F>(self, predicate: F) -> M::Output
    where
        F: FnMut(Self::Item) -> M,
        M: Monad<Via, Value: SameAs<bool>> + Runs<Self, UntilM<F, true>, Via, Value = bool>,
    {
        M::run(self, (), UntilM(predicate))
    }

    /// `(A → M<bool>) → M<bool>`: whether every item's action yields `true`. It stops at the first that does not.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// assert_eq!(["2", "3", "x"].into_iter().all_m(|n| n.parse().map(|n: u8| n < 3)), Ok(false));
    /// ```
    #[doc(alias = "allM", alias = "forallM")]
    fn all_m<M, Via, F>(self, predicate: F) -> M::Output
    where
        F: FnMut(Self::Item) -> M,
        M: Monad<Via, Value: SameAs<bool>> + Runs<Self, UntilM<F, false>, Via, Value = bool>,
    {
        M::run(self, (), UntilM(predicate))
    }

    /// `(&A → M<bool>) → M<Option<A>>`: the first item whose action yields `true`. It stops there.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let square = (1..).find_m(|&n| Io::new(move || n * n > 50));
    /// assert_eq!(square.run(), Some(8));
    /// ```
    #[doc(alias = "findM")]
    fn find_m<M, Via, F>(self, predicate: F) -> M::Output
    where
        F: FnMut(&Self::Item) -> M,
        M: Monad<Via, Value: SameAs<bool>> + Runs<Self, FindM<F>, Via, Value = bool>,
    {
        M::run(self, (), FindM(predicate))
    }

    /// `((&S, A) → M<C>) → M<S>`: a fold over one state, which `apply` changes by each choice.
    ///
    /// A list calls `undo` on its way back, latest choice first, so a large state is not copied for a
    /// branch. It is cloned only for an owned result or another thread:
    /// [`next_state`](crate::search::Search::next_state), [`map_state`](crate::search::Search::map_state)
    /// and the other [lent](crate::search::Lend) readings borrow it. As in [`build_m`](IteratorM::build_m), the
    /// action must not keep its borrow of the state.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// // Give each job to one of three workers, and keep the longest day short.
    /// let days = [5, 4, 3, 3].into_iter().in_place_m(
    ///     [0; 3],
    ///     |_, hours| (0..3).map(move |worker| (worker, hours)),
    ///     |load, &(worker, hours)| load[worker] += hours,
    ///     |load, &(worker, hours)| load[worker] -= hours,
    /// );
    /// assert_eq!(days.min_lent_by_key(|load| load.iter().copied().max()), Some([5, 4, 6]));
    /// ```
    #[doc(alias = "undo", alias = "backtrack")]
    fn in_place_m<S, C, M, Via, F, Do, Undo>(
        self,
        state: S,
        step: F,
        apply: Do,
        undo: Undo,
    ) -> M::Output
    where
        F: FnMut(&S, Self::Item) -> M,
        Do: FnMut(&mut S, &C),
        Undo: FnMut(&mut S, &C),
        M: Runs<Self, InPlaceM<F, S, Do, Undo>, Via, Value = C>,
    {
        M::run_on(self, (), InPlaceM::new(step), Journal::new(state, apply, undo))
    }

    /// `[W] → W`: combines the items from left to right, at once, without cloning them.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// assert_eq!([vec![1], vec![], vec![2, 3]].into_iter().combine_all(), [1, 2, 3]);
    /// ```
    #[doc(alias = "mconcat", alias = "combineAll", alias = "concat")]
    fn combine_all(self) -> Self::Item
    where
        Self::Item: Monoid,
    {
        self.fold(Monoid::empty(), Monoid::combine)
    }

    /// `(A → W) → W`: maps each item to a monoid, then [combines](IteratorM::combine_all) them.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// assert_eq!((1..=3).fold_map(|n| n.to_string()), "123");
    /// ```
    #[doc(alias = "foldMap")]
    fn fold_map<W: Monoid>(self, f: impl FnMut(Self::Item) -> W) -> W {
        self.map(f).combine_all()
    }

    /// `(A → [B]) → [B]`: [`flat_map`](Iterator::flat_map), except that an endless branch cannot hide later ones.
    ///
    /// The first branch gives every second answer, the next every fourth, and so on. `f` runs when
    /// its branch is first needed; one `Vec` holds the open branches, and nothing is cloned.
    /// Regrouping two fair binds keeps the answers but may change their order.
    ///
    /// The rest of logict is already in Rust: `once` is [`take(1)`](Iterator::take), and
    /// `interleave` is [itertools'](itertools::Itertools::interleave).
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let answers = [100, 200, 300].into_iter().fair_bind(|start| start..);
    /// assert_eq!(answers.take(6).collect::<Vec<_>>(), [100, 200, 101, 300, 102, 201]);
    /// ```
    #[doc(alias = ">>-", alias = "interleave", alias = "once")]
    fn fair_bind<J, Via, F>(self, f: F) -> FairBind<Self, F, J::IntoIter>
    where
        F: FnMut(Self::Item) -> J,
        J: ListAction<Via>,
    {
        FairBind::new(self, f)
    }

    /// `(A → [B], () → [B]) → [B]`: the answers of `then` for each item, or those of `otherwise` if there are no items.
    ///
    /// Both closures run on demand. Nothing is cloned or allocated.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let factors = |n: u32| (2..n).filter(move |d| n % d == 0).if_then_else(|d| [d], move || [n]);
    /// assert_eq!(factors(6).collect::<Vec<_>>(), [2, 3]);
    /// assert_eq!(factors(7).collect::<Vec<_>>(), [7]);
    /// ```
    #[doc(alias = "ifte", alias = "lnot")]
    fn if_then_else<J, E, Via, ElseVia, F, G>(
        self,
        then: F,
        otherwise: G,
    ) -> IfThenElse<Self, F, G, J::IntoIter, E::IntoIter>
    where
        F: FnMut(Self::Item) -> J,
        G: FnOnce() -> E,
        J: ListAction<Via>,
        E: ListAction<ElseVia, Item = J::Item>,
    {
        IfThenElse::new(self, then, otherwise)
    }
}

impl<I: Iterator> IteratorM for I {}

/// `(() → M<A>) → M<Vec<A>>`: runs the action that `make` returns `times` times, and collects the values.
///
/// It takes a closure because most actions can only run once. In all else it is
/// [`map_m`](IteratorM::map_m).
///
/// ```
/// use foldm::prelude::*;
///
/// let bits = replicate_m(2, || [0, 1]);
/// assert_eq!(bits.collect::<Vec<_>>(), [[0, 0], [0, 1], [1, 0], [1, 1]]);
/// ```
pub fn replicate_m<M, Via, F>(times: usize, make: F) -> M::Output
where
    F: FnMut() -> M,
    M: Runs<Range<usize>, ReplicateM<F>, Via>,
{
    M::run(0..times, (), ReplicateM(make))
}
