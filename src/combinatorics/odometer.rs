//! Nested loops of any depth, where each place of the arrangement runs over a range of the items.
//!
//! That range is the place's *wheel*, and the index that it stands at is its *digit*. As in a car's
//! odometer, the last wheel turns at each advance, and a wheel that runs out turns the one before it.

use alloc::vec::Vec;
use core::mem;
use core::ops::ControlFlow::{self, Continue};
use core::ops::Range;

use super::{Indices, Order, Rank, Read};
use crate::plumbing::Sealed;

/// The loops of an [`Odometer`].
pub trait Wheels: Clone + Sealed {
    /// Whether each wheel's start is counted from the index in the place before it.
    const RISES: bool = false;

    /// How many wheels there are.
    fn places(&self) -> usize;

    /// The indices that a place runs over.
    fn wheel(&self, place: usize) -> Range<usize>;

    /// [`Order::total`].
    fn total(&self) -> u128;

    /// [`Order::seek_cost`].
    fn seek_cost(&self) -> usize {
        self.places().saturating_mul(4)
    }

    /// Writes the index that each wheel shows at this rank.
    fn seek(&self, rank: Rank, digits: &mut [usize]) {
        rank.write_digits(digits, |place| self.wheel(place).len());
        digits.iter_mut().enumerate().for_each(|(place, digit)| *digit += self.wheel(place).start);
    }
}

/// The [`Order`] of nested loops, in which the last place changes fastest.
#[derive(Clone, Debug)]
pub struct Odometer<W> {
    pub(super) wheels: W,
    digits: Indices,
}

impl<W> Odometer<W> {
    pub(super) fn new(wheels: W) -> Self {
        Self { wheels, digits: Indices::new() }
    }
}

impl<W> Sealed for Odometer<W> {}

impl<T: Clone, W: Wheels> Order<T> for Odometer<W> {
    fn total(&self) -> u128 {
        self.wheels.total()
    }

    fn seek_cost(&self) -> usize {
        self.wheels.seek_cost()
    }

    fn seek<U>(&mut self, rank: Rank, buffer: &mut Vec<U>, item: impl Fn(usize) -> U) {
        self.digits.resize(self.wheels.places(), 0);
        self.wheels.seek(rank, &mut self.digits);
        buffer.extend(self.digits.iter().map(|&digit| item(digit)));
    }

    #[inline(always)]
    fn advance<U>(&mut self, buffer: &mut Vec<U>, item: impl Fn(usize) -> U) -> bool {
        let Self { wheels, digits } = self;
        let digits = &mut digits[..buffer.len()];
        let can_turn = |&place: &usize| digits[place] + 1 < wheels.wheel(place).end;
        let Some(turning) = (0..digits.len()).rfind(can_turn) else { return false };
        let mut index = digits[turning] + 1;
        (digits[turning], buffer[turning]) = (index, item(index));
        for place in turning + 1..digits.len() {
            index = restart::<W>(&wheels.wheel(place), index);
            (digits[place], buffer[place]) = (index, item(index));
        }
        true
    }

    #[inline(always)]
    fn read_endings<A>(
        &mut self,
        buffer: &mut [T],
        items: &[T],
        mut acc: A,
        read: &mut impl Read<A, T>,
    ) -> ControlFlow<A, A> {
        /// Writes one loop for each of the last places. The first time through, each loop begins at the
        /// digit that its place has reached. After that it begins at the start of its wheel.
        macro_rules! nest {
            ($($place:literal)+) => {{
                let head = buffer.len() - [$($place),+].len();
                let digits = &mut self.digits[head..buffer.len()];
                let wheels = [$(self.wheels.wheel(head + $place)),+];
                #[allow(unused_mut, reason = "a single loop restarts no other")]
                let mut from = [$(mem::replace(&mut digits[$place], wheels[$place].end - 1)),+];
                nest!(@ head wheels from; $($place)+);
            }};
            (@ $head:ident $wheels:ident $from:ident;) => {
                acc = read(acc, buffer)?
            };
            (@ $head:ident $wheels:ident $from:ident; $place:literal $($inner:literal)*) => {
                for (index, item) in ($from[$place]..).zip(&items[$from[$place]..$wheels[$place].end]) {
                    buffer[$head + $place].clone_from(item);
                    nest!(@ $head $wheels $from; $($inner)*);
                    let mut _previous = index + 1;
                    $(
                        _previous = restart::<W>(&$wheels[$inner], _previous);
                        $from[$inner] = _previous;
                    )*
                }
            };
        }
        match buffer.len() {
            0 => return read(acc, buffer),
            1..3 => nest!(0),
            3..6 => nest!(0 1 2),
            _ => nest!(0 1 2 3 4 5),
        }
        Continue(acc)
    }
}

/// The first digit of a wheel, given the digit in the place before it.
#[inline(always)]
fn restart<W: Wheels>(wheel: &Range<usize>, previous: usize) -> usize {
    wheel.start + usize::from(W::RISES) * previous
}
