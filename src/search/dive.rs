//! Searching by native recursion, which keeps a node's choices in registers.
//!
//! A dive can pause: on its way out, each call moves its level to the search's explicit stack, and
//! the next dive starts from the deepest of them. It pauses when it has used its share of the call
//! stack, when it needs an item that has not been pulled, and when its caller asks.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Break, Continue};

use super::level::Level;
use super::{Search, Searchable};

/// In bytes, not levels, because an accumulator may be of any size.
const STACK_BUDGET: usize = 32 * 1024;

#[inline(always)]
fn stack_address() -> usize {
    let local = 0u8;
    (&raw const local).addr()
}

impl<I: Iterator<Item = B::Item>, B: Searchable> Search<I, B> {
    #[inline]
    pub(super) fn fold_exits<A>(
        mut self,
        init: A,
        emit: impl FnMut(A, B::Exit, &B::Trail) -> A,
    ) -> A {
        let (Continue(acc) | Break(acc)) = self.drain(init, emit, |_| false);
        acc
    }

    /// Folds the results that remain. Returns `Break` if `pause` asked it to stop before the end.
    #[inline]
    pub(super) fn drain<A>(
        &mut self,
        mut acc: A,
        mut emit: impl FnMut(A, B::Exit, &B::Trail) -> A,
        mut pause: impl FnMut(&A) -> bool,
    ) -> ControlFlow<A, A> {
        loop {
            if pause(&acc) {
                return Break(acc);
            }
            let exit = if let Some(state) = self.pending.take() {
                self.enter(state)
            } else if self.may_be_doomed() && !self.stack.is_empty() {
                self.advance()
            } else if let Some(level) = self.stack.pop() {
                let depth = self.stack.len();
                let mut dive = Dive {
                    body: &mut self.body,
                    trail: &mut self.trail,
                    stack: &mut self.stack,
                    pending: &mut self.pending,
                    input_has_ended: self.input.has_ended(),
                    stack_base: stack_address(),
                    emit: &mut emit,
                    pause: &mut pause,
                };
                let (item, deeper) = (&self.input.seen[depth], &self.input.seen[depth + 1..]);
                let (Continue(swept) | Break(swept)) = dive.sweep(level, item, deeper, acc);
                acc = swept;
                self.stack[depth..].reverse();
                None
            } else {
                return Continue(acc);
            };
            if let Some(exit) = exit {
                acc = emit(acc, exit, &self.trail);
            }
        }
    }
}

struct Dive<'a, B: Searchable, E, P> {
    body: &'a mut B,
    trail: &'a mut B::Trail,
    stack: &'a mut Vec<Level<B>>,
    pending: &'a mut Option<B::State>,
    input_has_ended: bool,
    stack_base: usize,
    emit: E,
    pause: P,
}

impl<B: Searchable, E, P> Dive<'_, B, E, P> {
    /// Searches below a node, whose own item is the first of `items`.
    fn visit<A>(&mut self, state: B::State, items: &[B::Item], acc: A) -> ControlFlow<A, A>
    where
        E: FnMut(A, B::Exit, &B::Trail) -> A,
        P: FnMut(&A) -> bool,
    {
        let within_budget = self.stack_base.wrapping_sub(stack_address()) < STACK_BUDGET;
        match items {
            [item, deeper @ ..] if within_budget && !(self.pause)(&acc) => {
                let level = Level::open(self.body, self.trail, state, item);
                self.sweep(level, item, deeper, acc)
            }
            _ => {
                *self.pending = Some(state);
                Break(acc)
            }
        }
    }

    /// Tries each choice of a level.
    #[inline(always)]
    fn sweep<A>(
        &mut self,
        level: Level<B>,
        item: &B::Item,
        deeper: &[B::Item],
        acc: A,
    ) -> ControlFlow<A, A>
    where
        E: FnMut(A, B::Exit, &B::Trail) -> A,
        P: FnMut(&A) -> bool,
    {
        // Most nodes are in the last level, so it gets a loop without a call.
        if deeper.is_empty() && self.input_has_ended {
            self.each(level, item, acc, |dive, state, acc| {
                let exit = dive.body.end(state);
                dive.found(exit, acc)
            })
        } else {
            self.each(level, item, acc, |dive, state, acc| dive.visit(state, deeper, acc))
        }
    }

    #[inline(always)]
    fn each<A>(
        &mut self,
        Level { mut choices, origin }: Level<B>,
        item: &B::Item,
        acc: A,
        mut below: impl FnMut(&mut Self, B::State, A) -> ControlFlow<A, A>,
    ) -> ControlFlow<A, A>
    where
        E: FnMut(A, B::Exit, &B::Trail) -> A,
        P: FnMut(&A) -> bool,
    {
        let flow = choices.try_fold(acc, |acc, value| {
            match origin.choose(self.body, self.trail, item, value) {
                Some(Continue(state)) => below(self, state, acc),
                Some(Break(exit)) => self.found(exit, acc),
                None => Continue(acc),
            }
        });
        if flow.is_break() {
            self.stack.push(Level { choices, origin });
        }
        flow
    }

    #[inline(always)]
    fn found<A>(&mut self, exit: B::Exit, acc: A) -> ControlFlow<A, A>
    where
        E: FnMut(A, B::Exit, &B::Trail) -> A,
        P: FnMut(&A) -> bool,
    {
        let acc = (self.emit)(acc, exit, self.trail);
        if (self.pause)(&acc) { Break(acc) } else { Continue(acc) }
    }
}
