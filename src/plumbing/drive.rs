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
    label = "no loop is known for the monad of this action",
    note = "`foldm::plumbing` shows the bound for a generic function, and the impl for a new monad"
)]
pub trait Drive<I, B: Body> {
    /// The action that stands for the whole loop. It yields a [`Body::Output`].
    type Output;

    /// Runs `steps`, or returns an action that will.
    fn drive(steps: Loop<I, B>) -> Self::Output;
}

/// What a loop returns in the monad of kind `K`; see the [table of monads](crate::monad).
pub type Run<K, I, B> = <K as Drive<I, B>>::Output;

/// A combinator's loop that has not started: its input, its body and its first state.
///
/// It never hands out the buffer that collects results, so a monad cannot corrupt that buffer by
/// resuming branches in an order of its own. [`Drive`] has an example.
#[must_use = "a loop does nothing until it is run"]
pub struct Loop<I, B: Body> {
    pub(crate) input: I,
    pub(crate) body: B,
    pub(crate) start: B::State,
    pub(crate) trail: B::Trail,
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
    #[inline]
    pub fn try_run<E>(
        self,
        mut perform: impl FnMut(B::Action) -> Result<B::Value, E>,
    ) -> Result<B::Output, E> {
        let Self { mut input, mut body, start, mut trail } = self;
        let stopped = input.try_fold(start, |state, item| {
            let mut item = Some(item);
            let (action, held) = body.step(&trail, state, &mut item);
            match perform(action) {
                Ok(value) => body.resume(&mut trail, held, &mut item, value).map_break(Ok),
                Err(error) => Break(Err(error)),
            }
        });
        let exit = match stopped {
            Continue(state) => body.end(&trail, state),
            Break(exit) => exit?,
        };
        Ok(B::finish(exit, || trail))
    }
}

clone_fields!(Loop<I, B> { input, body, start, trail } where I: Clone, B: Body<State: Clone, Trail: Clone> + Clone);

impl<I: fmt::Debug, B: Body> fmt::Debug for Loop<I, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Loop").field("input", &self.input).finish_non_exhaustive()
    }
}
