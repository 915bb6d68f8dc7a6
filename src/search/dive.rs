//! Searching by native recursion, which keeps a node's choices in registers.
//!
//! A dive can pause: on its way out, each call moves its level to the cursor's stack, and the next
//! dive starts from the deepest of them. It pauses when it has used its share of the call stack, when
//! it needs an item that has not been pulled, when its budget is spent, and when its reader asks.

use core::marker::PhantomData;
use core::ops::ControlFlow::{self, Break, Continue};

use super::cursor::{Cursor, Level, Origin};
use super::{Search, Searchable};
use crate::plumbing::Mark;

/// In bytes, not levels, because an accumulator may be of any size.
const STACK_SHARE: usize = 32 * 1024;

#[inline(always)]
fn stack_address() -> usize {
    let local = 0u8;
    (&raw const local).addr()
}

/// How many more nodes may be made: a number, or `()` for no limit.
pub(super) trait Budget: Copy {
    #[inline(always)]
    fn spend(&mut self) {}

    #[inline(always)]
    fn is_spent(self) -> bool {
        false
    }
}

impl Budget for () {}

impl Budget for usize {
    #[inline(always)]
    fn spend(&mut self) {
        *self -= 1;
    }

    #[inline(always)]
    fn is_spent(self) -> bool {
        self == 0
    }
}

impl<I: Iterator<Item = B::Item>, B: Searchable> Search<I, B> {
    /// Folds results until they end, `read` breaks or the budget is spent.
    #[inline]
    pub(super) fn drain<A>(
        &mut self,
        acc: A,
        budget: &mut impl Budget,
        read: impl FnMut(A, B::Exit, &B::Trail) -> ControlFlow<A, A>,
    ) -> A {
        let mut dive = Dive::new(acc, *budget, read);
        while dive.run(&mut self.cursor, &self.input.seen, self.input.has_ended())
            == Pause::NeedsItem
        {
            self.pull();
        }
        *budget = dive.budget;
        dive.into_acc()
    }

    #[inline]
    pub(super) fn find_exit<R>(
        &mut self,
        budget: &mut impl Budget,
        mut f: impl FnMut(B::Exit, &B::Trail) -> Option<R>,
    ) -> Option<R> {
        let mut found = None;
        let slot = &mut found;
        self.drain((), budget, move |(), exit, trail| {
            f(exit, trail).map_or(Continue(()), |result| {
                *slot = Some(result);
                Break(())
            })
        });
        found
    }
}

#[derive(PartialEq)]
pub(super) enum Pause {
    Finished,
    NeedsItem,
    /// By the reader or the budget.
    Stopped,
}

pub(super) struct Dive<B, A, N, R> {
    /// Absent only while `read` runs.
    acc: Option<A>,
    pub budget: N,
    read: R,
    is_satisfied: bool,
    input_has_ended: bool,
    stack_base: usize,
    body: PhantomData<fn(B)>,
}

