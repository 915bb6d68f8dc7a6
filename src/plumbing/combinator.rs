//! A combinator, as its author sees it.

use core::ops::ControlFlow;

use super::{Body, Drive, Flow, Loop, Monad, Sealed, Trail, Yields};

/// The body of a loop over `Item`s whose actions yield `Value`s. It names no monad, and runs in all.
///
/// The crate's own combinators are written on it, and [`Runs`] runs one. All the branches of a list share
/// the one `self`, so keep what belongs to a branch in its `State`.
///
/// ```
/// use foldm::plumbing::{Combinator, Runs, Slot};
/// use std::ops::ControlFlow::{self, Break, Continue};
///
/// #[derive(Clone)]
/// struct TakeWhile<F>(F);
///
/// impl<F: FnMut(&T) -> M, T, M> Combinator<T, bool> for TakeWhile<F> {
///     type Action = M;
///     type State = ();
///     type Held = ();
///     type Trail = Vec<T>;
///     type Exit = ();
///
///     fn step(&mut self, _: &Vec<T>, _: (), item: &mut impl Slot<T>) -> (M, ()) {
///         (self.0(item.peek()), ())
///     }
///     fn resume(&mut self, _: (), item: &mut impl Slot<T>, keep: bool, mut collect: impl FnMut(T)) -> ControlFlow<()> {
///         if keep { Continue(collect(item.take())) } else { Break(()) }
///     }
///     fn end(&mut self, _: ()) {}
/// }
///
/// fn take_while_m<I: Iterator, F, M, Via>(items: I, test: F) -> M::Output
/// where
///     F: FnMut(&I::Item) -> M,
///     M: Runs<I, TakeWhile<F>, Via, Value = bool>,
/// {
///     M::run(items, (), TakeWhile(test))
/// }
///
/// assert_eq!(take_while_m(1.., |&n| Some(n < 3)), Some(vec![1, 2]));
/// assert!(take_while_m(1..3, |_| [false, true]).eq([vec![], vec![1], vec![1, 2]]));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot take items of type `{Item}` and actions that yield `{Value}`"
)]
pub trait Combinator<Item, Value> {
    /// What the user's closure returns.
    type Action;
    /// What passes from one step to the next. It moves, and is never cloned.
    type State;
    /// What `step` leaves for `resume`. A monad that branches clones it for each value.
    type Held;
    /// What is collected. With the exit, it decides [what the loop yields](Yields).
    type Trail: Yields<Self::Exit>;
    /// What the loop leaves with.
    type Exit;

    /// Whether the input is `repeat(())`, so that a state means the same at every depth.
    #[doc(hidden)]
    const IS_ENDLESS: bool = false;

    /// Whether `step` may look at `so_far`. If not, a breadth-first search need not rebuild each path.
    #[doc(hidden)]
    const READS_TRAIL: bool = true;

    /// The first half: makes the action for an item.
    fn step(
        &mut self,
        so_far: &Self::Trail,
        state: Self::State,
        item: &mut impl Slot<Item>,
    ) -> (Self::Action, Self::Held);

    /// The second half, for each value that the action yields: goes on, or leaves the loop.
    fn resume(
        &mut self,
        held: Self::Held,
        item: &mut impl Slot<Item>,
        value: Value,
        collect: impl FnMut(<Self::Trail as Trail>::Element),
    ) -> ControlFlow<Self::Exit, Self::State>;

    /// Leaves the loop because the input has ended.
    fn end(&mut self, state: Self::State) -> Self::Exit;
}

/// A promise that a [`Combinator`] makes each action from its item, without looking at `so_far`.
///
/// Only such a one can go on after an error, as [`Validated`](crate::monad::Validated) does. Its `State`
/// must be `()` too, because a step that fails is never resumed.
#[diagnostic::on_unimplemented(
    message = "`Validated` cannot run a loop whose steps depend on earlier values",
    label = "after an error there would be no value to go on with",
    note = "use `map_m` or `sequence` to gather every error, or `Result` to stop at the first"
)]
pub trait Independent {}

/// The current input item: moved by a monad that runs once, and cloned on demand by one that branches.
pub trait Slot<T>: Sealed {
    /// Borrows the item, which must not have been taken.
    fn peek(&self) -> &T;
    /// Takes the item. Do so once at most, in `step` or in `resume`. A monad that moves it panics at a second time.
    fn take(&mut self) -> T;
}

impl<T> Sealed for Option<T> {}

impl<T> Slot<T> for Option<T> {
    #[inline]
    fn peek(&self) -> &T {
        self.as_ref().expect("a combinator takes its item last")
    }

    #[inline]
    fn take(&mut self) -> T {
        Option::take(self).expect("a combinator takes its item once")
    }
}

