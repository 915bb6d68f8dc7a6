//! Which actions may meet in one block, or in the two arms of an `if`.

/// The kind of [`Pure`](crate::monad::Pure).
pub enum PureKind {}

/// The kind of [`Guard`](crate::monad::Guard).
pub enum GuardKind {}

/// The monad in which actions of the kinds `Self` and `Other` both run.
#[diagnostic::on_unimplemented(
    message = "these actions belong to different monads",
    label = "`{Self}` meets `{Other}` here",
    note = "in a list, take an `Option` apart with `if let Some(value) = option;`",
    note = "give every `Result` the same type of error with `.map_err(..)`, and an `Option` one with `.ok_or(..)`"
)]
pub trait Join<Other> {
    /// The common kind.
    type Kind;
}

/// A kind that is a monad in its own right, unlike those of `pure` and `guard`, which adapt.
pub trait Definite {}

/// Declares a kind that joins with itself, with `pure` and with `guard`.
macro_rules! kind {
    ($(#[$doc:meta])* $name:ident $(<$param:ident>)?) => {
        $(#[$doc])*
        pub struct $name $(<$param>)? (core::marker::PhantomData<fn($($param)?)>);

        impl $(<$param>)? $crate::plumbing::join::Definite for $name $(<$param>)? {}

        impl $(<$param>)? $crate::plumbing::join::Join<Self> for $name $(<$param>)? {
            type Kind = Self;
        }
    };
}
pub(crate) use kind;

/// Lets `pure` or `guard` join any other kind, and take that kind on.
macro_rules! adapts {
    ($neutral:ty) => {
        impl<K: Definite> Join<$neutral> for K {
            type Kind = K;
        }

        impl<K: Definite> Join<K> for $neutral {
            type Kind = K;
        }

        impl Join<PureKind> for $neutral {
            type Kind = $neutral;
        }

        impl Join<GuardKind> for $neutral {
            type Kind = GuardKind;
        }
    };
}

adapts!(PureKind);
adapts!(GuardKind);