impl<B: Searchable, A, N: Budget, R> Dive<B, A, N, R>
where
    R: FnMut(A, B::Exit, &B::Trail) -> ControlFlow<A, A>,
{
    #[inline]
    pub fn new(acc: A, budget: N, read: R) -> Self {
        Self {
            acc: Some(acc),
            budget,
            read,
            is_satisfied: false,
            input_has_ended: false,
            stack_base: 0,
            body: PhantomData,
        }
    }

    #[inline]
    pub fn into_acc(self) -> A {
        self.acc.expect("`read` has returned")
    }

    #[inline]
    pub fn run(
        &mut self,
        cursor: &mut Cursor<B>,
        items: &[B::Item],
        input_has_ended: bool,
    ) -> Pause {
        (self.input_has_ended, self.stack_base) = (input_has_ended, stack_address());
        while !self.is_satisfied && !self.budget.is_spent() {
            let level = match cursor.pending.take() {
                None => cursor.stack.pop(),
                Some(state) if cursor.stack.len() < items.len() => {
                    Some(cursor.open(state, &items[cursor.stack.len()]))
                }
                Some(state) if input_has_ended => {
                    let exit = cursor.body.end(&cursor.trail, state);
                    _ = self.emit(exit, cursor);
                    continue;
                }
                state => {
                    cursor.pending = state;
                    return Pause::NeedsItem;
                }
            };
            let Some(level) = level else { return Pause::Finished };
            let depth = cursor.stack.len();
            if self.finish(cursor, level, &items[depth], &items[depth + 1..]).is_break() {
                cursor.stack[depth..].reverse();
            }
        }
        Pause::Stopped
    }

    /// Searches below a node, whose own item is the first of `items`.
    fn visit(
        &mut self,
        cursor: &mut Cursor<B>,
        state: B::State,
        items: &[B::Item],
    ) -> ControlFlow<()> {
        let has_room = self.stack_base.abs_diff(stack_address()) < STACK_SHARE;
        match items {
            [item, deeper @ ..] if has_room && !self.budget.is_spent() => {
                let level = cursor.open(state, item);
                self.finish(cursor, level, item, deeper)
            }
            _ => {
                cursor.pending = Some(state);
                Break(())
            }
        }
    }

    /// Tries the choices of a level, which goes on the stack if the dive pauses.
    #[inline(always)]
    fn finish(
        &mut self,
        cursor: &mut Cursor<B>,
        mut level: Level<B>,
        item: &B::Item,
        deeper: &[B::Item],
    ) -> ControlFlow<()> {
        let flow = self.sweep(cursor, &mut level.choices, &level.origin, item, deeper);
        if flow.is_break() {
            cursor.stack.push(level);
        }
        flow
    }

    /// Tries each of the choices for `item`. If it pauses, it has pushed the levels below, deepest first.
    #[inline(always)]
    pub fn sweep(
        &mut self,
        cursor: &mut Cursor<B>,
        choices: &mut impl Iterator<Item = B::Value>,
        origin: &Origin<Mark<B>, B::Held>,
        item: &B::Item,
        deeper: &[B::Item],
    ) -> ControlFlow<()> {
        let leaf = |dive: &mut Self, cursor: &mut Cursor<B>, state| {
            let exit = cursor.body.end(&cursor.trail, state);
            dive.emit(exit, cursor)
        };
        // Most nodes are in the last two levels, so they get loops without a call.
        match deeper {
            [] if self.input_has_ended => self.each(cursor, choices, origin, item, leaf),
            [last] if self.input_has_ended => {
                self.each(cursor, choices, origin, item, |dive, cursor, state| {
                    if dive.budget.is_spent() {
                        cursor.pending = Some(state);
                        return Break(());
                    }
                    let mut level = cursor.open(state, last);
                    let flow = dive.each(cursor, &mut level.choices, &level.origin, last, leaf);
                    if flow.is_break() {
                        cursor.stack.push(level);
                    }
                    flow
                })
            }
            _ => self.each(cursor, choices, origin, item, |dive, cursor, state| {
                dive.visit(cursor, state, deeper)
            }),
        }
    }

    /// Makes each choice, and calls `below` on those that go on.
    #[inline(always)]
    fn each(
        &mut self,
        cursor: &mut Cursor<B>,
        choices: &mut impl Iterator<Item = B::Value>,
        origin: &Origin<Mark<B>, B::Held>,
        item: &B::Item,
        mut below: impl FnMut(&mut Self, &mut Cursor<B>, B::State) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let paused = choices.find_map(
            #[inline(always)]
            |value| {
                self.budget.spend();
                let flow = match cursor.choose(origin, item, value) {
                    Some(Continue(state)) => below(self, cursor, state),
                    Some(Break(exit)) => self.emit(exit, cursor),
                    None => Continue(()),
                };
                (flow.is_break() || self.budget.is_spent()).then_some(())
            },
        );
        paused.map_or(Continue(()), Break)
    }

    #[inline(always)]
    fn emit(&mut self, exit: B::Exit, cursor: &Cursor<B>) -> ControlFlow<()> {
        let flow = (self.read)(self.acc.take().expect("`read` has returned"), exit, &cursor.trail);
        let is_satisfied = flow.is_break();
        let (Continue(acc) | Break(acc)) = flow;
        self.acc = Some(acc);
        if is_satisfied {
            self.is_satisfied = true;
            return Break(());
        }
        Continue(())
    }
}
