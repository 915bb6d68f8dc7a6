//! The three ways to combine pictures. The empty picture is the identity of each.

use super::Picture;
use crate::monad::Monoid;

macro_rules! picture_monoid {
    ($name:ident, $method:ident, $size:literal) => {
        #[doc = concat!("Pictures as a [`Monoid`] under [`Picture::", stringify!($method), "`].")]
        ///
        /// ```
        #[doc = concat!("use foldm::picture::{", stringify!($name), ", Colour, Picture};")]
        /// use foldm::prelude::*;
        ///
        #[doc = concat!("let all = (1..=3).fold_map(|side| ", stringify!($name), "(Picture::square(side, Colour::INK)));")]
        #[doc = concat!("assert_eq!(all.0.size(), ", $size, ");")]
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name(pub Picture);

        impl Monoid for $name {
            fn empty() -> Self {
                Self(Picture::default())
            }

            fn combine(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    };
}

picture_monoid!(Beside, beside, "(6, 3)");
picture_monoid!(Above, above, "(3, 6)");
picture_monoid!(On, on, "(3, 3)");
