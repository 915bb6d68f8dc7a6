//! `in_place_m`: a loop whose trail is the user's own state.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Continue};

use crate::plumbing::trail::yields;
use crate::plumbing::{Combinator, Sealed, Slot, Trail};

tagged_struct! {
    /// [`in_place_m`](crate::IteratorM::in_place_m), with its step, its state `S` and the types of its
    /// other two closures.
    InPlaceM<S, Do, Undo>
}

impl<F, S, Do, Undo, T, M, C> Combinator<T, C> for InPlaceM<F, S, Do, Undo>
where
    F: FnMut(&S, T) -> M,
    Do: FnMut(&mut S, &C),
    Undo: FnMut(&mut S, &C),
{
    type Action = M;
    type State = ();
    type Held = ();
    type Trail = Journal<S, C, Do, Undo>;
    type Exit = ();

    #[inline(always)]
    fn step(&mut self, journal: &Self::Trail, _: (), item: &mut impl Slot<T>) -> (M, ()) {
        (self.0(&journal.state, item.take()), ())
    }

    #[inline(always)]
    fn resume(
        &mut self,
        _: (),
        _: &mut impl Slot<T>,
        choice: C,
        mut apply: impl FnMut(C),
    ) -> ControlFlow<()> {
        apply(choice);
        Continue(())
    }

    fn end(&mut self, _: ()) {}
}

/// A state `S`, and the choices `C` that have been applied to it.
#[derive(Clone)]
pub struct Journal<S, C, Do, Undo> {
    /// The state is boxed so that the compiler knows that writing to it cannot change the other fields.
    state: Box<S>,
    choices: Vec<C>,
    apply: Do,
    undo: Undo,
    /// Set during `apply` and `undo`. It stays set if one of them panics, and the state is then refused.
    is_changing: bool,
}

impl<S, C, Do, Undo> Journal<S, C, Do, Undo> {
    pub(super) fn new(state: S, apply: Do, undo: Undo) -> Self {
        Self { state: Box::new(state), choices: Vec::new(), apply, undo, is_changing: false }
    }
}

impl<S, C, Do, Undo> Sealed for Journal<S, C, Do, Undo> {}

impl<S, C, Do: FnMut(&mut S, &C), Undo: FnMut(&mut S, &C)> Trail for Journal<S, C, Do, Undo> {
    type Element = C;
    type Lent = S;
    type Mark = usize;

    #[inline(always)]
    fn push(&mut self, choice: C) {
        self.is_changing = true;
        (self.apply)(&mut self.state, &choice);
        self.choices.push(choice);
        self.is_changing = false;
    }

    #[inline]
    fn mark(&self) -> usize {
        self.choices.len()
    }

    #[inline(always)]
    fn pop_after(&mut self, mark: usize) -> Option<C> {
        assert!(!self.is_changing, "an earlier panic left the state half changed");
        let choice = self.choices.pop_after(mark)?;
        self.is_changing = true;
        (self.undo)(&mut self.state, &choice);
        self.is_changing = false;
        Some(choice)
    }

    fn lent(&self) -> &S {
        &self.state
    }
}

yields! {
    [S, C, Do: FnMut(&mut S, &C), Undo: FnMut(&mut S, &C)] Journal<S, C, Do, Undo>, () => S,
        |(), journal| *journal().state;
}
