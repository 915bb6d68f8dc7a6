//! The two operations of logict that std and itertools lack.

use alloc::vec::Vec;
use core::iter::{Fuse, FusedIterator};

use either::Either;

use crate::monad::list::OrEmpty;

/// The iterator that [`fair_bind`](crate::IteratorM::fair_bind) returns.
///
/// It is `interleave(branch, interleave(next branch, ..))` with the nesting laid out in a `Vec`.
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct FairBind<I, F, J> {
    branches: Vec<Branch<J>>,
    input: Fuse<I>,
    f: F,
}

#[derive(Clone)]
struct Branch<J> {
    answers: J,
    /// Whether this branch has just answered, so that it is the turn of the branches after it.
    waits: bool,
}

impl<I: Iterator, F, J> FairBind<I, F, J> {
    pub(crate) fn new(input: I, f: F) -> Self {
        Self { input: input.fuse(), f, branches: Vec::new() }
    }
}

impl<I: Iterator, F: FnMut(I::Item) -> M, M: IntoIterator> Iterator
    for FairBind<I, F, M::IntoIter>
{
    type Item = M::Item;

    fn next(&mut self) -> Option<M::Item> {
        let mut at = 0;
        loop {
            if at == self.branches.len() {
                match self.input.next().map(&mut self.f) {
                    Some(answers) => {
                        self.branches.push(Branch { answers: answers.into_iter(), waits: false })
                    }
                    // Nothing follows the last branch, so it goes on alone.
                    None => at = at.checked_sub(1)?,
                }
            }
            let branch = &mut self.branches[at];
            branch.waits = !branch.waits;
            if !branch.waits {
                at += 1;
            } else if let answer @ Some(_) = branch.answers.next() {
                return answer;
            } else {
                self.branches.remove(at);
            }
        }
    }
}

impl<I, F, J> FusedIterator for FairBind<I, F, J> where Self: Iterator {}

opaque_debug!(FairBind<I, F, J>);

/// The iterator that [`if_then_else`](crate::IteratorM::if_then_else) returns.
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct IfThenElse<I, F, G, J, E> {
    answers: OrEmpty<Either<J, E>>,
    condition: Fuse<I>,
    then: F,
    /// Dropped as soon as the condition has an answer.
    otherwise: Option<G>,
}

impl<I: Iterator, F, G, J, E> IfThenElse<I, F, G, J, E> {
    pub(crate) fn new(condition: I, then: F, otherwise: G) -> Self {
        Self {
            condition: condition.fuse(),
            then,
            otherwise: Some(otherwise),
            answers: OrEmpty(None),
        }
    }
}

impl<I, F, G, M, N> Iterator for IfThenElse<I, F, G, M::IntoIter, N::IntoIter>
where
    I: Iterator,
    F: FnMut(I::Item) -> M,
    G: FnOnce() -> N,
    M: IntoIterator,
    N: IntoIterator<Item = M::Item>,
{
    type Item = M::Item;

    fn next(&mut self) -> Option<M::Item> {
        loop {
            if let answer @ Some(_) = self.answers.next() {
                return answer;
            }
            let otherwise = self.otherwise.take();
            self.answers = OrEmpty(Some(match self.condition.next() {
                Some(item) => Either::Left((self.then)(item).into_iter()),
                None => Either::Right(otherwise?().into_iter()),
            }));
        }
    }
}

impl<I, F, G, J, E> FusedIterator for IfThenElse<I, F, G, J, E> where Self: Iterator {}

opaque_debug!(IfThenElse<I, F, G, J, E>);
