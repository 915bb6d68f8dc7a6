//! The three ways to combine pictures. The empty picture is the identity of each.

use super::Picture;
use crate::monad::Monoid;

macro_rules! picture_monoid {
    ($name:ident, $method:ident) => {
        #[doc = concat!("Pictures as a [`Monoid`] under [`Picture::", stringify!($method), "`].")]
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

picture_monoid!(Beside, beside);
picture_monoid!(Above, above);
picture_monoid!(On, on);