impl<T> Sealed for &T {}

impl<T: Clone> Slot<T> for &T {
    #[inline]
    fn peek(&self) -> &T {
        self
    }

    #[inline]
    fn take(&mut self) -> T {
        T::clone(self)
    }
}

/// An action whose monad can run the combinator `C` over the input `I`.
///
/// With this bound, a function can return one loop in any monad. The function cannot look inside the
/// [`Output`](Runs::Output), or follow it with another action. Its caller can, as the caller knows the monad.
///
/// [`combinator`](crate::combinator) has the `C` of each of our combinators. The compiler infers `Via`.
///
/// ```
/// use foldm::plumbing::Runs;
/// use foldm::prelude::*;
/// use foldm::combinator::FoldM;
/// use std::str::Chars;
///
/// fn score<'a, F, M, Via>(word: &'a str, step: F) -> M::Output
/// where
///     F: FnMut(u32, char) -> M,
///     M: Runs<Chars<'a>, FoldM<F, u32>, Via, Value = u32>,
/// {
///     word.chars().fold_m(0, step)
/// }
///
/// assert_eq!(score("12", |sum, c| Some(sum + c.to_digit(10)?)), Some(3));
/// assert_eq!(score("ab", |sum, _| [sum, sum + 1]).max(), Some(2));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a monadic action",
    label = "expected an `Option`, a `Result`, an iterator, an array or another action",
    note = "wrap a plain value, as in `Some(value)`, `Ok(value)` or `[value]`",
    note = "wrap any other collection in `List(..)`"
)]
pub trait Runs<I: Iterator, C: Combinator<I::Item, Self::Value>, Via>: Monad<Via> {
    /// The action that stands for the whole loop; see the [table of monads](crate::monad).
    type Output;

    /// Runs `combinator` over `input` from the state `start`, or returns an action that will.
    #[inline]
    fn run(input: I, start: C::State, combinator: C) -> Self::Output
    where
        C::Trail: Default,
    {
        Self::run_on(input, start, combinator, C::Trail::default())
    }

    #[doc(hidden)]
    fn run_on(input: I, start: C::State, combinator: C, trail: C::Trail) -> Self::Output;
}

impl<M, I, C, Via> Runs<I, C, Via> for M
where
    M: Monad<Via, Kind: Drive<I, Applied<C, I::Item, M::Value>>>,
    I: Iterator,
    C: Combinator<I::Item, M::Value>,
{
    type Output = <M::Kind as Drive<I, Applied<C, I::Item, M::Value>>>::Output;

    #[inline]
    fn run_on(input: I, start: C::State, combinator: C, trail: C::Trail) -> Self::Output {
        M::Kind::drive(Loop { input, body: Applied::new(combinator), start, trail })
    }
}

tagged_struct! {
    /// A [`Combinator`] as a [`Body`], for items `T` and values `V`.
    Applied<T, V>
}

impl<C, T, V> Sealed for Applied<C, T, V> {}

impl<C: Independent, T, V> Independent for Applied<C, T, V> {}

impl<C: Combinator<T, V>, T, V> Body for Applied<C, T, V> {
    type Item = T;
    type Action = C::Action;
    type Value = V;
    type Output = <C::Trail as Yields<C::Exit>>::Output;
    type State = C::State;
    type Lent = <C::Trail as Trail>::Lent;
    type Held = C::Held;
    type Trail = C::Trail;
    type Exit = C::Exit;
    type Shown = <C::Trail as Yields<C::Exit>>::Shown<C::State>;

    const IS_ENDLESS: bool = C::IS_ENDLESS;
    const READS_TRAIL: bool = C::READS_TRAIL;

    #[inline(always)]
    fn step(
        &mut self,
        trail: &C::Trail,
        state: C::State,
        item: &mut impl Slot<T>,
    ) -> (C::Action, C::Held) {
        self.0.step(trail, state, item)
    }

    #[inline(always)]
    fn resume(
        &mut self,
        trail: &mut C::Trail,
        held: C::Held,
        item: &mut impl Slot<T>,
        value: V,
    ) -> Flow<Self> {
        self.0.resume(held, item, value, |element| trail.push(element))
    }

    #[inline]
    fn end(&mut self, _: &C::Trail, state: C::State) -> C::Exit {
        self.0.end(state)
    }

    #[inline]
    fn finish(exit: C::Exit, trail: impl FnOnce() -> C::Trail) -> Self::Output {
        C::Trail::finish(exit, trail)
    }

    fn shown<'a>(trail: &'a C::Trail, state: Option<&'a C::State>) -> Option<&'a Self::Shown> {
        trail.shown(state)
    }
}
