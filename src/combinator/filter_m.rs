//! The rules that may skip an item: `filter_m` and `filter_map_m`.

use super::collect::Rule;
use crate::monad::body::{Independent, Slot};

tagged_struct! {
    /// A predicate from an item `T` to an action `M` that yields a `bool`.
    FilterM<T, M>
}

impl<F: FnMut(&T) -> M, T, M> Rule for FilterM<F, T, M> {
    type Item = T;
    type Action = M;
    type Value = bool;
    type Element = T;
    type Coupling = Independent;

    #[inline]
    fn action(&mut self, _: &[T], item: &mut impl Slot<T>) -> M {
        self.0(item.peek())
    }

    #[inline]
    fn element(item: &mut impl Slot<T>, keep: bool) -> Option<T> {
        keep.then(|| item.take())
    }
}

tagged_struct! {
    /// A function from an item `T` to an action `M` that yields an `Option<U>`.
    FilterMapM<T, M, U>
}

impl<F: FnMut(T) -> M, T, M, U> Rule for FilterMapM<F, T, M, U> {
    type Item = T;
    type Action = M;
    type Value = Option<U>;
    type Element = U;
    type Coupling = Independent;

    #[inline]
    fn action(&mut self, _: &[U], item: &mut impl Slot<T>) -> M {
        self.0(item.take())
    }

    #[inline]
    fn element(_: &mut impl Slot<T>, value: Option<U>) -> Option<U> {
        value
    }
}
