//! What `each_level` and `beam` do to a level before it is expanded.

use alloc::vec;
use alloc::vec::Vec;

use super::compare;

/// The `each_level` and `beam` calls of a search, in the order written. `()` is none.
pub trait Thin<S> {
    /// Whether there is any call, so that a search without one need not show its levels.
    const IS_USED: bool = true;

    /// Whether any call is an `each_level`, whose closure can do more than drop states.
    const MAY_CHANGE_STATES: bool;

    /// Lets each call in turn sort the level, or drop some of it.
    fn thin(&mut self, level: &mut Vec<S>);

    /// Whether any beam has dropped a state.
    fn has_cut(&self) -> bool;
}

impl<S> Thin<S> for () {
    const IS_USED: bool = false;
    const MAY_CHANGE_STATES: bool = false;

    fn thin(&mut self, _: &mut Vec<S>) {}

    fn has_cut(&self) -> bool {
        false
    }
}

/// The calls `T`, and then an `each_level` with the closure `H`.
#[derive(Clone)]
pub struct EachLevel<T, H>(pub(super) T, pub(super) H);

impl<S, T: Thin<S>, H: FnMut(&mut Vec<S>)> Thin<S> for EachLevel<T, H> {
    const MAY_CHANGE_STATES: bool = true;

    #[inline]
    fn thin(&mut self, level: &mut Vec<S>) {
        self.0.thin(level);
        self.1(level);
    }

    fn has_cut(&self) -> bool {
        self.0.has_cut()
    }
}

/// The calls `T`, and then a `beam` with the score `H`.
#[derive(Clone)]
pub struct Beam<T, H> {
    pub(super) earlier: T,
    pub(super) width: usize,
    pub(super) score: H,
    pub(super) has_cut: bool,
}

impl<S, T: Thin<S>, C: PartialOrd, H: FnMut(&S) -> C> Thin<S> for Beam<T, H> {
    const MAY_CHANGE_STATES: bool = T::MAY_CHANGE_STATES;

    fn thin(&mut self, level: &mut Vec<S>) {
        self.earlier.thin(level);
        if level.len() <= self.width {
            return;
        }
        self.has_cut = true;
        // Ties go to the earlier state, and the survivors keep their order, so every run is the same.
        let mut scores = Vec::from_iter(level.iter().map(&mut self.score).enumerate());
        scores.select_nth_unstable_by(self.width, |(a_place, a), (b_place, b)| {
            compare(a, b).then(a_place.cmp(b_place))
        });
        let mut survives = vec![false; level.len()];
        scores[..self.width].iter().for_each(|&(place, _)| survives[place] = true);
        let mut survives = survives.into_iter();
        level.retain(|_| survives.next() == Some(true));
    }

    fn has_cut(&self) -> bool {
        self.has_cut || self.earlier.has_cut()
    }
}
