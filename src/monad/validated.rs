//! Checks that report every error.

use alloc::vec;
use alloc::vec::Vec;

use super::eager::{Eager, Settle};
use super::{Bind, Body, Drive, Loop, Monad, Pure};
use crate::plumbing::join::kind;
use crate::plumbing::{Independent, Sealed, Trail};

/// A value, or every error found while making it.
///
/// | To check | Write |
/// |---|---|
/// | Up to twelve fields | `Validated::from((a, b, c))`, of `Result`s or `Validated`s |
/// | Many values | `results.collect::<Validated<Vec<_>, _>>()`, or into any other collection |
/// | A `Result` that holds a `Vec` of errors | [`Validated::from_result`] |
/// | Something that needs a checked value | [`and_then`](Validated::and_then) |
///
/// ```
/// use foldm::prelude::*;
/// use std::collections::BTreeSet;
///
/// let port = |text: &'static str| text.parse::<u16>().map_err(|_| text);
/// let ports: Validated<BTreeSet<_>, _> = ["x", "80", "-1"].into_iter().map(port).collect();
/// let host = "".parse::<std::net::IpAddr>().map_err(|_| "no host");
/// assert_eq!(Validated::from((host, ports)).into_result(), Err(vec!["no host", "x", "-1"]));
/// assert_eq!(Validated::from((port("80"), port("443"))).into_result(), Ok((80, 443)));
/// ```
///
/// Checking goes on after an error, so no step may depend on the value of another. `map_m`, `filter_m`
/// and their kin work, and read their whole input at once. `fold_m`, `loop_m` and `bind` do not compile.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use = "this may hold errors, which should be handled"]
pub struct Validated<T, E>(Result<T, Vec<E>>);

impl<T, E> Validated<T, E> {
    /// The value, or the errors in the order found; there is at least one.
    pub fn into_result(self) -> Result<T, Vec<E>> {
        self.0
    }

    /// The inverse of [`into_result`](Self::into_result), for a helper that returns all of its errors.
    ///
    /// `Validated::from` would take their `Vec` as one error.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// fn ports(texts: &[&'static str]) -> Result<Vec<u16>, Vec<&'static str>> {
    ///     texts.iter().map(|&text| text.parse().or(Err(text))).collect::<Validated<_, _>>().into_result()
    /// }
    ///
    /// let retries = "many".parse::<u8>().or(Err("many"));
    /// let settings = Validated::from((Validated::from_result(ports(&["x", "80", "-1"])), retries));
    /// assert_eq!(settings.into_result(), Err(vec!["x", "-1", "many"]));
    /// ```
    ///
    /// # Panics
    ///
    /// If the result is an `Err` with no errors in it, as there is then neither a value nor a reason.
    #[track_caller]
    pub fn from_result(result: Result<T, Vec<E>>) -> Self {
        assert!(
            !result.as_ref().is_err_and(Vec::is_empty),
            "an `Err` must hold at least one error"
        );
        Self(result)
    }

    /// Applies `f` to the value, if there is one.
    pub fn map<U>(self, f: impl FnOnce(T) -> U) -> Validated<U, E> {
        Validated(self.0.map(f))
    }

    /// Applies `f` to each error.
    pub fn map_err<F>(self, f: impl FnMut(E) -> F) -> Validated<T, F> {
        Validated(self.0.map_err(|errors| errors.into_iter().map(f).collect()))
    }

    /// A further check, which needs the value and so is skipped after an error. It may be a `Result`.
    #[doc(alias = "andThen")]
    pub fn and_then<U, R: Into<Validated<U, E>>>(
        self,
        check: impl FnOnce(T) -> R,
    ) -> Validated<U, E> {
        Validated(self.0.and_then(|value| check(value).into().0))
    }

    /// Both values, or the errors of both: for checks whose values differ in type. For up to twelve,
    /// as one flat tuple, write `Validated::from((a, b, c))`.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let host = Validated::<String, _>::from(Err("no host"));
    /// let port = Validated::<u16, _>::from(Err("no port"));
    /// assert_eq!(host.zip(port).into_result(), Err(vec!["no host", "no port"]));
    /// ```
    #[doc(alias = "mapN", alias = "product")]
    pub fn zip<U>(self, other: Validated<U, E>) -> Validated<(T, U), E> {
        (self, other).into()
    }
}

impl<T, E> From<Result<T, E>> for Validated<T, E> {
    #[inline]
    fn from(result: Result<T, E>) -> Self {
        Self(result.map_err(|error| vec![error]))
    }
}

/// The outcome of one check: a `Result` or a [`Validated`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not the outcome of a check that fails with `{E}`",
    label = "each must be a `Result` or a `Validated`, all with one type of error",
    note = "convert the other errors with `map_err`, and an `Option` with `ok_or`"
)]
pub trait Check<E>: Sized {
    /// What the check yields if it passes.
    type Value;

