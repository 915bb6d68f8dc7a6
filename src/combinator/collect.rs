//! The combinators that read their whole input, and collect. They differ in two lines each.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Continue};

use crate::plumbing::{Combinator, Independent, Slot, Trail, Yields};

/// Each row gives the impl, the item, the action, its value and the trail; then how to make the action, and
/// what to collect from its value.
macro_rules! collecting {
    ($(
        impl[$($params:tt)*] $type:ty: $item:ty => $action:ty => $yield:ty, $trail:ty;
        |$this:pat_param, $so_far:pat_param, $slot:ident| $step:expr;
        |$value:ident, $same_slot:pat_param| $element:expr;
    )*) => {$(
        impl<$($params)*> Combinator<$item, $yield> for $type {
            type Action = $action;
            type State = ();
            type Held = ();
            type Trail = $trail;
            type Exit = ();

            #[inline]
            fn step(&mut self, $so_far: &$trail, _: (), $slot: &mut impl Slot<$item>) -> ($action, ()) {
                let $this = self;
                ($step, ())
            }

            #[inline]
            fn resume(
                &mut self,
                _: (),
                $same_slot: &mut impl Slot<$item>,
                $value: $yield,
                collect: impl FnMut(<$trail as Trail>::Element),
            ) -> ControlFlow<()> {
                $element.map(collect);
                Continue(())
            }

            fn end(&mut self, _: ()) {}
        }
    )*};
}

collecting! {
    impl[F: FnMut(T) -> M, T, M, V] MapM<F>: T => M => V, Vec<V>;
    |MapM(f), _, item| f(item.take());
    |value, _| Some(value);

    impl[F: FnMut(T, U) -> M, T, U, M, V] ZipWithM<F>: (T, U) => M => V, Vec<V>;
    |ZipWithM(f), _, pair| { let (left, right) = pair.take(); f(left, right) };
    |value, _| Some(value);

    impl[F: FnMut() -> M, M, V] ReplicateM<F>: usize => M => V, Vec<V>;
    |ReplicateM(make), _, _index| make();
    |value, _| Some(value);

    impl[M, V] Sequence: M => M => V, Vec<V>;
    |_, _, action| action.take();
    |value, _| Some(value);

    impl[F: FnMut(&[U], T) -> M, U, T, M] BuildM<F, U>: T => M => U, Vec<U>;
    |BuildM(f, _), so_far, item| f(so_far, item.take());
    |value, _| Some(value);

    impl[F: FnMut(&T) -> M, T, M] FilterM<F>: T => M => bool, Vec<T>;
    |FilterM(test), _, item| test(item.peek());
    |keep, item| keep.then(|| item.take());

    impl[F: FnMut(T) -> M, U, T, M] FilterMapM<F, U>: T => M => Option<U>, Vec<U>;
    |FilterMapM(f, _), _, item| f(item.take());
    |value, _| value;

    impl[F: FnMut(&T) -> M, T, M] PartitionM<F>: T => M => bool, (Vec<T>, Vec<T>);
    |PartitionM(test), _, item| test(item.peek());
    |holds, item| Some(if holds { Ok(item.take()) } else { Err(item.take()) });

    impl[F: FnMut(&Tr) -> M, Tr: Yields<(), Element = (V, T)>, T, M, V] BuildOnto<F, Tr>: T => M => V, Tr;
    |BuildOnto(f, _), so_far, _item| f(so_far);
    |choice, item| Some((choice, item.take()));
}

/// [`map_m`](crate::IteratorM::map_m), with its closure.
#[derive(Clone)]
pub struct MapM<F>(pub(super) F);

/// [`zip_with_m`](crate::IteratorM::zip_with_m), with its closure.
#[derive(Clone)]
pub struct ZipWithM<F>(pub(super) F);

/// [`replicate_m`](crate::replicate_m), with its closure.
#[derive(Clone)]
pub struct ReplicateM<F>(pub(super) F);

/// [`sequence`](crate::IteratorM::sequence).
#[derive(Clone)]
pub struct Sequence;

/// [`filter_m`](crate::IteratorM::filter_m), with its predicate.
#[derive(Clone)]
pub struct FilterM<F>(pub(super) F);

/// [`partition_m`](crate::IteratorM::partition_m), with its predicate.
#[derive(Clone)]
pub struct PartitionM<F>(pub(super) F);

tagged_struct! {
    /// [`build_m`](crate::IteratorM::build_m), with its closure and its elements `U`.
    BuildM<U>
}

tagged_struct! {
    /// [`filter_map_m`](crate::IteratorM::filter_map_m), with its closure and its elements `U`.
    FilterMapM<U>
}

tagged_struct! {
    /// [`BuildM`] for a trail `Tr` that is no plain `Vec`, and takes each choice with its item.
    BuildOnto<Tr>
}

impl<F> Independent for MapM<F> {}
impl<F> Independent for ZipWithM<F> {}
impl<F> Independent for ReplicateM<F> {}
impl Independent for Sequence {}
impl<F> Independent for FilterM<F> {}
impl<F, U> Independent for FilterMapM<F, U> {}
impl<F> Independent for PartitionM<F> {}
