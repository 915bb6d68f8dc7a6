//! How a combinator hands its loop to a monad.

use core::convert::Infallible;
use core::fmt;
use core::ops::ControlFlow::{Break, Continue};

use super::Body;

/// A kind that can run the loop of a combinator, without growing the stack.
///
/// A monad that takes each step at most once calls [`Loop::run`]. One that branches calls
/// [`Loop::fork`].
///
/// ```
/// use foldm::monad::{Body, Drive, Loop};
/// use foldm::prelude::*;
///
/// /// A value, and whether any step had to guess.
/// struct Guessed<T>(T, bool);
/// enum GuessedKind {}
///
/// impl<T> Monad for Guessed<T> {
///     type Kind = GuessedKind;
///     type Value = T;
/// }
///
/// impl<I, B, T> Drive<I, B> for GuessedKind
/// where
///     I: Iterator<Item = B::Item>,
///     B: Body<Action = Guessed<T>, Value = T>,
/// {
///     type Output = Guessed<B::Output>;
///
///     fn drive(steps: Loop<I, B>) -> Self::Output {
///         let mut any = false;
///         let output = steps.run(|Guessed(value, guessed)| {
///             any |= guessed;
///             value
///         });
///         Guessed(output, any)
///     }
/// }
///
/// let read = |c: char| c.to_digit(10).map_or(Guessed(0, true), |digit| Guessed(digit, false));
/// let Guessed(digits, guessed) = "4?".chars().map_m(read);
/// assert_eq!((digits, guessed), (vec![4, 0], true));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot run this loop",
    note = "`guard` alone names no monad: use `condition.then_some(value)` for an `Option`"
)]
pub trait Drive<I, B: Body> {
    /// The action that stands for the whole loop. It yields a [`Body::Output`].
    type Output;

    /// Runs `steps`, or returns an action that will.
    fn drive(steps: Loop<I, B>) -> Self::Output;
}

/// What a combinator returns in the monad of kind `K`; see the [table of monads](super).
///
/// ```
/// use foldm::prelude::*;
///
/// let digits: Option<Vec<u32>> = "42".chars().map_m(|c| c.to_digit(10));
/// assert_eq!(digits, Some(vec![4, 2]));
/// ```
pub type Run<K, I, B> = <K as Drive<I, B>>::Output;

/// A combinator's loop that has not started: its input, its body and its first state.
///
/// It never hands out the buffer that collects results, so a monad cannot corrupt that buffer by
/// resuming branches in an order of its own. [`Drive`] has an example.
#[derive(Clone)]
#[must_use = "a loop does nothing until it is run"]
pub struct Loop<I, B: Body> {
    pub(crate) input: I,
    pub(crate) body: B,
    pub(crate) start: B::State,
}

impl<I: Iterator<Item = B::Item>, B: Body> Loop<I, B> {
    /// Runs the loop, with `perform` turning each action into its value.
    ///
    /// Nothing is cloned. [`Drive`] has an example.
    #[inline]
    pub fn run(self, mut perform: impl FnMut(B::Action) -> B::Value) -> B::Output {
        let Ok(output) = self.try_run(|action| Ok::<_, Infallible>(perform(action)));
        output
    }

    /// Like [`run`](Self::run), but stops at the first error, before it pulls another item.
    ///
    /// ```
    /// use foldm::monad::{Body, Drive, Loop};
    /// use foldm::prelude::*;
    ///
    /// struct Checked<T>(Result<T, u8>);
    /// enum CheckedKind {}
    ///
    /// impl<T> Monad for Checked<T> {
    ///     type Kind = CheckedKind;
    ///     type Value = T;
    /// }
    ///
    /// impl<I, B, T> Drive<I, B> for CheckedKind
    /// where
    ///     I: Iterator<Item = B::Item>,
    ///     B: Body<Action = Checked<T>, Value = T>,
    /// {
    ///     type Output = Checked<B::Output>;
    ///
    ///     fn drive(steps: Loop<I, B>) -> Self::Output {
    ///         Checked(steps.try_run(|action| action.0))
    ///     }
    /// }
    ///
    /// assert_eq!((1..).map_m(|n| Checked(if n < 3 { Ok(n) } else { Err(n) })).0, Err(3));
    /// ```
    #[inline]
    pub fn try_run<E>(
        self,
        mut perform: impl FnMut(B::Action) -> Result<B::Value, E>,
    ) -> Result<B::Output, E> {
        let Self { mut input, mut body, start } = self;
        let mut trail = B::Trail::default();
        let stopped = input.try_fold(start, |state, item| {
            let mut item = Some(item);
            let (action, frame) = body.step(&trail, state, &mut item);
            match perform(action) {
                Ok(value) => body.resume(&mut trail, frame, &mut item, value).map_break(Ok),
                Err(error) => Break(Err(error)),
            }
        });
        let exit = match stopped {
            Continue(state) => body.end(state),
            Break(exit) => exit?,
        };
        Ok(B::finish(exit, || trail))
    }
}

impl<I: fmt::Debug, B: Body> fmt::Debug for Loop<I, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Loop").field("input", &self.input).finish_non_exhaustive()
    }
}
