//! A *dive* reads many results by native recursion, which keeps each node's choices in registers, as
//! hand-written recursion does. It serves `fold`, `count`, `find` and every parallel reading.
//!
//! Unlike hand-written recursion, a dive can pause. On its way out, each call moves its frame to the
//! cursor's stack on the heap, and the dive later goes on from the deepest of those frames. It pauses:
//!
//! - when it has used its share of the call stack, so that no depth overflows;
//! - when it needs an item that has not been pulled from the input;
//! - when its reader, the closure that receives the results, asks to stop;
//! - when its budget is spent, which gives a parallel search the chance to split.
//!
//! Say that `(1..=3).fold_m(0, |sum, n| [sum + n, sum - n])` has read its first four results, and now
//! runs `find(|&sum| sum == -2)`. The root's frame is on the heap, with the choice -1 left.
//!
//! ```text
//! run        takes the root's frame, and chooses -1
//!   visit    opens -1, whose choices are 1 and -3, and chooses 1
//!     ..     opens 1, whose choices are 4 and -2; the reader passes 4, and stops at -2
//!     ..     pushes the frame of 1, with nothing left
//!   visit    pushes the frame of -1, with -3 left
//! run        pushes the root's frame, and reverses the three, so that the deepest is on top
//! ```
//!
//! The loops are inlined only in release builds. Unoptimised, each would add its own copies of the
//! state to one call's stack space.

use core::marker::PhantomData;
use core::ops::ControlFlow::{self, Break, Continue};

use super::budget::{Budget, Unlimited};
use super::cursor::{Cursor, Frame, Origin};
use super::{Search, Searchable};
use crate::monad::list::find_in;
use crate::plumbing::Mark;

/// How much of the call stack a dive may use. In bytes, not calls, because a state may be of any size.
///
/// With more, a search would overflow the 24 KB that a microcontroller may have. With less, deep
/// searches and large states would move their frames to the heap and back more often.
const STACK_SHARE: usize = 8 * 1024;

#[inline(always)]
fn stack_address() -> usize {
    let local = 0u8;
    (&raw const local).addr()
}

impl<I: Iterator<Item = B::Item>, B: Searchable> Search<I, B> {
    /// Reads results into `acc` until they end or `read` breaks.
    #[inline]
    pub(super) fn drain<A>(
        &mut self,
        acc: A,
        read: impl FnMut(&mut A, B::Exit, &B::Trail) -> ControlFlow<()>,
    ) -> A {
        let mut dive = Dive::new(acc, Unlimited, read);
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
        let acc = self.drain(Some(init), move |acc, exit, trail| {
            *acc = Some(f(acc.take().expect(PUT_BACK), exit, trail));
            Continue(())
        });
        acc.expect(PUT_BACK)
    }

    #[inline]
    pub(super) fn find_exit<R>(
        &mut self,
        mut f: impl FnMut(B::Exit, &B::Trail) -> Option<R>,
    ) -> Option<R> {
        self.drain(None, move |found, exit, trail| {
            let Some(result) = f(exit, trail) else { return Continue(()) };
            *found = Some(result);
            Break(())
        })
    }
}

/// Why [`Dive::run`] returned.
#[derive(PartialEq)]
pub(super) enum Pause {
    Finished,
    NeedsItem,
    /// The reader asked to stop, or the budget is spent.
    Stopped,
}

pub(super) struct Dive<B, A, N, R> {
    /// What the reader has made of the results so far.
    pub acc: A,
    pub budget: N,
    read: R,
    /// Whether the reader has asked to stop.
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

    /// Goes on from the cursor, with the `items` that have been pulled, until something must be done outside.
    ///
    /// It is not inlined, because beside the reader the compiler may vectorise a step's `filter` to no purpose.
    #[inline(never)]
    pub fn run(&mut self, cursor: &mut Cursor<B>, items: &[B::Item], has_ended: bool) -> Pause {
        (self.input_has_ended, self.stack_base) = (has_ended, stack_address());
        while !self.is_satisfied {
            let depth = cursor.stack.len();
            if cursor.pending.is_some() && depth == items.len() {
                // This node may be a result, so it is settled even on a spent budget. If the dive paused
                // with a result in hand, another thread could pull a choice that the result makes needless.
                let Some(state) = cursor.pending.take_if(|_| has_ended) else {
                    return Pause::NeedsItem;
                };
                _ = self.end(cursor, state);
            } else if self.budget.is_spent() {
                break;
            } else if let Some(state) = cursor.pending.take() {
                self.descend(cursor, state, &items[depth..]);
            } else {
                let Some(mut frame) = cursor.stack.pop() else { return Pause::Finished };
                let (item, below) = (&items[depth - 1], self.below(&items[depth..]));
                if self.each(cursor, &mut frame.choices, &frame.origin, item, below).is_break() {
                    cursor.stack.push(frame);
                    cursor.stack[depth - 1..].reverse();
                }
            }
        }
        Pause::Stopped
    }

