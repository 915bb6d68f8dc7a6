//! Searching by native recursion, which keeps a node's choices in registers.
//!
//! A dive can pause: on its way out, each call moves its level to the cursor's stack, and the next
//! dive starts from the deepest of them. It pauses when it has used its share of the call stack, when
//! it needs an item that has not been pulled, when its budget is spent, and when its reader asks.
//!
//! The loops are inlined only in release builds. Unoptimised, each would add its states to one frame.

use core::marker::PhantomData;
use core::ops::ControlFlow::{self, Break, Continue};

use super::budget::Budget;
use super::cursor::{Cursor, Level, Origin};
use super::{Search, Searchable};
use crate::monad::list::find_in;
use crate::plumbing::Mark;

/// In bytes, not levels, because an accumulator may be of any size.
const STACK_SHARE: usize = 32 * 1024;

#[inline(always)]
fn stack_address() -> usize {
    let local = 0u8;
    (&raw const local).addr()
}

impl<I: Iterator<Item = B::Item>, B: Searchable> Search<I, B> {
    /// Reads results into `acc` until they end, `read` breaks or the budget is spent.
    #[inline]
    pub(super) fn drain<A>(
        &mut self,
        acc: A,
        budget: impl Budget,
        read: impl FnMut(&mut A, B::Exit, &B::Trail) -> ControlFlow<()>,
    ) -> A {
        let mut dive = Dive::new(acc, budget, read);
        while dive.run(&mut self.cursor, &self.input.seen, self.input.has_ended())
            == Pause::NeedsItem
        {
            self.pull();
        }
        dive.acc
    }

    #[inline]
    pub(super) fn fold_exits<A>(
        mut self,
        init: A,
        mut f: impl FnMut(A, B::Exit, &B::Trail) -> A,
    ) -> A {
        const PUT_BACK: &str = "the accumulator is put back after each result";
        let acc = self.drain(Some(init), (), move |acc, exit, trail| {
            *acc = Some(f(acc.take().expect(PUT_BACK), exit, trail));
            Continue(())
        });
        acc.expect(PUT_BACK)
    }

    #[inline]
    pub(super) fn find_exit<R>(
        &mut self,
        budget: impl Budget,
        mut f: impl FnMut(B::Exit, &B::Trail) -> Option<R>,
    ) -> Option<R> {
        self.drain(None, budget, move |found, exit, trail| {
            let Some(result) = f(exit, trail) else { return Continue(()) };
            *found = Some(result);
            Break(())
        })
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
    pub acc: A,
    pub budget: N,
    read: R,
    is_satisfied: bool,
    input_has_ended: bool,
    stack_base: usize,
    body: PhantomData<fn(B)>,
}

impl<B: Searchable, A, N: Budget, R> Dive<B, A, N, R>
where
    R: FnMut(&mut A, B::Exit, &B::Trail) -> ControlFlow<()>,
{
    #[inline]
    pub fn new(acc: A, budget: N, read: R) -> Self {
        let body = PhantomData;
        Self { acc, budget, read, is_satisfied: false, input_has_ended: false, stack_base: 0, body }
    }

    /// Not inlined: beside its reader, the compiler may vectorise a step's `filter` to no purpose.
    #[inline(never)]
    pub fn run(&mut self, cursor: &mut Cursor<B>, items: &[B::Item], has_ended: bool) -> Pause {
        (self.input_has_ended, self.stack_base) = (has_ended, stack_address());
        while !self.is_satisfied {
            let depth = cursor.stack.len();
            // Only choices cost nodes, so a branch that may be a result is followed up for free.
            if self.budget.is_spent() && (cursor.pending.is_none() || depth < items.len()) {
                break;
            }
            match cursor.pending.take() {
                None => {
                    let Some(level) = cursor.stack.pop() else { return Pause::Finished };
                    let (item, deeper) = (&items[depth - 1], &items[depth..]);
                    if self.finish::<false>(cursor, level, item, deeper).is_break() {
                        cursor.stack[depth - 1..].reverse();
                    }
                }
                Some(state) if depth < items.len() => self.plunge(cursor, state, &items[depth..]),
                Some(state) if has_ended => _ = self.leaf(cursor, state),
                state => {
                    cursor.pending = state;
                    return Pause::NeedsItem;
                }
            }
        }
        Pause::Stopped
    }

    /// Follows first choices on the heap. Recursion would only have to unwind a long chain again.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn plunge(&mut self, cursor: &mut Cursor<B>, mut state: B::State, items: &[B::Item]) {
        for item in items {
            if self.budget.is_spent() {
                break;
            }
            let depth = cursor.stack.len();
            let node = cursor.enter(state, item);
            self.budget.spend(cursor.stack.len() - depth);
            state = match node {
                Some(Continue(state)) => state,
                Some(Break(exit)) => {
                    _ = self.emit(cursor, exit);
                    return;
                }
                None => return,
            };
        }
        cursor.pending = Some(state);
    }