    /// The value, or else `None`, with the errors added to `errors`.
    #[doc(hidden)]
    fn passed(self, errors: &mut Vec<E>) -> Option<Self::Value>;
}

impl<T, E> Check<E> for Result<T, E> {
    type Value = T;

    #[inline]
    fn passed(self, errors: &mut Vec<E>) -> Option<T> {
        self.map_err(|error| errors.push(error)).ok()
    }
}

impl<T, E> Check<E> for Validated<T, E> {
    type Value = T;

    #[inline]
    fn passed(self, errors: &mut Vec<E>) -> Option<T> {
        self.0.map_err(|found| errors.extend(found)).ok()
    }
}

/// Gathers every error, or else collects the values. It reads its whole input either way.
impl<C: FromIterator<R::Value>, R: Check<E>, E> FromIterator<R> for Validated<C, E> {
    fn from_iter<I: IntoIterator<Item = R>>(checks: I) -> Self {
        let (mut checks, mut errors) = (checks.into_iter().fuse(), Vec::new());
        let values = checks.by_ref().map_while(|check| check.passed(&mut errors)).collect();
        checks.for_each(|check| drop(check.passed(&mut errors)));
        Self(if errors.is_empty() { Ok(values) } else { Err(errors) })
    }
}

/// Implements `From` for the tuple of these checks, and for each shorter one down to a pair.
macro_rules! flat_zips {
    ($last:ident $_:ident) => {};
    ($first:ident $First:ident $($check:ident $T:ident)+) => {
        flat_zips!(@impl $first $First $($check $T)+);
        flat_zips!($($check $T)+);
    };
    (@impl $($check:ident $T:ident)+) => {
        impl<E, $($T: Check<E>),+> From<($($T),+)> for Validated<($($T::Value),+), E> {
            fn from(($($check),+): ($($T),+)) -> Self {
                let mut errors = Vec::new();
                match ($($check.passed(&mut errors)),+) {
                    ($(Some($check)),+) => Self(Ok(($($check),+))),
                    _ => Self(Err(errors)),
                }
            }
        }
    };
}

flat_zips!(o O p P q Q r R s S t T u U v V w W x X y Y z Z);

kind! {
    /// The kind of [`Validated`].
    ValidatedKind<E>
}

impl<T, E> Monad for Validated<T, E> {
    type Kind = ValidatedKind<E>;
    type Value = T;
}

impl<E> Eager for ValidatedKind<E> {
    type Of<T> = Validated<T, E>;
}

impl<T, E> From<Pure<T>> for Validated<T, E> {
    fn from(Pure(value): Pure<T>) -> Self {
        Self(Ok(value))
    }
}

impl<T, E> Settle<ValidatedKind<E>> for Validated<T, E> {
    type Value = T;

    fn settle(self) -> Self {
        self
    }
}

/// Nothing has this trait. It is asked for so that `bind` on a [`Validated`] fails with this message.
#[diagnostic::on_unimplemented(
    message = "nothing can follow a `Validated` in a block",
    label = "after an error there would be no value to go on with",
    note = "use `Validated::from((a, b))` to gather errors, or `and_then` for a check that needs the value"
)]
pub trait Followed: Sealed {}

impl<M: Followed, C, E> Bind<M, C> for ValidatedKind<E> {
    type Output = M;

    fn bind(action: M, _: C) -> M {
        action
    }
}

/// The state of a loop that can go on after an error, which is no state at all.
#[diagnostic::on_unimplemented(
    message = "`Validated` cannot run a loop that carries a `{Self}` from step to step",
    label = "a step that fails gives back no state to go on with",
    note = "collect the values, as `map_m` does, and add them up afterwards with `Validated::map`"
)]
pub trait Stateless: Default + Sealed {}

#[diagnostic::do_not_recommend]
impl Stateless for () {}

impl<I, B, E> Drive<I, B> for ValidatedKind<E>
where
    I: Iterator<Item = B::Item>,
    B: Body<Action: Settle<Self, Value = B::Value>> + Independent,
    B::State: Stateless,
{
    type Output = Validated<B::Output, E>;

    fn drive(Loop { mut input, mut body, mut trail, .. }: Loop<I, B>) -> Self::Output {
        let (mut errors, nothing_collected) = (Vec::new(), trail.mark());
        let early_exit = input.find_map(|item| {
            let mut item = Some(item);
            let (action, held) = body.step(&trail, B::State::default(), &mut item);
            let value = action.settle().passed(&mut errors);
            let exit = value
                .and_then(|value| body.resume(&mut trail, held, &mut item, value).break_value());
            // After an error the values are of no use, so none is kept.
            if !errors.is_empty() {
                trail.rewind(nothing_collected);
            }
            exit
        });
        if !errors.is_empty() {
            return Validated(Err(errors));
        }
        let exit = early_exit.unwrap_or_else(|| body.end(&trail, B::State::default()));
        Validated(Ok(B::finish(exit, || trail)))
    }
}