    /// Follows first choices down from a node, with the frames on the heap.
    ///
    /// A pending node is often deep in a long chain. Recursing down a chain of 10,000, only to move each
    /// frame to the heap on the way back, takes four times as long.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn descend(&mut self, cursor: &mut Cursor<B>, mut state: B::State, items: &[B::Item]) {
        for item in items {
            if self.budget.is_spent() {
                break;
            }
            match cursor.enter(state, item, &mut self.budget) {
                Some(Continue(child)) => state = child,
                Some(Break(exit)) => {
                    _ = self.emit(cursor, exit);
                    return;
                }
                None => return,
            }
        }
        cursor.pending = Some(state);
    }

    /// What to do with a child that has the `deeper` items left: read it as a result, or search below it.
    #[inline(always)]
    pub fn below<'a>(&self, deeper: &'a [B::Item]) -> impl Below<Self, B> + use<'a, B, A, N, R> {
        let is_a_result = !B::IS_ENDLESS && deeper.is_empty() && self.input_has_ended;
        #[inline(always)]
        move |dive: &mut Self, cursor: &mut Cursor<B>, state| match is_a_result {
            true => dive.end(cursor, state),
            false => dive.visit(cursor, state, deeper),
        }
    }

    /// Searches below a node, whose own item is the first of `items`.
    #[inline(never)]
    fn visit(
        &mut self,
        cursor: &mut Cursor<B>,
        state: B::State,
        items: &[B::Item],
    ) -> ControlFlow<()> {
        let has_room = self.stack_base.abs_diff(stack_address()) < STACK_SHARE;
        let ([item, deeper @ ..], true) = (items, has_room && !self.budget.is_spent()) else {
            cursor.pending = Some(state);
            return Break(());
        };
        let mut frame = cursor.open(state, item);
        // Where the next item is known to be there, one call takes two depths.
        let flow = match deeper {
            [next, rest @ ..] if B::IS_ENDLESS || rest.is_empty() && self.input_has_ended => {
                self.each_of_each(cursor, &mut frame, [item, next], self.below(rest))
            }
            _ => self.each(cursor, &mut frame.choices, &frame.origin, item, self.below(deeper)),
        };
        // Not by `map_break`, whose closure would copy the frame even when the dive does not pause.
        if flow.is_break() {
            cursor.stack.push(frame);
        }
        flow
    }

    /// [`each`](Self::each) for a frame and for each of its children, with no call between the two loops.
    ///
    /// A fold gets this for its last two items, which have most of the nodes. In a `loop_m` any node may be
    /// the last, so every second depth gets it. Without it a step like `[a, b]` takes 1.7 times as long,
    /// and larger steps gain nothing from being taken in only one place.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn each_of_each(
        &mut self,
        cursor: &mut Cursor<B>,
        frame: &mut Frame<B>,
        [item, next]: [&B::Item; 2],
        below: impl Below<Self, B>,
    ) -> ControlFlow<()> {
        self.each(
            cursor,
            &mut frame.choices,
            &frame.origin,
            item,
            #[inline(always)]
            move |dive, cursor, state| {
                let mut child = cursor.open(state, next);
                let flow = dive.each(cursor, &mut child.choices, &child.origin, next, below);
                if flow.is_break() {
                    cursor.stack.push(child);
                }
                flow
            },
        )
    }

    /// The inner loop: makes each choice in turn, and calls `below` on the children that go on.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn each(
        &mut self,
        cursor: &mut Cursor<B>,
        choices: &mut impl Iterator<Item = B::Value>,
        origin: &Origin<Mark<B>, B::Held>,
        item: &B::Item,
        mut below: impl Below<Self, B>,
    ) -> ControlFlow<()> {
        let paused = find_in(
            choices,
            #[inline(always)]
            move |value| {
                self.budget.spend(1);
                let flow = match cursor.choose(origin, item, value) {
                    Some(Continue(state)) => below(self, cursor, state),
                    Some(Break(exit)) => self.emit(cursor, exit),
                    None => Continue(()),
                };
                (flow.is_break() || self.budget.is_spent()).then_some(())
            },
        );
        paused.map_or(Continue(()), Break)
    }

    /// Reads the result of a node that has no item left.
    #[inline(always)]
    fn end(&mut self, cursor: &mut Cursor<B>, state: B::State) -> ControlFlow<()> {
        let exit = cursor.body.end(&cursor.trail, state);
        self.emit(cursor, exit)
    }

    #[inline(always)]
    fn emit(&mut self, cursor: &Cursor<B>, exit: B::Exit) -> ControlFlow<()> {
        (self.read)(&mut self.acc, exit, &cursor.trail).map_break(|()| self.is_satisfied = true)
    }
}

/// What a loop of the dive `D` does with each child. `Break` means that the dive is pausing.
pub(super) trait Below<D, B: Searchable>:
    Copy + FnMut(&mut D, &mut Cursor<B>, B::State) -> ControlFlow<()>
{
}

impl<D, B: Searchable, F> Below<D, B> for F where
    F: Copy + FnMut(&mut D, &mut Cursor<B>, B::State) -> ControlFlow<()>
{
}
