//! What a loop collects.

use alloc::vec::Vec;
use core::convert::Infallible;
use core::ops::Range;

use super::Sealed;

/// What a loop collects: `()`, a `Vec<T>`, a pair of `Vec`s, or a state that changes in place.
///
/// A depth-first search shares one trail among its branches, by rewinding it.
pub trait Trail: Sealed {
    /// What a combinator adds to it.
    type Element;
    /// What a search lends of it.
    type Lent: ?Sized;
    /// How far the trail had grown at some moment.
    #[doc(hidden)]
    type Mark: Copy + Send;

    #[doc(hidden)]
    fn push(&mut self, element: Self::Element);

    #[doc(hidden)]
    fn mark(&self) -> Self::Mark;

    /// Takes back the latest element, unless the trail already had it at `mark`.
    #[doc(hidden)]
    fn pop_after(&mut self, mark: Self::Mark) -> Option<Self::Element>;

    /// Takes back every element that was added after `mark`.
    #[doc(hidden)]
    #[inline(always)]
    fn rewind(&mut self, mark: Self::Mark) {
        while self.pop_after(mark).is_some() {}
    }

    #[doc(hidden)]
    fn lent(&self) -> &Self::Lent;

    /// The places of the lent slice that the last choice changed, given the mark from before that choice.
    #[doc(hidden)]
    fn changes(&self, _mark: Self::Mark) -> Range<usize> {
        0..0
    }
}

/// What a loop yields, given its [`Trail`] and the value that it leaves with.
///
/// | Trail | Exit | The loop yields |
/// |---|---|---|
/// | `()` | any `R` | `R` |
/// | `Vec<T>` | `()` | `Vec<T>` |
/// | `Vec<T>` | [`TrailAnd<R>`] | `(Vec<T>, R)` |
/// | `(Vec<T>, Vec<U>)`, whose elements are `Ok(t)` and `Err(u)` | `()` | that pair |
pub trait Yields<Exit>: Trail + Sized {
    /// The last column of the table.
    type Output;
    /// What a probe shows of a node.
    #[doc(hidden)]
    type Shown<State>: ?Sized;

    #[doc(hidden)]
    fn finish(exit: Exit, trail: impl FnOnce() -> Self) -> Self::Output;
    #[doc(hidden)]
    fn shown<'a, State>(&'a self, state: Option<&'a State>) -> Option<&'a Self::Shown<State>>;
}

/// The exit of a loop that yields an `R` as well as what it has collected.
#[derive(Clone, Copy, Debug)]
pub struct TrailAnd<R>(pub R);

/// Each row reads: for these parameters, this trail and this exit yield this output, thus.
macro_rules! yields {
    ($([$($params:tt)*] $trail:ty, $exit:ty => $output:ty, |$left:pat_param, $take:ident| $finish:expr;)*) => {$(
        impl<$($params)*> $crate::plumbing::Yields<$exit> for $trail {
            type Output = $output;
            type Shown<State> = <Self as $crate::plumbing::Trail>::Lent;

            fn finish($left: $exit, $take: impl FnOnce() -> Self) -> $output {
                $finish
            }

            fn shown<'a, State>(&'a self, _: Option<&'a State>) -> Option<&'a Self::Shown<State>> {
                Some($crate::plumbing::Trail::lent(self))
            }
        }
    )*};
}
pub(crate) use yields;

yields! {
    [T] Vec<T>, () => Vec<T>, |(), trail| trail();
    [T, R] Vec<T>, TrailAnd<R> => (Vec<T>, R), |TrailAnd(exit), trail| (trail(), exit);
    [T, U] (Vec<T>, Vec<U>), () => Self, |(), trail| trail();
}

impl<R> Yields<R> for () {
    type Output = R;
    type Shown<State> = State;

    fn finish(exit: R, _: impl FnOnce()) -> R {
        exit
    }

    fn shown<'a, State>(&'a self, state: Option<&'a State>) -> Option<&'a State> {
        state
    }
}

impl Sealed for () {}

impl Trail for () {
    type Element = Infallible;
    type Lent = ();
    type Mark = ();

    fn push(&mut self, _: Infallible) {}

    fn mark(&self) {}

    fn pop_after(&mut self, (): ()) -> Option<Infallible> {
        None
    }

    fn lent(&self) -> &() {
        self
    }
}

impl<T> Sealed for Vec<T> {}

impl<T> Trail for Vec<T> {
    type Element = T;
    type Lent = [T];
    type Mark = usize;

    #[inline]
    fn push(&mut self, element: T) {
        Vec::push(self, element);
    }

    #[inline]
    fn mark(&self) -> usize {
        self.len()
    }

    #[inline]
    fn pop_after(&mut self, mark: usize) -> Option<T> {
        if self.len() > mark { self.pop() } else { None }
    }

    #[inline]
    fn rewind(&mut self, mark: usize) {
        self.truncate(mark);
    }

    fn lent(&self) -> &[T] {
        self
    }

    #[inline]
    fn changes(&self, mark: usize) -> Range<usize> {
        mark..self.len()
    }
}

impl<T, U> Sealed for (Vec<T>, Vec<U>) {}

impl<T, U> Trail for (Vec<T>, Vec<U>) {
    type Element = Result<T, U>;
    type Lent = Self;
    type Mark = (usize, usize);

    #[inline]
    fn push(&mut self, element: Self::Element) {
        match element {
            Ok(first) => self.0.push(first),
            Err(second) => self.1.push(second),
        }
    }

    #[inline]
    fn mark(&self) -> Self::Mark {
        (self.0.len(), self.1.len())
    }

    #[inline]
    fn pop_after(&mut self, (first, second): Self::Mark) -> Option<Self::Element> {
        self.0.pop_after(first).map(Ok).or_else(|| self.1.pop_after(second).map(Err))
    }

    fn lent(&self) -> &Self {
        self
    }
}
