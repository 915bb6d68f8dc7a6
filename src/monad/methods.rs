//! The methods that our own actions share. On [`Monad`] they would clash with those of iterators and futures.

use super::boxed::Erase;
use super::pure::Mapping;
use super::state::lift::Lifted;
use super::{Bind, Fallible, Guard, Io, Monad, Pure, State, Writer};
use crate::plumbing::bind::Bound;

macro_rules! methods {
    ($($name:ident<$($param:ident),+>: $($method:ident $(as $alias:ident)?),+;)*) => {$(
        impl<$($param),+> $name<$($param),+> {
            $(methods!(@$method $($alias)?);)+
        }
    )*};
    (@map) => {
        /// This action, with `f` applied to what it yields. `f` runs when the action does.
        #[doc(alias = "fmap")]
        #[inline]
        pub fn map<F, U, Via>(self, f: F) -> Bound<<Self as Monad<Via>>::Kind, Self, Mapping<F>>
        where
            Self: Monad<Via, Kind: Bind<Self, Mapping<F>>>,
            F: FnOnce(<Self as Monad<Via>>::Value) -> U,
        {
            <Self as Monad<Via>>::Kind::bind(self, Mapping(f))
        }
    };
    (@boxed) => {
        /// This action in a box, whose type a recursive function or the arms of a `match` can share.
        /// [`BoxState`](super::BoxState) has an example.
        pub fn boxed<'a, Via>(self) -> <<Self as Monad<Via>>::Kind as Erase<'a, Self>>::Boxed
        where
            Self: Monad<Via, Kind: Erase<'a, Self>>,
        {
            <Self as Monad<Via>>::Kind::erase(self)
        }
    };
    (@fit $name:ident) => {
        /// This action as whichever boxed type is expected, for one that does not say which monad
        /// it runs over. [`BoxStateOver`](super::BoxStateOver) has an example.
        pub fn $name<'a, B: Monad<Via, Kind: Erase<'a, Self, Boxed = B>>, Via>(self) -> B {
            B::Kind::erase(self)
        }
    };
}

methods! {
    Pure<T>: map, fit as boxed;
    Guard<T>: map, fit as boxed;
    Writer<T, W>: map;
    Io<E>: map, boxed;
    State<S, A>: map, boxed, fit as boxed_as;
    Lifted<M, S, K, T>: map, boxed;
    Fallible<M>: map, boxed, fit as boxed_as;
}
