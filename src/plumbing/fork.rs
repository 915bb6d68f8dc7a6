//! Running a loop in a monad that branches, in any order.

use core::fmt;
use core::ops::ControlFlow::{Break, Continue};

use super::replay::Replay;
use super::{Body, Branching, Loop};

impl<I: Iterator<Item = B::Item>, B: Branching> Loop<I, B> {
    /// Runs the loop up to its first action.
    ///
    /// Each branch owns what it has collected, so any order of resumption gives right answers.
    /// Input items are pulled once, kept, and cloned for each branch that uses them.
    ///
    /// ```
    /// use foldm::monad::{Branching, Drive, Loop, Step};
    /// use foldm::prelude::*;
    ///
    /// /// A list that tries its last choice first.
    /// struct Stack<T>(Vec<T>);
    /// enum StackKind {}
    ///
    /// impl<T> Monad for Stack<T> {
    ///     type Kind = StackKind;
    ///     type Value = T;
    /// }
    ///
    /// impl<I, B, T> Drive<I, B> for StackKind
    /// where
    ///     I: Iterator<Item = B::Item>,
    ///     B: Branching<Action = Stack<T>, Value = T>,
    /// {
    ///     type Output = Stack<B::Output>;
    ///
    ///     fn drive(steps: Loop<I, B>) -> Self::Output {
    ///         let (mut fork, first) = steps.fork();
    ///         let (mut open, mut results) = (vec![first], vec![]);
    ///         while let Some(step) = open.pop() {
    ///             match step {
    ///                 Step::Done(result) => results.push(result),
    ///                 Step::Act(Stack(values), paused) => {
    ///                     open.extend(values.into_iter().map(|v| fork.resume(paused.clone(), v)));
    ///                 }
    ///             }
    ///         }
    ///         Stack(results)
    ///     }
    /// }
    ///
    /// let Stack(pairs) = replicate_m(2, || Stack(vec![0, 1]));
    /// assert_eq!(pairs, [[1, 1], [1, 0], [0, 1], [0, 0]]);
    /// ```
    pub fn fork(self) -> (Fork<I, B>, Step<B>) {
        let mut fork = Fork { input: Replay::new(self.input), body: self.body };
        let first = fork.step(0, self.trail, self.start);
        (fork, first)
    }
}

/// What the branches of a loop share: its input and its closure. [`Loop::fork`] has an example.
#[derive(Clone)]
pub struct Fork<I, B: Body> {
    input: Replay<I, B::Item>,
    body: B,
}

/// Where one branch of a loop stands. [`Loop::fork`] has an example.
#[must_use]
pub enum Step<B: Body> {
    /// The branch has its result.
    Done(B::Output),
    /// The branch waits for a value of this action.
    Act(B::Action, Paused<B>),
}

/// A branch that waits for a value. Clone it to resume it twice. [`Loop::fork`] has an example.
pub struct Paused<B: Body> {
    depth: usize,
    trail: B::Trail,
    held: B::Held,
}

impl<I: Iterator<Item = B::Item>, B: Branching> Fork<I, B> {
    /// Gives a branch its value, and runs it up to its next action.
    pub fn resume(&mut self, paused: Paused<B>, value: B::Value) -> Step<B> {
        let Paused { depth, mut trail, held } = paused;
        // A clone of the fork may not have pulled this branch's item yet.
        let mut item =
            self.input.get(depth).expect("the branch was paused by a fork with this input");
        match self.body.resume(&mut trail, held, &mut item, value) {
            Continue(state) => self.step(depth + 1, trail, state),
            Break(exit) => Step::Done(B::finish(exit, || trail)),
        }
    }

    fn step(&mut self, depth: usize, trail: B::Trail, state: B::State) -> Step<B> {
        let Some(mut item) = self.input.get(depth) else {
            return Step::Done(B::finish(self.body.end(&trail, state), || trail));
        };
        let (action, held) = self.body.step(&trail, state, &mut item);
        Step::Act(action, Paused { depth, trail, held })
    }
}

clone_fields!(Paused<B> { depth, trail, held } where B: Branching);
opaque_debug!(Fork<I, B> where B: Body);
opaque_debug!(Paused<B> where B: Body);

impl<B: Body<Action: fmt::Debug, Output: fmt::Debug>> fmt::Debug for Step<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Done(output) => f.debug_tuple("Done").field(output).finish(),
            Self::Act(action, paused) => f.debug_tuple("Act").field(action).field(paused).finish(),
        }
    }
}