    /// Searches below a node, whose own item is the first of `items`.
    #[inline(never)]
    fn visit(
        &mut self,
        cursor: &mut Cursor<B>,
        state: B::State,
        items: &[B::Item],
    ) -> ControlFlow<()> {
        let has_room = self.stack_base.wrapping_sub(stack_address()) < STACK_SHARE;
        match items {
            [item, deeper @ ..] if has_room && !self.budget.is_spent() => {
                self.budget.spend(N::ROUNDING / 4);
                let level = cursor.open(state, item);
                self.finish::<true>(cursor, level, item, deeper)
            }
            _ => {
                cursor.pending = Some(state);
                Break(())
            }
        }
    }

    /// Tries the choices of a level, which goes on the stack if the dive pauses.
    ///
    /// `NESTED` is whether recursion reached it. Each caller thus has closures of its own to inline.
    #[inline(always)]
    fn finish<const NESTED: bool>(
        &mut self,
        cursor: &mut Cursor<B>,
        mut level: Level<B>,
        item: &B::Item,
        deeper: &[B::Item],
    ) -> ControlFlow<()> {
        let flow = self.sweep::<NESTED>(cursor, &mut level.choices, &level.origin, item, deeper);
        flow.map_break(|()| cursor.stack.push(level))
    }

    /// Tries each choice for `item`. If it pauses, it has pushed the levels below, deepest first.
    #[inline(always)]
    pub fn sweep<const NESTED: bool>(
        &mut self,
        cursor: &mut Cursor<B>,
        choices: &mut impl Iterator<Item = B::Value>,
        origin: &Origin<Mark<B>, B::Held>,
        item: &B::Item,
        deeper: &[B::Item],
    ) -> ControlFlow<()> {
        match deeper {
            // Any node may be the last, so every second level gets its loop without a call.
            [next, deeper @ ..] if B::IS_ENDLESS => self.each_of_each::<NESTED>(
                cursor,
                choices,
                origin,
                [item, next],
                |dive, cursor, state| dive.visit(cursor, state, deeper),
            ),
            // Otherwise the last two levels do, as they hold most of the nodes.
            [] if !B::IS_ENDLESS && self.input_has_ended => {
                self.each::<NESTED>(cursor, choices, origin, item, |dive, cursor, state| {
                    dive.leaf(cursor, state)
                })
            }
            [last] if self.input_has_ended => self.each_of_each::<NESTED>(
                cursor,
                choices,
                origin,
                [item, last],
                |dive, cursor, state| dive.leaf(cursor, state),
            ),
            _ => self.each::<NESTED>(cursor, choices, origin, item, |dive, cursor, state| {
                dive.visit(cursor, state, deeper)
            }),
        }
    }

    /// [`each`](Self::each) for two levels.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn each_of_each<const ROUNDS: bool>(
        &mut self,
        cursor: &mut Cursor<B>,
        choices: &mut impl Iterator<Item = B::Value>,
        origin: &Origin<Mark<B>, B::Held>,
        [item, next]: [&B::Item; 2],
        below: impl FnMut(&mut Self, &mut Cursor<B>, B::State) -> ControlFlow<()> + Copy,
    ) -> ControlFlow<()> {
        self.each::<ROUNDS>(
            cursor,
            choices,
            origin,
            item,
            #[inline(always)]
            move |dive, cursor, state| {
                if N::ROUNDING == 1 && dive.budget.is_spent() {
                    cursor.pending = Some(state);
                    return Break(());
                }
                let mut level = cursor.open(state, next);
                let flow =
                    dive.each::<true>(cursor, &mut level.choices, &level.origin, next, below);
                flow.map_break(|()| cursor.stack.push(level))
            },
        )
    }

    /// Makes each choice, and calls `below` on those that go on. It pays for each, unless it `ROUNDS`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn each<const ROUNDS: bool>(
        &mut self,
        cursor: &mut Cursor<B>,
        choices: &mut impl Iterator<Item = B::Value>,
        origin: &Origin<Mark<B>, B::Held>,
        item: &B::Item,
        mut below: impl FnMut(&mut Self, &mut Cursor<B>, B::State) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut made = 0usize;
        let paused = find_in(
            choices,
            #[inline(always)]
            move |value| {
                let rounds = ROUNDS && N::ROUNDING > 1;
                if !rounds {
                    self.budget.spend(1);
                }
                let flow = match cursor.choose(origin, item, value) {
                    Some(Continue(state)) => below(self, cursor, state),
                    Some(Break(exit)) => self.emit(cursor, exit),
                    None => Continue(()),
                };
                // Afterwards, so that no branch comes between a value and its use.
                made = made.wrapping_add(1);
                let pays = !rounds || made.is_multiple_of(N::ROUNDING);
                if rounds && pays {
                    self.budget.spend(N::ROUNDING);
                }
                (flow.is_break() || pays && self.budget.is_spent()).then_some(())
            },
        );
        paused.map_or(Continue(()), Break)
    }

    #[inline(always)]
    fn leaf(&mut self, cursor: &mut Cursor<B>, state: B::State) -> ControlFlow<()> {
        let exit = cursor.body.end(&cursor.trail, state);
        self.emit(cursor, exit)
    }

    #[inline(always)]
    fn emit(&mut self, cursor: &Cursor<B>, exit: B::Exit) -> ControlFlow<()> {
        (self.read)(&mut self.acc, exit, &cursor.trail).map_break(|()| self.is_satisfied = true)
    }
}
