//! Searching by native recursion, which keeps a node's choices in registers.
//!
//! A dive can pause: on its way out, each call moves its level to the search's explicit stack, and
//! the next dive starts from the deepest of them. It pauses when it has used its share of the call
//! stack, when it needs an item that has not been pulled, and when its caller asks.

use alloc::vec::Vec;
use core::marker::PhantomData;
use core::mem;
use core::ops::ControlFlow::{self, Break, Continue};

use super::level::Level;
use super::{Search, Searchable};

/// In bytes, not levels, because an accumulator may be of any size.
const STACK_BUDGET: usize = 32 * 1024;

/// Asking whether to pause costs as much as a cheap node, so the last two levels do not ask after
/// each choice if they have no more than these.
const FEW_LEAVES: usize = 16;
const FEW_BRANCHES: usize = 2;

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
        pause: impl Fn(&A) -> bool + Copy,
    ) -> ControlFlow<A, A> {
        while !self.is_finished() {
            if pause(&acc) {
                return Break(acc);
            }
            // A dive from the last item pulled would pause at once, to pull another.
            let at_frontier = !self.input.has_ended() && self.stack.len() == self.input.seen.len();
            if self.pending.is_some() || at_frontier {
                if let Some(Some(exit)) = self.tick() {
                    acc = emit(acc, exit, &self.trail);
                }
            } else if let Some(level) = self.stack.pop() {
                let depth = self.stack.len();
                let mut dive = Dive {
                    body: &mut self.body,
                    trail: mem::take(&mut self.trail),
                    stack: &mut self.stack,
                    pending: &mut self.pending,
                    input_has_ended: self.input.has_ended(),
                    stack_base: stack_address(),
                    emit: &mut emit,
                    pause,
                    paused: false,
                    accumulator: PhantomData,
                };
                let (item, deeper) = (&self.input.seen[depth], &self.input.seen[depth + 1..]);
                acc = dive.sweep(level, item, deeper, acc);
                self.trail = dive.trail;
                self.stack[depth..].reverse();
            }
        }
        Continue(acc)
    }
}

struct Dive<'a, B: Searchable, A, E, P> {
    body: &'a mut B,
    /// Owned, so that the compiler knows that writing an element does not change the length.
    trail: B::Trail,
    stack: &'a mut Vec<Level<B>>,
    pending: &'a mut Option<B::State>,
    input_has_ended: bool,
    stack_base: usize,
    emit: E,
    pause: P,
    /// A flag, not a return value, so that an accumulator of two words comes back in registers.
    paused: bool,
    accumulator: PhantomData<A>,
}

impl<B, A, E, P> Dive<'_, B, A, E, P>
where
    B: Searchable,
    E: FnMut(A, B::Exit, &B::Trail) -> A,
    P: Fn(&A) -> bool,
{
    /// Searches below a node, whose own item is the first of `items`.
    fn visit(&mut self, state: B::State, items: &[B::Item], acc: A) -> A {
        let within_budget = self.stack_base.wrapping_sub(stack_address()) < STACK_BUDGET;
        match items {
            [item, deeper @ ..] if within_budget && !(self.pause)(&acc) => {
                let level = Level::open(self.body, &self.trail, state, item);
                self.sweep(level, item, deeper, acc)
            }
            _ => {
                *self.pending = Some(state);
                self.paused = true;
                acc
            }
        }
    }

    /// Tries each choice of a level.
    #[inline(always)]
    fn sweep(&mut self, level: Level<B>, item: &B::Item, deeper: &[B::Item], acc: A) -> A {
        // Most nodes are in the last two levels, so they get loops without a call.
        let flow = match deeper {
            [] if self.input_has_ended => self.leaves(level, item, acc),
            [last] if self.input_has_ended => {
                self.each(level, item, FEW_BRANCHES, acc, |dive, state, acc| {
                    let level = Level::open(dive.body, &dive.trail, state, last);
                    dive.leaves(level, last, acc)
                })
            }
            _ => self.each(level, item, FEW_LEAVES, acc, |dive, state, acc| {
                let acc = dive.visit(state, deeper, acc);
                if dive.paused { Break(acc) } else { Continue(acc) }
            }),
        };
        let (Continue(acc) | Break(acc)) = flow;
        acc
    }

    #[inline(always)]
    fn leaves(&mut self, level: Level<B>, item: &B::Item, acc: A) -> ControlFlow<A, A> {
        self.each(level, item, FEW_LEAVES, acc, |dive, state, acc| {
            let exit = dive.body.end(state);
            Continue((dive.emit)(acc, exit, &dive.trail))
        })
    }

    /// Calls `below` for each live choice. With more than `few` choices, it may pause after any.
    #[inline(always)]
    fn each(
        &mut self,
        Level { mut choices, origin }: Level<B>,
        item: &B::Item,
        few: usize,
        acc: A,
        mut below: impl FnMut(&mut Self, B::State, A) -> ControlFlow<A, A>,
    ) -> ControlFlow<A, A> {
        let many = choices.size_hint().1.is_none_or(|most| most > few);
        let flow = choices.try_fold(acc, |acc, value| {
            let acc = match origin.choose(self.body, &mut self.trail, item, value) {
                Some(Continue(state)) => below(self, state, acc)?,
                Some(Break(exit)) => (self.emit)(acc, exit, &self.trail),
                None => acc,
            };
            if many && (self.pause)(&acc) { Break(acc) } else { Continue(acc) }
        });
        if flow.is_break() {
            self.stack.push(Level { choices, origin });
            self.paused = true;
        }
        flow
    }
}
