//! Giving one type to all the actions of a monad, for recursion and for the arms of a `match`.

use alloc::boxed::Box;
use core::pin::Pin;

use super::eager::{Eager, Settle};
use super::fallible::{FallibleKind, Outcomes};
use super::future::FutureKind;
use super::io::IoKind;
use super::list::ListKind;
use super::state::StateKind;
use super::{Effect, Fallible, Guard, Io, Pure, State, Transition};
use crate::plumbing::join::GuardKind;

/// Any [`State`] action that yields a `T`, from [`State::boxed`].
///
/// A recursion through boxed actions uses the call stack, as any other does. On a 2 MB thread a
/// simple one reaches a depth of 1,000 in a debug build, and 10,000 when optimised. A loop such as
/// [`loop_m`](crate::loop_m) has no limit.
///
/// ```
/// use foldm::prelude::*;
///
/// #[derive(Debug, PartialEq)]
/// struct Tree<T>(T, Vec<Tree<T>>);
///
/// fn label(Tree(_, children): &Tree<char>) -> BoxState<'_, u32, Tree<u32>> {
///     let next = State::new(|n| (n, n + 1));
///     mdo! { for n in next; for below in children.iter().map_m(label); yield Tree(n, below) }.boxed()
/// }
/// let (labelled, count) = label(&Tree('a', vec![Tree('b', vec![])])).run(0);
/// assert_eq!((labelled, count), (Tree(0, vec![Tree(1, vec![])]), 2));
/// ```
pub type BoxState<'a, S, T> = BoxStateOver<'a, S, Pure<(T, S)>>;

/// Any [`State`] action over the action `M`, which yields `(value, next state)`.
///
/// ```
/// use foldm::prelude::*;
///
/// enum Expr { Number(i32), Memory, Store(Box<Expr>), Divide(Box<Expr>, Box<Expr>) }
/// type Eval<'a> = BoxStateOver<'a, i32, Result<(i32, i32), &'static str>>;
///
/// fn eval(expr: &Expr) -> Eval<'_> {
///     match expr {
///         Expr::Number(n) => pure(*n).boxed(),
///         Expr::Memory => State::get().boxed_as(),
///         Expr::Store(it) => mdo! { for n in eval(it); State::put(n); yield n }.boxed(),
///         Expr::Divide(a, b) => mdo! {
///             for a in eval(a);
///             for b in eval(b);
///             State::lift(a.checked_div(b).ok_or("division by zero"))
///         }.boxed(),
///     }
/// }
/// let ratio = |n| Expr::Divide(Expr::Store(Expr::Number(n).into()).into(), Expr::Memory.into());
/// assert_eq!(eval(&ratio(6)).run_over(0), Ok((1, 6)));
/// assert_eq!(eval(&ratio(0)).run_over(9), Err("division by zero"));
/// ```
pub type BoxStateOver<'a, S, M> = State<S, Box<dyn FnOnce(S) -> M + 'a>>;

/// Any [`Io`] action that yields a `T`, from [`Io::boxed`].
pub type BoxIo<'a, T> = Io<Box<dyn FnOnce() -> T + 'a>>;

/// Any list of `T`s, as the monad underneath a boxed action: `Fallible<BoxList<Result<T, E>>>`.
pub type BoxList<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// Any `Send` future of a `T`, as the monad underneath a boxed action: `Fallible<BoxFuture<Result<T, E>>>`.
pub type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// A kind that can give its action `M` the type that all its actions with that value can have.
pub trait Erase<'a, M> {
    /// That type.
    type Boxed;

    /// Boxes the action, if its monad needs that.
    fn erase(action: M) -> Self::Boxed;
}

/// Each row reads: for these parameters, this kind turns an `M` into this type, thus.
macro_rules! erasures {
    ($([$($params:tt)*] $kind:ty => $boxed:ty, |$action:ident| $erase:expr;)*) => {$(
        impl<'a, $($params)*> Erase<'a, M> for $kind {
            type Boxed = $boxed;

            #[inline]
            fn erase($action: M) -> $boxed {
                $erase
            }
        }
    )*};
}

erasures! {
    [K: Eager, M: Settle<K>] K => K::Of<M::Value>, |action| action.settle();
    [M: IntoIterator] GuardKind => Guard<M::Item>, |action| Guard(action.into_iter().next());
    [M: IntoIterator<IntoIter: 'a>] ListKind => BoxList<'a, M::Item>,
        |action| Box::new(action.into_iter());
    [M: IntoFuture<IntoFuture: Send + 'a>] FutureKind => BoxFuture<'a, M::Output>,
        |action| Box::pin(action.into_future());
    [M: Effect + 'a] IoKind => BoxIo<'a, M::Value>, |action| Io::new(Box::new(|| action.perform()));
    [S, K: Erase<'a, M::Inner>, M: Transition<S> + 'a] StateKind<S, K> => BoxStateOver<'a, S, K::Boxed>,
        |action| State::over(Box::new(|state| K::erase(action.apply(state))));
    [E, K: Erase<'a, M::Inner>, M: Outcomes<E>] FallibleKind<E, K> => Fallible<K::Boxed>,
        |action| Fallible::over(K::erase(action.outcomes()));
}
