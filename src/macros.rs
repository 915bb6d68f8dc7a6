//! What `derive` cannot write, because it would put a bound on every type parameter.

/// Declares `Name<Inner, Tags..>(Inner)`, whose tags only carry types to its trait impls.
macro_rules! tagged_struct {
    ($(#[$doc:meta])* $name:ident<$($tag:ident),+>) => {
        $(#[$doc])*
        pub struct $name<Inner, $($tag),+>(Inner, core::marker::PhantomData<fn() -> ($($tag,)+)>);

        impl<Inner, $($tag),+> $name<Inner, $($tag),+> {
            pub(crate) fn new(inner: Inner) -> Self {
                Self(inner, core::marker::PhantomData)
            }
        }

        impl<Inner: Clone, $($tag),+> Clone for $name<Inner, $($tag),+> {
            #[inline]
            fn clone(&self) -> Self {
                Self::new(self.0.clone())
            }
        }
    };
}

/// Implements `Clone` field by field, under the bounds given.
macro_rules! clone_fields {
    ($name:ident<$($param:ident),+> { $($field:ident),+ } where $($bounds:tt)+) => {
        impl<$($param),+> Clone for $name<$($param),+> where $($bounds)+ {
            fn clone(&self) -> Self {
                Self { $($field: self.$field.clone()),+ }
            }
        }
    };
}

/// Implements `Debug` by name alone, for a type that holds closures.
macro_rules! opaque_debug {
    ($name:ident<$($param:ident),+> $(where $($bounds:tt)+)?) => {
        impl<$($param),+> core::fmt::Debug for $name<$($param),+> $(where $($bounds)+)? {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    };
}

/// Puts `any`, `all`, `find` and `position` on `find_map`, as stable Rust cannot override `try_fold`.
macro_rules! searches_by_find_map {
    () => {
        #[inline]
        fn any<P: FnMut(Self::Item) -> bool>(&mut self, mut test: P) -> bool {
            self.find_map(move |item| test(item).then_some(())).is_some()
        }

        #[inline]
        fn all<P: FnMut(Self::Item) -> bool>(&mut self, mut test: P) -> bool {
            !self.any(move |item| !test(item))
        }

        #[inline]
        fn find<P: FnMut(&Self::Item) -> bool>(&mut self, mut test: P) -> Option<Self::Item> {
            self.find_map(move |item| test(&item).then_some(item))
        }

        #[inline]
        fn position<P: FnMut(Self::Item) -> bool>(&mut self, mut test: P) -> Option<usize> {
            let mut seen = 0;
            self.find_map(move |item| {
                seen += 1;
                test(item).then(|| seen - 1)
            })
        }
    };
}
